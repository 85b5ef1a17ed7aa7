//! Rolls four helpers in all four headings at once, with a byte for each roll.

use super::placing::Placing;
use super::plane::{Plane, SPOTS, Spot, Stored};
use super::walls::Walls;
use crate::board::each_heading;
use crate::error::Result;
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::rows::Rows;
use fearless_simd::{prelude::*, u8x16, u32x4};

/// A byte for each heading.
type Four = u32;

/// Spots count backwards for the two descending headings, so that every roll goes to higher ones.
const REVERSED: Four =
    u32::from_le_bytes(each_heading!(it => if it.is_ascending() { 0 } else { 0xff }));
const STRIDES: Four =
    u32::from_le_bytes(each_heading!(it => if it.is_horizontal() { 1 } else { 16 }));
/// The bits of a spot that name its line.
const LINES: Four =
    u32::from_le_bytes(each_heading!(it => if it.is_horizontal() { 0xf0 } else { 0x0f }));

#[derive(Default)]
pub(super) struct Rolls {
    /// The spots that helpers have been rolled from.
    pub known: Stored,
    /// For each of those: where a lone ball halts, and where it does if it falls or is blocked.
    lone: List<(Four, Four)>,
}

impl Rolls {
    pub fn reset(&mut self, budget: &mut Budget) -> Result<()> {
        self.known = Stored::default();
        self.lone.reset();
        self.lone.renew(SPOTS, budget).map(drop)
    }

    /// Must come before the helpers on these spots are rolled.
    #[inline(always)]
    pub fn prepare<S: Simd>(&mut self, simd: S, walls: &Walls, spots: Plane<S>) {
        let new = spots & !self.known.load(simd);
        if !new.is_empty() {
            self.add(walls, Stored::of(new));
        }
    }

    #[inline(never)]
    fn add(&mut self, walls: &Walls, spots: Stored) {
        for spot in spots.spots() {
            let ends = each_heading!(heading => walls.roll(spot, heading, 0));
            let failures = ends.map(|end| if walls.holes().has(end) { end } else { spot });
            let [ends, failures] =
                [ends, failures].map(|four| u32::from_le_bytes(four.map(|it| it.0)));
            self.lone[usize::from(spot.0)] = (ends, failures);
            self.known.add(spot);
        }
    }

    /// Where each roll of the `four` helpers ends, with no player on the board, and a bit for each
    /// that is a move.
    #[inline(always)]
    pub fn of_four<S: Simd>(
        &self,
        simd: S,
        four: [u8; 4],
        placing: &Placing,
        helpers: usize,
    ) -> ([u8; 16], u64) {
        let lone: &[_; SPOTS] = self.lone.first_chunk().expect("it has every spot");
        let [ends, failures]: [u8x16<S>; 2] = [
            u32x4::from_fn(
                simd,
                #[inline(always)]
                |ball| lone[usize::from(four[ball])].0,
            )
            .bitcast(),
            u32x4::from_fn(
                simd,
                #[inline(always)]
                |ball| lone[usize::from(four[ball])].1,
            )
            .bitcast(),
        ];
        let (reversed, once) =
            (for_each_ball(simd, REVERSED), for_each_ball(simd, u32::from_le_bytes(four)));
        let twice = once.zip_low(once);
        let starts = twice.zip_low(twice);
        let (from, mut to) = (starts ^ reversed, ends ^ reversed);
        for Spot(other) in placing.spots(helpers) {
            let other = reversed ^ other;
            let is_ahead =
                other.simd_gt(from) & ((other ^ from) & for_each_ball(simd, LINES)).simd_eq(0);
            to = is_ahead.select(to.min(other - for_each_ball(simd, STRIDES)), to);
        }
        let ends = to ^ reversed;
        (ends.into(), !(ends.simd_eq(starts) | ends.simd_eq(failures)).to_bitmask())
    }
}

#[inline(always)]
fn for_each_ball<S: Simd>(simd: S, four: Four) -> u8x16<S> {
    u32x4::splat(simd, four).bitcast()
}
