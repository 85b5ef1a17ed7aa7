//! A few rows of a bit plane, one to a lane, with column 0 in the lowest bit.

#![allow(unsafe_code, reason = "only to promise that these types are plain bits")]

use fearless_simd::prelude::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The most columns that a word holds. A wider row is several *pieces*.
pub(super) const PIECE: u32 = u64::BITS;

/// The lowest bit of each byte of a word.
const FIRST_COLUMN: u64 = u64::MAX / 0xff;

/// The most words that any rows have.
pub(super) const MAX_WORDS: usize = 16;

/// A set of cells in [`LANES`](Self::LANES) rows of [`WIDTH`](Self::WIDTH).
///
/// # Safety
/// The type has no padding, an alignment of at most 64, and is valid with any bits wherever a
/// [`Simd`](Self::Simd) exists.
pub(super) unsafe trait Rows:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    type Simd: Simd;
    const LANES: usize;
    const WIDTH: usize;
    const WORDS: usize = Self::LANES * Self::WIDTH / 64;

    fn none(simd: Self::Simd) -> Self;

    /// One cell, or none if `lane` is `LANES`.
    fn cell(simd: Self::Simd, lane: usize, col: u32) -> Self;

    /// The first `cols` cells of the first `lanes` rows.
    fn rectangle(simd: Self::Simd, lanes: usize, cols: u32) -> Self;

    fn is_empty(self) -> bool;
    fn count(self) -> u32;

    /// Every cell moved left, or right, by 1 to 63 columns. What leaves its row is lost.
    fn left(self, cols: u32) -> Self;
    fn right(self, cols: u32) -> Self;

    /// Rows moved to higher or lower lanes by 1, 2, 4 or 8, with empty ones behind them.
    fn slide(self, lanes: usize, ascending: bool) -> Self;

    /// One lane's row, copied to every lane.
    fn spread_row(&self, lane: usize) -> Self;

    /// One column, copied to every column.
    fn spread_column(self, col: u32) -> Self;

    /// The cells, and all of `open` that they spread to leftwards in an unbroken line.
    #[inline(always)]
    fn fill_left(self, open: Self) -> Self {
        fill_left_by_doubling(self, open)
    }

    /// The same rightwards, which is the way that an addition carries:
    ///
    /// ```text
    /// column          0 1 2 3 4 5 6 7
    /// cells           . x . . . . . .
    /// open or cells   . x x x x . x x
    /// their sum       . . . . . x x x    the carry has cleared just the run to fill
    /// ```
    fn fill_right(self, open: Self) -> Self;

    /// The piece of a row that has column `col`.
    fn piece(&self, lane: usize, col: u32) -> u64;

    /// Replaces that piece. Bits past the row's width are dropped.
    fn set_piece(&mut self, lane: usize, col: u32, bits: u64);

    /// A bit for each lane whose row has column `col`.
    fn lanes_with(self, col: u32) -> u64;

    /// 64 of its cells, counted row after row.
    fn word(&self, index: usize) -> u64;

    #[inline(always)]
    fn has(&self, lane: usize, col: u32) -> bool {
        self.piece(lane, col) >> (col % PIECE) & 1 != 0
    }

    /// The cells of `inside` that it has, and those of `outside` that it does not.
    #[inline(always)]
    fn select(self, inside: Self, outside: Self) -> Self {
        outside ^ (self & (inside ^ outside))
    }
}

/// The cells of any of four headings.
#[inline(always)]
pub(super) fn union<R: Rows>([down, left, right, up]: [R; 4]) -> R {
    (down | up) | (left | right)
}

/// A Kogge-Stone fill: it spreads by 1, 2, 4 and so on, each time into the cells that have that
/// many open ones in a line.
#[inline(always)]
fn fill_left_by_doubling<R: Rows>(mut cells: R, mut open: R) -> R {
    for step in 0..R::WIDTH.ilog2() {
        cells = cells | (cells.left(1 << step) & open);
        open = open & open.left(1 << step);
    }
    cells
}

/// Gives a type the bitwise operators of the listed fields.
macro_rules! bitwise {
    ([$($generics:tt)*] $rows:ty, $($field:tt),*) => {
        bitwise!(@binary [$($generics)*] $rows, BitAnd, bitand, $($field),*);
        bitwise!(@binary [$($generics)*] $rows, BitOr, bitor, $($field),*);
        bitwise!(@binary [$($generics)*] $rows, BitXor, bitxor, $($field),*);
        impl<$($generics)*> Not for $rows {
            type Output = Self;

            #[inline(always)]
            fn not(mut self) -> Self {
                $(self.$field = !self.$field;)*
                self
            }
        }
    };
    (@binary [$($generics:tt)*] $rows:ty, $operator:ident, $method:ident, $($field:tt),*) => {
        impl<$($generics)*> $operator for $rows {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                $(self.$field = self.$field.$method(other.$field);)*
                self
            }
        }
    };
}

mod pair;
mod vector;
mod word;

pub(super) use {pair::Pair, vector::Vector, word::Word};
