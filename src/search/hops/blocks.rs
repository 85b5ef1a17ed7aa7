//! A grid as blocks of 64 by 64 bits, each packed when a search first touches it.

use crate::board::{Cell, Heading, Size};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::search::pack::{Cells, Value, low_bits};
use crate::simd::with_simd;
use fearless_simd::{prelude::*, u64x8};

pub(super) const SIDE: u32 = 64;

/// A ball on a line of a block: at rest before moving along that line, or rolling along it.
///
/// From the top: 17 bits of block, whether it is rolling, whether to higher places, 7 bits of
/// line (64 columns, then 64 rows) and 6 of place along the line.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Spot(u32);

impl Spot {
    const HORIZONTAL: u32 = 1 << 12;
    const ASCENDING: u32 = 1 << 13;
    const ROLLING: u32 = 1 << 14;
    const BLOCK_SHIFT: u32 = 15;
    /// Unlike every spot of a grid.
    pub const NOWHERE: Self = Self(u32::MAX);

    /// At rest on `cell`, on its column.
    #[inline(always)]
    fn new(block: usize, cell: Cell) -> Self {
        Self((block as u32) << Self::BLOCK_SHIFT | (cell.col % SIDE) << 6 | (cell.row % SIDE))
    }

    #[inline(always)]
    pub fn block(self) -> usize {
        (self.0 >> Self::BLOCK_SHIFT) as usize
    }

    #[inline(always)]
    pub fn line(self) -> usize {
        (self.0 >> 6 & 127) as usize
    }

    #[inline(always)]
    pub fn along(self) -> u32 {
        self.0 & 63
    }

    /// 0 on a column and 1 on a row.
    #[inline(always)]
    pub fn axis(self) -> usize {
        usize::from(self.0 & Self::HORIZONTAL != 0)
    }

    #[inline(always)]
    pub fn is_rolling(self) -> bool {
        self.0 & Self::ROLLING != 0
    }

    #[inline(always)]
    pub fn is_ascending(self) -> bool {
        self.0 & Self::ASCENDING != 0
    }

    #[inline(always)]
    pub fn heading_if(self, ascending: bool) -> Heading {
        let axis = self.axis() as u32;
        Heading::from_bits(if ascending { 2 * axis } else { 3 - 2 * axis })
    }

    /// At rest on the same cell, on the line that crosses this one.
    #[inline(always)]
    pub fn turned(self) -> Self {
        let block_and_axis = self.0 & (u32::MAX << Self::BLOCK_SHIFT | Self::HORIZONTAL);
        Self((block_and_axis ^ Self::HORIZONTAL) | self.along() << 6 | self.0 >> 6 & 63)
    }

    /// At rest on the same cell, on its row or its column.
    #[inline(always)]
    pub fn on_axis(self, horizontal: bool) -> Self {
        let at_rest = Self(self.0 & !(Self::ROLLING | Self::ASCENDING));
        if (self.axis() == 1) == horizontal { at_rest } else { self.turned() }
    }

    /// At another place on the same line.
    #[inline(always)]
    pub fn at(self, along: u32) -> Self {
        Self(self.0 & !63 | along)
    }

    /// On the same line of another block.
    #[inline(always)]
    pub fn in_block(self, block: usize) -> Self {
        Self(self.0 & !(u32::MAX << Self::BLOCK_SHIFT) | (block as u32) << Self::BLOCK_SHIFT)
    }

    #[inline(always)]
    pub fn rolling(self, ascending: bool) -> Self {
        Self(self.0 | Self::ROLLING | if ascending { Self::ASCENDING } else { 0 })
    }

    /// Its row and column in the block.
    #[inline(always)]
    pub fn offset(self) -> Cell {
        let on_row = self.on_axis(true);
        Cell::new(on_row.line() as u32 % SIDE, on_row.along())
    }
}

#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Block {
    /// For each line, the cells that are not bare ice or not on the grid.
    pub obstacles: [u64; 128],
    /// For each line, the cells that a search on walls has rested on.
    pub rested: [u64; 128],
    /// For each heading, the lines whose waypoint such a search has passed.
    pub crossed: [u64; 4],
    /// Its top left cell: the row, then the column.
    pub origin: [u32; 2],
}

impl Block {
    const BLANK: Self =
        Self { obstacles: [0; 128], rested: [0; 128], crossed: [0; 4], origin: [0; 2] };

    /// How many cells of bare ice lie ahead of `spot` in this block.
    #[inline(always)]
    pub fn clear_run(&self, spot: Spot, ascending: bool) -> u32 {
        let obstacles = self.obstacles[spot.line()];
        if ascending {
            ((obstacles >> 1 | 1 << 63) >> spot.along()).trailing_zeros()
        } else {
            ((obstacles << 1 | 1) << (63 - spot.along())).leading_zeros()
        }
    }
}

