//! What play has changed, kept beside the board so that a question leaves that as it was.

use super::Events;
use crate::board::level::Level;
use crate::board::{Ball, Board, Cell, Features, Tile};
use crate::error::Result;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(crate) struct Changes {
    /// The present tile of each cell that has changed.
    tiles: FxHashMap<Cell, Tile>,
    /// The same, in order, so that an endless move can be taken back.
    log: Vec<(Cell, Tile)>,
    /// Where each of several balls is at the end.
    pub balls: Vec<Ball>,
    keys: u32,
    gems: u32,
    /// What has happened since they were last [taken](Self::take_events).
    events: Events,
}

impl Changes {
    #[inline(always)]
    pub fn none(board: &Board) -> Self {
        Self { keys: board.keys(), gems: board.gems(), ..Self::default() }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.log.len()
    }

    /// How many are still to be taken.
    #[inline(always)]
    pub fn gems(&self) -> u32 {
        self.gems
    }

    #[inline(always)]
    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    /// `tile` is the board's, here and below.
    fn now(&self, cell: Cell, tile: Tile) -> Tile {
        self.tiles.get(&cell).copied().unwrap_or(tile)
    }

    pub fn has_changed_kind(&self, cell: Cell, tile: Tile) -> bool {
        self.now(cell, tile).kind() != tile.kind()
    }

    pub fn unlock(&mut self, cell: Cell, tile: Tile) -> Result<bool> {
        if self.has_changed_kind(cell, tile) {
            return Ok(true);
        }
        let Some(keys) = self.keys.checked_sub(1) else { return Ok(false) };
        self.keys = keys;
        self.set(cell, tile.changed(), Events::UNLOCK).map(|()| true)
    }

    pub fn leave(&mut self, cell: Cell, tile: Tile) -> Result<()> {
        if self.has_changed_kind(cell, tile) {
            return Ok(());
        }
        let tile = self.now(cell, tile).changed();
        self.set(
            cell,
            tile,
            if tile.is(Features::BLOCKING) { Events::CLOSE } else { Events::COLLAPSE },
        )
    }

    #[inline(always)]
    pub fn take_items(&mut self, cell: Cell, tile: Tile) -> Result<()> {
        if tile.has(Tile::GEM) && self.now(cell, tile).has(Tile::GEM) {
            self.gems -= 1;
            self.set(cell, self.now(cell, tile).without(Tile::GEM), Events::GEM)?;
        }
        if tile.has(Tile::KEY) && self.now(cell, tile).has(Tile::KEY) {
            self.keys = self.keys.saturating_add(1);
            self.set(cell, self.now(cell, tile).without(Tile::KEY), Events::KEY)?;
        }
        Ok(())
    }

    fn set(&mut self, cell: Cell, tile: Tile, event: Events) -> Result<()> {
        self.tiles.try_reserve(1)?;
        self.log.try_reserve(1)?;
        self.tiles.insert(cell, tile);
        self.log.push((cell, tile));
        self.events |= event;
        Ok(())
    }

    /// A point to [go back to](Self::undo_to).
    #[inline(always)]
    pub fn checkpoint(&self) -> (usize, u32) {
        (self.log.len(), self.keys)
    }

    /// Play cannot go on after this.
    pub fn undo_to(&mut self, (count, keys): (usize, u32)) {
        for (cell, _) in self.log.drain(count..) {
            self.tiles.remove(&cell);
        }
        self.keys = keys;
    }

    pub(in crate::board) fn commit(self, level: &mut Level) {
        for (cell, tile) in self.log {
            level.replace(level.size.index(cell), tile);
        }
        self.balls.into_iter().for_each(|ball| level.put_ball(ball));
        level.keys = self.keys;
    }
}
