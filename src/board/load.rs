//! Copies a caller's grid into a board. A first pass checks every value, so that a refused grid
//! leaves the board as it was.

use super::grid::Runs;
use super::level::PADDING;
use super::{Board, Cell, Features, Grid, Size, Tile};
use crate::error::{Error, Result};
use crate::memory::TryGrow;
use crate::simd::{for_each_chunk, with_narrow_simd};
use fearless_simd::{prelude::*, u8x16, u8x32, u16x8, u32x4, u64x2};

/// How a grid's values become tiles.
#[derive(Clone, Copy)]
enum Meaning<'a> {
    Walls,
    Tiles,
    Legend(&'a [Tile]),
}

impl Board {
    /// A board of bare ice.
    ///
    /// # Errors
    /// A side is 0 or past the limits, or memory ran out.
    pub fn blank(rows: usize, cols: usize) -> Result<Self> {
        let mut board = Self::new();
        board.load_blank(rows, cols).map(|()| board)
    }

    /// Loads bare ice. See [`load_walls`](Self::load_walls) for what a load resets.
    ///
    /// # Errors
    /// As [`blank`](Self::blank).
    pub fn load_blank(&mut self, rows: usize, cols: usize) -> Result<()> {
        let size = Size::new(rows, cols)?;
        self.load(size, |tiles| {
            tiles.try_lengthen(size.cells(), Tile::ICE.0)?;
            tiles[..size.cells()].fill(Tile::ICE.0);
            Ok(Features::NONE)
        })
    }

    /// Loads a grid in which 0 is ice and anything else a wall.
    ///
    /// A load copies the grid and reuses the board's memory. It resets the edge to a wall and the
    /// rules to the game's, and leaves no links, balls, goals or keys.
    ///
    /// # Errors
    /// Memory ran out. The board is then as it was.
    pub fn load_walls(&mut self, grid: &Grid) -> Result<()> {
        self.load_grid(grid, Meaning::Walls)
    }

    /// Loads a grid whose values index `legend` or, without one, are [`Tile`] values. See
    /// [`load_walls`](Self::load_walls) for what a load resets.
    ///
    /// # Errors
    /// A value is not a tile or is past the end of the legend, or memory ran out.
    pub fn load_tiles(&mut self, grid: &Grid, legend: Option<&[Tile]>) -> Result<()> {
        self.load_grid(grid, legend.map_or(Meaning::Tiles, Meaning::Legend))
    }

    #[inline(always)]
    fn load_grid(&mut self, grid: &Grid, meaning: Meaning) -> Result<()> {
        self.load(grid.size(), |tiles| match grid.item_size() {
            1 => copy::<u8, 1>(grid, meaning, tiles),
            2 => copy::<u16, 2>(grid, meaning, tiles),
            4 => copy::<u32, 4>(grid, meaning, tiles),
            _ => copy::<u64, 8>(grid, meaning, tiles),
        })
    }
}

impl Grid<'_> {
    /// The first cell that [`Board::load_tiles`] refuses with this legend. If the values are
    /// `signed`, a negative one is refused too, though a load would read it as unsigned.
    pub fn find_refused(&self, legend: Option<&[Tile]>, signed: bool) -> Option<(Cell, Error)> {
        let is_refused = |value: u64| {
            signed && value >> (8 * self.item_size() - 1) != 0
                || legend.map_or(!Tile::is_valid(value), |legend| value >= legend.len() as u64)
        };
        let index = match self.item_size() {
            1 => position::<u8, 1>(self, &is_refused),
            2 => position::<u16, 2>(self, &is_refused),
            4 => position::<u32, 4>(self, &is_refused),
            _ => position::<u64, 8>(self, &is_refused),
        }?;
        Some((self.size().cell_at(index), legend.map_or(Error::BadTile, |_| Error::NotInLegend)))
    }
}

fn position<V: Value<N>, const N: usize>(
    grid: &Grid,
    wanted: &dyn Fn(u64) -> bool,
) -> Option<usize> {
    let runs = grid.runs::<N>();
    (0..runs.count()).flat_map(|run| runs.items(run)).position(|item| wanted(V::read(item).into()))
}

/// An unsigned integer of `N` bytes.
trait Value<const N: usize>: Copy + Into<u64> {
    fn read(bytes: [u8; N]) -> Self;
    fn at_most(self, most: u16) -> u16;
}

