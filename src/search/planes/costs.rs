//! Each cell's cost, as one plane for each bit of its Gray code: a round then changes one plane.

use super::plane::Plane;
use super::table;
use crate::board::{Cell, Size};
use crate::simd::outlined;
use fearless_simd::{Simd, prelude::*, u8x64};
use std::ops::BitXor;

/// A route meets no cell twice with one heading, so this many bits hold every cost.
const BITS: usize = 15;
/// A table gets this many bits first. That leaves a byte's sign for the cells not reached.
const LOW_BITS: usize = 7;

pub(super) struct Costs<P> {
    gray: [P; BITS],
    rounds: u32,
}

impl<P: Copy + BitXor<Output = P>> Costs<P> {
    #[inline(always)]
    pub fn new(empty: P) -> Self {
        Self { gray: [empty; BITS], rounds: 0 }
    }

    /// Raises the cost of the cells that had none before this round.
    #[inline(always)]
    pub fn count(&mut self, round: u32, unreached: P) {
        let plane = &mut self.gray[round.trailing_zeros() as usize];
        (*plane, self.rounds) = (*plane ^ unreached, round);
    }

    #[inline(always)]
    fn used_planes(&self) -> &[P] {
        &self.gray[..BITS.min((u32::BITS - self.rounds.leading_zeros()) as usize)]
    }

    /// The cost of a cell that was reached.
    #[inline(always)]
    pub fn at<S: Simd>(&self, cell: Cell) -> u32
    where
        P: Plane<S>,
    {
        let mut cost = 0;
        for plane in self.used_planes().iter().rev() {
            cost = cost << 1 | (cost & 1 ^ u32::from(plane.contains(cell)));
        }
        cost
    }

    #[inline(always)]
    pub fn write<S: Simd>(&self, simd: S, reached: &P, size: Size, costs: &mut [u32])
    where
        P: Plane<S>,
    {
        outlined(
            simd,
            #[inline(always)]
            || {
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
                if self.used_planes().len() > LOW_BITS {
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
            },
        );
    }

    /// Eight bits of each cost in a word. A Gray code's bit flips that bit and all below it.
    #[inline(always)]
    fn bits_from<S: Simd>(&self, simd: S, word: usize, lowest: usize) -> u8x64<S>
    where
        P: Plane<S>,
    {
        let (mut bytes, mut flips) = (u8x64::splat(simd, 0), u8x64::splat(simd, 1));
        for plane in &self.used_planes()[lowest..] {
            bytes = plane.mask(simd, word).select(bytes ^ flips, bytes);
            flips = (flips + flips) | 1;
        }
        bytes
    }
}
