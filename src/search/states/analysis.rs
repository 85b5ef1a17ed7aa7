//! Finds each part of an analysis in the cheapest way that is exact for the level.

use super::moves::Moves;
use super::recorder::{Question, Recorder};
use super::ties::Solved;
use super::winning::Winning;
use super::{StateSearch, Workspace};
use crate::board::{Board, Cell, Query};
use crate::error::Result;
use crate::hooks::{Search, allows};
use crate::output::Output;
use crate::search::limit::Budget;
use crate::search::{Parts, Report, mark};

/// Listing is the quickest analysis of a level with this many states, or gems.
const FEW_STATES: usize = 48;
const FEW_GEMS: usize = 2;

impl StateSearch {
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
        if wants_marks {
            stages.ties.begin(recorder)?;
        }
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
}
