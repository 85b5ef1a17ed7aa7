//! Cells, sizes and headings.

use crate::error::{Error, Result};
use crate::numbers::{MAZE3_MAX_CELLS, MAZE3_MAX_SIDE, MAZE3_NOWHERE};
use std::hint::select_unpredictable;

/// The most rows, and the most columns, that a grid may have.
pub const MAX_SIDE: usize = MAZE3_MAX_SIDE as usize;
/// The most cells that a grid may have.
pub const MAX_CELLS: usize = MAZE3_MAX_CELLS as usize;

/// Refuses a size that no grid may have, so that nothing of that size need be made.
///
/// # Errors
/// A side is 0 or past the limits.
pub fn check_size(rows: usize, cols: usize) -> Result<()> {
    Size::new(rows, cols).map(drop)
}

/// A place on a grid, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Cell {
    /// Grows downwards.
    pub row: u32,
    /// Grows to the right.
    pub col: u32,
}

impl Cell {
    /// The start of a level that has none. No coordinate that is a little off comes near it.
    pub const NOWHERE: Self = Self::new(MAZE3_NOWHERE, MAZE3_NOWHERE);

    /// The cell at `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Past the top or left it wraps to a huge coordinate, which no [`Size`] contains.
    #[inline(always)]
    pub(crate) fn moved(self, heading: Heading, cells: u32) -> Self {
        let (down, right) = heading.offset();
        let cells = cells.cast_signed();
        Self::new(
            self.row.wrapping_add_signed(down * cells),
            self.col.wrapping_add_signed(right * cells),
        )
    }

    /// How many cells lie between this one and `other`, if that is ahead; otherwise `u32::MAX`.
    #[inline(always)]
    pub(crate) fn cells_before(self, other: Self, heading: Heading) -> u32 {
        let distance = self.distance(other);
        if self.moved(heading, distance) == other { distance.wrapping_sub(1) } else { u32::MAX }
    }

    #[inline(always)]
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl From<(u32, u32)> for Cell {
    fn from((row, col): (u32, u32)) -> Self {
        Self { row, col }
    }
}

/// The way a ball rolls, in the alphabetical order of the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    /// `d`
    Down,
    /// `l`
    Left,
    /// `r`
    Right,
    /// `u`
    Up,
}

impl Heading {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// Its letter, in ASCII.
    #[inline(always)]
    pub const fn letter(self) -> u8 {
        b"dlru"[self as usize]
    }

    /// The heading that an ASCII letter stands for.
    #[inline(always)]
    pub const fn from_letter(letter: u8) -> Option<Self> {
        // A table, because a replay's letters would defeat a branch predictor.
        const HEADINGS: [Option<Heading>; 256] = {
            let (mut headings, mut index) = ([None; 256], 0);
            while index < 4 {
                headings[Heading::ALL[index].letter() as usize] = Some(Heading::ALL[index]);
                index += 1;
            }
            headings
        };
        HEADINGS[letter as usize]
    }

    /// The heading numbered by the low two bits.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        match bits & 3 {
            0 => Self::Down,
            1 => Self::Left,
            2 => Self::Right,
            _ => Self::Up,
        }
    }

    #[inline(always)]
    pub(crate) const fn opposite(self) -> Self {
        Self::from_bits(self as u32 ^ 3)
    }

    #[inline(always)]
    pub(crate) const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Whether it leads to higher rows or columns.
    #[inline(always)]
    pub(crate) const fn is_ascending(self) -> bool {
        self as u32 & 1 == 0
    }

    #[inline(always)]
    const fn offset(self) -> (i32, i32) {
        const OFFSETS: &[(i32, i32); 4] = &[(1, 0), (0, -1), (0, 1), (-1, 0)];
        OFFSETS[self as usize]
    }
}

/// Builds an array of one value for each heading, in order. Each has its heading as a constant.
macro_rules! each_heading {
    ($heading:ident => $value:expr) => {{
        use $crate::board::Heading;
        [
            {
                let $heading = Heading::Down;
                $value
            },
            {
                let $heading = Heading::Left;
                $value
            },
            {
                let $heading = Heading::Right;
                $value
            },
            {
                let $heading = Heading::Up;
                $value
            },
        ]
    }};
}
pub(crate) use each_heading;

/// A bit for each heading that passes a test, without a branch.
macro_rules! headings_where {
    ($heading:ident => $test:expr) => {{
        let [down, left, right, up] =
            $crate::board::each_heading!($heading => u32::from($test) << $heading as u32);
        down | left | right | up
    }};
}
pub(crate) use headings_where;

/// A grid's rows and columns, within the limits. The default is that of an unloaded board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: u32,
    pub cols: u32,
}

impl Size {
    #[inline(always)]
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            Err(Error::EmptyGrid)
        } else if rows > MAX_SIDE || cols > MAX_SIDE || rows * cols > MAX_CELLS {
            Err(Error::TooLarge)
        } else {
            Ok(Self { rows: rows as u32, cols: cols as u32 })
        }
    }

    #[inline(always)]
    pub fn cells(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    #[inline(always)]
    pub fn longest_side(self) -> u32 {
        self.rows.max(self.cols)
    }

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell's place in a packed row-major table.
    #[inline(always)]
    pub fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    pub fn cell_at(self, index: usize) -> Cell {
        Cell::new(index as u32 / self.cols, index as u32 % self.cols)
    }

    /// Row by row.
    pub fn each_cell(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// What one step adds to an [`index`](Self::index).
    #[inline(always)]
    pub fn stride(self, heading: Heading) -> isize {
        let (down, right) = heading.offset();
        down as isize * self.cols as isize + right as isize
    }

    /// How many cells lie between `cell` and the edge ahead.
    #[inline(always)]
    pub fn room(self, cell: Cell, heading: Heading) -> u32 {
        let (place, side) = select_unpredictable(
            heading.is_horizontal(),
            (cell.col, self.cols),
            (cell.row, self.rows),
        );
        select_unpredictable(heading.is_ascending(), side - 1 - place, place)
    }

    /// The cell at the far side, for a ball that leaves the edge from `cell`.
    #[inline(always)]
    pub fn wrapped(self, cell: Cell, heading: Heading) -> Cell {
        cell.moved(heading.opposite(), self.room(cell, heading.opposite()))
    }
}
