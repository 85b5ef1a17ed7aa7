//! The route of fewest moves: breadth first. Letters are tried in order, so the queue is in the
//! alphabetical order of its routes and the first route to reach a spot is the best.

use super::blocks::Spot;
use super::record::Record;
use super::terrain::{Hop, Stretch, Terrain};
use super::trail::{Arrival, Path, Trail};
use crate::board::Cell;
use crate::error::Result;
use crate::memory::TryGrow;

#[inline(always)]
pub(super) fn search<const MOVES: usize>(
    mut terrain: impl Terrain<MOVES>,
    start: Cell,
    queue: &mut Vec<Spot>,
    trail: &mut Trail,
    mut record: impl Record,
) -> Result<Option<Arrival>> {
    trail.reset()?;
    let start = terrain.spot(start)?;
    if terrain.is_goal(start) {
        return Ok(Some(Arrival { path: Path::EMPTY, cost: 0 }));
    }
    terrain.claim(start);
    queue.try_refill(1, start)?;

    let hops = terrain.all_moves(start, passer(&mut record, 1))?;
    let mut search = Search { terrain, queue, trail, record, cost: 1 };
    let mut found = search.finish_moves(hops, 1)?;
    let (mut rest, mut last_of_cost) = (1, 1);
    while found.is_none() && rest < search.queue.len() && !search.terrain.is_hopeless(rest) {
        if rest == last_of_cost {
            (search.cost, last_of_cost) = (search.cost + 1, search.queue.len());
        }
        let hops =
            search.terrain.moves(search.queue[rest], passer(&mut search.record, search.cost))?;
        rest += 1;
        found = search.finish_moves(hops, rest)?;
    }
    Ok(found.map(|path| Arrival { path, cost: search.cost }))
}

struct Search<'a, T, R> {
    terrain: T,
    /// The rests, in step with `trail`.
    queue: &'a mut Vec<Spot>,
    trail: &'a mut Trail,
    record: R,
    /// That of the moves being tried.
    cost: u32,
}

impl<T, R: Record> Search<'_, T, R> {
    /// Rolls each move to its end and queues the new rests. Returns the route to a goal among them.
    #[inline(always)]
    fn finish_moves<const MOVES: usize, const COUNT: usize>(
        &mut self,
        hops: [Hop; COUNT],
        rest: usize,
    ) -> Result<Option<Path>>
    where
        T: Terrain<MOVES>,
    {
        for mut hop in hops {
            let path = Path::after(rest, hop.heading);
            while hop.is_new && self.terrain.claim(hop.to) {
                if hop.to.is_rolling() {
                    hop = self.terrain.roll_on(hop.to, passer(&mut self.record, self.cost))?;
                } else if self.terrain.is_goal(hop.to) {
                    return Ok(Some(path));
                } else {
                    self.record.rest(
                        #[inline(always)]
                        || self.terrain.cell(hop.to),
                        self.cost,
                    );
                    self.queue.try_push(hop.to)?;
                    self.trail.add(path)?;
                    break;
                }
            }
        }
        Ok(None)
    }
}

#[inline(always)]
fn passer(record: &mut impl Record, cost: u32) -> impl FnMut(Stretch) {
    #[inline(always)]
    move |stretch| record.pass(stretch, cost, 0)
}
