//! Why a call was refused.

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
    BufferTooSmall = -1,
    /// A required pointer is null. Only the C API can cause this.
    NullPointer = -2,
    /// The grid has no rows or no columns, or the board is not loaded.
    EmptyGrid = -3,
    /// A size is past [`MAX_SIDE`](crate::MAX_SIDE) or [`MAX_CELLS`](crate::MAX_CELLS).
    TooLarge = -4,
    /// An allocation failed.
    OutOfMemory = -5,
    /// The start is not on the grid.
    StartOutside = -6,
    /// The start is on a wall, a pit or a lock.
    StartBlocked = -7,
    /// A goal is not on the grid.
    GoalOutside = -8,
    /// A goal is on a wall or a pit.
    GoalBlocked = -9,
    /// The question needs a goal or a gem, and there is neither.
    NoGoal = -10,
    /// A cell to read, edit or link is not on the board.
    CellOutside = -11,
    /// A length, item size, stride or alignment does not describe a grid.
    BadLayout = -12,
    /// A value is not a [`Tile`](crate::Tile).
    BadTile = -13,
    /// A grid value is past the end of the legend.
    NotInLegend = -14,
    /// A number is not a rule of the family asked for. Only the C API can cause this.
    BadRule = -15,
    /// A move is not `d`, `l`, `r` or `u`.
    BadLetter = -16,
    /// The C API caught a panic: a bug in maze3.
    Internal = -17,
    /// A cost table was asked of a board that [changes](crate::Board::changes).
    ChangingBoard = -18,
    /// The search reached the solver's [`Limit`](crate::Limit) before it knew the answer.
    LimitReached = -19,
    /// The question needs a start and the level has none.
    NoStart = -20,
    /// The text is not a level. A [`TextError`](crate::TextError) says where and why.
    BadText = -21,
    /// The trail would be longer than [`MAX_TRAIL`](crate::MAX_TRAIL) allows.
    TrailTooLong = -22,
    /// A generator was asked for a level that cannot exist.
    BadRequest = -23,
    /// A generator has found no solvable level yet.
    NoLevel = -24,
    /// The bytes are not those of a [saved](crate::Board::save) board.
    BadSave = -25,
}

impl Error {
    const ALL: &[Self] = &[
        Self::BufferTooSmall,
        Self::NullPointer,
        Self::EmptyGrid,
        Self::TooLarge,
        Self::OutOfMemory,
        Self::StartOutside,
        Self::StartBlocked,
        Self::GoalOutside,
        Self::GoalBlocked,
        Self::NoGoal,
        Self::CellOutside,
        Self::BadLayout,
        Self::BadTile,
        Self::NotInLegend,
        Self::BadRule,
        Self::BadLetter,
        Self::Internal,
        Self::ChangingBoard,
        Self::LimitReached,
        Self::NoStart,
        Self::BadText,
        Self::TrailTooLong,
        Self::BadRequest,
        Self::NoLevel,
        Self::BadSave,
    ];

    /// Its number in the C API.
    pub const fn status(self) -> i32 {
        self as i32
    }

    /// The error with this number in the C API, if there is one.
    pub fn from_status(status: i32) -> Option<Self> {
        Self::ALL.iter().copied().find(|error| error.status() == status)
    }

    pub(crate) const fn message(self) -> &'static CStr {
        match self {
            Self::BufferTooSmall => c"an output buffer is too small for the answer",
            Self::NullPointer => c"a required pointer is NULL",
            Self::EmptyGrid => c"the grid is empty: it has no rows or columns, or is not loaded",
            Self::TooLarge => c"too large: the limits are 32768 cells a side and 2^28 cells in all",
            Self::OutOfMemory => c"out of memory",
            Self::StartOutside => c"the start is outside the grid",
            Self::StartBlocked => c"the start is on a wall or a pit",
            Self::GoalOutside => c"a goal is outside the grid",
            Self::GoalBlocked => c"a goal is on a wall or a pit",
            Self::NoGoal => c"the query has no goal, and the board has no gem",
            Self::CellOutside => c"the cell is outside the board",
            Self::BadLayout => c"bad memory layout: a length, item size, stride or alignment",
            Self::BadTile => c"a value is not a tile: one kind, with any side and item flags",
            Self::NotInLegend => c"a grid value is past the end of the legend",
            Self::BadRule => c"an edge, portal, goal or cost rule is not one of its family",
            Self::BadLetter => c"a move is not one of the letters d, l, r and u",
            Self::Internal => c"internal error: this is a bug in maze3",
            Self::ChangingBoard => {
                c"a board with gems, keys, locks, gates or cracks has no cost tables; ask for a route"
            }
            Self::LimitReached => c"the search reached the solver's limit on work or memory",
            Self::NoStart => c"the level has no start",
            Self::BadText => c"the text is not a level",
            Self::TrailTooLong => {
                c"the trail is too long: the limit is 2^20 steps, or 8 a cell if that is more"
            }
            Self::BadRequest => c"the request describes no level that can be made",
            Self::NoLevel => c"the generator has found no solvable level yet",
            Self::BadSave => c"the bytes are not a saved board: they are damaged, or from a later release",
        }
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
