//! Each cell's cost, as one plane for each bit of its Gray code: a round then changes one plane.

use super::plane::{Plane, Words, mask_of};
use super::table;
use crate::board::{Cell, Size};
use crate::error::Result;
use crate::memory::TryGrow;
use fearless_simd::{Simd, prelude::*, u8x64};

/// A route meets no cell twice with one heading, so this many bits hold every cost.
const BITS: usize = 15;
/// A table gets this many bits first. That leaves a byte's sign for the cells not reached.
const LOW_BITS: usize = 7;

/// A solver keeps this, because it would not fit a fiber's stack beside a sweep.
#[derive(Default)]
pub(in crate::search) struct Costs {
    gray: Vec<Words>,
    /// How many of those planes hold this sweep's bits.
    used: usize,
}

impl Costs {
    #[inline(always)]
    pub(super) fn reset(&mut self) -> Result<()> {
        self.used = 0;
        self.gray.try_lengthen(BITS, Words([0; 64]))
    }

    /// Raises the cost of the cells that had none before this round.
    #[inline(always)]
    pub(super) fn count<S: Simd, P: Plane<S>>(&mut self, simd: S, round: u32, unreached: P) {
        let bit = round.trailing_zeros() as usize;
        if bit == self.used {
            self.used += 1;
            P::empty(simd).store(&mut self.gray[bit]);
        }
        (P::load(simd, &self.gray[bit]) ^ unreached).store(&mut self.gray[bit]);
    }

    /// The cost of a cell that was reached.
    #[inline(always)]
    pub(super) fn at<S: Simd, P: Plane<S>>(&self, cell: Cell) -> u32 {
        let (place, mut cost) = (P::row_start(cell.row) + cell.col as usize, 0);
        for plane in self.gray[..self.used].iter().rev() {
            cost = cost << 1 | (cost ^ (plane.0[place / 64 % 64] >> (place % 64)) as u32) & 1;
        }
        cost
    }

    #[inline(always)]
    pub(super) fn write<S: Simd, P: Plane<S>>(
        &self,
        simd: S,
        reached: &P,
        size: Size,
        costs: &mut [u32],
    ) {
        P::spread(
            simd,
            #[inline(always)]
            |word| {
                let low = self.bits_from(simd, word, 0) & 0x7f;
                reached.mask(simd, word).select(low, u8x64::splat(simd, 0xff))
            },
            #[inline(always)]
            |bytes| table::write_signed(bytes, size, costs),
        );
        if self.used > LOW_BITS {
            P::spread(
                simd,
                #[inline(always)]
                |word| {
                    reached
                        .mask(simd, word)
                        .select(self.bits_from(simd, word, LOW_BITS), u8x64::splat(simd, 0))
                },
                #[inline(always)]
                |bytes| table::add_bits(bytes, LOW_BITS, size, costs),
            );
        }
    }

    /// Eight bits of each cost in a word. A Gray code's bit flips that bit and all below it.
    #[inline(always)]
    fn bits_from<S: Simd>(&self, simd: S, word: usize, lowest: usize) -> u8x64<S> {
        let (mut bytes, mut flips) = (u8x64::splat(simd, 0), u8x64::splat(simd, 1));
        for plane in &self.gray[lowest..self.used] {
            bytes = mask_of(simd, plane.0[word]).select(bytes ^ flips, bytes);
            flips = (flips + flips) | 1;
        }
        bytes
    }
}
