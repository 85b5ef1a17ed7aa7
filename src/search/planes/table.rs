//! Writes a byte for each cell of a plane into a caller's packed table.

use crate::board::Size;
use crate::simd::with_simd;

/// The bytes of a plane's cells, in the order that it stores them.
#[derive(Clone, Copy)]
pub(super) struct CellBytes<'a> {
    pub bytes: &'a [u8],
    /// Where each row starts. It has room for at least [`CHUNK`] cells.
    pub row_starts: &'a [u16],
}

const CHUNK: usize = 16;

#[inline(never)]
pub(super) fn write(bytes: CellBytes, size: Size, table: &mut [u8]) {
    merge(
        bytes,
        size,
        table,
        #[inline(always)]
        |_, byte| byte,
    );
}

/// Extends each byte's sign, so that 0xff becomes [`UNREACHABLE`](crate::UNREACHABLE).
#[inline(never)]
pub(super) fn write_signed(bytes: CellBytes, size: Size, table: &mut [u32]) {
    let widened = |_, byte: u8| i32::from(byte.cast_signed()).cast_unsigned();
    with_simd!(_simd => merge(bytes, size, table, widened));
}

/// Sets each byte's bits in its entry, from bit `lowest` up. CellBytes outside the board must be 0.
#[inline(never)]
pub(super) fn add_bits(bytes: CellBytes, lowest: usize, size: Size, table: &mut [u32]) {
    let added = |entry: u32, byte: u8| entry | u32::from(byte) << lowest;
    with_simd!(_simd => merge(bytes, size, table, added));
}

/// Works in whole chunks wherever the table has room, so some entries are merged twice, and some
/// first with a byte from past the end of the row before.
#[inline(always)]
fn merge<T: Copy>(
    CellBytes { bytes, row_starts }: CellBytes,
    size: Size,
    table: &mut [T],
    merged: impl Fn(T, u8) -> T,
) {
    let cols = size.cols as usize;
    let last_chunk = cols.saturating_sub(CHUNK);
    for (row, &start) in row_starts[..size.rows as usize].iter().enumerate() {
        let (bytes, entries) = (&bytes[usize::from(start)..], &mut table[row * cols..]);
        if entries.len() < CHUNK {
            for (entry, &byte) in entries[..cols].iter_mut().zip(bytes) {
                *entry = merged(*entry, byte);
            }
            continue;
        }
        let mut col = 0;
        loop {
            let bytes: [u8; CHUNK] =
                *bytes[col..].first_chunk().expect("a row has room for a chunk");
            for (entry, byte) in entries[col..][..CHUNK].iter_mut().zip(bytes) {
                *entry = merged(*entry, byte);
            }
            if col == last_chunk {
                break;
            }
            col = last_chunk.min(col + CHUNK);
        }
    }
}
