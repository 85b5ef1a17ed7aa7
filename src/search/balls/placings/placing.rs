//! Where the helpers are, in one vector.

use super::plane::{Plane, Spot};
use crate::search::index::hash;
use crate::search::rows::Rows;
use fearless_simd::{prelude::*, u8x16};

pub(super) const MOST_HELPERS: usize = 16;

/// The helpers' spots in rising order, and then bytes of 255.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Placing(pub [u8; MOST_HELPERS]);

impl Placing {
    /// With no helpers.
    const EMPTY: Self = Self([u8::MAX; MOST_HELPERS]);

    #[inline(always)]
    pub fn of<S: Simd>(simd: S, helpers: impl Iterator<Item = Spot>) -> Self {
        let mut placing = Self::EMPTY;
        for helper in helpers {
            placing = placing.with(simd, helper);
        }
        placing
    }

    #[inline(always)]
    pub fn spots(&self, helpers: usize) -> impl Iterator<Item = Spot> {
        self.0[..helpers].iter().map(|&spot| Spot(spot))
    }

    #[inline(always)]
    pub fn plane<S: Simd>(&self, simd: S, helpers: usize) -> Plane<S> {
        let mut plane = Plane::none(simd);
        for helper in self.spots(helpers) {
            plane = plane | helper.plane(simd);
        }
        plane
    }

    /// Each byte from the helper's on is replaced by the next.
    #[inline(always)]
    pub fn without<S: Simd>(self, simd: S, helper: Spot) -> Self {
        let [spots, empty] =
            [u8x16::simd_from(simd, self.0), u8x16::simd_from(simd, Self::EMPTY.0)];
        Self(spots.simd_lt(helper.0).select(spots, spots.slide::<1>(empty)).into())
    }

    /// Each byte becomes the middle one of itself, the byte before and the new spot.
    #[inline(always)]
    pub fn with<S: Simd>(self, simd: S, helper: Spot) -> Self {
        let spots = u8x16::simd_from(simd, self.0);
        Self(spots.min(u8x16::splat(simd, 0).slide::<15>(spots).max(helper.0)).into())
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let words = u128::from_le_bytes(self.0);
        hash((words >> 64) as u64, words as u64)
    }
}
