//! Hops under any rules: across the bare ice ahead, then one step by the board's move rule.

use super::blocks::{Blocks, SIDE, Spot};
use super::terrain::{Hop, Stretch, Terrain};
use crate::board::{Advance, Board, Cell, GoalRule, Heading, Query, Then};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::search::pack::Cells;

/// For each row of a block, the cells passed with each heading, then [`RESTED`] and [`GOAL`].
pub(super) type Marks = [[u64; SIDE as usize]; 6];
const RESTED: usize = 4;
const GOAL: usize = 5;

pub(super) struct AnyRules<'a> {
    board: &'a Board,
    blocks: &'a mut Blocks,
    /// For each packed block.
    marks: &'a mut Vec<Marks>,
    catching: bool,
    /// The corners of a box around the goals, or around the board if distance says nothing.
    goal_box: (Cell, Cell),
}

impl<'a> AnyRules<'a> {
    pub fn new(
        board: &'a Board,
        query: &Query,
        blocks: &'a mut Blocks,
        marks: &'a mut Vec<Marks>,
    ) -> Result<Self> {
        blocks.reset(board.extent())?;
        marks.clear();
        let catching = query.goal_rule == GoalRule::Catch && !query.goals.is_empty();
        let everywhere = (Cell::new(0, 0), Cell::new(board.extent().rows, board.extent().cols));
        let goal_box = bounds(query.goals).filter(|_| !board.has_jumps()).unwrap_or(everywhere);
        let mut terrain = Self { board, blocks, marks, catching, goal_box };
        for &goal in query.goals {
            let spot = terrain.spot(goal)?;
            terrain.marks[spot.block()][GOAL][(goal.row % SIDE) as usize] |= 1 << (goal.col % SIDE);
            if catching {
                for spot in [spot, spot.turned()] {
                    terrain.blocks.of_mut(spot).obstacles[spot.line()] |= 1 << spot.along();
                }
            }
        }
        Ok(terrain)
    }

    #[inline(always)]
    fn has_mark(&self, spot: Spot, mark: usize) -> bool {
        let Cell { row, col } = spot.offset();
        self.marks[spot.block()][mark][row as usize] >> col & 1 != 0
    }

    #[inline(always)]
    fn visit_mark(spot: Spot) -> usize {
        if spot.is_rolling() { spot.heading_if(spot.is_ascending()) as usize } else { RESTED }
    }

    /// Goals are in packed blocks, so a cell in any other is not one.
    #[inline(always)]
    fn catches(&self, cell: Cell) -> bool {
        self.catching && self.blocks.packed_spot(cell).is_some_and(|spot| self.has_mark(spot, GOAL))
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
    fn spot(&mut self, cell: Cell) -> Result<Spot> {
        let spot = self.blocks.spot(Cells::of(self.board), cell)?;
        self.marks.try_lengthen(self.blocks.count(), [[0; SIDE as usize]; 6])?;
        Ok(spot)
    }

    #[inline(always)]
    fn cell(&self, spot: Spot) -> Cell {
        self.blocks.cell(spot)
    }

    #[inline(always)]
    fn is_goal(&self, spot: Spot) -> bool {
        !spot.is_rolling() && self.has_mark(spot, GOAL)
    }

    #[inline(always)]
    fn claim(&mut self, spot: Spot) -> bool {
        let Cell { row, col } = spot.offset();
        let marks = &mut self.marks[spot.block()][Self::visit_mark(spot)][row as usize];
        let was_new = *marks >> col & 1 == 0;
        *marks |= 1 << col;
        was_new
    }

    #[inline(always)]
    fn launch(
        &mut self,
        from: Spot,
        heading: Heading,
        mut pass: impl FnMut(Stretch),
    ) -> Result<Hop> {
        let origin = self.cell(from);
        let (from, ascending) = (from.on_axis(heading.is_horizontal()), heading.is_ascending());
        let can_leave = self.board.tile(origin).lets_out(heading);
        let mut cells = if can_leave { self.blocks.of(from).clear_run(from, ascending) } else { 0 };
        pass(Stretch { first: origin.moved(heading, 1), heading, len: cells, cells: 1 });
        let mut at = origin.moved(heading, cells);

        let fallen = Hop { to: Spot::NOWHERE, heading, is_new: false, cells: 0, detour: 0 };
        let to = match self.board.advance(
            at,
            heading,
            #[inline(always)]
            |cell| self.catches(cell),
        ) {
            Advance::Blocked => from
                .at(if ascending { from.along() + cells } else { from.along() - cells })
                .on_axis(false),
            Advance::OffEdge => return Ok(fallen),
            Advance::Entered(entry) => {
                (at, cells) = (entry.landing(), cells + 1);
                for first in [entry.cell, at] {
                    pass(Stretch {
                        first,
                        heading,
                        len: self.board.tile(first).holds_ball().into(),
                        cells,
                    });
                }
                match entry.then {
                    Then::Falls => return Ok(fallen),
                    Then::Rests | Then::Caught => self.spot(at)?,
                    Then::Rolls(next) => {
                        self.spot(at)?.on_axis(next.is_horizontal()).rolling(next.is_ascending())
                    }
                }
            }
        };
        let detour = cells + self.estimate(at) - self.estimate(origin);
        let is_new = !self.has_mark(to, Self::visit_mark(to));
        Ok(Hop { to, heading, is_new, cells: cells as u8, detour: detour as u16 })
    }

    #[inline(always)]
    fn moves(&mut self, from: Spot, pass: impl FnMut(Stretch)) -> Result<[Hop; 4]> {
        self.all_moves(from, pass)
    }

    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u32 {
        let (low, high) = self.goal_box;
        cell.distance(Cell::new(
            cell.row.max(low.row).min(high.row),
            cell.col.max(low.col).min(high.col),
        ))
    }
}
