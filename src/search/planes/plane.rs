//! A set of cells, with the operations that the sweeps are written in.

use crate::board::{Cell, Heading, Size};
use crate::search::pack::{Cells, Value};
use fearless_simd::{Simd, u8x64};
use std::ops::{BitAnd, BitOr, BitXor, Not};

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
pub(super) use each_heading;

pub(super) trait Plane<S: Simd>:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The most columns it holds.
    const WIDTH: usize;
    /// How many 64-bit words it is stored in.
    const WORDS: usize;
    /// What [`fill`](Self::fill) can work out in advance.
    type Tracks;

    fn empty(simd: S) -> Self;
    fn of_cell(simd: S, cell: Cell) -> Self;
    fn of_size(simd: S, size: Size) -> Self;

    /// The cells that have a bit of `mask`, and junk outside the grid.
    fn pack<T: Value>(simd: S, cells: Cells<T>, mask: T) -> Self;

    fn is_empty(self) -> bool;
    fn count(self) -> u32;

    /// Every cell moved one step. What leaves the plane is lost.
    fn shifted(self, heading: Heading) -> Self;

    /// `open[heading]` are the cells that a fill with that heading may spread into.
    fn tracks(open: [Self; 4]) -> Self::Tracks;

    /// The cells, and all that they spread to in a straight line.
    fn fill(self, tracks: &Self::Tracks, heading: Heading) -> Self;

    /// A row's cells, with column 0 in the lowest bit.
    fn row(&self, row: u32) -> u64;

    /// A column's cells, with row 0 in the lowest bit.
    fn column(&self, col: u32) -> u64;

    /// 64 of its bits, in the order they are stored.
    fn word(&self, index: usize) -> u64;

    /// Where a row's column 0 is among those bits.
    fn row_start(row: usize) -> usize;

    #[inline(always)]
    fn of_cells(simd: S, cells: &[Cell]) -> Self {
        let mut plane = Self::empty(simd);
        for &cell in cells {
            plane = plane | Self::of_cell(simd, cell);
        }
        plane
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        self.row(cell.row) >> cell.col & 1 != 0
    }

    /// `value` for each set bit of a [`word`](Self::word), and 0 for the others.
    #[inline(always)]
    fn bytes(&self, simd: S, word: usize, value: u8) -> u8x64<S> {
        use fearless_simd::{mask8x64, prelude::*};
        mask8x64::from_bitmask(simd, self.word(word))
            .select(u8x64::splat(simd, value), u8x64::splat(simd, 0))
    }
}
