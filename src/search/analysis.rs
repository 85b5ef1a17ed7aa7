//! Optimal routes and soft-locks, on the graph of positions and the moves between them.

use super::UNREACHABLE;
use crate::board::{Cell, CostRule, Size};
use crate::error::Result;
use crate::memory::TryGrow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The bits that [`Solver::analyze`](crate::Solver::analyze) sets for a cell.
pub mod mark {
    /// The start, or a cell where moves from the start rest or reach a goal.
    pub const POSITION: u8 = 1;
    /// A position from which no goal can be reached.
    pub const SOFT_LOCK: u8 = 2;
    /// A position on which a least-cost route starts, rests or ends.
    pub const OPTIMAL: u8 = 4;
}

/// What [`Solver::analyze`](crate::Solver::analyze) finds. Play ends at a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The least cost, if the level can be solved.
    pub cost: Option<u32>,
    /// How many letter strings have that cost, saturating.
    pub optimal_routes: u64,
    /// How many cells are a [`mark::POSITION`].
    pub positions: u32,
    /// How many cells are a [`mark::SOFT_LOCK`].
    pub soft_locks: u32,
}

/// Gives a [`Graph`] its moves.
pub(super) trait Moves {
    /// Adds the moves from `cell` that end in a rest or at a goal, and says whether it is a goal.
    fn from(&mut self, cell: Cell, rolls: &mut Rolls) -> Result<bool>;
}

/// Where each move from a cell ends, and the cells that it rolls.
#[derive(Default)]
pub(super) struct Rolls {
    ends: [(Cell, u32); 4],
    len: usize,
}

impl Rolls {
    #[inline(always)]
    pub fn add_if(&mut self, wanted: bool, end: Cell, cells: u32) {
        self.ends[self.len] = (end, cells);
        self.len += usize::from(wanted);
    }
}

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Position {
    cell: Cell,
    /// Its moves are `first_move..` up to the next position's.
    first_move: u32,
    /// Heads a list, through [`Move::next_into`], of the moves that end here.
    last_into: u32,
    cost: u32,
    marks: u8,
    is_goal: bool,
    routes: u64,
}

#[derive(Clone, Copy)]
struct Move {
    from: u32,
    to: u32,
    cost: u32,
    next_into: u32,
}

#[derive(Default)]
pub(super) struct Graph {
    /// In breadth-first order from the start.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// Each cell's position. Never cleared: an entry counts only if that position has the cell.
    position_of: Vec<u32>,
    heap: BinaryHeap<Reverse<u64>>,
    stack: Vec<u32>,
}

impl Graph {
    /// Finds every position from `start`, then everything else about them.
    pub fn analyze(
        &mut self,
        size: Size,
        start: Cell,
        rule: CostRule,
        moves: &mut dyn Moves,
    ) -> Result<Report> {
        self.explore(size, start, rule, moves)?;
        self.report(rule)
    }

    /// Adds each position's marks to its cell.
    pub fn add_marks(&self, size: Size, marks: &mut [u8]) {
        for position in &self.positions {
            marks[size.index(position.cell)] |= position.marks;
        }
    }

