//! Replaces a loaded grid's values by the tiles that a legend gives them.

use super::level::PADDING;
use super::{Features, Tile};
use crate::simd::with_simd;
use fearless_simd::prelude::*;

/// A legend of up to this many entries, as one for ASCII is, is looked up by byte shuffles.
const SHORT: usize = 128;

/// Looks up the first `cells` of `values`, which have [`PADDING`] after them, and returns at least
/// the features of their tiles. The legend must have an entry for each.
pub(super) fn look_up(values: &mut [u16], cells: usize, legend: &[Tile]) -> Features {
    // Whole vectors then see no value that the grid lacks.
    let first = values[0];
    values[cells..][..PADDING].fill(first);
    let values = &mut values[..cells.next_multiple_of(PADDING)];
    with_simd!(simd => {
        if legend.len() <= SHORT && has_shuffle(simd) {
            shuffle(simd, values, legend);
        } else {
            values.iter_mut().for_each(|value| *value = legend[usize::from(*value)].0);
        }
        cover(simd, values)
    })
}

#[inline(always)]
const fn has_shuffle<S: Simd>(_: S) -> bool {
    S::u8s::LEN > 16 || cfg!(any(target_arch = "aarch64", target_feature = "simd128"))
}

/// Each vector of the legend is a table of bytes, in which value `v` finds the two of its tile at
/// `2v` and `2v + 1`. A value that belongs to another vector finds zeros.
#[inline(always)]
fn shuffle<S: Simd>(simd: S, values: &mut [u16], legend: &[Tile]) {
    const { assert!(cfg!(target_endian = "little")) };
    let mut padded = [0; SHORT];
    padded.iter_mut().zip(legend).for_each(|(entry, tile)| *entry = tile.0);
    let tables = &padded[..legend.len().next_multiple_of(S::u16s::LEN)];
    for values in values.chunks_exact_mut(S::u16s::LEN) {
        let mut places: S::u8s = (S::u16s::from_slice(simd, values) * 0x0202 + 0x0100).bitcast();
        let mut tiles = S::u16s::splat(simd, 0);
        for table in tables.chunks_exact(S::u16s::LEN) {
            tiles |= S::u16s::from_slice(simd, table).swizzle_dyn_precise(places);
            places -= S::u8s::LEN as u8;
        }
        tiles.store_slice(values);
    }
}

#[inline(always)]
fn cover<S: Simd>(simd: S, tiles: &[u16]) -> Features {
    let (mut union, mut last_kind) = (S::u16s::splat(simd, 0), S::u16s::splat(simd, 0));
    for tiles in tiles.chunks_exact(S::u16s::LEN) {
        let tiles = S::u16s::from_slice(simd, tiles);
        (union, last_kind) = (union | tiles, last_kind.max(tiles & Tile::KIND_BITS));
    }
    let union = union.as_slice().iter().fold(0, |union, tile| union | tile);
    Features::covering(union, last_kind.reduce_max().into())
}
