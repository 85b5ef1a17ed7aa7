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
//! | Analysis of few states | `listing`, into `marks` |
//! | The best routes among many | `ties` |
//! | Positions and soft-locks among many | `gems`, over `rooms` |
//! | What is out of reach | `reach` |
//!
//! Every step counts its work and memory against the limit.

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
use super::{Parts, Report, mark};
use crate::board::{Board, Cell, CostRule, Goals, Query};
use crate::error::Result;
use crate::hooks::{Search, allows};
use crate::output::Output;
use bfs::Bfs;
use encoding::Encoding;
use gems::Gems;
use listing::Listing;
use marks::Marks;
use moves::Moves;
use reach::Reach;
use recorder::{Question, Recorder};
use runs::Runs;
use stages::Stages;
use successors::OnlyRuns;
use ties::Solved;
use winning::Winning;

/// After this much work, a pattern database is likely to pay.
const BFS_WORK: u64 = 8000;
/// Listing is the quickest analysis of a level with this many states, or gems.
const FEW_STATES: usize = 48;
const FEW_GEMS: usize = 2;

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

    #[inline(never)]
    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        parts: Parts,
        marks: Option<Output<u8>>,
        budget: &mut Budget,
    ) -> Result<Report> {
        self.workspace.marks.reset();
        let (mut report, mut lacks_routes) = (Report::default(), true);
        if parts.need_positions() || !allows(Search::Walls) {
            let (workspace, question) =
                self.prepare(board, query, Winning::of_analysis(query), budget)?;
            (report, lacks_routes) = workspace.mark_positions(question, parts, budget)?;
        }
        if parts.need_routes() && lacks_routes {
            let (workspace, question) =
                self.prepare(board, query, Winning::of_route(query), budget)?;
            let routes =
                workspace.count_routes(question, marks.is_some() && parts.routes, budget)?;
            report =
                Report { positions: report.positions, soft_locks: report.soft_locks, ..routes };
        }
        marks.into_iter().for_each(|marks| self.workspace.marks.write(marks));
        Ok(report)
    }

    /// Adds the gems and goals that are plainly out of reach to `cells`.
    #[inline(never)]
    pub fn out_of_reach(
        &mut self,
        board: &Board,
        query: &Query,
        cells: &mut Vec<Cell>,
        budget: &mut Budget,
    ) -> Result<()> {
        let (workspace, question) =
            self.prepare(board, query, Winning::of_analysis(query), budget)?;
        let recorder = &mut Recorder::new(question, &mut workspace.recorder, budget)?;
        workspace.reach.missed(recorder, board, query, cells)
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
    /// Also says whether the report still lacks the routes.
    fn mark_positions(
        &mut self,
        question: Question,
        parts: Parts,
        budget: &mut Budget,
    ) -> Result<(Report, bool)> {
        let Self { recorder, visited, listing, gems, marks, .. } = self;
        let (recorder, encoding) =
            (&mut Recorder::new(question, recorder, budget)?, question.encoding);
        let (start, count) = (recorder.moves.effect(Moves::ONTO_START), encoding.gems.len());
        let has_only_gems = encoding.things() == count && !encoding.has_all_gems(start, start);
        // Finding where each gem can be the last takes about as long as listing this many.
        let for_last_gems =
            if parts.positions { count.saturating_mul(count * encoding.words / 16) } else { 0 };
        let most_states = match (allows(Search::Walls) && has_only_gems, allows(Search::Planes)) {
            (true, true) if count > FEW_GEMS => FEW_STATES.saturating_add(for_last_gems),
            (true, false) => 0,
            _ => usize::MAX,
        };
        let mut listed = listing.run(recorder, visited, marks, most_states)?;
        if listed.is_none() && !gems.mark(recorder, parts, marks)? {
            listed = listing.run(recorder, visited, marks, usize::MAX)?;
        }
        Ok((marks.keep(recorder, listed.unwrap_or_default())?, listed.is_none()))
    }

    fn count_routes(
        &mut self,
        question: Question,
        wants_marks: bool,
        budget: &mut Budget,
    ) -> Result<Report> {
        let Self { recorder, visited, stages, marks, .. } = self;
        let (recorder, query) = (&mut Recorder::new(question, recorder, budget)?, question.query);
        visited.reset();
        let report = match stages.search(recorder, visited, false)?.map(|found| found.cost) {
            None => Report::default(),
            Some(0) => {
                marks.of_positions(recorder)?[Moves::START as usize] = mark::OPTIMAL;
                Report::WON
            }
            Some(par) => {
                let marks = wants_marks.then_some(&mut *marks);
                stages.count_routes(Solved { query, recorder, visited, marks, par })?
            }
        };
        marks.keep(recorder, report)
    }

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
