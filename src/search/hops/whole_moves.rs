//! Joins hops into whole moves, for analysis, which needs every move and not only the new ones.

use super::any_rules::AnyRules;
use super::spot::Spot;
use super::terrain::Terrain;
use crate::board::{Cell, each_heading, headings_where};
use crate::error::Result;
use crate::memory::TryGrow;
use crate::search::analysis::{Moves, Rolls};
use rustc_hash::FxHashMap;

/// Where a ball rests and after how many cells, or `None` if it falls or never rests.
type End = Option<(Spot, u32)>;

/// This many hops are cheaper to roll again than to remember, so only every such waypoint is.
const SHORT_MOVE_HOPS: usize = 8;

/// The ends of long tracks, so that many moves that share one follow it once.
#[derive(Default)]
pub(super) struct Tracks {
    ends: FxHashMap<Spot, End>,
    /// The waypoints of the track being followed, and the cells up to each.
    pending: Vec<(Spot, u32)>,
}

pub(super) struct WholeMoves<'a> {
    terrain: AnyRules<'a>,
    tracks: &'a mut Tracks,
}

impl<'a> WholeMoves<'a> {
    pub fn new(terrain: AnyRules<'a>, tracks: &'a mut Tracks) -> Self {
        tracks.ends.clear();
        Self { terrain, tracks }
    }

    #[inline(always)]
    fn follow(&mut self, mut spot: Spot, mut cells: u32) -> Result<End> {
        let Tracks { ends, pending } = self.tracks;
        pending.clear();
        let mut hops = 1;
        let end = loop {
            if !spot.is_rolling() {
                break Some((spot, cells));
            } else if hops >= SHORT_MOVE_HOPS {
                if let Some(&known) = ends.get(&spot) {
                    break known.map(|(end, more)| (end, cells + more));
                }
                if hops % SHORT_MOVE_HOPS == 0 {
                    // Until the track ends, meeting this waypoint again means a loop.
                    ends.try_reserve(1)?;
                    ends.insert(spot, None);
                    pending.try_push((spot, cells))?;
                }
            }
            let hop = self.terrain.hop(spot, spot.heading(), None)?;
            // It fell, or is back where it was.
            if hop.to == spot {
                break None;
            }
            (spot, cells, hops) = (hop.to, cells + hop.cells, hops + 1);
        };
        if let Some((end, total)) = end {
            for (waypoint, before) in pending {
                *ends.get_mut(waypoint).expect("pending waypoints are in the map") =
                    Some((end, total - *before));
            }
        }
        Ok(end)
    }
}

impl Moves for WholeMoves<'_> {
    #[inline(always)]
    fn from(&mut self, cell: Cell) -> Result<Option<Rolls>> {
        let from = self.terrain.spot(cell)?;
        if self.terrain.is_goal(from) {
            return Ok(None);
        }
        let hops = self.terrain.moves(from, None)?;
        let mut ends =
            each_heading!(heading => (hops[heading as usize].to, hops[heading as usize].cells));
        let mut rolling = headings_where!(heading => ends[heading as usize].0.is_rolling());
        while rolling != 0 {
            let end = &mut ends[rolling.trailing_zeros() as usize % 4];
            *end = self.follow(end.0, end.1)?.unwrap_or((from, 0));
            rolling &= rolling - 1;
        }
        let blocks = self.terrain.blocks();
        Ok(Some(each_heading!(heading => {
            let (end, cells) = ends[heading as usize];
            (blocks.cell(end), cells)
        })))
    }
}
