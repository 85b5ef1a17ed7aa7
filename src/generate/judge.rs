//! Finds a board's par with the solver, and counts the work of every question.

use super::draft::{Draft, EMPTY, Loose};
use super::flaws::Scratch;
use super::random::Random;
use super::target::Target;
use crate::board::{Board, Features, GoalRule, Query, Tile};
use crate::error::{Error, Result};
use crate::memory::{Boxed, TryGrow};
use crate::search::{Limit, Solver, Span, UNREACHABLE, needs_states};
use crate::simd::with_narrow_simd;

/// The answer to the first and cheapest question about a board.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    Par(u32),
    /// It has no route. This many gems and goals are out of reach even one at a time.
    Stranded(u32),
    /// The search for its route reached the board budget.
    TooHard,
}

#[derive(Default)]
pub(super) struct Judge {
    pub solver: Solver,
    costs: Vec<u32>,
    pub scratch: Scratch,
    /// How far the last search went, as far as its answer tells.
    extent: Span,
    pub work: u64,
    /// Questions that have reached the limit since a board was last judged in full.
    pub passed_over: u32,
}

impl Judge {
    /// It is boxed, because its solver is too large to move about on a small stack.
    pub fn new(draft: &Draft, board_budget: u64) -> Result<Boxed<Self>> {
        let mut judge = Boxed::<Self>::try_default()?;
        judge.solver.set_limit(Limit { work: board_budget, ..Limit::default() });
        judge.costs.try_refill(draft.size.cells(), 0)?;
        judge.extent.cells = draft.size.cells() as u32 / 4 * 3;
        Ok(judge)
    }

    /// Finds a board's par, with its loose end on the cell that gives the greatest allowed.
    pub fn reach(&mut self, draft: &Draft, target: &Target) -> Result<Reach> {
        let Some(loose) = draft.loose else { return self.reach_between_ends(draft) };
        let Self { solver, costs, .. } = self;
        match loose {
            Loose::Goal => solver.costs_from_start(&draft.board, &draft.query(), costs)?,
            Loose::Start => {
                solver.costs_to_goal(&draft.board, &draft.query(), Some(costs), None)?;
            }
        }
        self.charge_for_table(&draft.board, &draft.query());
        let par = greatest(&self.costs, &draft.occupants, target.most);
        Ok(if par == 0 { Reach::Stranded(1) } else { Reach::Par(par) })
    }

    /// Puts the loose end on a cell that has the par that [`reach`](Self::reach) just gave.
    pub fn place_loose_end(&self, draft: &mut Draft, par: u32, random: &mut Random) {
        let Some(loose) = draft.loose else { return };
        let fits = |index: usize| self.costs[index] == par && draft.occupants[index] == EMPTY;
        let index = random.find(self.costs.len(), fits).expect("some empty cell has this par");
        match loose {
            Loose::Goal => draft.goals[0] = draft.size.cell_at(index),
            Loose::Start => draft.start = draft.size.cell_at(index),
        }
    }

    fn reach_between_ends(&mut self, draft: &Draft) -> Result<Reach> {
        let stranded = draft.still.as_ref().map_or(Ok(0), |still| self.stranded(draft, still))?;
        // A lock or a closed gate can stop the ball where the still board cannot.
        let adds_rests = Features::LOCKED | Features::of_tile(Tile::GATE);
        if stranded > 0 && !draft.board.features().intersects(adds_rests) {
            return Ok(Reach::Stranded(stranded));
        }
        let (board, query) = (&draft.board, draft.query());
        let Some(par) = self.ask(draft, false, |judge| judge.solver.cost(board, &query))? else {
            return Ok(Reach::TooHard);
        };
        self.extent.depth = par.unwrap_or(self.extent.depth);
        Ok(par.filter(|&par| par > 0).map_or(Reach::Stranded(stranded), Reach::Par))
    }

    /// Counts the gems that the ball cannot pass on the still board, and 1 if it passes no goal.
    fn stranded(&mut self, draft: &Draft, still: &Board) -> Result<u32> {
        let query = draft.query().goal_rule(GoalRule::Catch);
        self.solver.costs_from_start(still, &query, &mut self.costs)?;
        self.charge_for_table(still, &query);
        let is_stranded = |index: usize| self.costs[index] == UNREACHABLE;
        let goals = draft.goals.iter().map(|&goal| draft.size.index(goal));
        let no_goal = !draft.goals.is_empty() && goals.clone().all(is_stranded);
        // The table leaves out pits, though the last gem can be taken on one.
        let gems = draft.board.tiles().zip(&self.costs).filter(|&(tile, &cost)| {
            (cost == UNREACHABLE) & tile.has(Tile::GEM) & !tile.is(Features::DROPPING)
        });
        Ok(gems.count() as u32 + u32::from(no_goal))
    }

    /// Asks the solver a question. `None` means that it is too hard.
    pub fn ask<T>(
        &mut self,
        draft: &Draft,
        analyzes: bool,
        question: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let answer = question(self);
        let (board, query) = (&draft.board, draft.query());
        self.work += match (needs_states(board, &query), analyzes) {
            _ if board.has_several_balls() => 1000 + self.solver.work_done(),
            (false, _) => self.extent.work(board, query.cost_rule, analyzes),
            // A solver's units are those of a large search. A small route is mostly setting up.
            (true, false) => 500 + 2 * self.solver.work_done(),
            (true, true) => 500 + self.solver.work_done(),
        };
        if let Err(Error::LimitReached) = answer {
            self.passed_over += 1;
            return Ok(None);
        }
        answer.map(Some)
    }

    /// Counts the table in `costs`. The clock would give different levels on different machines.
    fn charge_for_table(&mut self, board: &Board, query: &Query) {
        self.extent = Span::of_table(&self.costs, query);
        self.work += self.extent.work(board, query.cost_rule, false);
    }
}

/// The greatest cost of an empty cell that is at most `most`, or 0.
fn greatest(costs: &[u32], occupants: &[u32], most: u32) -> u32 {
    with_narrow_simd!(_simd => {
        let mut greatest = 0;
        for (&cost, &occupant) in costs.iter().zip(occupants) {
            greatest = greatest.max(if (cost <= most) & (occupant == EMPTY) { cost } else { 0 });
        }
        greatest
    })
}
