//! The planes that a search works on.

use super::layout::{ANY, Layout, Place, each_band};
use super::turns::Turns;
use crate::board::{Features, Heading};
use crate::search::rows::Rows;

/// The bits of the greatest number of rounds. Each round follows a new ball or begins on a new
/// rest, and the largest board has under 2^17 of those.
const GRAY_BITS: usize = 17;

/// One band of what a board's tiles do. Arrays are by heading.
#[derive(Clone, Copy)]
pub(super) struct Masks<R> {
    /// The cells that a ball can be on.
    pub floor: R,
    pub goals: R,
    /// The floor that a ball can leave.
    pub steps: [R; 4],
    /// The cells from which a ball that has entered goes no further. They include every cell off
    /// the floor, so that nothing rolls through one.
    pub halts: [R; 4],
    /// Only where moves bend. `portals` has the exits as well as the entrances.
    pub turns: Turns<R>,
    pub entrances: R,
    pub portals: R,
}

/// One band of every plane that a round of a search uses. Arrays are by heading.
#[derive(Clone, Copy)]
pub(super) struct Band<R> {
    pub masks: Masks<R>,
    /// The balls of the round in progress.
    pub balls: [R; 4],
    /// The floor that has no cost yet.
    pub unreached: R,
    /// Forwards, the floor from which moves have yet to be tried. Backwards, the cell to look for.
    pub awaited: R,
    /// Forwards, the rolling balls that have yet to be followed. Backwards, the first two
    /// are the low and the high bit of each cell's earliest best move.
    pub record: [R; 4],
    /// Only where moves bend: the cells that a fill may roll through, those that a ball enters
    /// after it wraps, and those that balls have got to, and rested on, in this round.
    pub passes: [R; 4],
    pub after_wrapping: [R; 4],
    pub arrived: R,
    pub resting: R,
}

impl<R: Rows> Band<R> {
    #[inline(always)]
    pub fn blank(none: R) -> Self {
        let four = [none; 4];
        let masks = Masks {
            floor: none,
            goals: none,
            halts: four,
            steps: four,
            turns: Turns { merges: none, flips: [none; 2] },
            entrances: none,
            portals: none,
        };
        Self {
            masks,
            balls: four,
            unreached: none,
            awaited: none,
            record: four,
            passes: four,
            after_wrapping: four,
            arrived: none,
            resting: none,
        }
    }

    /// The cells that a ball with this heading rolls straight through.
    #[inline(always)]
    pub fn passes<const BENDS: bool>(&self, heading: Heading) -> R {
        if BENDS { self.passes[heading as usize] } else { !self.masks.halts[heading as usize] }
    }
}

/// One band of the planes that are indexed at run time, which would keep a [`Band`] in memory.
pub(super) struct Store<R> {
    /// For each bit of a tile that the board uses, the cells that have it.
    pub tile_bits: [R; 12],
    /// Each cell's cost: see `costs`.
    pub gray: [R; GRAY_BITS],
    pub crossing: Crossing<R>,
    /// For each heading, the cells from which it is a best move.
    pub best: [R; 4],
    /// In an analysis, the cells on which the ball can rest.
    pub positions: R,
}

/// One band of the balls before and after they cross portals: those of each heading, and then those
/// at rest.
pub(super) struct Crossing<R> {
    pub any: R,
    pub before: [R; 5],
    pub after: [R; 5],
}

/// A portal whose exit is not blocked.
#[derive(Clone, Copy)]
pub(super) struct OpenPortal {
    pub entrance: Place,
    pub exit: Place,
    pub stops: bool,
}

/// What a search is given.
pub(super) struct Sweep<'a, R: Rows, const K: usize> {
    pub layout: Layout<R, K>,
    pub bands: &'a mut [Band<R>],
    pub stores: &'a mut [Store<R>],
    pub open_portals: &'a [OpenPortal],
    pub features: Features,
    /// Whether it keeps every cell's cost.
    pub counts: bool,
}

pub(super) type Memory<'a, R> = (&'a mut [Band<R>], &'a mut [Store<R>]);

/// Runs a search on a local copy of the masks, if the bands are few, so that the compiler can keep
/// its planes in registers. Only `unreached` and the earliest moves are copied back.
#[inline(always)]
pub(super) fn in_registers<R: Rows, const K: usize, T>(
    layout: Layout<R, K>,
    bands: &mut [Band<R>],
    search: impl FnOnce(&mut [Band<R>]) -> T,
) -> T {
    if const { K == ANY } {
        return search(bands);
    }
    crate::simd::align_frame::<R>();
    let (mut copy, bands) = ([Band::blank(layout.none()); K], &mut bands[..K]);
    each_band!(k in K, K => { copy[k].masks = bands[k].masks });
    let result = search(&mut copy);
    each_band!(k in K, K => {
        let Band { unreached, record: [low, high, ..], .. } = copy[k];
        (bands[k].unreached, bands[k].record[0], bands[k].record[1]) = (unreached, low, high);
    });
    result
}
