//! Looks cells up in a query's goals, as a ball rolls.

use crate::board::{Cell, Heading};
use rustc_hash::FxHashSet;

/// Play has no scratch memory, so it scans the list until that has cost as much as an index would.
pub(crate) struct Goals<'a> {
    list: &'a [Cell],
    scans: u64,
    index: FxHashSet<Cell>,
}

impl<'a> Goals<'a> {
    /// A list this short is scanned as quickly as an index is read.
    const SHORT_LIST: usize = 4;
    const SCANS_BEFORE_INDEX: u64 = 128;

    #[inline(always)]
    pub fn new(list: &'a [Cell]) -> Self {
        Self { list, scans: 0, index: FxHashSet::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// How many of the next `cells` cells come before any goal.
    #[inline(always)]
    pub fn cells_before(&mut self, from: Cell, heading: Heading, cells: u32) -> u32 {
        // Either way costs a step for each item of the shorter list: the goals, or the cells.
        if self.list.len() <= Self::SHORT_LIST.max(cells as usize) {
            self.list.iter().fold(cells, |cells, &goal| from.cells_before(goal, heading).min(cells))
        } else {
            (0..cells)
                .find(|&passed| self.contain(from.moved(heading, passed + 1)))
                .unwrap_or(cells)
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
            && self.list.len() > Self::SHORT_LIST
            && self.index.try_reserve(self.list.len()).is_ok()
        {
            self.index.extend(self.list);
        }
        if self.index.is_empty() { self.list.contains(&cell) } else { self.index.contains(&cell) }
    }
}
