//! A board's own start, goals, rules and keys, and the status of its game.

use super::board::{edit, read};
use super::convert::{if_given, read_query};
use super::pointers::{Out, borrow, borrow_mut, items};
use super::status::guard;
use super::{
    MAZE3_OK, c_char, maze3_board, maze3_cell, maze3_fault, maze3_query, maze3_status, size_t,
};
use crate::memory::try_collect;
use crate::{Board, Cell, Error, Family, Fault};

/// ---- A board as a whole level ----
///
/// The level's own start, goals and rules, to pass to any question. The goals point into the board
/// until it is next changed. With no start, both coordinates are MAZE3_NOWHERE.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_query(
    board: *const maze3_board,
    out: *mut maze3_query,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out = unsafe { Out::new(out, Board::new().query().into()) };
    guard(|| {
        out.check()?;
        // SAFETY: as above.
        out.set(unsafe { borrow(board) }?.0.query().into());
        Ok(MAZE3_OK)
    })
}

/// Puts the ball on a cell, or with MAZE3_NOWHERE for both takes it off the board. Play begins again.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_set_start(
    board: *mut maze3_board,
    row: u32,
    col: u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.set_start((row, col))) }
}

/// Replaces the goals, which the board keeps in row-major order and once each. They may be those
/// that maze3_board_query() gave.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_set_goals(
    board: *mut maze3_board,
    goals: *const maze3_cell,
    goal_count: size_t,
) -> maze3_status {
    guard(|| {
        // SAFETY: the caller follows the header's conventions, and `Cell` is laid out as its cells.
        let goals = unsafe { items(goals.cast::<Cell>(), goal_count) }?;
        // SAFETY: as above.
        let are_its_own =
            unsafe { borrow(board) }?.0.goals().as_ptr_range().contains(&goals.as_ptr());
        // The board cannot be changed while its own goals are borrowed.
        let copy = are_its_own.then(|| try_collect(goals.iter().copied().map(Ok))).transpose()?;
        // SAFETY: as above.
        unsafe { borrow_mut(board) }?.0.set_goals(copy.as_deref().unwrap_or(goals))?;
        Ok(MAZE3_OK)
    })
}

/// Sets the rules of this level, and of every later one that does not state its own. A new
/// board has MAZE3_GOAL_CATCH and MAZE3_COST_CELLS. MAZE3_INHERIT leaves a rule as it is.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_set_rules(
    board: *mut maze3_board,
    goal_rule: u32,
    cost_rule: u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe {
        edit(board, |board| {
            let rules = (if_given(goal_rule)?, if_given(cost_rule)?);
            rules.0.into_iter().for_each(|rule| board.set_goal_rule(rule));
            rules.1.into_iter().for_each(|rule| board.set_cost_rule(rule));
            Ok(())
        })
    }
}

/// How many keys the ball holds.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_keys(
    board: *const maze3_board,
    out_keys: *mut u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { read(board, out_keys, |board| Ok(board.keys())) }
}

/// Sets how many keys the ball holds, until the next load.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_set_keys(board: *mut maze3_board, keys: u32) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.set_keys(keys)) }
}

/// How many gems are still to be taken.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_gems(
    board: *const maze3_board,
    out_gems: *mut u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { read(board, out_gems, |board| Ok(board.gems())) }
}

/// A MAZE3_GAME_ value: whether maze3_board_apply() has won or lost the game. It holds for queries
/// with the level's own start and goals. A load or a new start begins play again, and so does an
/// edit after which the ball has no longer won.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_game_status(
    board: *const maze3_board,
    out_game_status: *mut u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { read(board, out_game_status, |board| Ok(board.game_status().number())) }
}

/// Finds the first start or goal of a query that questions refuse, for an error message to name.
/// Returns their status and sets the cell; otherwise that is MAZE3_NOWHERE. A missing start comes
/// last, since not every question needs one.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_check(
    board: *const maze3_board,
    query: *const maze3_query,
    out_cell: *mut maze3_cell,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out_cell = unsafe { Out::new(out_cell, Cell::NOWHERE.into()) };
    guard(|| {
        out_cell.check()?;
        // SAFETY: as above.
        let (board, query) = unsafe { (&borrow(board)?.0, read_query(query)?) };
        board.loaded_size()?;
        let Some((cell, error)) = board.check(&query) else { return Ok(MAZE3_OK) };
        out_cell.set(cell.into());
        Err(error)
    })
}

/// Says what a question with this query and these moves was refused for, given the status that it
/// returned. With no moves, they may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_explain(
    board: *const maze3_board,
    query: *const maze3_query,
    moves: *const c_char,
    move_count: size_t,
    refusal: maze3_status,
    out_fault: *mut maze3_fault,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out_fault = unsafe { Out::new(out_fault, Fault::default().into()) };
    guard(|| {
        out_fault.check()?;
        // SAFETY: as above.
        let (board, query, moves) =
            unsafe { (&borrow(board)?.0, read_query(query)?, items(moves.cast(), move_count)?) };
        board.loaded_size()?;
        if let Some(error) = Error::from_status(refusal) {
            out_fault.set(board.explain(error, &query, moves).into());
        }
        Ok(MAZE3_OK)
    })
}
