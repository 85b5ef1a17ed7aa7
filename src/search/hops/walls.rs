//! Hops on ice and walls.
//!
//! A best route never reverses: the opposite move from the rest before gets there sooner. So
//! after the start only the two moves across the last one are tried.

use super::blocks::{Blocks, place};
use super::probe;
use super::spot::{SIDE, Spot, rises};
use super::terrain::{Hop, Passing, Terrain};
use crate::board::{Cell, GoalRule, Heading, Query};
use crate::error::Result;

pub(super) struct Walls<'a> {
    blocks: Blocks<'a>,
    start: Cell,
    goal: Option<Cell>,
    catching: bool,
    /// The goal's [`place`].
    target: [i32; 2],
    /// At rest on the goal, on its column and on its row.
    goal_spots: [Spot; 2],
    /// The same, if it catches.
    holes: [Spot; 2],
    /// How many rests a search visits before it probes from the goal.
    probe_after: usize,
}

impl<'a> Walls<'a> {
    #[inline(always)]
    pub fn new(mut blocks: Blocks<'a>, query: &Query) -> Result<Self> {
        let (goal, catching) = (query.goals.first().copied(), query.goal_rule == GoalRule::Catch);
        let spot = goal.map(|goal| blocks.spot(goal)).transpose()?;
        let goal_spots = spot.map_or([Spot::NOWHERE; 2], |spot| [spot, spot.turned()]);
        let holes = if catching { goal_spots } else { [Spot::NOWHERE; 2] };
        let probe_after = goal.map_or(usize::MAX, |_| probe::delay(blocks.size));
        let target = place(goal.unwrap_or_default());
        Ok(Self {
            blocks,
            start: query.start,
            goal,
            catching,
            target,
            goal_spots,
            holes,
            probe_after,
        })
    }

    /// Rolls along `from`'s line, through at most the next block.
    #[inline(always)]
    fn roll(&mut self, from: Spot, rising: bool, passing: Passing) -> Result<Hop> {
        let (block, axis, heading) = (self.blocks.of(from), from.axis(), from.heading_if(rising));
        let ahead = self.target[axis] - block.base[axis] - from.along().cast_signed();
        let towards = if rising { ahead } else { -ahead }.max(0).cast_unsigned();
        let (end, mut cells) = block.clear_run(from, rising);
        let (mut to, mut is_new) = (from.turned_at(end), block.rested[from.line()] >> end & 1 == 0);
        let mut passes_hole = from.shares_line(self.holes[axis]);

        if end == if rising { SIDE - 1 } else { 0 }
            && let Some(next) = self.blocks.across(from, heading)?
        {
            let block = self.blocks.of(next);
            let obstacles = block.obstacles[next.line()];
            let more = if rising { obstacles.trailing_zeros() } else { obstacles.leading_zeros() };
            if more > 0 {
                let end = next.at(if rising { more - 1 } else { SIDE - more });
                (to, is_new) = if more == SIDE {
                    (end.rolling(heading), true)
                } else {
                    (end.turned(), !block.has_rested(end))
                };
                cells += more;
                passes_hole |= next.shares_line(self.holes[axis]);
            }
        }
        if passes_hole && (1..=cells).contains(&towards) {
            (to, cells, is_new) = (self.holes[0], towards, true);
        }

        if let Some(table) = passing {
            table.pass(self.blocks.cell(from), heading, cells);
        }
        let detour = if self.goal.is_some() { 2 * cells.saturating_sub(towards) } else { cells };
        Ok(Hop { to, heading, is_new, cells, detour })
    }
}

impl Terrain<2> for Walls<'_> {
    #[inline(always)]
    fn blocks(&self) -> &Blocks<'_> {
        &self.blocks
    }

    #[inline(always)]
    fn spot(&mut self, cell: Cell) -> Result<Spot> {
        self.blocks.spot(cell)
    }

    #[inline(always)]
    fn is_goal(&self, spot: Spot) -> bool {
        spot == self.goal_spots[spot.axis()]
    }

    #[inline(always)]
    fn claim_rest(&mut self, spot: Spot) -> bool {
        self.blocks.of_mut(spot).rest(spot)
    }

    #[inline(always)]
    fn claim_waypoint(&mut self, spot: Spot) -> bool {
        let lines = &mut self.blocks.of_mut(spot).crossed[spot.heading() as usize];
        let line = 1 << (spot.line() % 64);
        std::mem::replace(lines, *lines | line) & line == 0
    }

    #[inline(never)]
    fn hop(&mut self, from: Spot, heading: Heading, passing: Passing) -> Result<Hop> {
        self.roll(from.facing(heading), rises(heading), passing)
    }

    #[inline(always)]
    fn moves(&mut self, from: Spot, mut passing: Passing) -> Result<[Hop; 2]> {
        Ok([self.roll(from, false, passing.as_deref_mut())?, self.roll(from, true, passing)?])
    }

    #[inline(always)]
    fn estimate(&self, spot: Spot) -> u32 {
        self.goal.map_or(0, |goal| goal.distance(self.blocks.cell(spot)))
    }

    #[inline(always)]
    fn is_hopeless(&mut self, rests: usize) -> Result<bool> {
        if rests != self.probe_after {
            return Ok(false);
        }
        probe::is_cut_off(&mut self.blocks, self.start, self.goal_spots[0], self.catching)
    }
}
