//! Statuses, and the one guard that turns errors and panics into them.

use super::c_char;
use super::constants::same;
use crate::error::{Error, Result};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// 0 and 1 are answers. Every error is negative.
pub type maze3_status = i32;

/// ---- Statuses ----
///
/// The call succeeded.
pub const MAZE3_OK: maze3_status = 0;
/// No route reaches a goal. This is an answer, not an error.
pub const MAZE3_IMPOSSIBLE: maze3_status = 1;
/// An output does not fit. Its length, if asked for, is set.
pub const MAZE3_ERR_BUFFER_TOO_SMALL: maze3_status = -1;
/// A required pointer is NULL.
pub const MAZE3_ERR_NULL_POINTER: maze3_status = -2;
/// The grid has no rows or no columns, or the board is not loaded.
pub const MAZE3_ERR_EMPTY_GRID: maze3_status = -3;
/// A size is past the limits, or a count is more than memory could hold.
pub const MAZE3_ERR_TOO_LARGE: maze3_status = -4;
/// An allocation failed.
pub const MAZE3_ERR_OUT_OF_MEMORY: maze3_status = -5;
/// The start is not on the grid.
pub const MAZE3_ERR_START_OUTSIDE: maze3_status = -6;
/// The start is on a wall, a pit or a lock.
pub const MAZE3_ERR_START_BLOCKED: maze3_status = -7;
/// A goal is not on the grid.
pub const MAZE3_ERR_GOAL_OUTSIDE: maze3_status = -8;
/// A goal is on a wall or a pit.
pub const MAZE3_ERR_GOAL_BLOCKED: maze3_status = -9;
/// The question needs a goal or a gem, and there is neither.
pub const MAZE3_ERR_NO_GOAL: maze3_status = -10;
/// A cell to read, edit or link is not on the board.
pub const MAZE3_ERR_CELL_OUTSIDE: maze3_status = -11;
/// A bad item size or stride, or a misaligned pointer.
pub const MAZE3_ERR_BAD_LAYOUT: maze3_status = -12;
/// A value is not a maze3_tile.
pub const MAZE3_ERR_BAD_TILE: maze3_status = -13;
/// A grid value is past the end of the legend.
pub const MAZE3_ERR_NOT_IN_LEGEND: maze3_status = -14;
/// A number is not a rule of the family asked for.
pub const MAZE3_ERR_BAD_RULE: maze3_status = -15;
/// A move is not d, l, r or u.
pub const MAZE3_ERR_BAD_LETTER: maze3_status = -16;
/// A caught panic: a bug in maze3.
pub const MAZE3_ERR_INTERNAL: maze3_status = -17;
/// A cost table was asked of a board with an item, a lock, a gate or a crack.
pub const MAZE3_ERR_CHANGING_BOARD: maze3_status = -18;
/// The search reached the solver's limit on work or memory before it knew the answer.
pub const MAZE3_ERR_LIMIT_REACHED: maze3_status = -19;
/// The question needs a start and the level has none.
pub const MAZE3_ERR_NO_START: maze3_status = -20;
/// The text is not a level.
pub const MAZE3_ERR_BAD_TEXT: maze3_status = -21;
/// The trail would be longer than MAZE3_MAX_TRAIL allows, and than the caller's buffer.
pub const MAZE3_ERR_TRAIL_TOO_LONG: maze3_status = -22;
/// A generator was asked for a level that cannot exist.
pub const MAZE3_ERR_BAD_REQUEST: maze3_status = -23;
/// A generator has found no solvable level yet.
pub const MAZE3_ERR_NO_LEVEL: maze3_status = -24;
/// The bytes are not those that maze3_board_save() gave.
pub const MAZE3_ERR_BAD_SAVE: maze3_status = -25;

same! {
    MAZE3_ERR_BUFFER_TOO_SMALL = Error::BufferTooSmall,
    MAZE3_ERR_NULL_POINTER = Error::NullPointer,
    MAZE3_ERR_EMPTY_GRID = Error::EmptyGrid,
    MAZE3_ERR_TOO_LARGE = Error::TooLarge,
    MAZE3_ERR_OUT_OF_MEMORY = Error::OutOfMemory,
    MAZE3_ERR_START_OUTSIDE = Error::StartOutside,
    MAZE3_ERR_START_BLOCKED = Error::StartBlocked,
    MAZE3_ERR_GOAL_OUTSIDE = Error::GoalOutside,
    MAZE3_ERR_GOAL_BLOCKED = Error::GoalBlocked,
    MAZE3_ERR_NO_GOAL = Error::NoGoal,
    MAZE3_ERR_CELL_OUTSIDE = Error::CellOutside,
    MAZE3_ERR_BAD_LAYOUT = Error::BadLayout,
    MAZE3_ERR_BAD_TILE = Error::BadTile,
    MAZE3_ERR_NOT_IN_LEGEND = Error::NotInLegend,
    MAZE3_ERR_BAD_RULE = Error::BadRule,
    MAZE3_ERR_BAD_LETTER = Error::BadLetter,
    MAZE3_ERR_INTERNAL = Error::Internal,
    MAZE3_ERR_CHANGING_BOARD = Error::ChangingBoard,
    MAZE3_ERR_LIMIT_REACHED = Error::LimitReached,
    MAZE3_ERR_NO_START = Error::NoStart,
    MAZE3_ERR_BAD_TEXT = Error::BadText,
    MAZE3_ERR_TRAIL_TOO_LONG = Error::TrailTooLong,
    MAZE3_ERR_BAD_REQUEST = Error::BadRequest,
    MAZE3_ERR_NO_LEVEL = Error::NoLevel,
    MAZE3_ERR_BAD_SAVE = Error::BadSave,
}

/// A sentence that names a status's cause. It is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn maze3_status_message(status: maze3_status) -> *const c_char {
    let error = Error::from_status(status);
    match (status, error) {
        (MAZE3_OK, _) => c"ok",
        (MAZE3_IMPOSSIBLE, _) => c"impossible: no route reaches a goal",
        (_, Some(error)) => error.message(),
        (_, None) => c"unknown status",
    }
    .as_ptr()
}

/// The library's version, as major * 10000 + minor * 100 + patch.
#[unsafe(no_mangle)]
pub extern "C" fn maze3_version() -> u32 {
    const fn number(digits: &str) -> u32 {
        match u32::from_str_radix(digits, 10) {
            Ok(number) => number,
            Err(_) => panic!("cargo's version parts are numbers"),
        }
    }
    const {
        number(env!("CARGO_PKG_VERSION_MAJOR")) * 10_000
            + number(env!("CARGO_PKG_VERSION_MINOR")) * 100
            + number(env!("CARGO_PKG_VERSION_PATCH"))
    }
}

/// Runs an export's body. A solver resets its scratch in every call and a board is changed only
/// after the checks, so both are sound to use after a panic.
#[inline(always)]
pub(super) fn guard(body: impl FnOnce() -> Result<maze3_status>) -> maze3_status {
    let guarded = AssertUnwindSafe(|| {
        assert!(!crate::hooks::current().panic, "a test forced this panic");
        body()
    });
    catch_unwind(guarded).unwrap_or(Err(Error::Internal)).unwrap_or_else(Error::status)
}

pub(super) fn answer(solvable: bool) -> maze3_status {
    if solvable { MAZE3_OK } else { MAZE3_IMPOSSIBLE }
}
