//! The route of fewest cells: A*, with ties broken by the order of the search itself. With no goal
//! the estimate is 0, which makes it Dijkstra's algorithm.
//!
//! ```text
//! open = the start's moves, in the order of their letters
//! while open has entries:
//!     take the first entry of the least total cost (cells so far, plus the estimate)
//!     skip it if its node has been visited; stop if that is a goal
//!     put the segments from that node in the entry's place, in the order of their letters
//! ```
//!
//! Replacing a route by its extensions keeps the open list in alphabetical order. So nodes are
//! visited by total cost, and within a cost in the alphabetical order of their routes. The first
//! route to reach any node, the goal included, is then the best: no ties are left to settle.

use super::cost_table::CostTable;
use super::node::Node;
use super::open_list::{OpenEntry, OpenList};
use super::terrain::{Segment, Terrain};
use super::tree::SearchTree;
use crate::board::Heading;
use crate::error::Result;
use crate::search::path::{Arrival, Path};
use fearless_simd::Simd;
use std::hint::select_unpredictable;

/// `start` is claimed and not a goal. A `table` needs a terrain with no goal.
#[inline(always)]
pub(super) fn search<S: Simd, const BRANCHES: usize>(
    simd: S,
    mut terrain: impl Terrain<BRANCHES>,
    start: Node,
    open: &mut OpenList,
    tree: &mut SearchTree,
    mut table: Option<CostTable>,
) -> Result<Option<Arrival>> {
    open.reset(terrain.estimate(start))?;
    for heading in Heading::ALL.into_iter().rev() {
        let segment = terrain.segment(start, heading, CostTable::passing(&mut table, 0))?;
        open.push_front_if(segment.is_new, entry(segment, SearchTree::START), segment.detour);
    }

    while let Some(OpenEntry { mut node, mut path }) = open.pop(simd)? {
        crate::hooks::checkpoint();
        // It includes the estimate, which is 0 on a goal and wherever a table is kept.
        let cost = open.now();
        // Follows segments that add nothing to the total cost, without going through the open list.
        loop {
            if node.is_rolling() {
                if terrain.claim_waypoint(node) {
                    let segment = terrain.segment(
                        node,
                        node.heading(),
                        CostTable::passing(&mut table, cost),
                    )?;
                    open.push_front_if(
                        segment.is_new,
                        OpenEntry { node: segment.to, path },
                        segment.detour,
                    );
                }
                break;
            }
            if !terrain.claim_rest(node) {
                break;
            }
            if terrain.is_goal(node) {
                return Ok(Some(Arrival { path, cost }));
            }
            if let Some(table) = &mut table {
                table.rest(terrain.blocks().cell(node), cost);
            }
            tree.make_room()?;
            let rest = tree.add_if(true, path);
            if terrain.is_hopeless(rest)? {
                return Ok(None);
            }
            let segments = terrain.moves(node, CostTable::passing(&mut table, cost))?;
            let Some(next) = queue_all_but_first_due(open, segments, rest) else { break };
            OpenEntry { node, path } = next;
            open.make_room()?;
        }
    }
    Ok(None)
}

/// Has the effect of pushing all segments to the front and popping again, but skips the list for
/// the first that is due. If that is `r`:
///
/// ```text
/// ... read so far, d, l  |  r is returned  |  u, unread ...
/// ```
///
/// Whatever follows from `r` then lands between `l` and `u`.
#[inline(always)]
fn queue_all_but_first_due<const BRANCHES: usize>(
    open: &mut OpenList,
    segments: [Segment; BRANCHES],
    rest: usize,
) -> Option<OpenEntry> {
    let (mut first_due, mut found) = (OpenEntry::default(), false);
    let mut after = [false; BRANCHES];
    for (segment, after) in segments.into_iter().zip(&mut after) {
        *after = found & segment.is_new;
        first_due = select_unpredictable(found, first_due, entry(segment, rest));
        found |= segment.is_new & (segment.detour == 0);
        open.push_back_if(segment.is_new & !found, entry(segment, rest), segment.detour);
    }
    for index in (1..BRANCHES).rev() {
        open.push_front_if(after[index], entry(segments[index], rest), segments[index].detour);
    }
    found.then_some(first_due)
}

#[inline(always)]
fn entry(segment: Segment, rest: usize) -> OpenEntry {
    OpenEntry { node: segment.to, path: Path::after(rest, segment.heading) }
}
