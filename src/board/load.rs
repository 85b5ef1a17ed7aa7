//! Copies a caller's grid into a board. A first pass checks every value, so that a refused grid
//! leaves the board as it was.

use super::grid::Runs;
use super::{Board, Edge, Grid, Tile};
use crate::error::{Error, Result};
use crate::memory::TryGrow;
use crate::simd::with_simd;
use std::ops::BitOr;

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
        let tiles = &mut self.tiles;
        self.used_bits = match grid.item_size() {
            1 => with_simd!(_simd => copy::<u8, 1>(grid, meaning, tiles)),
            2 => with_simd!(_simd => copy::<u16, 2>(grid, meaning, tiles)),
            4 => with_simd!(_simd => copy::<u32, 4>(grid, meaning, tiles)),
            _ => with_simd!(_simd => copy::<u64, 8>(grid, meaning, tiles)),
        }?;
        self.size = grid.size();
        self.edge = Edge::Wall;
        self.links.clear();
        Ok(())
    }
}

/// An unsigned integer of `N` bytes.
trait Value<const N: usize>: Copy + Default + Ord + BitOr<Output = Self> + Into<u64> {
    fn read(bytes: [u8; N]) -> Self;
}

macro_rules! values {
    ($($value:ty),*) => {$(
        impl Value<{ size_of::<$value>() }> for $value {
            #[inline(always)]
            fn read(bytes: [u8; size_of::<$value>()]) -> Self {
                Self::from_ne_bytes(bytes)
            }
        }
    )*};
}
values!(u8, u16, u32, u64);

/// Returns the union of the tiles' bits.
#[inline(always)]
fn copy<V: Value<N>, const N: usize>(
    grid: &Grid,
    meaning: Meaning,
    tiles: &mut Vec<u16>,
) -> Result<u16> {
    let (runs, cells) = (grid.runs::<N>(), grid.size().cells());
    match meaning {
        Meaning::Walls => {
            tiles.try_lengthen(cells, 0)?;
            convert(
                runs,
                tiles,
                #[inline(always)]
                |value: V| u16::from(value != V::default()),
            );
            Ok(Tile::WALL.0)
        }
        Meaning::Tiles => {
            let union: u64 = reduce(
                runs,
                #[inline(always)]
                |a: V, b| a | b,
            )
            .into();
            // No value has a bit that the union lacks, so a valid union vouches for them all.
            if !Tile::is_valid(union) && !all_valid::<V, N>(runs) {
                return Err(Error::BadTile);
            }
            tiles.try_lengthen(cells, 0)?;
            convert(
                runs,
                tiles,
                #[inline(always)]
                |value: V| value.into() as u16,
            );
            Ok(union as u16)
        }
        Meaning::Legend(legend) => {
            if !legend.iter().fold(true, |valid, tile| valid & Tile::is_valid(tile.0.into())) {
                return Err(Error::BadTile);
            }
            if reduce(
                runs,
                #[inline(always)]
                |a: V, b| a.max(b),
            )
            .into()
                >= legend.len() as u64
            {
                return Err(Error::NotInLegend);
            }
            tiles.try_lengthen(cells, 0)?;
            let last = legend.len() - 1;
            convert(
                runs,
                tiles,
                #[inline(always)]
                |value: V| legend[last.min(value.into() as usize)].0,
            );
            Ok(tiles[..cells].iter().fold(0, |union, tile| union | tile))
        }
    }
}

#[inline(always)]
fn all_valid<V: Value<N>, const N: usize>(runs: Runs<N>) -> bool {
    let mut valid = true;
    for run in 0..runs.count() {
        for index in 0..runs.len() {
            valid &= Tile::is_valid(V::read(runs.item(run, index)).into());
        }
    }
    valid
}

/// Calls `$chunked` with the widest chunk that fits in a packed run, or else evaluates `$plain`.
/// A run's last chunk overlaps the one before it, so short rows need no scalar tail.
macro_rules! by_chunks {
    ($runs:expr, $chunked:ident $arguments:tt, $plain:expr) => {
        match if $runs.are_packed() { $runs.len() } else { 0 } {
            32.. => $chunked::<V, N, 32> $arguments,
            16.. => $chunked::<V, N, 16> $arguments,
            8.. => $chunked::<V, N, 8> $arguments,
            _ => $plain,
        }
    };
}

/// Merges all values. Merging one twice must change nothing.
#[inline(always)]
fn reduce<V: Value<N>, const N: usize>(runs: Runs<N>, merge: impl Fn(V, V) -> V) -> V {
    by_chunks!(runs, reduce_chunks(runs, merge), {
        let mut merged = V::default();
        for run in 0..runs.count() {
            for index in 0..runs.len() {
                merged = merge(merged, V::read(runs.item(run, index)));
            }
        }
        merged
    })
}

#[inline(always)]
fn reduce_chunks<V: Value<N>, const N: usize, const CHUNK: usize>(
    runs: Runs<N>,
    merge: impl Fn(V, V) -> V,
) -> V {
    let mut lanes = [V::default(); CHUNK];
    for run in 0..runs.count() {
        let items = runs.packed(run);
        for_each_chunk::<CHUNK>(
            items.len(),
            #[inline(always)]
            |at| {
                let chunk = &items[at..][..CHUNK];
                for lane in 0..CHUNK {
                    lanes[lane] = merge(lanes[lane], V::read(chunk[lane]));
                }
            },
        );
    }
    lanes.into_iter().fold(V::default(), merge)
}

#[inline(always)]
fn convert<V: Value<N>, const N: usize>(
    runs: Runs<N>,
    tiles: &mut [u16],
    tile_of: impl Fn(V) -> u16,
) {
    by_chunks!(runs, convert_chunks(runs, tiles, tile_of), {
        for run in 0..runs.count() {
            let out = &mut tiles[run * runs.len()..][..runs.len()];
            for (index, tile) in out.iter_mut().enumerate() {
                *tile = tile_of(V::read(runs.item(run, index)));
            }
        }
    })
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
                let chunk = &items[at..][..CHUNK];
                let mut converted = [0; CHUNK];
                for lane in 0..CHUNK {
                    converted[lane] = tile_of(V::read(chunk[lane]));
                }
                out[at..][..CHUNK].copy_from_slice(&converted);
            },
        );
    }
}

#[inline(always)]
fn for_each_chunk<const CHUNK: usize>(len: usize, mut visit: impl FnMut(usize)) {
    let last = len - CHUNK;
    let mut at = 0;
    while at < last {
        visit(at);
        at += CHUNK;
    }
    visit(last);
}
