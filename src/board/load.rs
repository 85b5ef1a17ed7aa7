//! Copies a caller's grid into a board. A first pass checks every value, so that a refused grid
//! leaves the board as it was.

use super::grid::Runs;
use super::{Board, Edge, Grid, Tile};
use crate::error::{Error, Result};
use crate::memory::TryGrow;
use crate::simd::with_narrow_simd;
use std::ops::{BitAnd, BitOr};

/// How a grid's values become tiles.
#[derive(Clone, Copy)]
enum Meaning<'a> {
    Walls,
    Tiles,
    Legend(&'a [Tile]),
}

impl Board {
    /// Loads a grid in which 0 is ice and anything else a wall.
    ///
    /// A load copies the grid, reuses the board's memory, and resets the edge to a wall and the
    /// links to none.
    pub fn load_walls(&mut self, grid: &Grid) -> Result<()> {
        self.load(grid, Meaning::Walls)
    }

    /// Loads a grid whose values index `legend` or, without one, are [`Tile`] values. See
    /// [`load_walls`](Self::load_walls) for what a load resets.
    pub fn load_tiles(&mut self, grid: &Grid, legend: Option<&[Tile]>) -> Result<()> {
        self.load(grid, legend.map_or(Meaning::Tiles, Meaning::Legend))
    }

    #[inline(always)]
    fn load(&mut self, grid: &Grid, meaning: Meaning) -> Result<()> {
        self.used_bits = match grid.item_size() {
            1 => copy::<u8, 1>(grid, meaning, &mut self.tiles),
            2 => copy::<u16, 2>(grid, meaning, &mut self.tiles),
            4 => copy::<u32, 4>(grid, meaning, &mut self.tiles),
            _ => copy::<u64, 8>(grid, meaning, &mut self.tiles),
        }?;
        self.size = grid.size();
        self.edge = Edge::Wall;
        self.links.clear();
        Ok(())
    }
}

/// An unsigned integer of `N` bytes.
trait Value<const N: usize>:
    Copy + Ord + BitOr<Output = Self> + BitAnd<Output = Self> + From<u8> + Into<u64>
{
    const MAX: Self;

    fn read(bytes: [u8; N]) -> Self;
}

macro_rules! values {
    ($($value:ty),*) => {$(
        impl Value<{ size_of::<$value>() }> for $value {
            const MAX: Self = Self::MAX;

            #[inline(always)]
            fn read(bytes: [u8; size_of::<$value>()]) -> Self {
                Self::from_ne_bytes(bytes)
            }
        }
    )*};
}
values!(u8, u16, u32, u64);

/// Returns the union of the tiles' bits.
fn copy<V: Value<N>, const N: usize>(
    grid: &Grid,
    meaning: Meaning,
    tiles: &mut Vec<u16>,
) -> Result<u16> {
    let (runs, cells) = (&grid.runs::<N>(), grid.size().cells());
    match meaning {
        Meaning::Walls => {
            tiles.try_lengthen(cells, 0)?;
            convert(runs, tiles, |value: V| u16::from(value != V::from(0)));
            Ok(Tile::WALL.0)
        }
        Meaning::Tiles => {
            let (union, last_kind) = survey(runs, V::from(Tile::KIND_BITS as u8));
            if !Tile::is_valid(union & !u64::from(Tile::KIND_BITS) | last_kind) {
                return Err(Error::BadTile);
            }
            tiles.try_lengthen(cells, 0)?;
            convert(runs, tiles, |value: V| value.into() as u16);
            Ok(union as u16)
        }
        Meaning::Legend(legend) => {
            if !legend.iter().fold(true, |valid, tile| valid & Tile::is_valid(tile.0.into())) {
                return Err(Error::BadTile);
            }
            let (_, greatest) = survey(runs, V::MAX);
            let Some(legend) = usize::try_from(greatest).ok().and_then(|last| legend.get(..=last))
            else {
                return Err(Error::NotInLegend);
            };
            tiles.try_lengthen(cells, 0)?;
            let mut union = 0;
            convert_each(runs, tiles, |value: V| {
                let tile = legend[value.into() as usize].0;
                union |= tile;
                tile
            });
            Ok(union)
        }
    }
}

