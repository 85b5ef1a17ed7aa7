//! The route of fewest moves: breadth-first search.
//!
//! ```text
//! queue = the start
//! for each rest in the queue:
//!     for each letter, in order:
//!         follow the move's segments until it rests, or meets a waypoint that is visited
//!         stop if it rests on a goal; queue the rest if it is new
//! ```
//!
//! The queue is thus in order of cost and then of route, so the first route to reach a node is
//! the best. A move that joins a visited track can only end where an earlier one did.

use super::cost_table::CostTable;
use super::node::Node;
use super::terrain::{Segment, Terrain};
use super::tree::SearchTree;
use crate::board::Heading;
use crate::error::Result;
use crate::search::list::List;
use crate::search::path::{Arrival, Path};

/// `start` is claimed and not a goal.
#[inline(always)]
pub(super) fn search<const BRANCHES: usize>(
    terrain: impl Terrain<BRANCHES>,
    start: Node,
    queue: &mut List<Node>,
    tree: &mut SearchTree,
    table: Option<CostTable>,
) -> Result<Option<Arrival>> {
    queue.reset_for(terrain.blocks().size.cells() + 4);
    queue.reserve(5)?;
    queue.push_if(true, start);
    tree.make_room()?;
    let mut search = Search { terrain, queue, tree, table, cost: 1 };
    for heading in Heading::ALL {
        let segment =
            search.terrain.segment(start, heading, CostTable::passing(&mut search.table, 1))?;
        if let arrival @ Some(_) = search.finish_moves(start, [segment], SearchTree::START)? {
            return Ok(arrival);
        }
    }

    // The tree counts rests from 1, so the queue's slot `i` is its rest `i + 1`.
    let (mut rest, mut last_of_cost) = (SearchTree::START, SearchTree::START);
    while let Some(&node) = search.queue.get(rest)
        && !search.terrain.is_hopeless(rest)?
    {
        if rest == last_of_cost {
            (search.cost, last_of_cost) = (search.cost + 1, search.queue.len());
        }
        if let Some(table) = &mut search.table {
            table.rest(search.terrain.blocks().cell(node), search.cost - 1);
        }
        search.queue.reserve(BRANCHES)?;
        search.tree.make_room()?;
        rest += 1;
        let segments =
            search.terrain.moves(node, CostTable::passing(&mut search.table, search.cost))?;
        if let arrival @ Some(_) = search.finish_moves(node, segments, rest)? {
            return Ok(arrival);
        }
    }
    Ok(None)
}

struct Search<'a, 'b, T> {
    terrain: T,
    /// The rests, in step with `tree`.
    queue: &'a mut List<Node>,
    tree: &'a mut SearchTree,
    table: Option<CostTable<'b>>,
    /// That of the moves being tried.
    cost: u32,
}

impl<T> Search<'_, '_, T> {
    /// Rolls the moves from a rest to their ends, and queues those that are new.
    #[inline(always)]
    fn finish_moves<const BRANCHES: usize, const COUNT: usize>(
        &mut self,
        from: Node,
        segments: [Segment; COUNT],
        rest: usize,
    ) -> Result<Option<Arrival>>
    where
        T: Terrain<BRANCHES>,
    {
        let (mut ends, mut rolling) = ([from; COUNT], 0u32);
        for index in 0..COUNT {
            ends[index] = segments[index].to;
            rolling |= u32::from(ends[index].is_rolling()) << index;
        }
        while rolling != 0 {
            let end = &mut ends[rolling.trailing_zeros() as usize % COUNT];
            while end.is_rolling() {
                *end = if self.terrain.claim_waypoint(*end) {
                    self.terrain
                        .segment(
                            *end,
                            end.heading(),
                            CostTable::passing(&mut self.table, self.cost),
                        )?
                        .to
                } else {
                    from
                };
            }
            rolling &= rolling - 1;
        }
        for index in 0..COUNT {
            let path = Path::after(rest, segments[index].heading);
            if self.terrain.is_goal(ends[index]) {
                return Ok(Some(Arrival { path, cost: self.cost }));
            }
            let is_new = self.terrain.claim_rest(ends[index]);
            self.queue.push_if(is_new, ends[index]);
            self.tree.add_if(is_new, path);
        }
        Ok(None)
    }
}
