//! Hops under any rules: across the bare ice ahead, then onto whatever ends it.

use super::blocks::{Block, Blocks};
use super::notes::{Note, Notes};
use super::spot::{Spot, rises};
use super::terrain::{Hop, Passing, Terrain};
use crate::board::{
    Ahead, Board, Cell, GoalRule, Heading, Query, Then, Tile, each_heading, headings_where,
};
use crate::error::Result;
use crate::memory::TryGrow;
use std::hint::select_unpredictable;

/// Its rests are always on their rows, as [`Notes`] are indexed.
pub(super) struct AnyRules<'a> {
    board: &'a Board,
    blocks: Blocks<'a>,
    /// For each packed block, then whatever an earlier search left.
    notes: &'a mut Vec<Notes>,
    noted: usize,
    catching: bool,
    /// The corners of a box around the goals, unless distance says nothing.
    goal_box: Option<(Cell, Cell)>,
}

/// Where a hop ends, and its cells. A ball that falls goes 0 cells, as a blocked one does, and so
/// leads back to a spot that is claimed.
type Rolled = (Spot, u32);

/// What a look along a line from a spot on its row finds.
#[derive(Clone, Copy)]
struct Sight {
    ice: u32,
    /// What ends the ice. Ice itself means that the move rule must be asked.
    obstacle: Tile,
}

impl Sight {
    #[inline(always)]
    fn new(block: &Block, notes: &Notes, from: Spot, heading: Heading) -> Self {
        let line = select_unpredictable(heading.is_horizontal(), from, from.turned());
        let (end, ice) = block.clear_run(line, rises(heading));
        Self { ice, obstacle: notes.obstacle(from, heading, ice, end) }
    }

    /// Whether a wall, a stop or a pit ends the move, as they do most.
    #[inline(always)]
    fn ends_move(self) -> bool {
        (Tile::WALL.0..=Tile::PIT.0).contains(&self.obstacle.0)
    }

    #[inline(always)]
    fn entered(self) -> u32 {
        self.ice + u32::from(self.obstacle == Tile::STOP)
    }

    /// The hop, if it [ends the move](Self::ends_move).
    #[inline(always)]
    fn rolled(self, from: Spot, heading: Heading) -> Rolled {
        let cells = select_unpredictable(self.obstacle == Tile::PIT, 0, self.entered());
        (from.moved_on_row(heading, cells), cells)
    }
}

impl<'a> AnyRules<'a> {
    pub fn new(
        board: &'a Board,
        query: &Query,
        blocks: Blocks<'a>,
        notes: &'a mut Vec<Notes>,
    ) -> Result<Self> {
        let catching = query.goal_rule == GoalRule::Catch && !query.goals.is_empty();
        let goal_box = bounds(query.goals).filter(|_| !board.has_jumps());
        let mut terrain = Self { board, blocks, notes, noted: 0, catching, goal_box };
        for &goal in query.goals {
            let spot = terrain.spot(goal)?;
            terrain.notes[spot.block()]
                .add(spot, if catching { Note::GOAL | Note::INTRICATE } else { Note::GOAL });
            for spot in [spot, spot.turned()] {
                terrain.blocks.of_mut(spot).obstacles[spot.line()] |=
                    u64::from(catching) << spot.along();
            }
        }
        Ok(terrain)
    }

    /// The hop from a spot, at rest or rolling, whatever its `sight` is.
    #[inline(always)]
    fn roll(
        &mut self,
        from: Spot,
        on_row: Spot,
        heading: Heading,
        sight: Sight,
        passing: Passing,
    ) -> Result<Rolled> {
        let turns = sight.obstacle.0 & Tile::TURN_BITS != 0;
        if !turns && !sight.ends_move() {
            return Ok(self.step(on_row, heading, sight.ice, passing)?.unwrap_or((from, 0)));
        }
        let cells = sight.entered() + u32::from(turns);
        if let Some(table) = passing {
            table.pass(self.blocks.cell(from), heading, cells);
        }
        let to = on_row.moved_on_row(heading, cells);
        Ok(if turns {
            (to.rolling(sight.obstacle.turn(heading)), cells)
        } else {
            select_unpredictable(sight.obstacle == Tile::PIT, (from, 0), (to, cells))
        })
    }

