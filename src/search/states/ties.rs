//! Counts the best routes over the states that A* has opened, and those that tie with its route.
//!
//! The bound is consistent. So A* has the least cost of each state whose total is under par, and
//! any other state that a route reaches within par is reached at its least cost.

use super::astar::AStar;
use super::bound::Bound;
use super::marks::Marks;
use super::moves::Moves;
use super::recorder::Recorder;
use super::winning::Winning;
use crate::board::{GoalRule, Heading, Query};
use crate::error::Result;
use crate::search::best_routes::{BestRoutes, BestStates, Next};
use crate::search::limit::Budget;
use crate::search::list::List;
use crate::search::visited::Visited;
use crate::search::{Report, mark};

const WORK_PER_MOVE: usize = 12;

#[derive(Clone, Copy, Default)]
struct Place {
    state: u32,
    /// The number that the count knows it by: its state's or, if there are any, its whole state's.
    counted: u32,
    position: u32,
    cost: u32,
    summary: u32,
}

#[derive(Default)]
pub(super) struct Ties {
    best_routes: BestRoutes<Place>,
    scratch: Scratch,
}

#[derive(Default)]
struct Scratch {
    /// For each state, its least cost, or `None` once it is known to be on no best route.
    costs: List<Option<u32>>,
    /// The states with their dropped gems. Those cannot change whether a move wins, but they can
    /// change on which cell it takes the last gem.
    whole: Visited,
}

/// A level whose par A* has just found.
pub(super) struct Solved<'a, 'b> {
    pub query: &'a Query<'a>,
    pub recorder: &'a mut Recorder<'b>,
    pub visited: &'a mut Visited,
    pub marks: Option<&'a mut Marks>,
    pub par: u32,
}

impl Ties {
    /// Keeps the whole state of the start. It must come before the search, which can drop gems.
    pub fn begin(&mut self, Recorder { moves, encoding, budget, .. }: &mut Recorder) -> Result<()> {
        let whole = &mut self.scratch.whole;
        whole.reset();
        whole.restart(encoding.words, budget)?;
        whole.insert(0, encoding.change(moves.effect(Moves::ONTO_START)), budget).map(drop)
    }

    #[inline(always)]
    pub fn count(&mut self, level: Solved, astar: &AStar, bound: impl Bound) -> Result<Report> {
        let Self { best_routes, scratch } = self;
        let (recorder, par) = (&mut *level.recorder, level.par);
        scratch.costs.reset();
        for cost in astar.costs() {
            scratch.costs.push(Some(cost), recorder.budget)?;
        }
        let is_whole = level.marks.is_some() && Winning::of_route(level.query) == Winning::LastGem;
        let summary = bound.summary_after(bound.summary_at_start(), Moves::ONTO_START);
        let start = Place { state: 1, counted: 1, position: Moves::START, cost: 0, summary };
        best_routes.count(&mut Walk { level, scratch, bound, is_whole }, start, par)
    }
}

struct Walk<'a, 'b, 'c, B> {
    level: Solved<'a, 'b>,
    scratch: &'c mut Scratch,
    bound: B,
    is_whole: bool,
}

impl<B: Bound> BestStates for Walk<'_, '_, '_, B> {
    type Place = Place;

    fn budget(&mut self) -> &mut Budget {
        self.level.recorder.budget
    }

    fn moves(&self) -> usize {
        4
    }

    #[inline(always)]
    fn after(&mut self, from: &Place, heading: usize) -> Result<Next<Place>> {
        let Self { level: Solved { recorder, visited, par, .. }, scratch, bound, .. } = self;
        if !recorder.moves.are_rolled(from.position) {
            recorder.roll_moves(from.position)?;
        }
        let Recorder { moves, encoding, budget, .. } = recorder;
        budget.work(WORK_PER_MOVE + bound.work())?;
        let (tree, state) = (
            moves.positions[from.position as usize].moves[heading],
            visited.state(from.state as usize),
        );
        let transition = moves.follow(tree, state, encoding, budget)?;
        let (step, effect) = (moves.transitions[transition], moves.effect(transition));
        let (cost, summary) =
            (from.cost + step.cost, bound.summary_after(from.summary, transition));
        let mut place = Place { position: step.to, cost, summary, ..*from };
        if step.wins && encoding.has_all_gems(state, effect) {
            return Ok(if cost == *par { Next::Wins(place) } else { Next::Worse });
        } else if step.to == Moves::NOWHERE {
            return Ok(Next::Nowhere);
        } else if bound.cost(step.to, summary).is_none_or(|to_go| cost + to_go.max(1) > *par) {
            return Ok(Next::Worse);
        }
        budget.work(2 * visited.work_per_state())?;
        let (mut state, is_new) =
            visited.insert(from.state as usize, encoding.change(effect), budget)?;
        scratch.costs.extend(usize::from(is_new), budget)?.fill(Some(cost));
        if scratch.costs[state] != Some(cost) {
            return Ok(Next::Worse);
        }
        place.state = state as u32;
        if self.is_whole {
            budget.work(2 * scratch.whole.work_per_state())?;
            state = scratch.whole.insert(from.counted as usize, encoding.change(effect), budget)?.0;
        }
        place.counted = state as u32;
        Ok(Next::To { place, state, is_cheaper: false })
    }

    fn settle(&mut self, place: &Place, routes: u64) -> Result<()> {
        if routes == 0 {
            self.scratch.costs[place.state as usize] = None;
        } else if let Some(marks) = &mut self.level.marks {
            marks.of_positions(self.level.recorder)?[place.position as usize] = mark::OPTIMAL;
        }
        Ok(())
    }

    fn win(&mut self, from: &Place, heading: usize, end: &Place) -> Result<()> {
        let Solved { query, recorder, visited, marks: Some(marks), .. } = &mut self.level else {
            return Ok(());
        };
        if query.goal_rule == GoalRule::Rest {
            return self.settle(end, 1);
        }
        // A search for a route does not keep the cell on which a move is caught.
        let states = if self.is_whole { &self.scratch.whole } else { &**visited };
        let cell = recorder
            .catch(states.state(from.counted as usize), Heading::from_bits(heading as u32))?;
        marks.add(cell as u32, mark::OPTIMAL, recorder.budget)
    }
}
