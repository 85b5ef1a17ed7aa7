//! Optimal routes and soft-locks, on a graph of numbered nodes whose moves come in fours.
//!
//! ```text
//! find the nodes' costs from the start, in rising order, as far as the nearest goal
//! in falling order: a node's routes are the sum of those of the nodes that it leads to at no loss
//! walk all moves backwards from the goals; the nodes never met are soft-locks
//! ```

use super::list::List;
use super::{Report, UNREACHABLE, mark};
use crate::board::CostRule;
use crate::error::Result;
use crate::memory::TryGrow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

const NONE: u32 = u32::MAX;

/// Nodes are numbered, and added, in breadth-first order from the start.
/// With `SEVERAL`, a node has four moves for each of several balls. Otherwise it has four in all.
#[derive(Default)]
pub(super) struct RouteGraph<const SEVERAL: bool = false> {
    balls: usize,
    /// For each node and ball, where its moves end and, if cells are counted, what they cost.
    ends: Vec<[u32; 4]>,
    cells: Vec<[u32; 4]>,
    goals: Vec<u32>,
    /// For each node: its cost from the start, its optimal routes to a goal, and its marks.
    costs: Vec<u32>,
    routes: Vec<u64>,
    marks: Vec<u8>,
    /// The nodes that were settled before the nearest goal, in order of cost.
    order: Vec<u32>,
    heap: BinaryHeap<Reverse<u64>>,
    /// Lists of the moves that end on each node. Moves are numbered as they lie in `ends`.
    first_into: Vec<u32>,
    next_into: Vec<[u32; 4]>,
    /// Moves to follow backwards.
    pending: List<u32>,
}

/// The most that a node takes for each ball, with lists that double and are in two places while
/// they move.
pub(super) const BYTES_PER_NODE: u64 = 200;

/// A move from `node` that is blocked, falls or never ends. A goal has no other moves.
pub(super) fn no_move(node: u32) -> (u32, u32) {
    (node, 0)
}

impl<const SEVERAL: bool> RouteGraph<SEVERAL> {
    /// The next node added is the start.
    pub fn reset(&mut self, balls: usize) {
        self.balls = balls;
        self.ends.clear();
        self.cells.clear();
        self.goals.clear();
    }

    #[inline(always)]
    fn balls(&self) -> usize {
        if SEVERAL { self.balls } else { 1 }
    }

    #[inline(always)]
    fn nodes(&self) -> usize {
        self.ends.len() / self.balls()
    }

    /// Adds the next node's moves for one ball, as the node that each ends on and its cells.
    #[inline(always)]
    pub fn add(&mut self, moves: [(u32, u32); 4], is_goal: bool, rule: CostRule) -> Result<()> {
        if is_goal && self.ends.len().is_multiple_of(self.balls()) {
            self.goals.try_push(self.nodes() as u32)?;
        }
        if rule == CostRule::Cells {
            self.cells.try_push(moves.map(|(_, cells)| cells))?;
        }
        self.ends.try_push(moves.map(|(end, _)| end))
    }

    /// Once every node is added, marks the positions and soft-locks, and counts them as nodes.
    pub fn report(&mut self, rule: CostRule) -> Result<Report> {
        let positions = self.nodes() as u32;
        self.marks.try_refill(self.nodes(), mark::POSITION | mark::SOFT_LOCK)?;
        if self.goals.is_empty() {
            return Ok(Report { positions, soft_locks: positions, ..Report::default() });
        }
        self.costs.try_refill(self.nodes(), UNREACHABLE)?;
        self.costs[0] = 0;
        self.order.clear();
        self.order.try_reserve_exact(self.nodes())?;
        let cost = match rule {
            CostRule::Cells => self.order_by_cells()?,
            CostRule::Moves => self.order_by_moves(),
        };
        let optimal_routes = self.count_routes(cost)?;
        self.clear_soft_locks()?;
        let soft_locks = self.marks.iter().filter(|&&marks| marks & mark::SOFT_LOCK != 0).count();
        Ok(Report { cost: Some(cost), optimal_routes, positions, soft_locks: soft_locks as u32 })
    }

    pub fn mark_optimal(&mut self, report: Report) {
        if report.cost.is_some() {
            for (marks, &routes) in self.marks.iter_mut().zip(&self.routes) {
                *marks |= if routes > 0 { mark::OPTIMAL } else { 0 };
            }
        }
    }

