//! Why a call was refused.

use std::collections::TryReserveError;
use std::ffi::CStr;
use std::fmt;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. The board is as it was, and the solver is still usable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// An output is too short for the answer.
    BufferTooSmall,
    /// A required pointer is null. Only the C API can cause this.
    NullPointer,
    /// The grid has no rows or no columns, or the board is not loaded.
    EmptyGrid,
    /// A size is past [`MAX_SIDE`](crate::MAX_SIDE) or [`MAX_CELLS`](crate::MAX_CELLS).
    TooLarge,
    /// An allocation failed.
    OutOfMemory,
    /// The start is not on the grid.
    StartOutside,
    /// The start is on a wall or a pit.
    StartBlocked,
    /// A goal is not on the grid.
    GoalOutside,
    /// A goal is on a wall or a pit.
    GoalBlocked,
    /// The question needs a goal and the query has none.
    NoGoal,
    /// A cell to read, edit or link is not on the board.
    CellOutside,
    /// A length, item size, stride or alignment does not describe a grid.
    BadLayout,
    /// A value is not a [`Tile`](crate::Tile).
    BadTile,
    /// A grid value is past the end of the legend.
    NotInLegend,
    /// A number is not a rule of the family asked for. Only the C API can cause this.
    BadRule,
    /// A move is not `d`, `l`, `r` or `u`.
    BadLetter,
    /// The C API caught a panic: a bug in maze3.
    Internal,
}

impl Error {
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
            Self::NoGoal => c"the query has no goal",
            Self::CellOutside => c"the cell is outside the board",
            Self::BadLayout => c"bad memory layout: a length, item size, stride or alignment",
            Self::BadTile => c"a value is not a tile: one kind, with any side flags",
            Self::NotInLegend => c"a grid value is past the end of the legend",
            Self::BadRule => c"an edge, portal, goal or cost rule is not one of its family",
            Self::BadLetter => c"a move is not one of the letters d, l, r and u",
            Self::Internal => c"internal error: this is a bug in maze3",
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
