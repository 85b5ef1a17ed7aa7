//! The C API's plain structs.

use super::{c_char, c_void, maze3_tile, ptrdiff_t, size_t};

/// A place on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_cell {
    pub row: u32,
    pub col: u32,
}

/// The caller's own array of native-endian unsigned integers.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct maze3_grid {
    /// Cell (0, 0), aligned or not.
    pub data: *const c_void,
    pub rows: size_t,
    pub cols: size_t,
    /// 1, 2, 4 or 8.
    pub item_size: size_t,
    /// Bytes to the next row, of either sign. At least item_size, unless there is one row.
    pub row_stride: ptrdiff_t,
    /// Bytes to the next column, likewise.
    pub col_stride: ptrdiff_t,
}

/// Where the ball starts, where it should go, and by which rules.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct maze3_query {
    pub start: maze3_cell,
    /// Reaching any one of these wins, once every gem is taken. With none, and a gem on the board,
    /// every cell is a goal.
    pub goals: *const maze3_cell,
    pub goal_count: size_t,
    /// MAZE3_GOAL_CATCH or MAZE3_GOAL_REST.
    pub goal_rule: u32,
    /// MAZE3_COST_CELLS or MAZE3_COST_MOVES.
    pub cost_rule: u32,
}

/// Where play left the ball. A replay wins if end is MAZE3_END_GOAL and moves is its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_outcome {
    /// After a fall, the pit or the last cell on the board.
    pub at: maze3_cell,
    /// Moves counted, saturating.
    pub moves: u32,
    /// Cells rolled, saturating.
    pub cells: u32,
    /// A MAZE3_END_ value.
    pub end: u32,
    /// The ball's letter when the last counted move ended, else 0.
    pub heading: c_char,
    /// The MAZE3_EVENT_ bits of all that happened on the start cell and in the counted moves.
    pub events: u8,
    /// The name of the ball that at and heading are about: the last that rolled in the counted
    /// moves, or else 'A'.
    pub ball: c_char,
}

/// A cell that the ball entered or a portal put it on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_step {
    pub at: maze3_cell,
    /// The ball's letter on entry.
    pub heading: c_char,
    /// A MAZE3_STEP_ value.
    pub how: u8,
    /// MAZE3_EVENT_ bits.
    pub events: u8,
    /// The ball's name.
    pub ball: c_char,
}

/// One of a level's balls. The start is the player 'A'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_ball {
    /// For one that is home, the goal that caught it.
    pub at: maze3_cell,
    /// 'A' to 'Z'.
    pub name: c_char,
    /// MAZE3_ROLE_PLAYER, MAZE3_ROLE_HELPER or MAZE3_ROLE_HOME.
    pub role: u8,
}

/// What maze3_solver_analyze() finds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_report {
    /// How many letter strings have the least cost, saturating.
    pub optimal_routes: u64,
    /// The least cost, or MAZE3_UNREACHABLE.
    pub cost: u32,
    /// How many cells have MAZE3_MARK_POSITION.
    pub positions: u32,
    /// How many cells have MAZE3_MARK_SOFT_LOCK.
    pub soft_locks: u32,
    /// At how many moves of the route a worse move was possible. One that falls, is blocked or
    /// endless, or reverses the last move does not count.
    pub decisions: u32,
}

/// A one-way portal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_link {
    pub from: maze3_cell,
    pub to: maze3_cell,
    /// MAZE3_PORTAL_ROLL or MAZE3_PORTAL_STOP.
    pub portal_rule: u32,
}

/// A character of your own in level text. It loses any meaning that it usually has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_symbol {
    /// Its number in Unicode.
    pub character: u32,
    pub tile: maze3_tile,
    /// A MAZE3_ROLE_ value.
    pub role: u8,
}

/// Where and why maze3_board_read() refused its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_text_error {
    /// Counted from 1; 0 if the fault is not in the text.
    pub line: u32,
    /// Counted in characters, likewise.
    pub column: u32,
    /// The cause, in ASCII and without the place. It is empty after MAZE3_OK.
    pub message: [c_char; 160],
}

/// The part of a call that maze3_board_explain() finds at fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct maze3_fault {
    /// The start, goal or ball, or MAZE3_NOWHERE for both.
    pub cell: maze3_cell,
    /// The place of the letter in the moves, counted from 1, or 0.
    pub letter: size_t,
    /// The name of the ball, on a level with several, or 0. Of two on one cell, it is the later.
    pub ball: c_char,
}
