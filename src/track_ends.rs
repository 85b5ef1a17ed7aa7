//! Remembers where long tracks end, so that many moves that share one follow it once.
//!
//! A *track* is a chain of *waypoints*, at each of which the ball is still rolling. Moves that join
//! a track soon meet a waypoint that is remembered.

use crate::error::Result;
use crate::memory::TryGrow;
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::ops::ControlFlow;

/// This many hops are cheaper to roll again than to remember.
const SPACING: usize = 8;

/// For waypoints `W` and ends `E`. A waypoint is remembered only if none is within [`SPACING`] hops
/// before or after it on the move. So at most one in that many is, however the tracks join.
pub(crate) struct TrackEnds<W, E> {
    /// Where a ball on each waypoint ends, and after how many cells. `None` is never.
    ends: FxHashMap<W, Option<(E, u32)>>,
    /// The remembered waypoints of the move being followed, and the cells up to each.
    pending: Vec<(W, u32)>,
}

impl<W, E> Default for TrackEnds<W, E> {
    fn default() -> Self {
        Self { ends: FxHashMap::default(), pending: Vec::new() }
    }
}

impl<W: Copy + Eq + Hash, E: Copy> TrackEnds<W, E> {
    pub fn clear(&mut self) {
        self.ends.clear();
    }

    /// Follows a move from a waypoint that it got to after `cells` cells, and gives its end and all
    /// its cells, or `None` if it loops. `hop` gives the next waypoint or the end, and the cells to it.
    #[inline(always)]
    pub fn follow(
        &mut self,
        (mut at, mut cells): (W, u32),
        mut hop: impl FnMut(W) -> Result<(ControlFlow<E, W>, u32)>,
    ) -> Result<Option<(E, u32)>> {
        self.pending.clear();
        let (mut hops, mut candidate) = (1, (at, cells));
        let (end, cells) = loop {
            let (next, more) = hop(at)?;
            (cells, hops) = (cells.saturating_add(more), hops + 1);
            at = match next {
                ControlFlow::Break(end) => break (end, cells),
                // It is in a short loop.
                ControlFlow::Continue(next) if (next == at) | (next == candidate.0) => {
                    return Ok(None);
                }
                ControlFlow::Continue(next) => next,
            };
            if hops < SPACING {
                continue;
            }
            match self.ends.get(&at) {
                Some(None) => return Ok(None),
                Some(&Some((end, more))) => break (end, cells.saturating_add(more)),
                None if hops % SPACING != 0 => {}
                None => {
                    if hops > 2 * SPACING {
                        // Until the move ends, meeting this waypoint again means a loop.
                        self.ends.try_reserve(1)?;
                        self.ends.insert(candidate.0, None);
                        self.pending.try_push(candidate)?;
                    }
                    candidate = (at, cells);
                }
            }
        };
        for (waypoint, before) in &self.pending {
            *self.ends.get_mut(waypoint).expect("it was inserted") = Some((end, cells - before));
        }
        Ok(Some((end, cells)))
    }
}
