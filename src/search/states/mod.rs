//! Searches on boards that change, or on which play has closed a goal. A *state* is the ball's
//! cell and all that it has changed.
//!
//! | Step | Files |
//! |---|---|
//! | A state becomes a few words | `encoding` |
//! | Moves become operations on those words | `runs` if plain; else `recorder` and `moves` |
//! | A small level's fewest moves | `bfs` over `successors` |
//! | Any other route | `astar` and `visited`, in `stages` |
//! | A*'s lower bound | `bound`, `dominance`, `group`, `distances` and `patterns` |
//! | Analysis | `analysis` |
//!
//! Every step counts its work and memory against the limit.

mod analysis;
mod astar;
mod bfs;
mod bound;
mod cell_table;
mod distances;
mod dominance;
mod encoding;
mod group;
mod moves;
mod patterns;
mod recorder;
mod runs;
mod stages;
mod successors;
mod visited;
mod winning;

use super::Report;
use super::letters::{Letters, RouteSize};
use super::limit::{Budget, Limit};
use super::path::{self, Attempt};
use crate::board::{Board, CostRule, Goals, Query};
use crate::error::Result;
use crate::hooks::{Search, allows};
use crate::output::Output;
use analysis::Analysis;
use bfs::Bfs;
use encoding::Encoding;
use recorder::{Question, Recorder};
use runs::Runs;
use stages::Stages;
use successors::OnlyRuns;
use visited::Visited;
use winning::Winning;

/// After this much work, a pattern database is likely to pay.
const BFS_WORK: u64 = 8000;

/// Memory is kept for the next question unless this one used more. Otherwise what several large
/// questions left could add up to more than the limit.
const MOST_BYTES_KEPT: u64 = 8 << 20;

#[derive(Default)]
pub(super) struct StateSearch {
    pub limit: Limit,
    encoding: Encoding,
    runs: Runs,
    workspace: Workspace,
}

#[derive(Default)]
struct Workspace {
    budget: Budget,
    recorder: recorder::Scratch,
    visited: Visited,
    bfs: Bfs,
    stages: Stages,
    analysis: Analysis,
}

impl StateSearch {
    pub fn work_done(&self) -> u64 {
        self.workspace.budget.work_done()
    }

    #[inline(never)]
    pub fn route(
        &mut self,
        board: &Board,
        query: &Query,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        self.ask(board, query, Winning::of_route(query), |workspace, question| {
            workspace.route(question, letters)
        })
    }

    #[inline(never)]
    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        marks: Option<Output<u8>>,
    ) -> Result<Report> {
        self.ask(board, query, Winning::of_analysis(query), |workspace, question| {
            workspace.analyze(question, marks)
        })
    }

    #[inline(always)]
    fn ask<T>(
        &mut self,
        board: &Board,
        query: &Query,
        winning: Winning,
        answer: impl FnOnce(&mut Workspace, Question) -> Result<T>,
    ) -> Result<T> {
        self.workspace.budget = Budget::new(self.limit);
        let result = self.prepare(board, query, winning).and_then(|()| {
            let (encoding, runs) = (&self.encoding, &self.runs);
            answer(&mut self.workspace, Question { board, query, winning, encoding, runs })
        });
        if self.workspace.budget.bytes_used() > MOST_BYTES_KEPT {
            self.free_memory();
        }
        result
    }

    fn prepare(&mut self, board: &Board, query: &Query, winning: Winning) -> Result<()> {
        self.encoding.reset(board, &mut self.workspace.budget)?;
        self.runs.reset();
        match winning.catching(query).filter(|_| allows(Search::Walls)) {
            Some(catching) => {
                self.runs.find(board, &self.encoding, catching, &mut self.workspace.budget)
            }
            None => Ok(()),
        }
    }

    #[cold]
    fn free_memory(&mut self) {
        let workspace = Workspace {
            budget: std::mem::take(&mut self.workspace.budget),
            ..Workspace::default()
        };
        *self = Self { limit: self.limit, workspace, ..Self::default() };
    }
}

impl Workspace {
    fn route(&mut self, question: Question, letters: Letters) -> Result<Option<RouteSize>> {
        let Self { budget, recorder, visited, bfs, stages, .. } = self;
        let Question {
            board, query: &Query { start, goals, cost_rule, .. }, encoding, runs, ..
        } = question;
        let is_small = cost_rule == CostRule::Moves
            && encoding.bits <= bfs::MOST_BITS
            && allows(Search::Walls);
        if is_small && runs.has_every_move {
            let mut moves =
                OnlyRuns { runs, budget, size: board.extent(), start, goals: Goals::new(goals) };
            if let Attempt::Ended(found) = bfs.search(&mut moves, encoding, BFS_WORK)? {
                return path::write(found, |state| bfs.path_to(state), letters);
            }
        }
        let recorder = &mut Recorder::new(question, recorder, budget)?;
        if is_small
            && !runs.has_every_move
            && let Attempt::Ended(found) = bfs.search(recorder, encoding, BFS_WORK)?
        {
            return path::write(found, |state| bfs.path_to(state), letters);
        }
        // A small level gets here only if the breadth-first search gave up.
        visited.reset();
        let found = stages.search(recorder, visited, is_small)?;
        path::write(found, |state| stages.path_to(state), letters)
    }

    fn analyze(&mut self, question: Question, marks: Option<Output<u8>>) -> Result<Report> {
        let mut recorder = Recorder::new(question, &mut self.recorder, &mut self.budget)?;
        self.visited.reset();
        self.analysis.run(&mut recorder, &mut self.visited, marks)
    }
}