    /// For each node.
    pub fn marks(&self) -> &[u8] {
        &self.marks
    }

    /// Returns the nearest goal's cost. The numbering is already the order, and the nodes of each
    /// cost run up to the last that the nodes before lead to.
    fn order_by_moves(&mut self) -> u32 {
        let (mut layer, mut cost) = (0..1, 0);
        while layer.end <= self.goals[0] as usize {
            let ends = &self.ends[layer.start * self.balls()..layer.end * self.balls()];
            let last = ends.as_flattened().iter().fold(0, |a, &b| a.max(b));
            (layer, cost) = (layer.end..last as usize + 1, cost + 1);
            self.costs[layer.clone()].fill(cost);
        }
        self.order.extend(0..layer.start as u32);
        cost
    }

    /// Returns the nearest goal's cost, by Dijkstra's algorithm.
    fn order_by_cells(&mut self) -> Result<u32> {
        self.heap.clear();
        self.heap.try_reserve(1)?;
        self.heap.push(Reverse(0));
        loop {
            let Reverse(key) = self.heap.pop().expect("moves lead to every node, and to a goal");
            let (cost, from) = ((key >> 32) as u32, key as u32);
            if cost > self.costs[from as usize] {
                continue;
            } else if self.goals.binary_search(&from).is_ok() {
                return Ok(cost);
            }
            self.order.push(from);
            self.heap.try_reserve(4 * self.balls())?;
            let (first, balls) = (from as usize * self.balls(), self.balls());
            let [ends, cells] =
                [&self.ends, &self.cells].map(|it| it[first..][..balls].as_flattened());
            for (&to, &cells) in ends.iter().zip(cells) {
                let cost = cost.saturating_add(cells);
                if cost < self.costs[to as usize] {
                    self.costs[to as usize] = cost;
                    self.heap.push(Reverse(u64::from(cost) << 32 | u64::from(to)));
                }
            }
        }
    }

    /// A move that leads nowhere adds its own node's routes, which are still 0.
    fn count_routes(&mut self, least: u32) -> Result<u64> {
        let balls = self.balls();
        let Self { ends, cells, costs, routes, .. } = self;
        routes.try_refill(costs.len(), 0)?;
        for &goal in &self.goals {
            routes[goal as usize] = u64::from(costs[goal as usize] == least);
        }
        for from in self.order.iter().rev().map(|&from| from as usize) {
            routes[from] = (from * balls..from * balls + balls).fold(0u64, |sum, four| {
                let steps = cells.get(four).copied().unwrap_or([1; 4]);
                ends[four].into_iter().zip(steps).fold(sum, |sum, (to, step)| {
                    let is_optimal = costs[from].saturating_add(step) == costs[to as usize];
                    sum.saturating_add(select_unpredictable(is_optimal, routes[to as usize], 0))
                })
            });
        }
        Ok(routes[0])
    }

    /// Takes the mark off every node that leads to a goal.
    fn clear_soft_locks(&mut self) -> Result<()> {
        let balls = self.balls() as u32;
        let Self { ends, first_into, next_into, marks, pending, .. } = self;
        first_into.try_refill(marks.len(), NONE)?;
        next_into.try_lengthen(ends.len(), [NONE; 4])?;
        for (four, (ends, nexts)) in (0..).zip(ends.iter().zip(next_into.iter_mut())) {
            for (heading, (&to, next)) in (0..).zip(ends.iter().zip(nexts)) {
                *next = first_into[to as usize];
                first_into[to as usize] =
                    select_unpredictable(to == four / balls, *next, 4 * four + heading);
            }
        }

        pending.reset_for(4 * ends.len() + 2);
        pending.reserve(4 * ends.len() + 2)?;
        // A node's list is taken when it is first met, so that it is followed once.
        let mut meet = |node: u32, pending: &mut List<u32>| {
            let first = std::mem::replace(&mut first_into[node as usize], NONE);
            marks[node as usize] = mark::POSITION;
            pending.push_if(first != NONE, first);
        };
        self.goals.iter().for_each(|&goal| meet(goal, pending));
        // Lists are followed through the queue too, so that no branch depends on their lengths.
        let mut done = 0;
        while let Some(&index) = pending.get(done) {
            let next = next_into.as_flattened()[index as usize];
            pending.push_if(next != NONE, next);
            meet(index / 4 / balls, pending);
            done += 1;
        }
        Ok(())
    }
}
