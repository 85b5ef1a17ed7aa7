//! Each cell's cost, as one plane for each bit of its Gray code.
//!
//! Every round adds 1 to the cost of all cells not yet reached. Their costs are all equal, and in
//! Gray code adding 1 flips a single bit, so a round changes only one plane.

use super::band::{Band, Store};
use super::layout::{Layout, each_band};
use super::table::{self, CellBytes, mask_of};
use crate::output::Output;
use crate::search::rows::{MAX_WORDS, Rows};
use fearless_simd::{prelude::*, u8x64};

/// Adds 1 to the cost of all cells not yet reached. The first round is 1.
#[inline(always)]
pub(super) fn count<R: Rows, const K: usize>(
    bands: &[Band<R>],
    stores: &mut [Store<R>],
    round: u32,
) {
    debug_assert!(round > 0);
    each_band!(k in K, bands.len() => {
        // Going from `round - 1` to `round` flips the bit where `round` has its lowest 1.
        let plane = &mut stores[k].gray[round.trailing_zeros() as usize];
        let unreached = bands[k].unreached;
        // At a power of two the plane is new, and holds what an earlier question left.
        *plane = if round.is_power_of_two() { unreached } else { *plane ^ unreached };
    });
}

/// Writes the costs of a search that counted `rounds` rounds. `bytes` has two for each cell. That
/// is enough, since a best route meets no ball twice and so costs under 2^16 - 1.
#[inline(always)]
pub(super) fn write<R: Rows, const K: usize>(
    layout: Layout<R, K>,
    (bands, stores): (&[Band<R>], &[Store<R>]),
    rounds: u32,
    bytes: &mut [u8],
    costs: Output<u32>,
) {
    let planes = rounds.ilog2() as usize + 1;
    let (is_short, len) = (rounds <= i8::MAX as u32, bytes.len() / 2);
    for half in 0..if is_short { 1 } else { 2 } {
        for (k, (band, store)) in bands.iter().zip(stores).enumerate() {
            let gray = store.gray.get(8 * half..planes).unwrap_or_default();
            let bytes = &mut bytes[half * len + k * 64 * R::WORDS..][..64 * R::WORDS];
            decode(layout.simd, gray, band.unreached | !band.masks.floor, bytes);
        }
    }
    let (low, high) = bytes.split_at(len);
    if is_short {
        table::write_short_costs(layout.simd, CellBytes::new(layout, low), costs);
    } else {
        table::write_long_costs(CellBytes::new(layout, low), high, costs);
    }
}

/// Eight bits of each cost in a band, from its lowest plane's up, or 0xff where there is no cost.
/// A Gray code's bit flips that bit of the number and all below it.
#[inline(always)]
fn decode<R: Rows>(simd: R::Simd, gray: &[R], costless: R, bytes: &mut [u8]) {
    let mut words = [u8x64::splat(simd, 0); MAX_WORDS];
    let mut flips = u8x64::splat(simd, 1);
    for plane in gray {
        for (index, word) in words[..R::WORDS].iter_mut().enumerate() {
            *word = mask_of(simd, plane.word(index)).select(*word ^ flips, *word);
        }
        flips = (flips + flips) | 1;
    }
    for (index, &word) in words[..R::WORDS].iter().enumerate() {
        let word = mask_of(simd, costless.word(index)).select(u8x64::splat(simd, 0xff), word);
        word.store_slice(&mut bytes[64 * index..][..64]);
    }
}
