//! Searches on boards that change, or on which play has closed a goal. A *state* is the ball's
//! cell and all that it has changed.
//!
//! | Step | Files |
//! |---|---|
//! | A state becomes a few words | `encoding` |
//! | Moves become operations on those words | `runs` if plain; else `recorder` and `moves` |
//! | A small level's fewest moves | `bfs` over `successors` |
//! | Any other route | `astar`, in `stages` |
//! | A*'s lower bound | `bound`, `dominance`, `group`, `distances` and `patterns` |
//! | Choosing how to analyse | `analysis` |
//! | Analysis of few states | `listing`, into `marks` |
//! | The best routes among many | `ties` |
//! | Positions and soft-locks among many | `gems`, over `rooms` |
//! | What is out of reach | `reach` |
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
mod gems;
mod group;
mod listing;
mod marks;
mod moves;
mod patterns;
mod reach;
mod recorder;
mod rooms;
mod runs;
mod stages;
mod successors;
mod ties;
mod winning;

use super::letters::{Letters, RouteSize};
use super::limit::Budget;
use super::path::{self, Attempt};
use super::visited::Visited;
use crate::board::{Board, CostRule, Goals, Query};
use crate::error::Result;
use crate::hooks::{Search, allows};
use bfs::Bfs;
use encoding::Encoding;
use gems::Gems;
use listing::Listing;
use marks::Marks;
use reach::Reach;
use recorder::{Question, Recorder};
use runs::Runs;
use stages::Stages;
use successors::OnlyRuns;
use winning::Winning;

/// After this much work, a pattern database is likely to pay.
const BFS_WORK: u64 = 8000;

#[derive(Default)]
pub(super) struct StateSearch {
    encoding: Encoding,
    runs: Runs,
    workspace: Workspace,
}

#[derive(Default)]
struct Workspace {
    recorder: recorder::Scratch,
    visited: Visited,
    bfs: Bfs,
    stages: Stages,
    listing: Listing,
    gems: Gems,
    marks: Marks,
    reach: Reach,
}

impl StateSearch {
    #[inline(never)]
    pub fn route(
        &mut self,
        board: &Board,
        query: &Query,
        letters: Letters,
        budget: &mut Budget,
    ) -> Result<Option<RouteSize>> {
        let (workspace, question) = self.prepare(board, query, Winning::of_route(query), budget)?;
        workspace.route(question, letters, budget)
    }

    fn prepare<'a>(
        &'a mut self,
        board: &'a Board,
        query: &'a Query,
        winning: Winning,
        budget: &mut Budget,
    ) -> Result<(&'a mut Workspace, Question<'a>)> {
        let Self { encoding, runs, workspace } = self;
        encoding.reset(board, budget)?;
        runs.reset();
        if let Some(catching) = winning.catching(query).filter(|_| allows(Search::Walls)) {
            runs.find(board, encoding, catching, budget)?;
        }
        Ok((workspace, Question { board, query, winning, encoding, runs }))
    }
}

impl Workspace {
    fn route(
        &mut self,
        question: Question,
        letters: Letters,
        budget: &mut Budget,
    ) -> Result<Option<RouteSize>> {
        let Self { recorder, visited, bfs, stages, .. } = self;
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
}
