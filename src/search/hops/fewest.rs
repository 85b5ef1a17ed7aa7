//! The route of fewest moves: breadth first. Letters are tried in order, so the queue is in the
//! alphabetical order of its routes and the first route to reach a spot is the best.

use super::record::CostTable;
use super::spot::Spot;
use super::terrain::{Hop, Terrain};
use super::trail::{Arrival, Path, Trail};
use crate::board::Heading;
use crate::error::Result;
use crate::memory::Queue;

/// `start` is claimed and not a goal.
#[inline(always)]
pub(super) fn search<const MOVES: usize>(
    terrain: impl Terrain<MOVES>,
    start: Spot,
    queue: &mut Queue<Spot>,
    trail: &mut Trail,
    table: Option<CostTable>,
) -> Result<Option<Arrival>> {
    queue.clear();
    queue.make_room(5)?;
    queue.push_if(true, start);
    trail.make_room()?;
    let mut search = Search { terrain, queue, trail, table, cost: 1 };
    for heading in Heading::ALL {
        let hop = search.terrain.hop(start, heading, CostTable::passing(&mut search.table, 1))?;
        if let arrival @ Some(_) = search.finish_moves(start, [hop], Trail::START)? {
            return Ok(arrival);
        }
    }

    let (mut rest, mut last_of_cost) = (Trail::START, Trail::START);
    while let Some(&spot) = search.queue.get(rest)
        && !search.terrain.is_hopeless(rest)?
    {
        if rest == last_of_cost {
            (search.cost, last_of_cost) = (search.cost + 1, search.queue.len());
        }
        if let Some(table) = &mut search.table {
            table.rest(search.terrain.blocks().cell(spot), search.cost - 1);
        }
        search.queue.make_room(MOVES)?;
        search.trail.make_room()?;
        rest += 1;
        let hops =
            search.terrain.moves(spot, CostTable::passing(&mut search.table, search.cost))?;
        if let arrival @ Some(_) = search.finish_moves(spot, hops, rest)? {
            return Ok(arrival);
        }
    }
    Ok(None)
}

struct Search<'a, 'b, T> {
    terrain: T,
    /// The rests, in step with `trail`.
    queue: &'a mut Queue<Spot>,
    trail: &'a mut Trail,
    table: Option<CostTable<'b>>,
    /// That of the moves being tried.
    cost: u32,
}

impl<T> Search<'_, '_, T> {
    /// Rolls the moves from a rest to their ends, and queues those that are new.
    #[inline(always)]
    fn finish_moves<const MOVES: usize, const COUNT: usize>(
        &mut self,
        from: Spot,
        hops: [Hop; COUNT],
        rest: usize,
    ) -> Result<Option<Arrival>>
    where
        T: Terrain<MOVES>,
    {
        let (mut ends, mut rolling) = ([from; COUNT], 0u32);
        for index in 0..COUNT {
            ends[index] = hops[index].to;
            rolling |= u32::from(ends[index].is_rolling()) << index;
        }
        while rolling != 0 {
            let end = &mut ends[rolling.trailing_zeros() as usize % COUNT];
            while end.is_rolling() {
                *end = if self.terrain.claim_waypoint(*end) {
                    self.terrain
                        .hop(*end, end.heading(), CostTable::passing(&mut self.table, self.cost))?
                        .to
                } else {
                    from
                };
            }
            rolling &= rolling - 1;
        }
        for index in 0..COUNT {
            let path = Path::after(rest, hops[index].heading);
            if self.terrain.is_goal(ends[index]) {
                return Ok(Some(Arrival { path, cost: self.cost }));
            }
            let is_new = self.terrain.claim_rest(ends[index]);
            self.queue.push_if(is_new, ends[index]);
            self.trail.add_if(is_new, path);
        }
        Ok(None)
    }
}
