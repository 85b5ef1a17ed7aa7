//! Making, editing and playing boards.

use super::pointers::{Out, borrow, borrow_mut, free_handle, items, new_handle, table};
use super::status::guard;
use super::types::{edge, portal, read_grid, read_query};
use super::{
    MAZE3_OK, c_char, maze3_grid, maze3_outcome, maze3_query, maze3_status, maze3_step, maze3_tile,
    size_t,
};
use crate::board::Trail;
use crate::error::{Error, Result};
use crate::{Board, Step, Tile};

/// A level: its tiles, its edge rule and its portals. Its memory only grows, and is reused.
/// Many threads may read one; a writer must be alone.
#[derive(Default)]
pub struct maze3_board(pub(super) Board);

/// A board that is empty until loaded, or NULL when out of memory.
#[unsafe(no_mangle)]
#[must_use]
pub extern "C" fn maze3_board_new() -> *mut maze3_board {
    new_handle()
}

/// Frees a board. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze3_board_free(board: *mut maze3_board) {
    // SAFETY: the caller follows the header's conventions.
    unsafe { free_handle(board) }
}

#[inline(always)]
unsafe fn edit(
    board: *mut maze3_board,
    change: impl FnOnce(&mut Board) -> Result<()>,
) -> maze3_status {
    // SAFETY: the board is the caller's, and no other thread is using it.
    guard(|| change(&mut unsafe { borrow_mut(board) }?.0).map(|()| MAZE3_OK))
}

/// Loads a grid in which 0 is ice and anything else a wall. A load copies the grid, and resets
/// the edge to a wall and the links to none.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_load_walls(
    board: *mut maze3_board,
    grid: *const maze3_grid,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.load_walls(&read_grid(grid)?)) }
}

/// Loads a grid whose values index the legend, every entry of which must be a tile. With a NULL
/// legend and a legend_len of 0, the values are tiles themselves.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_load_tiles(
    board: *mut maze3_board,
    grid: *const maze3_grid,
    legend: *const maze3_tile,
    legend_len: size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions, and a `Tile` is any `u16`.
    unsafe {
        edit(board, |board| {
            let entries = items(legend.cast::<Tile>(), legend_len)?;
            board.load_tiles(&read_grid(grid)?, (!legend.is_null()).then_some(entries))
        })
    }
}

/// The board's rows and columns.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_size(
    board: *const maze3_board,
    out_rows: *mut u32,
    out_cols: *mut u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let (out_rows, out_cols) = unsafe { (Out::new(out_rows, 0), Out::new(out_cols, 0)) };
    guard(|| {
        out_rows.check().and(out_cols.check())?;
        // SAFETY: as above.
        let (rows, cols) = unsafe { borrow(board) }?.0.size()?;
        out_rows.set(rows);
        out_cols.set(cols);
        Ok(MAZE3_OK)
    })
}

/// The tile of a cell; 0 after an error.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_get(
    board: *const maze3_board,
    row: u32,
    col: u32,
    out_tile: *mut maze3_tile,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out_tile = unsafe { Out::new(out_tile, 0) };
    guard(|| {
        out_tile.check()?;
        // SAFETY: as above.
        out_tile.set(unsafe { borrow(board) }?.0.get((row, col))?.0);
        Ok(MAZE3_OK)
    })
}

/// Replaces the tile of a cell, in constant time. Links to and from the cell stay.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_set(
    board: *mut maze3_board,
    row: u32,
    col: u32,
    tile: maze3_tile,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.set((row, col), Tile(tile))) }
}

/// Sets the MAZE3_EDGE_ rule, until the next load.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_set_edge(
    board: *mut maze3_board,
    edge_rule: u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.set_edge(edge(edge_rule)?)) }
}

/// Adds a one-way portal with a MAZE3_PORTAL_ rule, in place of any that starts on the same
/// cell. It is closed while its exit is a wall.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_link(
    board: *mut maze3_board,
    from_row: u32,
    from_col: u32,
    to_row: u32,
    to_col: u32,
    portal_rule: u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe {
        edit(board, |board| {
            board.link((from_row, from_col), (to_row, to_col), portal(portal_rule)?)
        })
    }
}

/// Removes the portal that starts on a cell, if there is one.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_unlink(
    board: *mut maze3_board,
    from_row: u32,
    from_col: u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.unlink((from_row, from_col))) }
}

/// Plays letters from the start until they run out or one ends in anything but a plain rest.
/// Every ending is MAZE3_OK, and the query needs no goals. The trail gets a step for each cell
/// entered and one more for each portal exit; entries past *trail_len are unspecified.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_play(
    board: *const maze3_board,
    query: *const maze3_query,
    moves: *const c_char,
    move_count: size_t,
    out: *mut maze3_outcome,
    trail: *mut maze3_step,
    trail_cap: size_t,
    trail_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let (out, trail_len) =
        unsafe { (Out::new(out, maze3_outcome::default()), Out::new(trail_len, 0)) };
    guard(|| {
        out.check().and(trail_len.check())?;
        let most_steps = isize::MAX as usize / size_of::<maze3_step>();
        // SAFETY: as above.
        let (board, query, moves, trail) = unsafe {
            let moves = items(moves.cast::<u8>(), move_count)?;
            (&borrow(board)?.0, read_query(query)?, moves, table(trail, trail_cap, most_steps)?)
        };
        let wanted = trail.is_some();
        if !wanted && !trail_len.is_wanted() {
            out.set(board.play(&query, moves)?.into());
            return Ok(MAZE3_OK);
        }
        let mut trail = BoundedTrail { room: trail.unwrap_or_default(), steps: 0 };
        out.set(board.play_into(&query, moves, &mut trail)?.into());
        trail_len.set(trail.steps);
        if wanted && trail.steps > trail.room.len() {
            Err(Error::BufferTooSmall)
        } else {
            Ok(MAZE3_OK)
        }
    })
}

/// Keeps the steps that fit, and counts them all.
struct BoundedTrail<'a> {
    room: &'a mut [maze3_step],
    steps: usize,
}

impl Trail for BoundedTrail<'_> {
    #[inline(always)]
    fn add(&mut self, step: Step) -> Result<()> {
        if let Some(slot) = self.room.get_mut(self.steps) {
            *slot = step.into();
        }
        self.steps = self.steps.saturating_add(1);
        Ok(())
    }

    fn steps(&self) -> usize {
        self.steps
    }

    fn keep_first(&mut self, steps: usize) {
        self.steps = steps;
    }
}
