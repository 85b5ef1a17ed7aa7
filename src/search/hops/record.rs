//! What a search notes down on its way.

use super::terrain::Stretch;
use crate::board::{Cell, GoalRule, Query, Size};
use crate::search::UNREACHABLE;

pub(super) trait Record {
    /// The ball first rests on `cell`, at `cost`.
    #[inline(always)]
    fn rest(&mut self, _cell: impl FnOnce() -> Cell, _cost: u32) {}

    /// The ball enters a stretch at `first_cost`, which rises by `step` with each further cell.
    #[inline(always)]
    fn pass(&mut self, _stretch: Stretch, _first_cost: u32, _step: u32) {}
}

/// A search for a route notes nothing.
impl Record for () {}

/// Each cell's cost from the start.
pub(super) struct CostTable<'a> {
    size: Size,
    catching: bool,
    costs: &'a mut [u32],
}

impl<'a> CostTable<'a> {
    pub fn new(size: Size, query: &Query, costs: &'a mut [u32]) -> Self {
        costs.fill(UNREACHABLE);
        costs[size.index(query.start)] = 0;
        Self { size, catching: query.goal_rule == GoalRule::Catch, costs }
    }
}

impl Record for CostTable<'_> {
    #[inline(always)]
    fn rest(&mut self, cell: impl FnOnce() -> Cell, cost: u32) {
        if !self.catching {
            self.costs[self.size.index(cell())] = cost;
        }
    }

    #[inline(always)]
    fn pass(&mut self, stretch: Stretch, first_cost: u32, step: u32) {
        if self.catching && stretch.len > 0 {
            let (mut index, stride) =
                (self.size.index(stretch.first), self.size.stride(stretch.heading));
            for passed in 0..stretch.len {
                self.costs[index] = self.costs[index].min(first_cost + passed * step);
                index = index.wrapping_add_signed(stride);
            }
        }
    }
}
