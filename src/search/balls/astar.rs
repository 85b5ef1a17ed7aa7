//! A* over the states of several balls, under any rules. It finds par, and leaves the costs that
//! spare the search for the best routes most of its detours.

use super::distances::Distances;
use super::routes::{BestMoves, Place};
use super::states::{States, Successor};
use crate::board::{Lineup, Query};
use crate::error::{Error, Result};
use crate::search::UNREACHABLE;
use crate::search::best_routes::Next;
use crate::search::limit::{Budget, MOST_COST};
use crate::search::list::List;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const WORK_PER_ENTRY: usize = 40;
/// The heap doubles, and is in two places while it moves.
const BYTES_PER_ENTRY: u64 = 24;

#[derive(Default)]
pub(super) struct AStar {
    pub distances: Distances,
    /// For each state, the least known cost from the start.
    costs: List<u32>,
    /// A state's cost plus its bound, and its number. Of equals the newest is first, as it is deepest.
    open: BinaryHeap<(Reverse<u32>, u32)>,
}

impl AStar {
    pub fn search(
        &mut self,
        states: &mut States,
        query: &Query,
        start: &Lineup,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        self.distances.find(states.board(), query, budget)?;
        self.costs.reset();
        self.costs.push(0, budget)?;
        self.open.clear();
        let mut par = UNREACHABLE;
        self.open(states, start, (0, par), budget)?;
        while let Some((Reverse(total), state)) = self.open.pop()
            && total < par
        {
            crate::hooks::checkpoint();
            let (from, so_far) = (states.lineup(state as usize), self.costs[state as usize]);
            if self.total(states, &from, so_far) != total {
                continue;
            }
            for number in 0..states.moves(&from) {
                match states.after(&from, number, budget)? {
                    Some(next) if so_far + next.cost >= MOST_COST => {
                        return Err(Error::LimitReached);
                    }
                    Some(next) if next.wins => par = par.min(so_far + next.cost),
                    Some(next) => {
                        self.open(states, &next.lineup, (so_far + next.cost, par), budget)?
                    }
                    None => {}
                }
            }
        }
        Ok((par != UNREACHABLE).then_some(par))
    }

    /// No route through a lineup that has not won costs less.
    #[inline(always)]
    fn total(&self, states: &States, lineup: &Lineup, cost: u32) -> u32 {
        cost.saturating_add(self.distances.bound(states.board(), lineup).max(1))
    }

    /// Has a lineup wait for its turn, if it may lead to a win for less than `par`.
    fn open(
        &mut self,
        states: &mut States,
        lineup: &Lineup,
        (cost, par): (u32, u32),
        budget: &mut Budget,
    ) -> Result<()> {
        let total = self.total(states, lineup, cost);
        if total < par
            && let (state, Some(true)) = self.reach(states, lineup, cost, budget)?
        {
            budget.work(WORK_PER_ENTRY)?;
            budget.memory(BYTES_PER_ENTRY, 0)?;
            self.open.try_reserve(1)?;
            self.open.push((Reverse(total), state as u32));
        }
        Ok(())
    }

    /// A lineup's state and, unless a cheaper way there is known, whether this one is cheaper
    /// than any before.
    #[inline(always)]
    fn reach(
        &mut self,
        states: &mut States,
        lineup: &Lineup,
        cost: u32,
        budget: &mut Budget,
    ) -> Result<(usize, Option<bool>)> {
        let (state, is_new) = states.number(lineup, budget)?;
        if is_new {
            self.costs.push(UNREACHABLE, budget)?;
        }
        let known = self.costs[state];
        self.costs[state] = known.min(cost);
        Ok((state, (cost <= known).then_some(cost < known)))
    }

    pub fn best_moves<'a>(&'a mut self, states: States<'a>, par: u32) -> impl BestMoves {
        WithinPar { astar: self, states, par }
    }
}

/// The states that are not yet known to be off every best route.
struct WithinPar<'a> {
    astar: &'a mut AStar,
    states: States<'a>,
    par: u32,
}

impl BestMoves for WithinPar<'_> {
    fn after(&mut self, from: &Place, number: usize, budget: &mut Budget) -> Result<Next<Place>> {
        let Self { astar, states, par } = self;
        let Some(Successor { lineup, cost, wins }) = states.after(&from.lineup, number, budget)?
        else {
            return Ok(Next::Nowhere);
        };
        let place = Place { lineup, cost: from.cost + cost };
        if wins || astar.total(states, &lineup, place.cost) > *par {
            return Ok(if wins && place.cost == *par { Next::Wins(place) } else { Next::Worse });
        }
        let (state, is_cheaper) = astar.reach(states, &lineup, place.cost, budget)?;
        Ok(is_cheaper.map_or(Next::Worse, |is_cheaper| Next::To { place, state, is_cheaper }))
    }
}
