//! Once par is known, finds the first route that has it, and counts them all.
//!
//! It is a depth-first search in alphabetical order, with the balls under their own names. Each
//! state remembers how many routes go on from it, so none is searched twice.

use crate::board::{Ball, Heading, Lineup};
use crate::error::Result;
use crate::search::letters::{Letters, RouteSize};
use crate::search::limit::Budget;
use crate::search::list::List;

/// At least the states that are on a best route. None of them leads back to itself.
pub(super) trait BestStates {
    /// Makes a move. They are numbered in alphabetical order, with four for each ball.
    fn after(&mut self, from: &Place, number: usize, budget: &mut Budget) -> Result<Next>;
}

/// A lineup, and a number that its [`BestStates`] keeps with it. That is 0 at the start.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub lineup: Lineup,
    pub note: u32,
}

#[expect(clippy::large_enum_variant, reason = "it is returned, and never stored")]
pub(super) enum Next {
    /// The move is on no best route.
    Dead,
    /// It ends a best route.
    Wins,
    /// It may be on one. `is_cheaper` says that what was learnt about the state no longer holds.
    To { place: Place, state: usize, is_cheaper: bool },
}

/// A place on the route so far.
#[derive(Clone, Copy, Default)]
struct Frame {
    place: Place,
    state: usize,
    /// How many of its moves have been tried, and the routes that those begin.
    tried: usize,
    routes: u64,
}

#[derive(Default)]
pub(super) struct BestRoutes {
    stack: List<Frame>,
    /// For each state that has been searched.
    routes: List<Option<u64>>,
}

/// What is asked about the best routes of a level.
pub(super) struct Question<'a, 'b> {
    pub start: &'a Lineup,
    /// Whether a move has a ball's name.
    pub names: bool,
    pub letters: Letters<'b>,
    /// Gets the number of best routes, saturating.
    pub count: Option<&'a mut u64>,
}

impl Question<'_, '_> {
    pub fn needs_only_par(&self) -> bool {
        matches!(self.letters, Letters::Unwanted) && self.count.is_none()
    }
}

impl BestRoutes {
    pub fn find(
        &mut self,
        states: &mut dyn BestStates,
        par: u32,
        mut question: Question,
        budget: &mut Budget,
    ) -> Result<RouteSize> {
        let Self { stack, routes } = self;
        let (moves, mut first) = (question.start.moves(question.names), None);
        stack.reset();
        routes.reset();
        let place = Place { lineup: *question.start, note: 0 };
        stack.push(Frame { place, ..Frame::default() }, budget)?;
        while let Some(top) = stack.last_mut() {
            crate::hooks::checkpoint();
            let found = if top.tried == moves {
                let Frame { state, routes: found, .. } = *top;
                stack.pop();
                remember(routes, state, found, budget)?;
                found
            } else {
                top.tried += 1;
                match states.after(&top.place, top.tried - 1, budget)? {
                    Next::Dead => continue,
                    Next::Wins => 1,
                    Next::To { place, state, is_cheaper } => match routes.get(state) {
                        Some(&Some(known)) if !is_cheaper => known,
                        _ => {
                            stack.push(Frame { place, state, tried: 0, routes: 0 }, budget)?;
                            continue;
                        }
                    },
                }
            };
            if found > 0 && first.is_none() {
                first = Some(spell(stack, question.names, &mut question.letters)?);
            }
            match (stack.last_mut(), &mut question.count) {
                (_, None) if first.is_some() => break,
                (Some(top), _) => top.routes = top.routes.saturating_add(found),
                (None, count) => count.iter_mut().for_each(|count| **count = found),
            }
        }
        Ok(RouteSize { moves: first.expect("some route has the level's par"), cost: par })
    }
}

fn remember(
    routes: &mut List<Option<u64>>,
    state: usize,
    found: u64,
    budget: &mut Budget,
) -> Result<()> {
    routes.extend((state + 1).saturating_sub(routes.len()), budget)?.fill(None);
    routes[state] = Some(found);
    Ok(())
}

/// Writes the last move that each frame tried, and returns how many letters they have.
fn spell(stack: &[Frame], names: bool, letters: &mut Letters) -> Result<usize> {
    let width = 1 + usize::from(names);
    if let Some(mut room) = letters.room(width * stack.len())? {
        for (index, number) in stack.iter().map(|frame| frame.tried - 1).enumerate() {
            let both = [Ball::name_of(number / 4), Heading::from_bits(number as u32).letter()];
            room.write(width * index, &both[2 - width..]);
        }
    }
    Ok(width * stack.len())
}
