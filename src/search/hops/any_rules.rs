//! Hops under any rules: across the bare ice ahead, then one step by the board's move rule.

use super::blocks::Blocks;
use super::spot::{SIDE, Spot, rises};
use super::terrain::{Hop, Passing, Terrain};
use crate::board::{Ahead, Board, Cell, GoalRule, Heading, Query, Then, Tile, each_heading};
use crate::error::Result;
use crate::memory::TryGrow;

/// What a search notes in one block, as bits of lines.
#[derive(Clone)]
pub(super) struct Marks {
    /// For each heading, the waypoints passed.
    passed: [[u64; SIDE as usize]; 4],
    goals: [u64; 128],
}

pub(super) struct AnyRules<'a> {
    board: &'a Board,
    blocks: Blocks<'a>,
    /// For each packed block.
    marks: &'a mut Vec<Marks>,
    catching: bool,
    /// The corners of a box around the goals, unless distance says nothing.
    goal_box: Option<(Cell, Cell)>,
}

impl<'a> AnyRules<'a> {
    pub fn new(
        board: &'a Board,
        query: &Query,
        blocks: Blocks<'a>,
        marks: &'a mut Vec<Marks>,
    ) -> Result<Self> {
        marks.clear();
        let catching = query.goal_rule == GoalRule::Catch && !query.goals.is_empty();
        let goal_box = bounds(query.goals).filter(|_| !board.has_jumps());
        let mut terrain = Self { board, blocks, marks, catching, goal_box };
        for &goal in query.goals {
            let spot = terrain.spot(goal)?;
            for spot in [spot, spot.turned()] {
                terrain.marks[spot.block()].goals[spot.line()] |= 1 << spot.along();
                terrain.blocks.of_mut(spot).obstacles[spot.line()] |=
                    u64::from(catching) << spot.along();
            }
        }
        Ok(terrain)
    }

    /// A plain wall, stop or pit ends most hops, and those need no branch.
    #[inline(always)]
    fn roll(
        &mut self,
        start: Spot,
        origin: Cell,
        heading: Heading,
        mut passing: Passing,
    ) -> Result<Hop> {
        let (from, block) = (start.facing(heading), self.blocks.of(start));
        let can_leave = self.board.tile(origin).lets_out(heading);
        let (end, ice) =
            if can_leave { block.clear_run(from, rises(heading)) } else { (from.along(), 0) };
        let obstacle =
            if can_leave { self.board.peek(origin, heading, ice + 1) } else { Tile::WALL };
        let onto_stop = u32::from(obstacle == Tile::STOP);
        let end = if rises(heading) { end + onto_stop } else { end.wrapping_sub(onto_stop) };
        let is_plain = (Tile::WALL.0..=Tile::PIT.0).contains(&obstacle.0) & (end < SIDE);
        if let Some(table) = &mut passing {
            table.pass(origin, heading, if is_plain { ice + onto_stop } else { ice });
        }
        if !is_plain {
            return self.step(start, origin, heading, ice, passing);
        }
        let cells = ice + onto_stop;
        let detour = self.detour(origin, origin.moved(heading, cells), cells);
        let hop = Hop {
            to: from.turned_at(end),
            heading,
            is_new: !block.has_rested(from.at(end)),
            cells,
            detour,
        };
        Ok(hop.unless_fallen(obstacle == Tile::PIT, start))
    }

    /// Ends a hop, after `ice` cells, with a step by the move rule.
    #[inline(never)]
    fn step(
        &mut self,
        start: Spot,
        origin: Cell,
        heading: Heading,
        ice: u32,
        passing: Passing,
    ) -> Result<Hop> {
        let at = origin.moved(heading, ice);
        let (landing, cells, then) = match self.board.ahead(at, heading) {
            Ahead::Blocked => (at, ice, Then::Rests),
            Ahead::OffEdge => (at, ice, Then::Falls),
            Ahead::Cell(cell) => {
                // Goals are in packed blocks, so a cell in any other is not one.
                let catches = |cell| {
                    self.catching
                        && self.blocks.packed_spot(cell).is_some_and(|spot| self.is_goal(spot))
                };
                let entry = self.board.enter(cell, heading, catches);
                if let Some(table) = passing {
                    for cell in [cell, entry.landing]
                        .into_iter()
                        .filter(|&cell| self.board.tile(cell).holds_ball())
                    {
                        table.land(cell, ice + 1);
                    }
                }
                (entry.landing, ice + 1, entry.then)
            }
        };
        let spot = self.spot(landing)?;
        let (to, is_new) = match then {
            Then::Rolls(next) => (spot.rolling(next), true),
            _ => (spot, !self.blocks.of(spot).has_rested(spot)),
        };
        let hop = Hop { to, heading, is_new, cells, detour: self.detour(origin, landing, cells) };
        Ok(hop.unless_fallen(then == Then::Falls, start))
    }

    #[inline(always)]
    fn detour(&self, from: Cell, to: Cell, cells: u32) -> u32 {
        cells + self.estimate(to) - self.estimate(from)
    }
}

fn bounds(cells: &[Cell]) -> Option<(Cell, Cell)> {
    cells.iter().map(|&cell| (cell, cell)).reduce(|(low, high), (cell, _)| {
        (
            Cell::new(low.row.min(cell.row), low.col.min(cell.col)),
            Cell::new(high.row.max(cell.row), high.col.max(cell.col)),
        )
    })
}

impl Terrain<4> for AnyRules<'_> {
    #[inline(always)]
    fn blocks(&self) -> &Blocks<'_> {
        &self.blocks
    }

    #[inline(always)]
    fn spot(&mut self, cell: Cell) -> Result<Spot> {
        const BLANK: Marks = Marks { passed: [[0; SIDE as usize]; 4], goals: [0; 128] };
        let spot = self.blocks.spot(cell)?;
        if spot.block() == self.marks.len() {
            self.marks.try_push(BLANK)?;
        }
        Ok(spot)
    }

    #[inline(always)]
    fn is_goal(&self, spot: Spot) -> bool {
        self.marks[spot.block()].goals[spot.line()] >> spot.along() & 1 != 0
    }

    #[inline(always)]
    fn claim_rest(&mut self, spot: Spot) -> bool {
        self.blocks.of_mut(spot).rest(spot)
    }

    #[inline(always)]
    fn claim_waypoint(&mut self, spot: Spot) -> bool {
        let passed =
            &mut self.marks[spot.block()].passed[spot.heading() as usize][spot.line() % 64];
        let place = 1 << spot.along();
        std::mem::replace(passed, *passed | place) & place == 0
    }

    #[inline(never)]
    fn hop(&mut self, from: Spot, heading: Heading, passing: Passing) -> Result<Hop> {
        self.roll(from, self.blocks.cell(from), heading, passing)
    }

    #[inline(always)]
    fn moves(&mut self, from: Spot, mut passing: Passing) -> Result<[Hop; 4]> {
        let origin = self.blocks.cell(from);
        Ok(each_heading!(heading => self.roll(from, origin, heading, passing.as_deref_mut())?))
    }

    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u32 {
        let Some((low, high)) = self.goal_box else { return 0 };
        cell.distance(Cell::new(
            cell.row.max(low.row).min(high.row),
            cell.col.max(low.col).min(high.col),
        ))
    }
}
