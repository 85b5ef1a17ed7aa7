//! What a search needs to know of the ground.

use super::blocks::Blocks;
use super::record::CostTable;
use super::spot::Spot;
use crate::board::{Cell, Heading};
use crate::error::Result;

#[derive(Clone, Copy)]
pub(super) struct Hop {
    /// Where it began, if the ball falls. That is claimed already, so it leads nowhere new.
    pub to: Spot,
    /// The heading it began with.
    pub heading: Heading,
    /// False only if `to` is claimed already.
    pub is_new: bool,
    /// 0 if the ball falls.
    pub cells: u32,
    /// Its cells plus the change in the estimate of the cells still to go.
    pub detour: u32,
}

/// Gets the cost of every cell that a hop enters, if that is wanted.
pub(super) type Passing<'a, 'b> = Option<&'a mut CostTable<'b>>;

/// Ground on which `MOVES` moves are worth trying from a rest other than the start.
pub(super) trait Terrain<const MOVES: usize> {
    fn blocks(&self) -> &Blocks<'_>;
    fn spot(&mut self, cell: Cell) -> Result<Spot>;

    /// Whether a ball at rest is on a goal.
    fn is_goal(&self, spot: Spot) -> bool;

    /// Marks a rest visited, and says whether it was new.
    fn claim_rest(&mut self, spot: Spot) -> bool;

    /// Marks a waypoint visited, and says whether it was new.
    fn claim_waypoint(&mut self, spot: Spot) -> bool;

    /// One hop, from a rest or a waypoint.
    fn hop(&mut self, from: Spot, heading: Heading, passing: Passing) -> Result<Hop>;

    /// The first hops of the moves worth trying, in the order of their letters.
    fn moves(&mut self, from: Spot, passing: Passing) -> Result<[Hop; MOVES]>;

    /// A lower bound on the cells to a goal. It is 0 on one, and no hop lowers it by more than
    /// the hop's cells.
    fn estimate(&self, spot: Spot) -> u32;

    /// Asked after each rest that a search visits, with their count. True if no route exists.
    #[inline(always)]
    fn is_hopeless(&mut self, _rests: usize) -> Result<bool> {
        Ok(false)
    }
}