#[derive(Default)]
pub(super) struct Blocks {
    /// In the order they were touched.
    packed: Vec<Block>,
    /// For each block of the grid, its index in `packed`.
    directory: Vec<u32>,
    /// The grid's size in blocks.
    span: Size,
}

impl Blocks {
    const UNPACKED: u32 = u32::MAX;

    pub fn reset(&mut self, size: Size) -> Result<()> {
        self.span = Size { rows: size.rows.div_ceil(SIDE), cols: size.cols.div_ceil(SIDE) };
        self.packed.clear();
        self.packed.try_reserve(self.span.cells().min(32))?;
        self.directory.try_refill(self.span.cells(), Self::UNPACKED)
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.packed.len()
    }

    #[inline(always)]
    pub fn of(&self, spot: Spot) -> &Block {
        &self.packed[spot.block()]
    }

    #[inline(always)]
    pub fn of_mut(&mut self, spot: Spot) -> &mut Block {
        &mut self.packed[spot.block()]
    }

    #[inline(always)]
    pub fn cell(&self, spot: Spot) -> Cell {
        let ([top, left], offset) = (self.of(spot).origin, spot.offset());
        Cell::new(top + offset.row, left + offset.col)
    }

    /// At rest on `cell`, on its column.
    #[inline(always)]
    pub fn spot<T: Value>(&mut self, cells: Cells<T>, cell: Cell) -> Result<Spot> {
        match self.packed_spot(cell) {
            Some(spot) => Ok(spot),
            None => self.pack(cells, cell),
        }
    }

    /// As [`spot`](Self::spot), if the cell's block is packed.
    #[inline(always)]
    pub fn packed_spot(&self, cell: Cell) -> Option<Spot> {
        let block = self.directory[self.entry(cell)];
        (block != Self::UNPACKED).then_some(Spot::new(block as usize, cell))
    }

    #[inline(always)]
    fn entry(&self, cell: Cell) -> usize {
        self.span.index(Cell::new(cell.row / SIDE, cell.col / SIDE))
    }

    #[cold]
    #[inline(never)]
    fn pack<T: Value>(&mut self, cells: Cells<T>, cell: Cell) -> Result<Spot> {
        let corner = Cell::new(cell.row / SIDE * SIDE, cell.col / SIDE * SIDE);
        let (count, all) = (self.packed.len(), self.span.cells());
        if count == self.packed.capacity() {
            self.packed.try_reserve_exact((7 * count).min(all - count))?;
        }
        let height = (cells.size.rows - corner.row).min(SIDE) as usize;
        let width = (cells.size.cols - corner.col).min(SIDE);
        with_simd!(simd => {
            self.packed.push(Block::BLANK);
            let block = &mut self.packed[count];
            block.origin = [corner.row, corner.col];
            let (columns, rows) = block.obstacles.split_at_mut(64);
            rows.fill(u64::MAX);
            let off_grid = !low_bits(width);
            let store = |row: usize, bits: u64| rows[row % 64] = bits | off_grid;
            if width <= 32 {
                cells.pack::<_, 32>(simd, corner, height, !T::default(), store);
            } else {
                cells.pack::<_, 64>(simd, corner, height, !T::default(), store);
            }
            transpose(simd, rows, columns);
        });
        let entry = self.entry(cell);
        self.directory[entry] = count as u32;
        Ok(Spot::new(count, cell))
    }
}

/// Transposes 64 words of 64 bits. Each round swaps the top bit of the word's index with one bit
/// of the bit's index, and the interleave then brings the next index bit to the top.
#[inline(always)]
fn transpose<S: Simd>(simd: S, words: &[u64], transposed: &mut [u64]) {
    let mut vectors = [u64x8::splat(simd, 0); 8];
    for (vector, words) in vectors.iter_mut().zip(words.chunks_exact(8)) {
        *vector = u64x8::from_slice(simd, words);
    }
    for shift in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << shift) + 1);
        let before = vectors;
        for index in 0..4 {
            let (first, second) = (before[index], before[index + 4]);
            let swapped = ((first >> shift) ^ second) & low_halves;
            (vectors[2 * index], vectors[2 * index + 1]) =
                (first ^ (swapped << shift)).interleave(second ^ swapped);
        }
    }
    for (vector, words) in vectors.iter().zip(transposed.chunks_exact_mut(8)) {
        vector.store_slice(words);
    }
}
