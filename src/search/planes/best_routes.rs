//! Counts the best routes, by a depth-first search over the best moves alone.
//!
//! Each of those lowers the cost to go, so they form no cycle. The routes from a position are the
//! sum of those from where its best moves lead, and a goal has one.

use super::walk::{CatchingGoals, Successors};
use crate::board::{
    Ahead, Board, Cell, Features, Halt, Heading, Motion, Query, Size, headings_where,
};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::output::Output;
use crate::search::analysis::reversing;
use crate::search::mark;

#[derive(Default)]
pub(super) struct BestRoutes {
    /// The positions on them, each after all that it leads to.
    positions: Vec<Cell>,
    /// For each cell, its routes. It is 0 but for `positions`, so that it is quick to clear.
    routes: Vec<u64>,
    size: Size,
    stack: Vec<Visit>,
    /// Where each move of the first route begins, and the headings of the best moves there.
    first: Vec<(Cell, u32)>,
}

#[derive(Clone)]
struct Visit {
    cell: Cell,
    /// Those that have yet to be added to `routes`.
    successors: Successors,
    routes: u64,
}

impl BestRoutes {
    #[inline(never)]
    pub fn clear(&mut self) {
        for cell in self.positions.drain(..) {
            self.routes[self.size.index(cell)] = 0;
        }
        self.stack.clear();
        self.first.clear();
    }

    /// Marks the positions on those that were counted.
    #[inline(never)]
    pub fn mark(&self, mut marks: Output<u8>) {
        for &cell in &self.positions {
            marks.put(self.size.index(cell), mark::POSITION | mark::OPTIMAL);
        }
    }

    /// Those of the first route that was counted.
    #[inline(never)]
    pub fn decisions(&self, board: &Board, goals: CatchingGoals) -> Result<u32> {
        let every_roll_rests = board
            .features()
            .is_within(Features::ICE_AND_WALLS | Features::STOPPING | Features::SIDES);
        let (mut last, mut decisions) = (None, 0);
        for &(cell, best) in &self.first {
            let mut worse =
                headings_where!(heading => board.ahead(cell, heading) != Ahead::Blocked);
            worse &= !best & !reversing(last) as u32;
            while !every_roll_rests && worse != 0 {
                let ball = &mut Motion::on(board, cell, Heading::from_bits(worse.trailing_zeros()));
                if let Halt::Rests | Halt::Caught = board.roll(&mut { goals }, ball)? {
                    break;
                }
                worse &= worse - 1;
            }
            (last, decisions) =
                (Some(best.trailing_zeros() as usize), decisions + u32::from(worse != 0));
        }
        Ok(decisions)
    }

    /// How many there are, saturating, and their cost. The query must have a route.
    #[inline(never)]
    pub fn count(
        &mut self,
        size: Size,
        &Query { start, cost_rule, .. }: &Query,
        successors: &dyn Fn(Cell) -> Result<Successors>,
    ) -> Result<(u64, u32)> {
        debug_assert!(self.positions.is_empty());
        self.routes.try_lengthen(size.cells(), 0)?;
        self.size = size;
        let mut visit = Visit { cell: start, successors: successors(start)?, routes: 0 };
        let mut cost = 0;
        loop {
            let (moves, left) = &mut visit.successors;
            let routes = if *left > 0 {
                let (cell, cells) = moves[left.trailing_zeros() as usize % 4];
                // The first descent runs along the first route.
                if self.positions.is_empty() {
                    cost += cost_rule.of_move(cells);
                    self.first.try_push((visit.cell, *left))?;
                }
                *left &= *left - 1;
                let known = self.routes[size.index(cell)];
                if known == 0 {
                    let next = Visit { cell, successors: successors(cell)?, routes: 0 };
                    self.stack.try_push(std::mem::replace(&mut visit, next))?;
                }
                known
            } else {
                let routes = visit.routes.max(1);
                self.positions.try_push(visit.cell)?;
                self.routes[size.index(visit.cell)] = routes;
                let Some(earlier) = self.stack.pop() else { return Ok((routes, cost)) };
                visit = earlier;
                routes
            };
            visit.routes = visit.routes.saturating_add(routes);
        }
    }
}
