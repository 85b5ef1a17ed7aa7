//! Measures a board with the solver, and counts the work that this takes.

use super::draft::{Draft, EMPTY, Loose, Placed, Thing};
use super::orders::Orders;
use super::random::Random;
use super::request::Demands;
use super::target::Target;
use crate::board::{Board, Features, Flags, GoalRule, Query, Step, Tile};
use crate::error::{Error, Result};
use crate::memory::TryGrow;
use crate::search::{Limit, Solver, Span, UNREACHABLE, mark, needs_states};
use crate::simd::with_narrow_simd;

const WORK_PER_STEP: u64 = 10;

/// The answer to the first and cheapest question about a board.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    Par(u32),
    /// It has no route, or one that is too hard to find. This many gems and goals are out of reach
    /// even one at a time.
    Stranded(u32),
}

/// The demands that a solvable board misses.
#[derive(Clone, Copy, Default)]
pub(super) struct Flaws {
    pub unmet: Demands,
    /// How badly: about 8 for each thing to put right.
    pub weight: u32,
}

impl Flaws {
    fn add(&mut self, demand: Demands, weight: u32) {
        self.unmet = self.unmet | demand.only_if(weight > 0);
        self.weight += weight;
    }
}

#[derive(Default)]
pub(super) struct Judge {
    solver: Solver,
    costs: Vec<u32>,
    marks: Vec<u8>,
    trail: Vec<Step>,
    orders: Orders,
    /// For each piece, whether the best route uses it.
    used: Vec<bool>,
    /// How far the last search went, as far as its answer tells.
    extent: Span,
    pub work: u64,
    /// Questions that have reached the limit since a board was last judged in full.
    pub passed_over: u32,
}

impl Judge {
    pub fn new(draft: &Draft, board_budget: u64) -> Result<Self> {
        let mut judge = Self::default();
        judge.solver.set_limit(Limit { work: board_budget, ..Limit::default() });
        judge.costs.try_refill(draft.size.cells(), 0)?;
        judge.marks.try_refill(draft.size.cells(), 0)?;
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
        let par = self.ask(draft, false, |judge| judge.solver.cost(board, &query))?.flatten();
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

    /// What a solvable board misses, or `None` if that is too hard to find out.
    pub fn flaws(&mut self, draft: &Draft, demands: Demands) -> Result<Option<Flaws>> {
        let (board, query, mut flaws) = (&draft.board, draft.query(), Flaws::default());
        let wanted = |demand, weight: u32| if demands.contains(demand) { weight } else { 0 };
        let doublings = |routes: u64| (routes - 1).checked_ilog2().map_or(0, |log| log + 1);
        if demands.contains(Demands::ONE_ROUTE) && board.moves_have_names() {
            let Some(routes) = self.routes_but_for_order(draft, &query)? else { return Ok(None) };
            flaws.add(Demands::ONE_ROUTE, 4 * doublings(routes));
        } else if demands.contains(Demands::ONE_ROUTE) || demands.contains(Demands::NO_SOFT_LOCKS) {
            let analyze =
                |judge: &mut Self| judge.solver.analyze(board, &query, Some(&mut judge.marks));
            let Some(report) = self.ask(draft, true, analyze)? else { return Ok(None) };
            flaws.add(
                Demands::ONE_ROUTE,
                wanted(Demands::ONE_ROUTE, 4 * doublings(report.optimal_routes)),
            );
            let traps = report.soft_locks.checked_ilog2().map_or(0, |log| 6 + log);
            flaws.add(Demands::NO_SOFT_LOCKS, wanted(Demands::NO_SOFT_LOCKS, traps));
        }
        if demands.contains(Demands::ALL_USED) {
            let Some(unused) = self.unused(draft, &query)? else { return Ok(None) };
            flaws.add(Demands::ALL_USED, 8 * unused);
        }
        self.passed_over = 0;
        Ok(Some(flaws))
    }

    /// About how many best routes there are, if the same moves in another order count as one.
    /// It is 1 only if that is exact.
    fn routes_but_for_order(&mut self, draft: &Draft, query: &Query) -> Result<Option<u64>> {
        let count = |judge: &mut Self| judge.solver.count_routes(&draft.board, query);
        let Some(routes) = self.ask(draft, false, count)? else { return Ok(None) };
        let orders =
            self.orders.count(&draft.board, query, self.solver.last_letters(), &mut self.work)?;
        Ok(orders.map(|orders| routes.div_ceil(orders)))
    }

    /// One of the soft-locks that [`flaws`](Self::flaws) just found.
    pub fn soft_lock(&self, random: &mut Random) -> Option<usize> {
        random.find(self.marks.len(), |index| self.marks[index] & mark::SOFT_LOCK != 0)
    }

    fn unused(&mut self, draft: &Draft, query: &Query) -> Result<Option<u32>> {
        if self.ask(draft, false, |judge| judge.solver.trace(&draft.board, query))?.is_none() {
            return Ok(None);
        }
        draft.board.play_with_trail(query, self.solver.last_letters(), &mut self.trail)?;
        self.work += WORK_PER_STEP * self.trail.len() as u64 + 2 * draft.pieces.len() as u64;
        self.used.try_refill(draft.pieces.len(), false)?;
        for step in &self.trail {
            if let Some(ball) = draft.balls.iter().find(|ball| ball.name == step.ball) {
                self.used[draft.occupants[draft.size.index(ball.at)] as usize] = true;
            }
            let piece = draft.occupants[draft.size.index(step.at)] as usize;
            if let Some(used) = self.used.get_mut(piece).filter(|_| piece >= draft.balls.len()) {
                let tile = draft.board.tile(step.at);
                *used |= !tile.is(Features::TURNING) || tile.turn(step.heading) != step.heading;
            }
        }
        let ignored = draft.pieces.iter().zip(&self.used).filter(|&(_, &used)| !used);
        Ok(Some(ignored.filter(|&(piece, _)| must_be_used(piece)).count() as u32))
    }

    /// Asks the solver a question. `None` means that it is too hard.
    fn ask<T>(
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

fn must_be_used(piece: &Placed) -> bool {
    match piece.thing {
        Thing::Tile(tile) => {
            let is_obstacle = [Tile::WALL, Tile::PIT].contains(&tile.kind());
            !is_obstacle && tile.without(Flags::SIDES) != Tile::ICE
        }
        Thing::Portal(_) | Thing::Ball(_) => true,
        Thing::Start | Thing::Goal => false,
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
