//! Why a call was refused.

use crate::numbers::*;
use std::collections::TryReserveError;
use std::ffi::CStr;
use std::fmt;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. The board is as it was, and the solver is still usable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(i32)]
pub enum Error {
    /// An output is too short for the answer.
    BufferTooSmall = MAZE3_ERR_BUFFER_TOO_SMALL,
    /// A required pointer is null. Only the C API can cause this.
    NullPointer = MAZE3_ERR_NULL_POINTER,
    /// The grid has no rows or no columns, or the board is not loaded.
    EmptyGrid = MAZE3_ERR_EMPTY_GRID,
    /// A size is past [`MAX_SIDE`](crate::MAX_SIDE) or [`MAX_CELLS`](crate::MAX_CELLS).
    TooLarge = MAZE3_ERR_TOO_LARGE,
    /// An allocation failed.
    OutOfMemory = MAZE3_ERR_OUT_OF_MEMORY,
    /// The start is not on the grid.
    StartOutside = MAZE3_ERR_START_OUTSIDE,
    /// The start is on a wall, a pit or a lock.
    StartBlocked = MAZE3_ERR_START_BLOCKED,
    /// A goal is not on the grid.
    GoalOutside = MAZE3_ERR_GOAL_OUTSIDE,
    /// A goal is on a wall or a pit.
    GoalBlocked = MAZE3_ERR_GOAL_BLOCKED,
    /// The question needs a goal or a gem, and there is neither.
    NoGoal = MAZE3_ERR_NO_GOAL,
    /// A cell to read, edit or link is not on the board.
    CellOutside = MAZE3_ERR_CELL_OUTSIDE,
    /// A length, item size, stride or alignment does not describe a grid.
    BadLayout = MAZE3_ERR_BAD_LAYOUT,
    /// A value is not a [`Tile`](crate::Tile).
    BadTile = MAZE3_ERR_BAD_TILE,
    /// A grid value is past the end of the legend.
    NotInLegend = MAZE3_ERR_NOT_IN_LEGEND,
    /// A number is not a rule of the family asked for. Only the C API can cause this.
    BadRule = MAZE3_ERR_BAD_RULE,
    /// A move is not `d`, `l`, `r` or `u`.
    BadLetter = MAZE3_ERR_BAD_LETTER,
    /// The C API caught a panic: a bug in maze3.
    Internal = MAZE3_ERR_INTERNAL,
    /// A cost table was asked of a board that [changes](crate::Board::changes), or a table or a lap
    /// of one with several balls.
    ChangingBoard = MAZE3_ERR_CHANGING_BOARD,
    /// The search reached the solver's [`Limit`](crate::Limit) before it knew the answer.
    LimitReached = MAZE3_ERR_LIMIT_REACHED,
    /// The question needs a start and the level has none.
    NoStart = MAZE3_ERR_NO_START,
    /// The text is not a level. A [`TextError`](crate::TextError) says where and why.
    BadText = MAZE3_ERR_BAD_TEXT,
    /// The trail would be longer than [`MAX_TRAIL`](crate::MAX_TRAIL) allows.
    TrailTooLong = MAZE3_ERR_TRAIL_TOO_LONG,
    /// A generator was asked for a level that cannot exist.
    BadRequest = MAZE3_ERR_BAD_REQUEST,
    /// A generator has found no solvable level yet.
    NoLevel = MAZE3_ERR_NO_LEVEL,
    /// The bytes are not those of a [saved](crate::Board::save) board.
    BadSave = MAZE3_ERR_BAD_SAVE,
    /// A level would have more than [`MAX_BALLS`](crate::MAX_BALLS).
    TooManyBalls = MAZE3_ERR_TOO_MANY_BALLS,
    /// A ball's name is not `A` to `Z`, its role is not a ball's, or `A` would be a helper.
    BadBall = MAZE3_ERR_BAD_BALL,
    /// No ball of that name is on the board.
    NoSuchBall = MAZE3_ERR_NO_SUCH_BALL,
    /// A ball other than `A` is on a wall or a pit.
    BallBlocked = MAZE3_ERR_BALL_BLOCKED,
    /// Two balls are on one cell.
    BallsOverlap = MAZE3_ERR_BALLS_OVERLAP,
    /// Several balls move one at a time, and a letter has no name before it.
    NameNeeded = MAZE3_ERR_NAME_NEEDED,
    /// A level has several balls, and also [changes](crate::Board::changes).
    BallsWithChanges = MAZE3_ERR_BALLS_WITH_CHANGES,
}

