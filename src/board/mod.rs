//! Levels and the rules that move a ball on them.

mod geometry;
mod goals;
mod grid;
mod links;
mod load;
mod play;
mod rules;
mod step;
mod tile;

pub use geometry::{Cell, Heading, MAX_CELLS, MAX_SIDE};
pub use grid::{Grid, Item};
pub use play::{End, Outcome, Step, StepKind};
pub use rules::{CostRule, Edge, GoalRule, Portal, Query};
pub use tile::Tile;
pub(crate) use {
    geometry::Size, geometry::each_heading, geometry::headings_where, play::Trail, step::Ahead,
    step::Then,
};

use crate::error::{Error, Result};
use links::{Link, Links};

/// A level: its tiles, its edge rule and its portals.
///
/// Edits take constant time. Its memory only grows, so a loop that loads level after level soon
/// stops allocating. Threads may share one, each with its own [`Solver`](crate::Solver).
#[derive(Clone, Debug, Default)]
pub struct Board {
    size: Size,
    /// Packed rows of [`Tile`] bits, then whatever a larger level left.
    tiles: Vec<u16>,
    /// Covers every bit of every tile. It tells a search which rules it can ignore.
    used_bits: u16,
    edge: Edge,
    links: Links,
}

impl Board {
    /// A board with nothing loaded, on which any other call than a load is [`Error::EmptyGrid`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Its rows and columns.
    pub fn size(&self) -> Result<(u32, u32)> {
        self.loaded_size().map(|size| (size.rows, size.cols))
    }

    /// The tile of a cell.
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Result<Tile> {
        Ok(Tile(self.tiles[self.checked_index(cell.into())?] & !Tile::LINKED_BIT))
    }

    /// Replaces the tile of a cell. Links to and from the cell stay.
    #[inline]
    pub fn set(&mut self, cell: impl Into<Cell>, tile: Tile) -> Result<()> {
        let index = self.checked_index(cell.into())?;
        if !Tile::is_valid(tile.0.into()) {
            return Err(Error::BadTile);
        }
        self.tiles[index] = self.tiles[index] & Tile::LINKED_BIT | tile.0;
        self.used_bits |= tile.0;
        Ok(())
    }

    /// Sets what happens at the edge, until the next load.
    pub fn set_edge(&mut self, edge: Edge) -> Result<()> {
        self.loaded_size()?;
        self.edge = edge;
        Ok(())
    }

    /// Adds a one-way portal, in place of any that `from` has. It is closed while `to` is a wall.
    pub fn link(
        &mut self,
        from: impl Into<Cell>,
        to: impl Into<Cell>,
        portal: Portal,
    ) -> Result<()> {
        let (from, exit) = (from.into(), to.into());
        let index = self.checked_index(from)?;
        self.checked_index(exit)?;
        self.links.set(index, self.size.cells(), Link::new(exit, portal))?;
        self.links.count += usize::from(!Tile(self.tiles[index]).is_linked());
        self.tiles[index] |= Tile::LINKED_BIT;
        Ok(())
    }

    /// Removes the portal that starts at `from`, if there is one.
    pub fn unlink(&mut self, from: impl Into<Cell>) -> Result<()> {
        let index = self.checked_index(from.into())?;
        self.links.count -= usize::from(Tile(self.tiles[index]).is_linked());
        self.tiles[index] &= !Tile::LINKED_BIT;
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn loaded_size(&self) -> Result<Size> {
        if self.size.rows == 0 { Err(Error::EmptyGrid) } else { Ok(self.size) }
    }

    #[inline(always)]
    fn checked_index(&self, cell: Cell) -> Result<usize> {
        let size = self.loaded_size()?;
        if size.contains(cell) { Ok(size.index(cell)) } else { Err(Error::CellOutside) }
    }

    #[inline(always)]
    pub(crate) fn check_start(&self, start: Cell) -> Result<()> {
        self.check_holds_ball(start, Error::StartOutside, Error::StartBlocked)
    }

    #[inline(always)]
    pub(crate) fn check_goals(&self, goals: &[Cell]) -> Result<()> {
        goals.iter().try_for_each(|&goal| {
            self.check_holds_ball(goal, Error::GoalOutside, Error::GoalBlocked)
        })
    }

    #[inline(always)]
    fn check_holds_ball(&self, cell: Cell, outside: Error, blocked: Error) -> Result<()> {
        if !self.loaded_size()?.contains(cell) {
            Err(outside)
        } else if !self.tile(cell).holds_ball() {
            Err(blocked)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub(crate) fn extent(&self) -> Size {
        self.size
    }

    #[inline(always)]
    pub(crate) fn edge(&self) -> Edge {
        self.edge
    }

    /// The tile that would do what the edge does, unless that wraps.
    #[inline(always)]
    pub(crate) fn border(&self) -> Tile {
        if self.edge == Edge::Fall { Tile::PIT } else { Tile::WALL }
    }

    /// A cell's tile, with [`Tile::LINKED_BIT`] where it has a link.
    #[inline(always)]
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        Tile(self.tiles[self.size.index(cell)])
    }

    #[inline(always)]
    pub(crate) fn tiles(&self) -> &[u16] {
        &self.tiles[..self.size.cells()]
    }

    /// False only if no tile has any of `bits`.
    #[inline(always)]
    pub(crate) fn may_use(&self, bits: u16) -> bool {
        self.used_bits & bits != 0
    }

    /// Whether a ball can get anywhere but to a neighbouring cell in one step.
    #[inline(always)]
    pub(crate) fn has_jumps(&self) -> bool {
        self.edge == Edge::Wrap || self.links.count > 0
    }

    /// Each link's entrance and exit.
    pub(crate) fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let tiles = if self.links.count > 0 { self.tiles() } else { &[] };
        let linked = tiles.iter().enumerate().filter(|&(_, &tile)| Tile(tile).is_linked());
        linked.map(|(index, _)| (self.size.cell_at(index), self.links.get(index).exit()))
    }
}
