//! Hops on ice and walls.
//!
//! A best route never reverses: the opposite move from the rest before gets there sooner. So
//! after the start only the two moves across the last one are tried.

use super::blocks::{Blocks, SIDE, Spot};
use super::probe;
use super::terrain::{Hop, Stretch, Terrain};
use crate::board::{Cell, GoalRule, Heading, Query};
use crate::error::Result;
use crate::search::pack::{Cells, Value};
use std::hint::select_unpredictable;

pub(super) struct Walls<'a, T> {
    cells: Cells<'a, T>,
    blocks: &'a mut Blocks,
    start: Cell,
    goal: Option<Cell>,
    /// The goal's row and column.
    target: [u32; 2],
    /// At rest on the goal, on its column and on its row.
    goal_spots: [Spot; 2],
    /// The column, and the row, on which the goal catches a ball.
    catching_lines: [u32; 2],
    /// How many rests a search visits before it probes from the goal.
    probe_after: usize,
}

impl<'a, T: Value> Walls<'a, T> {
    pub fn new(cells: Cells<'a, T>, query: &Query, blocks: &'a mut Blocks) -> Result<Self> {
        blocks.reset(cells.size)?;
        let mut walls = Self {
            cells,
            blocks,
            start: query.start,
            goal: query.goals.first().copied(),
            target: [0; 2],
            goal_spots: [Spot::NOWHERE; 2],
            catching_lines: [u32::MAX; 2],
            probe_after: usize::MAX,
        };
        if let Some(goal) = walls.goal {
            let spot = walls.spot(goal)?;
            (walls.target, walls.goal_spots) = ([goal.row, goal.col], [spot, spot.turned()]);
            walls.probe_after = probe::budget(cells.size);
            if query.goal_rule == GoalRule::Catch {
                walls.catching_lines = [goal.col, goal.row];
            }
        }
        Ok(walls)
    }

    /// Rolls along `from`'s line, through at most the next block.
    #[inline(always)]
    fn hop(&mut self, from: Spot, ascending: bool, mut pass: impl FnMut(Stretch)) -> Result<Hop> {
        let (block, axis, heading) =
            (self.blocks.of(from), from.axis(), from.heading_if(ascending));
        let place = block.origin[axis] + from.along();
        let line = block.origin[1 - axis] + from.line() as u32 % SIDE;
        let mut cells = block.clear_run(from, ascending);
        let end = if ascending { from.along() + cells } else { from.along() - cells };
        let mut to = from.at(end).turned();
        let mut is_new = block.rested[from.line()] >> end & 1 == 0;

        let side = [self.cells.size.rows, self.cells.size.cols][axis];
        let leaves_block = if ascending {
            (end == SIDE - 1) & (place + cells + 1 < side)
        } else {
            (end == 0) & (place > cells)
        };
        if leaves_block {
            let beyond = self.blocks.cell(from).moved(heading, cells + 1);
            let next = from.in_block(self.spot(beyond)?.block());
            let obstacles = self.blocks.of(next).obstacles[next.line()];
            let more =
                if ascending { obstacles.trailing_zeros() } else { obstacles.leading_zeros() };
            if more > 0 {
                let end = next.at(if ascending { more - 1 } else { SIDE - more });
                to = if more == SIDE { end.rolling(ascending) } else { end.turned() };
                (cells, is_new) = (cells + more, !self.is_claimed(to));
            }
        }

        let target = self.target[axis];
        let towards =
            if ascending { target.saturating_sub(place) } else { place.saturating_sub(target) };
        if line == self.catching_lines[axis] && (1..=cells).contains(&towards) {
            (to, cells, is_new) = (self.goal_spots[0], towards, true);
        }
        pass(Stretch {
            first: self.blocks.cell(from).moved(heading, 1),
            heading,
            len: cells,
            cells: 1,
        });
        let detour = if self.goal.is_some() { 2 * cells.saturating_sub(towards) } else { cells };
        Ok(Hop { to, heading, is_new, cells: cells as u8, detour: detour as u16 })
    }

    #[inline(always)]
    fn is_claimed(&self, spot: Spot) -> bool {
        let block = self.blocks.of(spot);
        if spot.is_rolling() {
            block.crossed[spot.heading_if(spot.is_ascending()) as usize] >> (spot.line() % 64) & 1
                != 0
        } else {
            block.rested[spot.line()] >> spot.along() & 1 != 0
        }
    }
}

impl<T: Value> Terrain<2> for Walls<'_, T> {
    #[inline(always)]
    fn spot(&mut self, cell: Cell) -> Result<Spot> {
        self.blocks.spot(self.cells, cell)
    }

    #[inline(always)]
    fn cell(&self, spot: Spot) -> Cell {
        self.blocks.cell(spot)
    }

    #[inline(always)]
    fn is_goal(&self, spot: Spot) -> bool {
        spot == self.goal_spots[0] || spot == self.goal_spots[1]
    }

    #[inline(always)]
    fn claim(&mut self, spot: Spot) -> bool {
        let was_new = !self.is_claimed(spot);
        let block = self.blocks.of_mut(spot);
        if spot.is_rolling() {
            block.crossed[spot.heading_if(spot.is_ascending()) as usize] |= 1 << (spot.line() % 64);
        } else {
            for spot in [spot, spot.turned()] {
                block.rested[spot.line()] |= 1 << spot.along();
            }
        }
        was_new
    }

    #[inline(always)]
    fn launch(&mut self, from: Spot, heading: Heading, pass: impl FnMut(Stretch)) -> Result<Hop> {
        self.hop(from.on_axis(heading.is_horizontal()), heading.is_ascending(), pass)
    }

    #[inline(always)]
    fn moves(&mut self, from: Spot, mut pass: impl FnMut(Stretch)) -> Result<[Hop; 2]> {
        let (higher, lower) = (self.hop(from, true, &mut pass)?, self.hop(from, false, &mut pass)?);
        let on_column = from.axis() == 0;
        Ok([
            select_unpredictable(on_column, higher, lower),
            select_unpredictable(on_column, lower, higher),
        ])
    }

    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u32 {
        self.goal.map_or(0, |goal| goal.distance(cell))
    }

    #[inline(always)]
    fn is_hopeless(&self, rests: usize) -> bool {
        rests == self.probe_after
            && self.goal.is_some_and(|goal| {
                probe::is_cut_off(self.cells, self.start, goal, self.catching_lines[0] != u32::MAX)
            })
    }
}
