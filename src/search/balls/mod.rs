//! Searches on levels with several balls. A *state* is where all the balls are. Two balls of one
//! role can swap places without changing it.
//!
//! | Step | Files |
//! |---|---|
//! | States and moves, under any rules | `states` |
//! | Par, under any rules | `astar`, with the lower bound in `distances` |
//! | Par, for one player among helpers on a small board of walls | `placings` |
//! | The route, for tilts on a small board of walls | `tilts` |
//! | The first of the best routes, and their number | `routes` |
//! | Positions and soft-locks | `listing` |
//!
//! Every step counts its work and memory against the limit.

mod astar;
mod distances;
mod listing;
mod placings;
mod routes;
mod states;
mod tilts;

use super::best_routes::BestRoutes;
use super::letters::{Letters, RouteSize};
use super::limit::Budget;
use super::list::List;
use super::visited::Visited;
use super::{Parts, Report, UNREACHABLE, mark};
use crate::board::{Board, Lineup, Query, Referee};
use crate::error::Result;
use crate::hooks::{Search, allows};
use crate::output::Output;
use astar::AStar;
use listing::Listing;
use placings::Placings;
use routes::{BestMoves, Place, Routes, mark_players, spell};
use states::States;
use tilts::Tilts;

#[derive(Default)]
pub(super) struct BallSearch {
    par: ParSearch,
    best_routes: BestRoutes<Place>,
    tilts: Tilts,
    listing: Listing,
    /// For each cell, or for none.
    marks: List<u8>,
}

#[derive(Default)]
struct ParSearch {
    visited: Visited,
    astar: AStar,
    placings: Placings,
}

/// What to do with the best moves, once par is known.
type Sequel<'a> = &'a mut dyn FnMut(&mut dyn BestMoves, u32, &mut Budget) -> Result<()>;

impl ParSearch {
    /// Finds par. If that is more than 0, it calls `then`.
    fn search<'a>(
        &'a mut self,
        (mut referee, start): (Referee<'a>, Lineup),
        query: &Query,
        then: Option<Sequel>,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let (Self { visited, astar, placings }, board) = (self, referee.board);
        if start.wins(&mut referee) {
            return Ok(Some(0));
        }
        visited.reset();
        if allows(Search::Planes) && placings::takes(board, query, &start) {
            let par = placings.search(board, query, &start, budget)?;
            if let (Some(par), Some(then)) = (par, then) {
                then(&mut placings.best_moves(visited, budget)?, par, budget)?;
            }
            return Ok(par);
        }
        let mut states = States::new(referee, query, &start, visited, budget)?;
        let par = astar.search(&mut states, query, &start, budget)?;
        if let (Some(par), Some(then)) = (par, then) {
            then(&mut astar.best_moves(states, par), par, budget)?;
        }
        Ok(par)
    }
}

impl BallSearch {
    #[inline(never)]
    pub fn route(
        &mut self,
        board: &Board,
        query: &Query,
        letters: Letters,
        budget: &mut Budget,
    ) -> Result<Option<RouteSize>> {
        let ((mut referee, lineup), names) = (begin(board, query)?, board.moves_have_names());
        if allows(Search::Planes) && tilts::takes(board, query) && !lineup.wins(&mut referee) {
            return self.tilts.route(
                (board, query, &lineup),
                &mut self.par.visited,
                letters,
                budget,
            );
        } else if matches!(letters, Letters::Unwanted) {
            let par = self.par.search((referee, lineup), query, None, budget)?;
            return Ok(par.map(|cost| RouteSize { moves: 0, cost }));
        }
        let (mut letters, mut written) = (letters, 0);
        let mut write = |best: &mut dyn BestMoves, _, budget: &mut Budget| {
            let (moves, size) = (lineup.moves(names), board.extent());
            let routes = &mut Routes { best, budget, moves, size, marks: &mut [] };
            written = spell(
                self.best_routes.first(routes, Place { lineup, cost: 0 })?,
                names,
                &mut letters,
            )?;
            Ok(())
        };
        let par = self.par.search((referee, lineup), query, Some(&mut write), budget)?;
        Ok(par.map(|cost| RouteSize { moves: written, cost }))
    }

    #[inline(never)]
    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        parts: Parts,
        cell_marks: Option<Output<u8>>,
        budget: &mut Budget,
    ) -> Result<Report> {
        let Self { par, best_routes, listing, marks, .. } = self;
        let ((referee, lineup), size) = (begin(board, query)?, board.extent());
        marks.reset();
        let needs_marks = cell_marks.is_some() || parts.need_positions();
        let marks = marks.renew(if needs_marks { size.cells() } else { 0 }, budget)?;
        marks.fill(0);
        let (mut report, mut may_be_won) = (Report::default(), true);
        if parts.need_positions() {
            par.visited.reset();
            let states = &mut States::new(referee, query, &lineup, &mut par.visited, budget)?;
            may_be_won = listing.mark(states, &lineup, marks, budget)?;
        }
        let mut count = |best: &mut dyn BestMoves, par, budget: &mut Budget| {
            let moves = lineup.moves(board.moves_have_names());
            let routes = &mut Routes { best, budget, moves, size, marks };
            report = best_routes.count(routes, Place { lineup, cost: 0 }, par)?;
            Ok(())
        };
        if parts.need_routes()
            && may_be_won
            && par.search(begin(board, query)?, query, Some(&mut count), budget)? == Some(0)
        {
            report = Report::WON;
            mark_players(&lineup, mark::OPTIMAL, size, marks);
        }
        if let Some(mut cell_marks) = cell_marks {
            cell_marks.write(0, marks);
        }
        Ok(report.counting(marks))
    }

    /// Whether no player could get to a goal even if it could stop wherever it liked.
    pub fn are_goals_out_of_reach(
        &mut self,
        board: &Board,
        query: &Query,
        budget: &mut Budget,
    ) -> Result<bool> {
        let distances = &mut self.par.astar.distances;
        distances.find(board, query, budget)?;
        let lineup = begin(board, query)?.1;
        Ok(lineup.cells_of(lineup.players).all(|cell| distances.of(board, cell) == UNREACHABLE)
            && lineup.on_board & lineup.players != 0)
    }
}

fn begin<'a>(board: &'a Board, query: &'a Query) -> Result<(Referee<'a>, Lineup)> {
    let mut referee = Referee::start(board, query, None)?;
    let start = Lineup::at_start(&mut referee, query.start);
    Ok((referee, start))
}
