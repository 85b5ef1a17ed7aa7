//! Searches on levels with several balls. A *state* is where all the balls are. Two balls of one
//! role can swap places without changing it.
//!
//! | Step | Files |
//! |---|---|
//! | States and moves, under any rules | `states` |
//! | Par, under any rules | `astar`, with the lower bound in `distances` |
//! | Par, for one player among helpers on a small board of walls | `placings` |
//! | The first of the best routes, and their number | `best_routes` |
//! | Analysis | `analysis` |
//!
//! Every step counts its work and memory against the limit.

mod analysis;
mod astar;
mod best_routes;
mod distances;
mod placings;
mod states;

use super::Report;
use super::letters::{Letters, RouteSize};
use super::limit::Budget;
use super::visited::Visited;
use crate::board::{Board, Lineup, Query, Referee};
use crate::error::Result;
use crate::hooks::{Search, allows};
use crate::output::Output;
use analysis::Analysis;
use astar::AStar;
use best_routes::{BestRoutes, Question};
use placings::Placings;
use states::States;

#[derive(Default)]
pub(super) struct BallSearch {
    visited: Visited,
    astar: AStar,
    placings: Placings,
    best_routes: BestRoutes,
    analysis: Analysis,
}

impl BallSearch {
    /// Finds the route, and sets `count` to the number of routes that cost as little.
    #[inline(never)]
    pub fn route(
        &mut self,
        board: &Board,
        query: &Query,
        letters: Letters,
        count: Option<&mut u64>,
        budget: &mut Budget,
    ) -> Result<Option<RouteSize>> {
        let Self { visited, astar, placings, best_routes, .. } = self;
        let mut referee = Referee::start(board, query, None)?;
        let start = Lineup::at_start(&mut referee, query.start);
        if start.has_won(board.win_rule(), |cell| referee.wins_on(cell)) {
            count.into_iter().for_each(|count| *count = 1);
            return Ok(Some(RouteSize { moves: 0, cost: 0 }));
        }
        let question = Question { start: &start, names: board.moves_have_names(), letters, count };
        visited.reset();
        if allows(Search::Planes) && placings::takes(board, query, &start) {
            match placings.search(board, query, &start, budget)? {
                Some(par) if !question.needs_only_par() => {
                    let best = &mut placings.best_states(visited, budget)?;
                    best_routes.find(best, par, question, budget).map(Some)
                }
                par => Ok(par.map(|cost| RouteSize { moves: 0, cost })),
            }
        } else {
            let mut states = States::new(referee, query, &start, visited, budget)?;
            match astar.search(&mut states, query, &start, budget)? {
                Some(par) if !question.needs_only_par() => {
                    let best = &mut astar.best_states(states, par);
                    best_routes.find(best, par, question, budget).map(Some)
                }
                par => Ok(par.map(|cost| RouteSize { moves: 0, cost })),
            }
        }
    }

    #[inline(never)]
    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        marks: Option<Output<u8>>,
        budget: &mut Budget,
    ) -> Result<Report> {
        let mut referee = Referee::start(board, query, None)?;
        let start = Lineup::at_start(&mut referee, query.start);
        self.visited.reset();
        let mut states = States::new(referee, query, &start, &mut self.visited, budget)?;
        self.analysis.run(&mut states, &start, marks, budget)
    }
}