/// Each error, and the sentence that names its cause.
const MESSAGES: &[(Error, &CStr)] = &[
    (Error::BufferTooSmall, c"an output buffer is too small for the answer"),
    (Error::NullPointer, c"a required pointer is NULL"),
    (Error::EmptyGrid, c"the grid is empty: it has no rows or columns, or is not loaded"),
    (Error::TooLarge, c"too large: the limits are 32768 cells a side and 2^28 cells in all"),
    (Error::OutOfMemory, c"out of memory"),
    (Error::StartOutside, c"the start is outside the grid"),
    (Error::StartBlocked, c"the start is on a wall or a pit"),
    (Error::GoalOutside, c"a goal is outside the grid"),
    (Error::GoalBlocked, c"a goal is on a wall or a pit"),
    (Error::NoGoal, c"the query has no goal, and the board has no gem"),
    (Error::CellOutside, c"the cell is outside the board"),
    (Error::BadLayout, c"bad memory layout: a length, item size, stride or alignment"),
    (Error::BadTile, c"a value is not a tile: one kind, with any side and item flags"),
    (Error::NotInLegend, c"a grid value is past the end of the legend"),
    (Error::BadRule, c"an edge, portal, goal, cost, move or win rule is not one of its family"),
    (Error::BadLetter, c"a move is not one of the letters d, l, r and u"),
    (Error::Internal, c"internal error: this is a bug in maze3"),
    (
        Error::ChangingBoard,
        c"a board with gems, keys, locks, gates or cracks has no cost tables, and one with several balls has no tables or laps; ask for a route",
    ),
    (Error::LimitReached, c"the search reached the solver's limit on work or memory"),
    (Error::NoStart, c"the level has no start"),
    (Error::BadText, c"the text is not a level"),
    (
        Error::TrailTooLong,
        c"the trail is too long: the limit is 2^20 steps, or 8 a cell if that is more",
    ),
    (Error::BadRequest, c"the request describes no level that can be made"),
    (Error::NoLevel, c"the generator has found no solvable level yet"),
    (Error::BadSave, c"the bytes are not a saved board: they are damaged, or from a later release"),
    (Error::TooManyBalls, c"too many balls: a level has at most 26, named A to Z"),
    (Error::BadBall, c"a ball is named A to Z and is a player, a helper or home; A is never a helper"),
    (Error::NoSuchBall, c"no ball of that name is on the board"),
    (Error::BallBlocked, c"a ball is on a wall or a pit"),
    (Error::BallsOverlap, c"two balls are on one cell"),
    (Error::NameNeeded, c"several balls move one at a time here, so a move is a name and a letter, as in Ar"),
    (Error::BallsWithChanges, c"several balls cannot share a level with gems, keys, locks, gates or cracks"),
];

impl Error {
    /// Its number in the C API.
    pub const fn status(self) -> i32 {
        self as i32
    }

    /// The error with this number in the C API, if there is one.
    pub fn from_status(status: i32) -> Option<Self> {
        MESSAGES.iter().map(|it| it.0).find(|error| error.status() == status)
    }

    pub(crate) fn message(self) -> &'static CStr {
        MESSAGES.iter().find(|it| it.0 == self).map_or(c"", |it| it.1)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