    fn explore(
        &mut self,
        size: Size,
        start: Cell,
        rule: CostRule,
        moves: &mut dyn Moves,
    ) -> Result<()> {
        self.positions.clear();
        self.moves.clear();
        self.position_of.try_lengthen(size.cells(), NONE)?;
        self.position_at(size, start)?;
        let mut from = 0;
        while let Some(position) = self.positions.get_mut(from as usize) {
            position.first_move = self.moves.len() as u32;
            let mut rolls = Rolls::default();
            position.is_goal = moves.from(position.cell, &mut rolls)?;
            for &(cell, cells) in &rolls.ends[..if position.is_goal { 0 } else { rolls.len }] {
                let to = self.position_at(size, cell)?;
                let last_into = &mut self.positions[to as usize].last_into;
                let next_into = std::mem::replace(last_into, self.moves.len() as u32);
                self.moves.try_push(Move { from, to, cost: rule.of_move(cells), next_into })?;
            }
            from += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn position_at(&mut self, size: Size, cell: Cell) -> Result<u32> {
        let index = &mut self.position_of[size.index(cell)];
        if self.positions.get(*index as usize).is_none_or(|position| position.cell != cell) {
            *index = self.positions.len() as u32;
            self.positions.try_push(Position {
                cell,
                first_move: 0,
                last_into: NONE,
                cost: UNREACHABLE,
                marks: mark::POSITION | mark::SOFT_LOCK,
                is_goal: false,
                routes: 0,
            })?;
        }
        Ok(*index)
    }

    fn report(&mut self, rule: CostRule) -> Result<Report> {
        let positions = self.positions.len() as u32;
        let solvable =
            self.mark_backwards(|position| position.is_goal, |_, _, _| true, mark::SOFT_LOCK)?;
        let mut report =
            Report { positions, soft_locks: positions - solvable, ..Report::default() };
        if solvable > 0 {
            let least = self.count_routes(rule)?;
            let ends_route = |position: &Position| position.is_goal && position.cost == least;
            let is_tight = |from: &Position, cost: u32, to: &Position| {
                from.cost.saturating_add(cost) == to.cost
            };
            self.mark_backwards(ends_route, is_tight, mark::OPTIMAL)?;
            let ends = self.positions.iter().filter(|position| ends_route(position));
            report.optimal_routes = ends.fold(0, |routes, end| routes.saturating_add(end.routes));
            report.cost = Some(least);
        }
        Ok(report)
    }

    /// Flips `mark` on the sources and on all positions that `allowed` moves lead to them from.
    /// Returns how many those are.
    fn mark_backwards(
        &mut self,
        is_source: impl Fn(&Position) -> bool,
        allowed: impl Fn(&Position, u32, &Position) -> bool,
        mark: u8,
    ) -> Result<u32> {
        let unflipped = self.positions[0].marks & mark;
        self.stack.clear();
        self.stack.try_reserve(self.positions.len())?;
        for (index, position) in self.positions.iter_mut().enumerate() {
            if is_source(position) {
                position.marks ^= mark;
                self.stack.push(index as u32);
            }
        }
        let mut count = 0;
        while let Some(&to) = self.stack.get(count) {
            let to = self.positions[to as usize];
            let mut into = to.last_into;
            while let Some(step) = self.moves.get(into as usize) {
                let from = &mut self.positions[step.from as usize];
                if from.marks & mark == unflipped && allowed(from, step.cost, &to) {
                    from.marks ^= mark;
                    self.stack.push(step.from);
                }
                into = step.next_into;
            }
            count += 1;
        }
        Ok(count as u32)
    }

    /// Settles positions in order of cost up to the nearest goal, and returns its cost. Every move
    /// costs something, so by then all routes of that cost are counted.
    fn count_routes(&mut self, rule: CostRule) -> Result<u32> {
        (self.positions[0].cost, self.positions[0].routes) = (0, 1);
        self.heap.clear();
        let mut index = 0;
        loop {
            let from = self.positions[index];
            if from.is_goal {
                return Ok(from.cost);
            }
            let end = self
                .positions
                .get(index + 1)
                .map_or(self.moves.len(), |next| next.first_move as usize);
            for step in &self.moves[from.first_move as usize..end] {
                let (to, cost) = (&mut self.positions[step.to as usize], from.cost + step.cost);
                if cost == to.cost {
                    to.routes = to.routes.saturating_add(from.routes);
                } else if cost < to.cost {
                    (to.cost, to.routes) = (cost, from.routes);
                    if rule == CostRule::Cells && to.marks & mark::SOFT_LOCK == 0 {
                        self.heap.try_reserve(1)?;
                        self.heap.push(Reverse(u64::from(cost) << 32 | u64::from(step.to)));
                    }
                }
            }
            index = match rule {
                CostRule::Moves => index + 1,
                CostRule::Cells => self.pop_cheapest(),
            };
        }
    }

    fn pop_cheapest(&mut self) -> usize {
        loop {
            let Reverse(key) = self.heap.pop().expect("a goal is reachable");
            let index = key as u32 as usize;
            if u64::from(self.positions[index].cost) == key >> 32 {
                return index;
            }
        }
    }
}
