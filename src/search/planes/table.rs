//! Turns planes into a byte for each cell, and writes those into a caller's packed table.

use super::layout::Layout;
use crate::board::Size;
use crate::output::Output;
use crate::search::UNREACHABLE;
use crate::search::rows::{MAX_WORDS, Rows};
use crate::simd::{for_each_chunk, outlined, with_narrow_simd};
use fearless_simd::{mask8x64, prelude::*, u8x16, u8x64, u64x2, u64x8};

/// A lane for each bit.
#[inline(always)]
pub(super) fn mask_of<S: Simd>(simd: S, word: u64) -> mask8x64<S> {
    if S::u8s::LEN > 16 {
        return mask8x64::from_bitmask(simd, word);
    }
    // Under SSE2 that goes a bit at a time. Three zips copy each byte eight times instead.
    let bytes: u8x16<S> = u64x2::splat(simd, word).bitcast();
    let twice = bytes.zip_low(bytes);
    let (low, high) = twice.interleave(twice);
    let ((first, second), (third, fourth)) = (low.interleave(low), high.interleave(high));
    let bits: u8x64<S> = u64x8::splat(simd, 0x8040_2010_0804_0201).bitcast();
    (first.combine(second).combine(third.combine(fourth)) & bits).simd_eq(bits)
}

/// Gives each cell the value of the first plane that has it, or 0, and writes those to `table`.
/// `planes` gives the planes of a band.
#[inline(always)]
pub(super) fn write_values<R: Rows, const K: usize, const N: usize>(
    layout: Layout<R, K>,
    planes: impl Fn(usize) -> [R; N],
    values: [u8; N],
    bytes: &mut [u8],
    table: Output<u8>,
) {
    let mut words = [[0; MAX_WORDS]; N];
    for band in 0..layout.bands() {
        for (words, plane) in words.iter_mut().zip(planes(band)) {
            for (index, word) in words[..R::WORDS].iter_mut().enumerate() {
                *word = plane.word(index);
            }
        }
        paint(layout.simd, &words, values, &mut bytes[band * 64 * R::WORDS..][..64 * R::WORDS]);
    }
    write_bytes(CellBytes::new(layout, bytes), table);
}

/// Makes the bytes of one band. One copy serves every layout.
#[inline(always)]
fn paint<S: Simd, const N: usize>(
    simd: S,
    planes: &[[u64; MAX_WORDS]; N],
    values: [u8; N],
    bytes: &mut [u8],
) {
    outlined(
        simd,
        #[inline(always)]
        || {
            for (index, bytes) in bytes.chunks_exact_mut(64).enumerate() {
                let mut word = u8x64::splat(simd, 0);
                for (plane, value) in planes.iter().zip(values).rev() {
                    word = mask_of(simd, plane[index]).select(u8x64::splat(simd, value), word);
                }
                word.store_slice(bytes);
            }
        },
    );
}

/// A byte for each cell of a plane, band after band.
#[derive(Clone, Copy)]
pub(super) struct CellBytes<'a> {
    bytes: &'a [u8],
    size: Size,
    bands: usize,
    /// The bytes of a row, and of a band.
    width: usize,
    band_len: usize,
}

impl<'a> CellBytes<'a> {
    #[inline(always)]
    pub fn new<R: Rows, const K: usize>(layout: Layout<R, K>, bytes: &'a [u8]) -> Self {
        let (size, bands) = (layout.size, layout.bands());
        Self { bytes, size, bands, width: R::WIDTH, band_len: R::LANES * R::WIDTH }
    }
}

#[inline(never)]
fn write_bytes(cells: CellBytes, table: Output<u8>) {
    write(cells, cells.bytes, table, |byte, _| byte);
}

/// For costs under 128. Extending its sign makes 0xff [`UNREACHABLE`].
#[inline(always)]
pub(super) fn write_short_costs<S: Simd>(simd: S, low: CellBytes, table: Output<u32>) {
    outlined(
        simd,
        #[inline(always)]
        || write(low, low.bytes, table, |low, _| i32::from(low.cast_signed()).cast_unsigned()),
    );
}

#[inline(never)]
pub(super) fn write_long_costs(low: CellBytes, high: &[u8], table: Output<u32>) {
    let cost = |low, high| match u16::from(low) | u16::from(high) << 8 {
        u16::MAX => UNREACHABLE,
        cost => cost.into(),
    };
    with_narrow_simd!(_simd => write(low, high, table, cost));
}

/// Makes each entry from a cell's byte and its byte in `more`.
#[inline(always)]
fn write<T: Copy + Default>(
    cells: CellBytes,
    more: &[u8],
    table: Output<T>,
    entry: impl Fn(u8, u8) -> T,
) {
    match cells.size.cols {
        16.. => write_chunks::<T, 16>(cells, more, table, entry),
        8.. => write_chunks::<T, 8>(cells, more, table, entry),
        4.. => write_chunks::<T, 4>(cells, more, table, entry),
        _ => write_chunks::<T, 1>(cells, more, table, entry),
    }
}

#[inline(always)]
fn write_chunks<T: Copy + Default, const CHUNK: usize>(
    CellBytes { bytes, size, bands, width, band_len }: CellBytes,
    more: &[u8],
    mut table: Output<T>,
    entry: impl Fn(u8, u8) -> T,
) {
    let (rows, cols) = (size.rows as usize, size.cols as usize);
    for band in 0..bands {
        let (mut row, mut start) = (band, band * band_len);
        while row < rows {
            let (bytes, more) = (&bytes[start..][..cols], &more[start..][..cols]);
            let mut entries = table.part(row * cols, cols);
            for_each_chunk::<CHUNK>(
                cols,
                #[inline(always)]
                |col| {
                    let (bytes, more) = (&bytes[col..][..CHUNK], &more[col..][..CHUNK]);
                    let mut chunk = [T::default(); CHUNK];
                    for index in 0..CHUNK {
                        chunk[index] = entry(bytes[index], more[index]);
                    }
                    entries.write(col, &chunk);
                },
            );
            (row, start) = (row + bands, start + width);
        }
    }
}
