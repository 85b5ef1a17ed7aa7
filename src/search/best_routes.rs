//! Once par is known, finds the first route that has it, or counts them all.
//!
//! It is a depth-first search in alphabetical order. Each state remembers how many routes go on
//! from it, so none is searched twice, and only the states that a search for par could not rule out
//! are met at all.

use super::analysis::{Report, reversing};
use super::limit::Budget;
use super::list::List;
use crate::error::Result;

/// At least the states that are on a best route. None of them leads back to itself.
pub(super) trait BestStates {
    /// A state, as some route has reached it.
    type Place: Copy + Default;

    fn budget(&mut self) -> &mut Budget;
    /// How many moves each place has. They are numbered in alphabetical order.
    fn moves(&self) -> usize;
    fn after(&mut self, from: &Self::Place, number: usize) -> Result<Next<Self::Place>>;
    /// Hears how many best routes go on from a place.
    fn settle(&mut self, place: &Self::Place, routes: u64) -> Result<()>;
    /// Hears of a move that ends a best route.
    fn win(&mut self, from: &Self::Place, number: usize, end: &Self::Place) -> Result<()>;
}

/// Where a move leads.
pub(super) enum Next<P> {
    /// It falls, or is blocked or endless.
    Nowhere,
    /// It is on no best route.
    Worse,
    /// It ends a best route.
    Wins(P),
    /// It may be on one. `is_cheaper` says that what was learnt about the state no longer holds.
    To { place: P, state: usize, is_cheaper: bool },
}

/// A place on the route so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame<P> {
    place: P,
    state: usize,
    /// How many of its moves have been tried, and the routes that those begin.
    tried: usize,
    routes: u64,
    /// A bit for each of those that is possible, but begins none.
    worse: u128,
}

impl<P> Frame<P> {
    /// The number of the move that the route makes here.
    pub fn number(&self) -> usize {
        self.tried - 1
    }
}

#[derive(Default)]
pub(super) struct BestRoutes<P> {
    stack: List<Frame<P>>,
    /// For each state that has been searched.
    routes: List<Option<u64>>,
}

impl<P: Copy + Default> BestRoutes<P> {
    /// The first best route.
    pub fn first(
        &mut self,
        states: &mut impl BestStates<Place = P>,
        start: P,
    ) -> Result<&[Frame<P>]> {
        self.search(states, start, true)?;
        Ok(&self.stack)
    }

    /// How many best routes there are, and the decisions of the first.
    #[inline(always)]
    pub fn count(
        &mut self,
        states: &mut impl BestStates<Place = P>,
        start: P,
        par: u32,
    ) -> Result<Report> {
        Ok(Report { cost: Some(par), ..self.search(states, start, false)? })
    }

    #[inline(always)]
    fn search(
        &mut self,
        states: &mut impl BestStates<Place = P>,
        start: P,
        stops: bool,
    ) -> Result<Report> {
        let Self { stack, routes } = self;
        stack.reset();
        routes.reset();
        stack.push(Frame { place: start, ..Frame::default() }, states.budget())?;
        // How many frames of the first route are still on the stack, once it is known.
        let (mut of_first, mut decisions) = (None, 0);
        loop {
            crate::hooks::checkpoint();
            let top = stack.last_mut().expect("the start is the last to be settled");
            let found = if top.tried == states.moves() {
                let Frame { state, routes: found, worse, .. } = *top;
                states.settle(&top.place, found)?;
                stack.pop();
                if of_first == Some(stack.len() + 1) {
                    of_first = Some(stack.len());
                    decisions +=
                        u32::from(worse & !reversing(stack.last().map(Frame::number)) != 0);
                }
                routes
                    .extend((state + 1).saturating_sub(routes.len()), states.budget())?
                    .fill(None);
                routes[state] = Some(found);
                found
            } else {
                top.tried += 1;
                match states.after(&top.place, top.number())? {
                    Next::Nowhere => continue,
                    Next::Worse => 0,
                    Next::Wins(_) if stops => return Ok(Report::default()),
                    Next::Wins(end) => {
                        states.win(&top.place, top.number(), &end)?;
                        of_first.get_or_insert(stack.len());
                        1
                    }
                    Next::To { place, state, is_cheaper } => match routes.get(state) {
                        Some(&Some(known)) if !is_cheaper => known,
                        _ => {
                            stack.push(
                                Frame { place, state, ..Frame::default() },
                                states.budget(),
                            )?;
                            continue;
                        }
                    },
                }
            };
            let Some(top) = stack.last_mut() else {
                assert!(found > 0, "some route has the level's par");
                return Ok(Report { optimal_routes: found, decisions, ..Report::default() });
            };
            top.routes = top.routes.saturating_add(found);
            top.worse |= u128::from(found == 0) << top.number();
        }
    }
}
