//! Changes one part of a board's level.

use super::links::Exit;
use super::{Board, Cell, Edge, GameStatus, Portal, Tile};
use crate::error::{Error, Result};
use crate::memory::{reserve_for, sort};

impl Board {
    /// Replaces the tile of a cell. Links to and from the cell stay.
    ///
    /// # Errors
    /// The cell is outside the board.
    #[inline]
    pub fn set(&mut self, cell: impl Into<Cell>, tile: impl Into<Tile>) -> Result<()> {
        self.edit(|level| level.index(cell.into()).map(|index| level.replace(index, tile.into())))
    }

    /// Sets what happens at the edge, until the next load.
    ///
    /// # Errors
    /// The board is not loaded.
    pub fn set_edge(&mut self, edge: Edge) -> Result<()> {
        self.edit(|level| {
            level.edge = edge;
            Ok(())
        })
    }

    /// Adds a one-way portal, in place of any that `from` has. It is closed while `to` is a wall
    /// or a lock.
    ///
    /// # Errors
    /// A cell is outside the board, or memory ran out.
    pub fn link(
        &mut self,
        from: impl Into<Cell>,
        to: impl Into<Cell>,
        portal: Portal,
    ) -> Result<()> {
        let (from, to) = (from.into(), to.into());
        self.edit(|level| {
            let index = level.index(to).and(level.index(from))?;
            level.links.insert(index, level.size.cells(), Exit::new(to, portal))?;
            level.tiles[index] |= Tile::LINKED_BIT;
            Ok(())
        })
    }

    /// Removes the portal that starts at `from`, if there is one.
    ///
    /// # Errors
    /// The cell is outside the board.
    pub fn unlink(&mut self, from: impl Into<Cell>) -> Result<()> {
        self.edit(|level| {
            let index = level.index(from.into())?;
            level.links.remove(index);
            level.tiles[index] &= !Tile::LINKED_BIT;
            Ok(())
        })
    }

    /// Puts the ball on a cell, or with [`Cell::NOWHERE`] takes it off the board. Play begins again.
    ///
    /// # Errors
    /// The cell is outside the board. Whether it holds a ball is checked by each question.
    pub fn set_start(&mut self, start: impl Into<Cell>) -> Result<()> {
        let (start, size) = (start.into(), self.loaded_size()?);
        if start != Cell::NOWHERE && !size.contains(start) {
            return Err(Error::StartOutside);
        }
        self.level.start = size.contains(start).then_some(start);
        self.level.start_is_home = false;
        self.status = GameStatus::Playing;
        Ok(())
    }

    /// Replaces its goals.
    ///
    /// # Errors
    /// One is outside the board, or memory ran out.
    pub fn set_goals(&mut self, goals: &[Cell]) -> Result<()> {
        self.edit(|level| {
            if !goals.iter().all(|&goal| level.size.contains(goal)) {
                return Err(Error::GoalOutside);
            }
            reserve_for(&mut level.goals, goals)?;
            goals.clone_into(&mut level.goals);
            sort(&mut level.goals);
            level.goals.dedup();
            Ok(())
        })
    }

    /// Sets how many keys the ball holds, until the next load.
    ///
    /// # Errors
    /// The board is not loaded.
    pub fn set_keys(&mut self, keys: u32) -> Result<()> {
        self.edit(|level| {
            level.keys = keys;
            Ok(())
        })
    }
}
