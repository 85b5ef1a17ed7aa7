//! What a search needs to know of the ground.

use super::blocks::Spot;
use crate::board::{Cell, Heading};
use crate::error::Result;

#[derive(Clone, Copy)]
pub(super) struct Hop {
    /// [`Spot::NOWHERE`] if the ball falls.
    pub to: Spot,
    /// The heading it began with.
    pub heading: Heading,
    /// Whether `to` is somewhere that has not been claimed.
    pub is_new: bool,
    pub cells: u8,
    /// Its cells plus the change in the estimate of the cells still to go.
    pub detour: u16,
}

/// A straight line of cells that a hop enters.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub first: Cell,
    pub heading: Heading,
    pub len: u32,
    /// The hop's cells up to and including `first`.
    pub cells: u32,
}

/// Ground on which `MOVES` moves are worth trying from a rest other than the start.
/// Functions that hop tell `pass` of the cells entered, pits aside.
pub(super) trait Terrain<const MOVES: usize> {
    fn spot(&mut self, cell: Cell) -> Result<Spot>;
    fn cell(&self, spot: Spot) -> Cell;
    fn is_goal(&self, spot: Spot) -> bool;

    /// Marks `spot` visited, and says whether it was new.
    fn claim(&mut self, spot: Spot) -> bool;

    /// The first hop of a move from a rest.
    fn launch(&mut self, from: Spot, heading: Heading, pass: impl FnMut(Stretch)) -> Result<Hop>;

    /// The first hops of the moves worth trying, in the order of their letters.
    fn moves(&mut self, from: Spot, pass: impl FnMut(Stretch)) -> Result<[Hop; MOVES]>;

    /// The next hop from a waypoint.
    #[inline(always)]
    fn roll_on(&mut self, from: Spot, pass: impl FnMut(Stretch)) -> Result<Hop> {
        self.launch(from, from.heading_if(from.is_ascending()), pass)
    }

    /// The first hops of all four moves.
    #[inline(always)]
    fn all_moves(&mut self, from: Spot, mut pass: impl FnMut(Stretch)) -> Result<[Hop; 4]> {
        Ok([
            self.launch(from, Heading::Down, &mut pass)?,
            self.launch(from, Heading::Left, &mut pass)?,
            self.launch(from, Heading::Right, &mut pass)?,
            self.launch(from, Heading::Up, &mut pass)?,
        ])
    }

    /// A lower bound on the cells to a goal. It is 0 on one, and no hop lowers it by more than
    /// the hop's cells.
    fn estimate(&self, cell: Cell) -> u32;

    /// Asked after each rest that a search visits, with their count. True if no route exists.
    #[inline(always)]
    fn is_hopeless(&self, _rests: usize) -> bool {
        false
    }
}
