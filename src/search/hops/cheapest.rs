//! The route of fewest cells: A*, with ties broken by the order of the search itself.
//!
//! Spots are visited by total cost, and within a cost in the alphabetical order of their routes.
//! So the first route to reach any spot, the goal included, is the best: no ties are left.

use super::frontier::{Entry, Frontier};
use super::record::CostTable;
use super::spot::Spot;
use super::terrain::{Hop, Terrain};
use super::trail::{Arrival, Path, Trail};
use crate::board::Heading;
use crate::error::Result;
use fearless_simd::Simd;
use std::hint::select_unpredictable;

/// `start` is claimed and not a goal. A `table` needs a terrain with no goal.
#[inline(always)]
pub(super) fn search<S: Simd, const MOVES: usize>(
    simd: S,
    mut terrain: impl Terrain<MOVES>,
    start: Spot,
    frontier: &mut Frontier,
    trail: &mut Trail,
    mut table: Option<CostTable>,
) -> Result<Option<Arrival>> {
    frontier.reset(terrain.estimate(start))?;
    for heading in Heading::ALL.into_iter().rev() {
        let hop = terrain.hop(start, heading, CostTable::passing(&mut table, 0))?;
        frontier.push_front_if(hop.is_new, entry(hop, Trail::START), hop.detour);
    }

    while let Some(Entry { mut spot, mut path }) = frontier.pop(simd)? {
        let cost = frontier.now();
        // Follows hops that add nothing to the total cost, without going through the frontier.
        loop {
            if spot.is_rolling() {
                if terrain.claim_waypoint(spot) {
                    let hop =
                        terrain.hop(spot, spot.heading(), CostTable::passing(&mut table, cost))?;
                    frontier.push_front_if(hop.is_new, Entry { spot: hop.to, path }, hop.detour);
                }
                break;
            }
            if !terrain.claim_rest(spot) {
                break;
            }
            if terrain.is_goal(spot) {
                return Ok(Some(Arrival { path, cost }));
            }
            if let Some(table) = &mut table {
                table.rest(terrain.blocks().cell(spot), cost);
            }
            trail.make_room()?;
            let rest = trail.add_if(true, path);
            if terrain.is_hopeless(rest)? {
                return Ok(None);
            }
            let hops = terrain.moves(spot, CostTable::passing(&mut table, cost))?;
            let Some(next) = queue_all_but_first_due(frontier, hops, rest) else { break };
            Entry { spot, path } = next;
            frontier.make_room()?;
        }
    }
    Ok(None)
}

/// Hops before the first that is due go behind everything read so far, and those after it in
/// front of the unread. Whatever follows from that hop then lands between them.
#[inline(always)]
fn queue_all_but_first_due<const MOVES: usize>(
    frontier: &mut Frontier,
    hops: [Hop; MOVES],
    rest: usize,
) -> Option<Entry> {
    let (mut first_due, mut found) = (Entry::default(), false);
    let mut after = [false; MOVES];
    for (hop, after) in hops.into_iter().zip(&mut after) {
        *after = found & hop.is_new;
        first_due = select_unpredictable(found, first_due, entry(hop, rest));
        found |= hop.is_new & (hop.detour == 0);
        frontier.push_back_if(hop.is_new & !found, entry(hop, rest), hop.detour);
    }
    for index in (1..MOVES).rev() {
        frontier.push_front_if(after[index], entry(hops[index], rest), hops[index].detour);
    }
    found.then_some(first_due)
}

#[inline(always)]
fn entry(hop: Hop, rest: usize) -> Entry {
    Entry { spot: hop.to, path: Path::after(rest, hop.heading) }
}
