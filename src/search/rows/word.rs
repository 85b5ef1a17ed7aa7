//! Rows for boards of up to 8×8.

use super::{FIRST_COLUMN, Rows};
use crate::search::pack::low_bits;
use fearless_simd::Simd;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Eight rows of eight in one integer, a byte each.
#[derive(Clone, Copy)]
pub(in crate::search) struct Word<S>(u64, S, #[expect(dead_code)] Gap);

/// Keeps words apart in memory. LLVM would otherwise compute neighbours together in a vector, and
/// lose more than it gains in moving them there and back.
#[derive(Clone, Copy)]
struct Gap(#[expect(dead_code)] u64);

impl<S> Word<S> {
    #[inline(always)]
    fn new(bits: u64, simd: S) -> Self {
        Self(bits, simd, Gap(0))
    }
}
bitwise!([S] Word<S>, 0);

// SAFETY: it is two integers and a token of no size.
unsafe impl<S: Simd> Rows for Word<S> {
    type Simd = S;
    const LANES: usize = 8;
    const WIDTH: usize = 8;

    #[inline(always)]
    fn none(simd: S) -> Self {
        Self::new(0, simd)
    }

    #[inline(always)]
    fn cell(simd: S, lane: usize, col: u32) -> Self {
        Self::new(1u64.unbounded_shl(8 * lane as u32 + col), simd)
    }

    #[inline(always)]
    fn rectangle(simd: S, lanes: usize, cols: u32) -> Self {
        Self::new((FIRST_COLUMN * low_bits(cols)) & low_bits(8 * lanes as u32), simd)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    fn left(self, cols: u32) -> Self {
        Self::new((self.0 >> cols) & (FIRST_COLUMN * (0xff >> cols)), self.1)
    }

    #[inline(always)]
    fn right(self, cols: u32) -> Self {
        Self::new((self.0 << cols) & (FIRST_COLUMN * (0xff << cols & 0xff)), self.1)
    }

    #[inline(always)]
    fn slide(self, lanes: usize, ascending: bool) -> Self {
        Self::new(if ascending { self.0 << (8 * lanes) } else { self.0 >> (8 * lanes) }, self.1)
    }

    #[inline(always)]
    fn spread_row(&self, lane: usize) -> Self {
        Self::new(self.piece(lane, 0) * FIRST_COLUMN, self.1)
    }

    #[inline(always)]
    fn spread_column(self, col: u32) -> Self {
        Self::new((self.0 >> col & FIRST_COLUMN) * 0xff, self.1)
    }

    #[inline(always)]
    fn fill_right(self, open: Self) -> Self {
        // The last column stays out of the sum, so that no carry reaches the next row.
        let (summed, track) = (!(FIRST_COLUMN << 7), open.0 | self.0);
        let carried = ((track & summed) + (self.0 & summed)) ^ (track & summed);
        Self::new(carried & track | self.0, self.1)
    }

    #[inline(always)]
    fn piece(&self, lane: usize, _: u32) -> u64 {
        self.0 >> (8 * lane) & 0xff
    }

    #[inline(always)]
    fn set_piece(&mut self, lane: usize, _: u32, bits: u64) {
        self.0 = self.0 & !(0xff << (8 * lane)) | (bits & 0xff) << (8 * lane);
    }

    #[inline(always)]
    fn lanes_with(self, col: u32) -> u64 {
        // The product gathers each byte's lowest bit in the top byte.
        (self.0 >> col & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56
    }

    #[inline(always)]
    fn word(&self, _: usize) -> u64 {
        self.0
    }
}