macro_rules! values {
    ($($value:ty),*) => {$(
        impl Value<{ size_of::<$value>() }> for $value {
            #[inline(always)]
            fn read(bytes: [u8; size_of::<$value>()]) -> Self {
                Self::from_ne_bytes(bytes)
            }

            #[inline(always)]
            fn at_most(self, most: u16) -> u16 {
                self.min(Self::try_from(most).unwrap_or(Self::MAX)) as u16
            }
        }
    )*};
}
values!(u8, u16, u32, u64);

/// Returns at least the features of the tiles.
#[inline(always)]
fn copy<V: Value<N>, const N: usize>(
    grid: &Grid,
    meaning: Meaning,
    tiles: &mut Vec<u16>,
) -> Result<Features> {
    with_narrow_simd!(simd => copy_with::<_, V, N>(simd, grid, meaning, tiles))
}

#[inline(always)]
fn copy_with<S: Simd, V: Value<N>, const N: usize>(
    simd: S,
    grid: &Grid,
    meaning: Meaning,
    tiles: &mut Vec<u16>,
) -> Result<Features> {
    let (runs, cells) = (&grid.runs::<N>(), grid.size().cells());
    let (mut used, mut cover, mut most) = (None, Features::ICE_AND_WALLS, u16::MAX);
    let mask = if let Meaning::Tiles = meaning { Tile::KIND_BITS as u8 } else { u8::MAX };
    if let Meaning::Walls = meaning {
        const { assert!(Tile::ICE.0 == 0 && Tile::WALL.0 == 1) };
        most = Tile::WALL.0;
    } else {
        let (union, greatest_byte) = survey::<S, V, N>(simd, grid, *runs, mask);
        if let Meaning::Legend(legend) = meaning {
            let greatest = match union {
                ..=255 => greatest_byte.into(),
                _ => fold(*runs, 0, |greatest, value: V| greatest.max(value.into())),
            };
            let last = usize::try_from(greatest).map_err(|_| Error::NotInLegend)?;
            used = Some(legend.get(..=last).ok_or(Error::NotInLegend)?);
        } else if Tile::is_valid(union & !u64::from(Tile::KIND_BITS) | u64::from(greatest_byte)) {
            cover = Features::covering(union as u16, greatest_byte.into());
        } else {
            return Err(Error::BadTile);
        }
    }

    tiles.try_lengthen(cells + PADDING, 0)?;
    let Some(legend) = used else {
        convert::<S, V, N>(simd, *runs, tiles, most);
        return Ok(cover);
    };
    let (mut union, mut last_kind) = (0, 0);
    for tile in legend {
        (union, last_kind) = (union | tile.0, last_kind.max(tile.number()));
    }
    convert_each(*runs, tiles, |value: V| legend[value.into() as usize].0);
    Ok(Features::covering(union, last_kind))
}

/// The union of all values, and the greatest of their lowest bytes under `mask`.
#[inline(always)]
fn survey<'a, S: Simd, V: Value<N>, const N: usize>(
    simd: S,
    grid: &Grid<'a>,
    mut runs: Runs<'a, N>,
    mask: u8,
) -> (u64, u8) {
    if !runs.are_packed() {
        runs = grid.in_memory_order().runs();
    }
    if !runs.are_packed() || runs.len() * N < 4 {
        return fold(runs, (0, 0), move |(union, greatest), value: V| {
            (union | value.into(), greatest.max(value.into() as u8 & mask))
        });
    }
    let lowest_bytes = u64::MAX / (u64::MAX >> (64 - 8 * N));
    let (mut union, greatest) = survey_bytes(simd, &runs.bytes(), lowest_bytes * u64::from(mask));
    for half in [32, 16, 8] {
        if half >= 8 * N {
            union = union >> half | union & ((1 << half) - 1);
        }
    }
    (union, greatest)
}

