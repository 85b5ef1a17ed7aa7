//! Turns planes into the caller's tables.

use super::plane::Plane;
use super::sweep::{Hints, Tally};
use crate::board::{Cell, Heading, Size};
use crate::search::UNREACHABLE;
use fearless_simd::{mask8x64, prelude::*, u8x64};

/// A route meets no cell twice with one heading, so 15 bits hold every cost.
const COST_BITS: usize = 15;

/// Each cell's cost, one plane for each bit of its Gray code, so that a round changes one plane.
pub(super) struct Costs<P> {
    gray: [P; COST_BITS],
    rounds: u32,
}

impl<P: Copy + std::ops::BitXor<Output = P>> Tally<P> for Costs<P> {
    #[inline(always)]
    fn count(&mut self, round: u32, unreached: P) {
        let plane = &mut self.gray[round.trailing_zeros() as usize];
        (*plane, self.rounds) = (*plane ^ unreached, round);
    }
}

impl<P> Costs<P> {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S) -> Self
    where
        P: Plane<S>,
    {
        Self { gray: [P::empty(simd); COST_BITS], rounds: 0 }
    }

    #[inline(always)]
    fn bits(&self) -> usize {
        COST_BITS.min((u32::BITS - self.rounds.leading_zeros()) as usize)
    }

    /// The cost of a cell that was reached.
    #[inline(always)]
    pub fn at<S: Simd>(&self, cell: Cell) -> u32
    where
        P: Plane<S>,
    {
        let mut cost = 0;
        for plane in self.gray[..self.bits()].iter().rev() {
            cost = cost << 1 | (cost & 1 ^ u32::from(plane.contains(cell)));
        }
        cost
    }

    #[inline(always)]
    pub fn write<S: Simd>(&self, simd: S, reached: P, size: Size, table: &mut [u32])
    where
        P: Plane<S>,
    {
        // Seven bits at a time, because a byte's sign turns into UNREACHABLE as it widens.
        let bits = self.bits();
        write_table(
            simd,
            size,
            table,
            &reached,
            #[inline(always)]
            |word| {
                let missed = !mask8x64::from_bitmask(simd, reached.word(word));
                missed.select(u8x64::splat(simd, 0xff), self.low_seven_bits(simd, word, bits))
            },
            #[inline(always)]
            |byte| i32::from(byte.cast_signed()).cast_unsigned(),
        );
        if bits > 7 {
            self.add_high_bits(size, table);
        }
    }

    /// Flipping a Gray code's bit flips that bit of the number and all below it.
    #[inline(always)]
    fn low_seven_bits<S: Simd>(&self, simd: S, word: usize, bits: usize) -> u8x64<S>
    where
        P: Plane<S>,
    {
        let mut bytes = u8x64::splat(simd, 0);
        for (bit, plane) in self.gray[..bits].iter().enumerate() {
            bytes ^= plane.bytes(simd, word, ((2u32 << bit) - 1) as u8 & 0x7f);
        }
        bytes
    }

    #[inline(always)]
    fn add_high_bits<S: Simd>(&self, size: Size, table: &mut [u32])
    where
        P: Plane<S>,
    {
        for (bit, plane) in self.gray[..self.bits()].iter().enumerate().skip(7) {
            let flipped = ((2 << bit) - 1) & !0x7f;
            for (row, costs) in table.chunks_exact_mut(size.cols as usize).enumerate() {
                let cells = plane.row(row as u32);
                for (col, cost) in costs.iter_mut().enumerate() {
                    *cost ^=
                        if cells >> col & 1 != 0 && *cost != UNREACHABLE { flipped } else { 0 };
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn write_hints<S: Simd, P: Plane<S>>(
    simd: S,
    hints: &Hints<P>,
    hinted: P,
    size: Size,
    table: &mut [u8],
) {
    let [down, left, right, up] = Heading::ALL.map(Heading::letter);
    write_table(
        simd,
        size,
        table,
        &hinted,
        #[inline(always)]
        |word| {
            let down_or_left = hints.low.bytes(simd, word, down ^ left) ^ down;
            let right_or_up = hints.low.bytes(simd, word, right ^ up) ^ right;
            let high = mask8x64::from_bitmask(simd, hints.high.word(word));
            high.select(right_or_up, down_or_left) & hinted.bytes(simd, word, 0xff)
        },
        #[inline(always)]
        |letter| letter,
    );
}

/// Writes a table from `bytes`, which gives a byte for each cell of a word of planes like `_like`.
#[inline(always)]
pub(super) fn write_table<S: Simd, P: Plane<S>, T: Copy>(
    _simd: S,
    size: Size,
    table: &mut [T],
    _like: &P,
    bytes: impl Fn(usize) -> u8x64<S>,
    entry: impl Fn(u8) -> T,
) {
    const CHUNK: usize = 16;
    let mut buffer = [0; 64 * 64];
    let buffer = &mut buffer[..64 * P::WORDS];
    for (word, chunk) in buffer.chunks_exact_mut(64).enumerate() {
        bytes(word).store_slice(chunk);
    }
    let cols = size.cols as usize;
    for row in 0..size.rows as usize {
        let (from, out) = (&buffer[P::row_start(row)..], &mut table[row * cols..]);
        if let Some(out) = out.get_mut(..P::WIDTH) {
            // A whole row of the plane: the next row overwrites what is past this one's end.
            for (from, out) in from[..P::WIDTH].chunks(CHUNK).zip(out.chunks_mut(CHUNK)) {
                for (&byte, out) in from.iter().zip(out) {
                    *out = entry(byte);
                }
            }
        } else {
            for (&byte, out) in from.iter().zip(&mut out[..cols]) {
                *out = entry(byte);
            }
        }
    }
}
