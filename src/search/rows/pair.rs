//! Rows for boards of up to 128 columns.

use super::{PIECE, Rows};
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Rows of two pieces: columns 0 to 63, and 64 to 127.
#[derive(Clone, Copy)]
pub(in crate::search) struct Pair<R>(R, R);
bitwise!([R: Rows] Pair<R>, 0, 1);

// SAFETY: it is two values of one such type.
unsafe impl<R: Rows> Rows for Pair<R> {
    type Simd = R::Simd;
    const LANES: usize = R::LANES;
    const WIDTH: usize = 2 * PIECE as usize;

    #[inline(always)]
    fn none(simd: R::Simd) -> Self {
        const { assert!(R::WIDTH == PIECE as usize) };
        Self(R::none(simd), R::none(simd))
    }

    #[inline(always)]
    fn cell(simd: R::Simd, lane: usize, col: u32) -> Self {
        Self(R::cell(simd, lane, col), R::cell(simd, lane, col.wrapping_sub(PIECE)))
    }

    #[inline(always)]
    fn rectangle(simd: R::Simd, lanes: usize, cols: u32) -> Self {
        Self(R::rectangle(simd, lanes, cols), R::rectangle(simd, lanes, cols.saturating_sub(PIECE)))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        (self.0 | self.1).is_empty()
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.count() + self.1.count()
    }

    #[inline(always)]
    fn left(self, cols: u32) -> Self {
        Self(self.0.left(cols) | self.1.right(PIECE - cols), self.1.left(cols))
    }

    #[inline(always)]
    fn right(self, cols: u32) -> Self {
        Self(self.0.right(cols), self.1.right(cols) | self.0.left(PIECE - cols))
    }

    #[inline(always)]
    fn slide(self, lanes: usize, ascending: bool) -> Self {
        Self(self.0.slide(lanes, ascending), self.1.slide(lanes, ascending))
    }

    #[inline(always)]
    fn spread_row(&self, lane: usize) -> Self {
        Self(self.0.spread_row(lane), self.1.spread_row(lane))
    }

    #[inline(always)]
    fn spread_column(self, col: u32) -> Self {
        let rows = if col < PIECE { self.0 } else { self.1 }.spread_column(col % PIECE);
        Self(rows, rows)
    }

    #[inline(always)]
    fn fill_left(self, open: Self) -> Self {
        let high = self.1.fill_left(open.1);
        Self((self.0 | (high.right(PIECE - 1) & open.0)).fill_left(open.0), high)
    }

    #[inline(always)]
    fn fill_right(self, open: Self) -> Self {
        let low = self.0.fill_right(open.0);
        Self(low, (self.1 | (low.left(PIECE - 1) & open.1)).fill_right(open.1))
    }

    #[inline(always)]
    fn piece(&self, lane: usize, col: u32) -> u64 {
        if col < PIECE { &self.0 } else { &self.1 }.piece(lane, 0)
    }

    #[inline(always)]
    fn set_piece(&mut self, lane: usize, col: u32, bits: u64) {
        if col < PIECE { &mut self.0 } else { &mut self.1 }.set_piece(lane, 0, bits);
    }

    #[inline(always)]
    fn lanes_with(self, col: u32) -> u64 {
        if col < PIECE { self.0 } else { self.1 }.lanes_with(col % PIECE)
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        self.piece(index / 2, index as u32 % 2 * PIECE)
    }
}
