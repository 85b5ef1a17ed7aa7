//! Where play puts the ball's steps.

use super::Step;
use crate::board::{Board, Cell, Heading};
use crate::error::Result;
use crate::memory::TryGrow;

/// The most steps that a trail may have, unless its board has more than an eighth as many cells.
/// Eight steps a cell hold any route on a board that does not change.
pub const MAX_TRAIL: usize = crate::numbers::MAZE3_MAX_TRAIL as usize;

impl Board {
    pub(crate) fn longest_trail(&self) -> usize {
        MAX_TRAIL.max(self.extent().cells().saturating_mul(8))
    }
}

/// Receives the steps of play. Those of a move that proves endless are taken back.
pub(crate) trait Trail {
    /// A ball is about to roll, unless it is blocked.
    fn begin_roll(&mut self, _from: Cell, _heading: Heading) {}

    /// Offers the step with this index. It may repeat an index that was taken back.
    fn put(&mut self, index: usize, step: Step) -> Result<()>;

    /// A trail of this many steps is never too long.
    fn capacity(&self) -> usize {
        0
    }
}

impl Trail for Vec<Step> {
    #[inline(always)]
    fn put(&mut self, index: usize, step: Step) -> Result<()> {
        self.truncate(index);
        self.try_push(step)
    }
}
