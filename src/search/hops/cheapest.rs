//! The route of fewest cells: A*, with ties broken by the order of the search itself.
//!
//! Spots are visited by total cost, and within a cost in the alphabetical order of their routes.
//! So the first route to reach any spot, the goal included, is the best, and the search stops there.

use super::frontier::{Entry, Frontier};
use super::record::Record;
use super::terrain::{Hop, Stretch, Terrain};
use super::trail::{Arrival, Path, Trail};
use crate::board::Cell;
use crate::error::Result;
use fearless_simd::Simd;
use std::hint::select_unpredictable;

/// A `record` gets true costs only if the terrain has no goal.
#[inline(always)]
pub(super) fn search<S: Simd, const MOVES: usize>(
    simd: S,
    mut terrain: impl Terrain<MOVES>,
    start: Cell,
    frontier: &mut Frontier,
    trail: &mut Trail,
    mut record: impl Record,
) -> Result<Option<Arrival>> {
    trail.reset()?;
    frontier.reset(terrain.estimate(start))?;
    let start = terrain.spot(start)?;
    if terrain.is_goal(start) {
        return Ok(Some(Arrival { path: Path::EMPTY, cost: 0 }));
    }
    terrain.claim(start);
    for hop in terrain.all_moves(start, passer(&mut record, 0))?.into_iter().rev() {
        frontier.push_front_if(hop.is_new, entry(hop, 1), hop.detour);
    }

    while let Some(Entry { mut spot, mut path }) = frontier.pop(simd)? {
        let cost = frontier.now();
        if !terrain.claim(spot) {
            continue;
        }
        // Follows hops that add nothing to the total cost, without going through the frontier.
        loop {
            frontier.make_room()?;
            if spot.is_rolling() {
                let hop = terrain.roll_on(spot, passer(&mut record, cost))?;
                frontier.push_front_if(hop.is_new, Entry { spot: hop.to, path }, hop.detour);
                break;
            }
            if terrain.is_goal(spot) {
                return Ok(Some(Arrival { path, cost }));
            }
            record.rest(
                #[inline(always)]
                || terrain.cell(spot),
                cost,
            );
            let rest = trail.add(path)?;
            if terrain.is_hopeless(rest) {
                return Ok(None);
            }
            let hops = terrain.moves(spot, passer(&mut record, cost))?;
            let Some(next) = queue_all_but_first_due(frontier, hops, rest) else { break };
            Entry { spot, path } = next;
            terrain.claim(spot);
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

#[inline(always)]
fn passer(record: &mut impl Record, cost: u32) -> impl FnMut(Stretch) {
    #[inline(always)]
    move |stretch| record.pass(stretch, cost + stretch.cells, 1)
}
