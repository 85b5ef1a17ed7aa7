//! What A* needs of a lower bound, and the weakest one.

use super::moves::Moves;

/// A lower bound on the cost of winning from a state that has not won.
pub(super) trait Bound {
    /// What it needs to know of a state, beside the position.
    fn summary_at_start(&self) -> u32;
    fn summary_after(&self, summary: u32, transition: usize) -> u32;
    /// `None` if there is no way to win.
    fn cost(&self, position: u32, summary: u32) -> Option<u32>;
    /// What asking for a cost adds to the work.
    fn work(&self) -> usize;
}

/// One more move is needed, and that is all.
pub(super) struct Blind;

impl Bound for Blind {
    fn summary_at_start(&self) -> u32 {
        0
    }

    #[inline(always)]
    fn summary_after(&self, _: u32, _: usize) -> u32 {
        0
    }

    #[inline(always)]
    fn cost(&self, position: u32, _: u32) -> Option<u32> {
        (position != Moves::NOWHERE).then_some(1)
    }

    fn work(&self) -> usize {
        0
    }
}