/// The union of all words of eight bytes, and the greatest byte under `mask`.
#[inline(always)]
fn survey_bytes<S: Simd>(simd: S, runs: &Runs<1>, mask: u64) -> (u64, u8) {
    let mask: u8x16<S> = u64x2::splat(simd, mask).bitcast();
    let (mut union, mut greatest) = (u8x16::splat(simd, 0), u8x16::splat(simd, 0));
    // A run's last chunk overlaps the one before it, so that it needs no scalar tail.
    macro_rules! add_first_and_last {
        ($len:literal, $chunk:ident => $vector:expr) => {
            for run in 0..runs.count() {
                let bytes = runs.packed(run).as_flattened();
                for at in [0, bytes.len() - $len] {
                    let $chunk: [u8; $len] = *bytes[at..].first_chunk().expect("a run has a chunk");
                    let bytes: u8x16<S> = $vector.bitcast();
                    (union, greatest) = (union | bytes, greatest.max(bytes & mask));
                }
            }
        };
    }
    match runs.len() {
        ..8 => add_first_and_last!(4, chunk => u32x4::splat(simd, u32::from_ne_bytes(chunk))),
        8..16 => add_first_and_last!(8, chunk => u64x2::splat(simd, u64::from_ne_bytes(chunk))),
        16..32 => add_first_and_last!(16, chunk => u8x16::simd_from(simd, chunk)),
        _ => {
            let (mask, mut unions) = (mask.combine(mask), union.combine(union));
            let mut greatests = unions;
            for run in 0..runs.count() {
                let bytes = runs.packed(run).as_flattened();
                for_each_chunk::<32>(
                    bytes.len(),
                    #[inline(always)]
                    |at| {
                        let bytes = u8x32::from_slice(simd, &bytes[at..][..32]);
                        (unions, greatests) = (unions | bytes, greatests.max(bytes & mask));
                    },
                );
            }
            let (unions, greatests) = (unions.split(), greatests.split());
            (union, greatest) = (unions.0 | unions.1, greatests.0.max(greatests.1));
        }
    }
    let [low, high] = *union.bitcast::<u64x2<S>>();
    (low | high, greatest.reduce_max())
}

#[inline(never)]
fn fold<V: Value<N>, const N: usize, T>(runs: Runs<N>, first: T, add: impl Fn(T, V) -> T) -> T {
    (0..runs.count()).fold(first, |so_far, run| runs.items(run).map(V::read).fold(so_far, &add))
}

/// Copies each value, or `most` if that is less.
#[inline(always)]
fn convert<S: Simd, V: Value<N>, const N: usize>(
    simd: S,
    runs: Runs<N>,
    tiles: &mut [u16],
    most: u16,
) {
    let tile_of = move |value: V| value.at_most(most);
    // Chunks of about a vector, or less in a short run.
    match if runs.are_packed() { runs.len() } else { 0 } {
        16.. if N <= 2 => convert_chunks::<V, N, 16>(runs, tiles, tile_of),
        8.. => convert_chunks::<V, N, 8>(runs, tiles, tile_of),
        4.. if N == 1 => convert_few_bytes(simd, runs.bytes(), tiles, most),
        _ => convert_each(runs, tiles, tile_of),
    }
}

/// For runs of four to seven. Each writes eight tiles, of which the next run mends the surplus.
#[inline(always)]
fn convert_few_bytes<S: Simd>(simd: S, runs: Runs<1>, tiles: &mut [u16], most: u16) {
    let len = runs.len();
    for run in 0..runs.count() {
        let bytes = runs.packed(run).as_flattened();
        let four = |at: usize| u32::from_le_bytes(*bytes[at..].first_chunk().expect("four bytes"));
        let word = u64::from(four(0)) | u64::from(four(len - 4)) << (8 * (len - 4));
        let bytes: u8x16<S> = u64x2::splat(simd, word).bitcast();
        let values: u16x8<S> = bytes.zip_low(0).bitcast();
        values.min(most).store_slice(&mut tiles[run * len..][..8]);
    }
}

#[inline(always)]
fn convert_chunks<V: Value<N>, const N: usize, const CHUNK: usize>(
    runs: Runs<N>,
    tiles: &mut [u16],
    tile_of: impl Fn(V) -> u16,
) {
    for run in 0..runs.count() {
        let items = runs.packed(run);
        let out = &mut tiles[run * items.len()..][..items.len()];
        for_each_chunk::<CHUNK>(
            items.len(),
            #[inline(always)]
            |at| {
                let mut converted = [0; CHUNK];
                for (tile, &item) in converted.iter_mut().zip(&items[at..][..CHUNK]) {
                    *tile = tile_of(V::read(item));
                }
                out[at..][..CHUNK].copy_from_slice(&converted);
            },
        );
    }
}

#[inline(never)]
fn convert_each<V: Value<N>, const N: usize>(
    runs: Runs<N>,
    tiles: &mut [u16],
    mut tile_of: impl FnMut(V) -> u16,
) {
    for (run, out) in (0..runs.count()).zip(tiles.chunks_mut(runs.len())) {
        for (tile, item) in out.iter_mut().zip(runs.items(run)) {
            *tile = tile_of(V::read(item));
        }
    }
}