    /// Crosses up to `ice` cells, and takes one more step by the move rule. `None` is a fall.
    #[inline(never)]
    fn step(
        &mut self,
        from: Spot,
        heading: Heading,
        ice: u32,
        mut passing: Passing,
    ) -> Result<Option<Rolled>> {
        let origin = self.blocks.cell(from);
        let ice = if self.board.tile(origin).lets_out(heading) { ice } else { 0 };
        if let Some(table) = &mut passing {
            table.pass(origin, heading, ice);
        }
        let cell = match self.board.ahead(origin.moved(heading, ice), heading) {
            Ahead::Cell(cell) => cell,
            Ahead::Blocked => return Ok(Some((from.moved_on_row(heading, ice), ice))),
            Ahead::OffEdge => return Ok(None),
        };
        // Goals are in packed blocks, so a cell in any other is not one.
        let catches = |cell| {
            self.catching
                && self.blocks.packed_spot(cell).is_some_and(|spot| self.is_goal(spot.turned()))
        };
        let entry = self.board.enter(cell, heading, catches);
        if let Some(table) = passing {
            for cell in
                [cell, entry.landing].into_iter().filter(|&cell| self.board.tile(cell).holds_ball())
            {
                table.land(cell, ice + 1);
            }
        }
        let spot = self.spot(entry.landing)?;
        let to = if let Then::Rolls(next) = entry.then { spot.rolling(next) } else { spot };
        Ok((entry.then != Then::Falls).then_some((to, ice + 1)))
    }

    #[inline(always)]
    fn describe(&self, from: Spot, heading: Heading, (to, cells): Rolled) -> Hop {
        let has_rested =
            self.notes.get(to.block()).is_some_and(|notes| notes.at(to).has(Note::RESTED));
        let is_new = select_unpredictable(to.is_rolling(), cells > 0, !has_rested);
        Hop { to, heading, is_new, cells, detour: cells + self.estimate(to) - self.estimate(from) }
    }

    #[cold]
    #[inline(never)]
    fn note_block(&mut self, cell: Cell) -> Result<()> {
        self.notes.try_lengthen(self.noted + 1, Notes::BLANK)?;
        self.notes[self.noted].fill(self.board, cell);
        self.noted += 1;
        Ok(())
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
        let spot = self.blocks.spot(cell)?;
        if spot.block() == self.noted {
            self.note_block(cell)?;
        }
        Ok(spot.turned())
    }

    #[inline(always)]
    fn is_goal(&self, spot: Spot) -> bool {
        self.notes[spot.block()].at(spot).has(Note::GOAL)
    }

    #[inline(always)]
    fn claim_rest(&mut self, spot: Spot) -> bool {
        self.notes[spot.block()].add(spot, Note::RESTED)
    }

    #[inline(always)]
    fn claim_waypoint(&mut self, spot: Spot) -> bool {
        self.notes[spot.block()]
            .add(spot.facing(Heading::Right), Note::PASSED << spot.heading() as u16)
    }

    #[inline(always)]
    fn hop(&mut self, from: Spot, heading: Heading, passing: Passing) -> Result<Hop> {
        let on_row = from.facing(Heading::Right);
        let sight = Sight::new(self.blocks.of(from), &self.notes[from.block()], on_row, heading);
        let rolled = self.roll(from, on_row, heading, sight, passing)?;
        Ok(self.describe(from, heading, rolled))
    }

    #[inline(always)]
    fn moves(&mut self, from: Spot, mut passing: Passing) -> Result<[Hop; 4]> {
        let (block, notes) = (self.blocks.of(from), &self.notes[from.block()]);
        let sights = each_heading!(heading => Sight::new(block, notes, from, heading));
        let mut rolled = each_heading!(heading => sights[heading as usize].rolled(from, heading));
        // All four are first taken for the usual case, without a branch, and then put right.
        let unusual = headings_where!(heading => !sights[heading as usize].ends_move());
        let mut unusual = if passing.is_some() { 0b1111 } else { unusual };
        while unusual != 0 {
            let heading = Heading::from_bits(unusual.trailing_zeros());
            rolled[heading as usize] =
                self.roll(from, from, heading, sights[heading as usize], passing.as_deref_mut())?;
            unusual &= unusual - 1;
        }
        Ok(each_heading!(heading => self.describe(from, heading, rolled[heading as usize])))
    }

    #[inline(always)]
    fn estimate(&self, spot: Spot) -> u32 {
        let (Some((low, high)), Some(cell)) = (self.goal_box, self.blocks.try_cell(spot)) else {
            return 0;
        };
        cell.distance(Cell::new(
            cell.row.max(low.row).min(high.row),
            cell.col.max(low.col).min(high.col),
        ))
    }
}
