//! Looks cells up in a query's goals, for play.

use super::{Cell, GoalRule, Heading, Query};
use rustc_hash::FxHashSet;

/// Play has no scratch memory, so it scans the list, and builds an index only when a long list
/// meets a long replay.
pub(super) struct Goals<'a> {
    list: &'a [Cell],
    catching: bool,
    scans: u64,
    index: FxHashSet<Cell>,
}

impl<'a> Goals<'a> {
    const LONG_LIST: usize = 256;
    const SCANS_BEFORE_INDEX: u64 = 256;

    #[inline(always)]
    pub fn new(query: &Query<'a>) -> Self {
        let catching = query.goal_rule == GoalRule::Catch;
        Self { list: query.goals, catching, scans: 0, index: FxHashSet::default() }
    }

    #[inline(always)]
    pub fn catch(&mut self, cell: Cell) -> bool {
        self.catching && self.contain(cell)
    }

    /// How many of the next `cells` cells come before any goal that catches.
    #[inline(always)]
    pub fn before_catching(&mut self, from: Cell, heading: Heading, cells: u32) -> u32 {
        match *self.list {
            _ if !self.catching => cells,
            [goal] => {
                let distance = from.distance(goal);
                let is_ahead = (distance > 0) & (from.moved(heading, distance) == goal);
                if is_ahead { cells.min(distance - 1) } else { cells }
            }
            _ => (0..cells)
                .find(|&passed| self.contain(from.moved(heading, passed + 1)))
                .unwrap_or(cells),
        }
    }

    #[inline(always)]
    pub fn contain(&mut self, cell: Cell) -> bool {
        match *self.list {
            [] => false,
            [goal] => goal == cell,
            _ => self.several_contain(cell),
        }
    }

    fn several_contain(&mut self, cell: Cell) -> bool {
        self.scans += 1;
        if self.scans == Self::SCANS_BEFORE_INDEX
            && self.list.len() > Self::LONG_LIST
            && self.index.try_reserve(self.list.len()).is_ok()
        {
            self.index.extend(self.list);
        }
        if self.index.is_empty() { self.list.contains(&cell) } else { self.index.contains(&cell) }
    }
}
