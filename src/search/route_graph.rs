//! Optimal routes and soft-locks, on a graph of numbered nodes with up to four moves each.
//!
//! ```text
//! find the nodes' costs from the start, in rising order, as far as the nearest goal
//! in falling order: a node's routes are the sum of those of the nodes that it leads to at no loss
//! follow the first of the best routes, and count its decisions
//! ```

use super::analysis::reversing;
use super::soft_locks::SoftLocks;
use super::{Report, UNREACHABLE, mark};
use crate::board::CostRule;
use crate::error::Result;
use crate::memory::TryGrow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

/// Nodes are numbered, and added, in breadth-first order from the start.
#[derive(Default)]
pub(super) struct RouteGraph {
    /// For each node, where its moves end and, if cells are counted, what they cost.
    ends: Vec<[u32; 4]>,
    cells: Vec<[u32; 4]>,
    /// For each node, a bit for each move that does not fall and is not blocked or endless.
    possible: Vec<u8>,
    goals: Vec<u32>,
    /// For each node: its cost from the start, and its optimal routes to a goal.
    costs: Vec<u32>,
    routes: Vec<u64>,
    /// The nodes that were settled before the nearest goal, in order of cost.
    order: Vec<u32>,
    heap: BinaryHeap<Reverse<u64>>,
    soft_locks: SoftLocks,
}

impl RouteGraph {
    /// The most that a node takes, with lists that double and are in two places while they move.
    pub const BYTES_PER_NODE: u64 = 200;

    /// The next node added is the start.
    pub fn reset(&mut self) {
        self.ends.clear();
        self.cells.clear();
        self.possible.clear();
        self.goals.clear();
    }

    /// A move from `node` that is blocked, falls or never ends. A goal has no other moves.
    pub fn no_move(node: u32) -> (u32, u32) {
        (node, 0)
    }

    /// Adds the next node's moves, as the node that each ends on and its cells.
    #[inline(always)]
    pub fn add(&mut self, moves: [(u32, u32); 4], is_goal: bool, rule: CostRule) -> Result<()> {
        if is_goal {
            self.goals.try_push(self.ends.len() as u32)?;
        }
        if rule == CostRule::Cells {
            self.cells.try_push(moves.map(|(_, cells)| cells))?;
        }
        self.possible.try_push(moves.iter().rfold(0, |bits, it| bits << 1 | u8::from(it.1 > 0)))?;
        self.ends.try_push(moves.map(|(end, _)| end))
    }

    /// Once every node is added, marks the positions and soft-locks, and counts them as nodes.
    pub fn report(&mut self, rule: CostRule) -> Result<Report> {
        let positions = self.ends.len() as u32;
        self.soft_locks.find(self.ends.as_flattened(), 4, &self.goals)?;
        if self.goals.is_empty() {
            return Ok(Report { positions, soft_locks: positions, ..Report::default() });
        }
        self.costs.try_refill(self.ends.len(), UNREACHABLE)?;
        self.costs[0] = 0;
        self.order.clear();
        self.order.try_reserve_exact(self.ends.len())?;
        let cost = match rule {
            CostRule::Cells => self.order_by_cells()?,
            CostRule::Moves => self.order_by_moves(),
        };
        let optimal_routes = self.count_routes(cost)?;
        let report = Report {
            cost: Some(cost),
            optimal_routes,
            decisions: self.count_decisions(),
            ..Report::default()
        };
        Ok(report.counting(self.marks()))
    }

    pub fn mark_optimal(&mut self, report: Report) {
        if report.cost.is_some() {
            for (marks, &routes) in self.soft_locks.marks.iter_mut().zip(&self.routes) {
                *marks |= if routes > 0 { mark::OPTIMAL } else { 0 };
            }
        }
    }

    /// For each node.
    pub fn marks(&self) -> &[u8] {
        &self.soft_locks.marks
    }

    /// Returns the nearest goal's cost. The numbering is already the order, and the nodes of each
    /// cost run up to the last that the nodes before lead to.
    fn order_by_moves(&mut self) -> u32 {
        let (mut layer, mut cost) = (0..1, 0);
        while layer.end <= self.goals[0] as usize {
            let last = self.ends[layer.clone()].as_flattened().iter().fold(0, |a, &b| a.max(b));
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
            self.heap.try_reserve(4)?;
            for (to, cells) in self.ends[from as usize].into_iter().zip(self.cells[from as usize]) {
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
        let Self { ends, cells, costs, routes, .. } = self;
        routes.try_refill(ends.len(), 0)?;
        for &goal in &self.goals {
            routes[goal as usize] = u64::from(costs[goal as usize] == least);
        }
        for from in self.order.iter().rev().map(|&from| from as usize) {
            let steps = cells.get(from).copied().unwrap_or([1; 4]);
            routes[from] = ends[from].into_iter().zip(steps).fold(0u64, |sum, (to, step)| {
                let is_optimal = costs[from].saturating_add(step) == costs[to as usize];
                sum.saturating_add(select_unpredictable(is_optimal, routes[to as usize], 0))
            });
        }
        Ok(routes[0])
    }

    fn count_decisions(&self) -> u32 {
        let (mut node, mut last, mut decisions) = (0, None, 0);
        while self.possible[node] != 0 {
            let steps = self.cells.get(node).copied().unwrap_or([1; 4]);
            let best = self.ends[node].into_iter().zip(steps).rfold(0, |best, (to, step)| {
                let is_optimal = self.costs[node].saturating_add(step) == self.costs[to as usize];
                best << 1 | u8::from(is_optimal & (self.routes[to as usize] > 0))
            }) & self.possible[node];
            decisions += u32::from(self.possible[node] & !best & !reversing(last) as u8 != 0);
            let first = best.trailing_zeros() as usize;
            (node, last) = (self.ends[node][first] as usize, Some(first));
        }
        decisions
    }
}
