//! Several balls, and their rules.

use super::board::{edit, list};
use super::convert::if_given;
use super::pointers::{Out, borrow};
use super::status::guard;
use super::{MAZE3_OK, c_char, maze3_ball, maze3_board, maze3_status, size_t};
use crate::{Ball, Error, Family, Role};

/// ---- Several balls ----
///
/// Places the ball of this name, in place of any that has it. With a name of 0 it adds a ball,
/// which gets the first name after 'A' that is free. The role is MAZE3_ROLE_PLAYER,
/// MAZE3_ROLE_HELPER or MAZE3_ROLE_HOME. Play begins again. Whether the cell holds a ball, and only
/// this one, is checked by each question.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_place_ball(
    board: *mut maze3_board,
    row: u32,
    col: u32,
    role: u8,
    name: c_char,
    out_name: *mut c_char,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe {
        let out_name = Out::new(out_name, 0);
        edit(board, |board| {
            let (at, role) =
                ((row, col).into(), Role::from_number(role.into()).or(Err(Error::BadBall))?);
            let name = match name as u8 {
                0 => board.add_ball(at, role)?,
                name => board.set_ball(Ball { name, at, role }).map(|()| name)?,
            };
            out_name.set(name as c_char);
            Ok(())
        })
    }
}

/// Takes a ball out of the level. The others keep their names, and play begins again.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_remove_ball(
    board: *mut maze3_board,
    name: c_char,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.remove_ball(name as u8)) }
}

/// Every ball, in the order of their names. 'A' is among them if the level has a start. A
/// balls_cap of MAZE3_MAX_BALLS is always enough.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_balls(
    board: *const maze3_board,
    balls: *mut maze3_ball,
    balls_cap: size_t,
    balls_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { list(board, (balls, balls_cap, balls_len), |board| board.balls().map(Into::into)) }
}

/// As maze3_board_set_rules(), for the two rules of several balls. A new board has MAZE3_MOVE_ONE
/// and MAZE3_WIN_ALL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_set_ball_rules(
    board: *mut maze3_board,
    move_rule: u32,
    win_rule: u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe {
        edit(board, |board| {
            let rules = (if_given(move_rule)?, if_given(win_rule)?);
            rules.0.into_iter().for_each(|rule| board.set_move_rule(rule));
            rules.1.into_iter().for_each(|rule| board.set_win_rule(rule));
            Ok(())
        })
    }
}

/// The level's MAZE3_MOVE_ rule and MAZE3_WIN_ rule.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_ball_rules(
    board: *const maze3_board,
    out_move_rule: *mut u32,
    out_win_rule: *mut u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let (moving, winning) = unsafe { (Out::new(out_move_rule, 0), Out::new(out_win_rule, 0)) };
    guard(|| {
        moving.check().and(winning.check())?;
        // SAFETY: as above.
        let board = &unsafe { borrow(board) }?.0;
        moving.set(board.move_rule().number());
        winning.set(board.win_rule().number());
        Ok(MAZE3_OK)
    })
}
