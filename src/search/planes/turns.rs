//! Turns all balls at once.
//!
//! With headings numbered 0 to 3, each kind of tile either flips some bits of the number, as a
//! mirror does, or first *merges* all headings into 0 and then flips, as an arrow does. So three
//! planes describe every turn, and a flip is a swap between the planes of two headings.

use crate::board::{Features, Kind, kinds_where};
use crate::search::rows::{Rows, union};

/// Whether all headings leave it with one heading.
const fn merges(kind: &Kind) -> bool {
    kind.turns[0] as u8 == kind.turns[1] as u8
}

/// The bits that it flips, which is what it makes of heading 0.
const fn flips(kind: &Kind) -> u8 {
    kind.turns[0] as u8
}

/// Whether those two say all that it does.
const fn fits(kind: &Kind) -> bool {
    let (mut heading, mut fits) = (0, true);
    while heading < 4 {
        let merged = if merges(kind) { 0 } else { heading };
        fits &= kind.turns[heading as usize] as u8 == merged ^ flips(kind);
        heading += 1;
    }
    fits
}

/// The kinds whose turns cannot be described so.
pub(super) const UNDESCRIBED: Features = kinds_where!(kind => !fits(kind));
pub(super) const MERGING: Features = kinds_where!(kind => merges(kind));
pub(super) const FLIPPING: [Features; 2] =
    [kinds_where!(kind => flips(kind) & 1 != 0), kinds_where!(kind => flips(kind) & 2 != 0)];

#[derive(Clone, Copy)]
pub(super) struct Turns<R> {
    pub merges: R,
    /// For the low and the high bit of a heading.
    pub flips: [R; 2],
}

impl<R: Rows> Turns<R> {
    #[inline(always)]
    pub fn cells(&self) -> R {
        self.merges | self.flips[0] | self.flips[1]
    }

    /// The headings with which balls leave the cells that they entered.
    #[inline(always)]
    pub fn apply(&self, balls: [R; 4]) -> [R; 4] {
        let ([first, second, third, fourth], kept) = (balls, !self.merges);
        self.flip([first | (union(balls) & !kept), second & kept, third & kept, fourth & kept])
    }

    /// All headings with which balls can have entered the cells that they leave.
    #[inline(always)]
    pub fn undo(&self, balls: [R; 4]) -> [R; 4] {
        let ([first, second, third, fourth], merges) = (self.flip(balls), self.merges);
        [
            first,
            merges.select(first, second),
            merges.select(first, third),
            merges.select(first, fourth),
        ]
    }

    /// Flipping the low bit swaps neighbouring headings, and the high bit swaps the two halves.
    #[inline(always)]
    fn flip(&self, [a, b, c, d]: [R; 4]) -> [R; 4] {
        let [low, high] = self.flips;
        let [a, b, c, d] = [low.select(b, a), low.select(a, b), low.select(d, c), low.select(c, d)];
        [high.select(c, a), high.select(d, b), high.select(a, c), high.select(b, d)]
    }
}