/// The union of all values, and the greatest of them under `mask`.
#[inline(never)]
fn survey<V: Value<N>, const N: usize>(runs: &Runs<N>, mask: V) -> (u64, u64) {
    let (union, greatest) = match chunk_len(runs) {
        32 => with_narrow_simd!(_simd => survey_chunks::<V, N, 32>(runs, mask)),
        16 => survey_chunks::<V, N, 16>(runs, mask),
        8 if N <= 2 => survey_chunks::<V, N, 8>(runs, mask),
        8 => with_narrow_simd!(_simd => survey_chunks::<V, N, 8>(runs, mask)),
        _ => (0..runs.count()).fold((V::from(0), V::from(0)), |so_far, run| {
            runs.items(run).map(V::read).fold(so_far, |(union, greatest), value| {
                (union | value, greatest.max(value & mask))
            })
        }),
    };
    (union.into(), greatest.into())
}

#[inline(always)]
fn survey_chunks<V: Value<N>, const N: usize, const CHUNK: usize>(
    runs: &Runs<N>,
    mask: V,
) -> (V, V) {
    let (mut unions, mut greatest) = ([V::from(0); CHUNK], [V::from(0); CHUNK]);
    for run in 0..runs.count() {
        let items = runs.packed(run);
        for_each_chunk::<CHUNK>(
            items.len(),
            #[inline(always)]
            |at| {
                for (lane, &item) in items[at..][..CHUNK].iter().enumerate() {
                    unions[lane] = unions[lane] | V::read(item);
                    greatest[lane] = greatest[lane].max(V::read(item) & mask);
                }
            },
        );
    }
    (unions.into_iter().fold(V::from(0), V::bitor), greatest.into_iter().fold(V::from(0), V::max))
}

#[inline(never)]
fn convert<V: Value<N>, const N: usize>(
    runs: &Runs<N>,
    tiles: &mut [u16],
    tile_of: impl Fn(V) -> u16,
) {
    match chunk_len(runs) {
        32 => with_narrow_simd!(_simd => convert_chunks::<V, N, 32>(runs, tiles, tile_of)),
        16 => with_narrow_simd!(_simd => convert_chunks::<V, N, 16>(runs, tiles, tile_of)),
        8 if N <= 2 => convert_chunks::<V, N, 8>(runs, tiles, tile_of),
        8 => with_narrow_simd!(_simd => convert_chunks::<V, N, 8>(runs, tiles, tile_of)),
        _ => convert_each(runs, tiles, tile_of),
    }
}

#[inline(always)]
fn convert_chunks<V: Value<N>, const N: usize, const CHUNK: usize>(
    runs: &Runs<N>,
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

#[inline(always)]
fn convert_each<V: Value<N>, const N: usize>(
    runs: &Runs<N>,
    tiles: &mut [u16],
    mut tile_of: impl FnMut(V) -> u16,
) {
    for (run, out) in (0..runs.count()).zip(tiles.chunks_mut(runs.len())) {
        for (tile, item) in out.iter_mut().zip(runs.items(run)) {
            *tile = tile_of(V::read(item));
        }
    }
}

/// How many items of a run are handled at once: about a vector, or less in a short run.
#[inline(always)]
fn chunk_len<const N: usize>(runs: &Runs<N>) -> usize {
    match runs.len() {
        _ if !runs.are_packed() => 1,
        32.. if N == 1 => 32,
        16.. if N <= 2 => 16,
        8.. => 8,
        _ => 1,
    }
}

/// The last chunk overlaps the one before it, so that short rows need no scalar tail.
#[inline(always)]
fn for_each_chunk<const CHUNK: usize>(len: usize, mut visit: impl FnMut(usize)) {
    let last = len - CHUNK;
    visit(0);
    let mut at = CHUNK;
    while at < last {
        visit(at);
        at += CHUNK;
    }
    visit(last);
}
