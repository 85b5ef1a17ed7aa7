//! Questions about a board.

use super::analysis::Report;
use super::choice::Searches;
use super::letters::{Letters, RouteSize};
use crate::board::{Board, Query};
use crate::error::{Error, Result};

/// The letter string of least cost, and of those the first alphabetically.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// One of `d`, `l`, `r` and `u` for each move.
    pub letters: String,
    /// Cells rolled or moves made, by the cost rule.
    pub cost: u32,
}

/// Scratch memory for questions: one for each thread, for any boards. It only grows, so a loop
/// over levels soon stops allocating.
///
/// Tables are packed row-major, and need at least `rows * cols` items.
#[derive(Default)]
pub struct Solver(Searches);

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The route from the start to a goal, if there is one.
    pub fn route(&mut self, board: &Board, query: &Query) -> Result<Option<Route>> {
        let route = Letters::collect(|letters| self.search(board, query, letters))?;
        Ok(route.map(|(letters, cost)| Route { letters, cost }))
    }

    /// As [`route`](Self::route), into a buffer. `rows * cols` bytes hold any route.
    #[inline]
    pub fn route_into(
        &mut self,
        board: &Board,
        query: &Query,
        letters: &mut [u8],
    ) -> Result<Option<RouteSize>> {
        self.search(board, query, Letters::Buffer(letters))
    }

    /// The route's cost alone, which is faster to find.
    #[inline]
    pub fn cost(&mut self, board: &Board, query: &Query) -> Result<Option<u32>> {
        Ok(self.search(board, query, Letters::Unwanted)?.map(|route| route.cost))
    }

    /// Sets `costs[c]` to the cost if cell `c` were the only goal, or to
    /// [`UNREACHABLE`](crate::UNREACHABLE). The query's goals are not read.
    #[inline]
    pub fn costs_from_start(
        &mut self,
        board: &Board,
        query: &Query,
        costs: &mut [u32],
    ) -> Result<()> {
        board.check_start(query.start)?;
        self.0.costs_from_start(board, query, fit(board, costs)?)
    }

    /// Sets `costs[c]` to the cost if cell `c` were the start, and `hints[c]` to that route's
    /// first letter, else 0. The query's start is not read.
    #[inline]
    pub fn costs_to_goal(
        &mut self,
        board: &Board,
        query: &Query,
        costs: Option<&mut [u32]>,
        hints: Option<&mut [u8]>,
    ) -> Result<()> {
        check_goals(board, query)?;
        let costs = costs.map(|costs| fit(board, costs)).transpose()?;
        let hints = hints.map(|hints| fit(board, hints)).transpose()?;
        if costs.is_none() && hints.is_none() {
            return Ok(());
        }
        self.0.costs_to_goal(board, query, costs, hints)
    }

    /// Counts optimal routes, positions and soft-locks, and sets each cell's
    /// [`mark`](crate::mark) bits.
    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        marks: Option<&mut [u8]>,
    ) -> Result<Report> {
        board.check_start(query.start)?;
        check_goals(board, query)?;
        self.0.analyze(board, query, marks.map(|marks| fit(board, marks)).transpose()?)
    }

    #[inline(always)]
    fn search(
        &mut self,
        board: &Board,
        query: &Query,
        letters: Letters,
    ) -> Result<Option<RouteSize>> {
        board.check_start(query.start)?;
        check_goals(board, query)?;
        self.0.route(board, query, letters)
    }
}

#[inline(always)]
fn check_goals(board: &Board, query: &Query) -> Result<()> {
    if query.goals.is_empty() {
        return board.loaded_size().and(Err(Error::NoGoal));
    }
    board.check_goals(query.goals)
}

#[inline(always)]
fn fit<'a, T>(board: &Board, table: &'a mut [T]) -> Result<&'a mut [T]> {
    table.get_mut(..board.extent().cells()).ok_or(Error::BufferTooSmall)
}
