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

/// With none, one more move is needed, and that is all.
impl<B: Bound> Bound for Option<B> {
    fn summary_at_start(&self) -> u32 {
        self.as_ref().map_or(0, B::summary_at_start)
    }

    #[inline(always)]
    fn summary_after(&self, summary: u32, transition: usize) -> u32 {
        let Some(bound) = self else { return 0 };
        bound.summary_after(summary, transition)
    }

    #[inline(always)]
    fn cost(&self, position: u32, summary: u32) -> Option<u32> {
        let Some(bound) = self else { return (position != Moves::NOWHERE).then_some(1) };
        bound.cost(position, summary)
    }

    #[inline(always)]
    fn work(&self) -> usize {
        self.as_ref().map_or(0, B::work)
    }
}
