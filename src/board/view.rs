//! Reads a board's level.

use super::{Board, Cell, Edge, Features, Link, MoveRule, Query, Size, Tile, WinRule};
use crate::error::{Error, Result};

impl Board {
    /// Its rows and columns.
    ///
    /// # Errors
    /// It is not loaded.
    pub fn size(&self) -> Result<(u32, u32)> {
        self.loaded_size().map(|size| (size.rows, size.cols))
    }

    /// The tile of a cell.
    ///
    /// # Errors
    /// The cell is outside the board.
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Result<Tile> {
        self.loaded_size()?;
        Ok(Tile(self.level.tiles[self.level.index(cell.into())?]).public())
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> {
        self.tile_bits().iter().map(|&bits| Tile(bits).public())
    }

    /// What happens at the edge.
    #[inline(always)]
    pub fn edge(&self) -> Edge {
        self.level.edge
    }

    /// Its portals, in the row-major order of their entrances.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.level.links.in_order(self.level.size)
    }

    /// The level's own start, goals and rules. With no start, questions that need one refuse it.
    ///
    /// To change only a part of it, write `Query { goals, ..board.query() }`.
    #[inline]
    pub fn query(&self) -> Query<'_> {
        Query {
            start: self.level.start.unwrap_or(Cell::NOWHERE),
            goals: &self.level.goals,
            goal_rule: self.level.rules.goal,
            cost_rule: self.level.rules.cost,
        }
    }

    /// What a move rolls, if it has several balls.
    pub fn move_rule(&self) -> MoveRule {
        self.level.rules.moving
    }

    /// Which players must reach a goal, if it has several balls.
    pub fn win_rule(&self) -> WinRule {
        self.level.rules.winning
    }

    /// Where the ball is. Of several, this is `A`.
    pub fn start(&self) -> Option<Cell> {
        self.level.start
    }

    /// Its goals, in row-major order and once each.
    pub fn goals(&self) -> &[Cell] {
        &self.level.goals
    }

    /// How many keys the ball holds.
    pub fn keys(&self) -> u32 {
        self.level.keys
    }

    /// How many gems lie on it.
    pub fn gems(&self) -> u32 {
        self.level.census.gems()
    }

    /// Whether it has anything that a ball changes: a gem, a key, a lock, a gate or a crack.
    #[inline(always)]
    pub fn changes(&self) -> bool {
        self.level.census.present().intersects(Features::CHANGING)
    }

    /// All that it uses now, and perhaps some kinds of tile that do not change.
    #[inline(always)]
    pub(crate) fn features(&self) -> Features {
        let edge = match self.edge() {
            Edge::Wall => Features::NONE,
            Edge::Fall => Features::EDGE_FALL,
            Edge::Wrap => Features::EDGE_WRAP,
        };
        let links = if self.link_count() > 0 { Features::LINKS } else { Features::NONE };
        self.level.census.present() | edge | links
    }

    #[inline(always)]
    pub(crate) fn extent(&self) -> Size {
        self.level.size
    }

    #[inline(always)]
    pub(crate) fn loaded_size(&self) -> Result<Size> {
        if self.level.size.rows == 0 { Err(Error::EmptyGrid) } else { Ok(self.level.size) }
    }

    /// The tile that would do what the edge does, unless that wraps.
    #[inline(always)]
    pub(crate) fn border(&self) -> Tile {
        if self.edge() == Edge::Fall { Tile::PIT } else { Tile::WALL }
    }

    /// A cell's tile, with the bits that are not [public](Tile::public).
    #[inline(always)]
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        Tile(self.level.tiles[self.level.size.index(cell)])
    }

    /// Likewise for every cell.
    #[inline(always)]
    pub(crate) fn tile_bits(&self) -> &[u16] {
        self.level.tile_bits()
    }

    /// Likewise, and then any junk that follows, so that vectors can read past the last row.
    #[inline(always)]
    pub(crate) fn padded_tile_bits(&self) -> &[u16] {
        &self.level.tiles
    }

    /// Its portals in no order, which is faster than [`links`](Self::links).
    #[inline(always)]
    pub(crate) fn unordered_links(&self) -> impl Iterator<Item = Link> {
        self.level.links.unordered(self.level.size)
    }

    #[inline(always)]
    pub(crate) fn link_count(&self) -> usize {
        self.level.links.count
    }

    /// The link that starts on a cell.
    #[inline(always)]
    pub(crate) fn link_from(&self, cell: Cell) -> Option<Link> {
        let exit = || self.level.links.get(self.level.size.index(cell));
        self.tile(cell).is_linked().then(|| exit().link_from(cell))
    }
}
