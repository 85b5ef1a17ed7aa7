//! Questions about a board.

use super::UNREACHABLE;
use super::analysis::{Parts, Report};
use super::choice::Searches;
use super::letters::{Letters, RouteSize};
use super::limit::Limit;
use crate::board::{Board, Cell, GameStatus, Heading, Query};
use crate::error::{Error, Result};
use crate::memory::{TryGrow, sort};
use crate::output::Output;
use std::fmt;

/// The letter string of least cost, and of those the first alphabetically.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// One of `d`, `l`, `r` and `u` for each move. Where several balls move one at a time, each
    /// follows a ball's name.
    pub letters: String,
    /// Cells rolled or moves made, by the cost rule.
    pub cost: u32,
}

/// The first move of a cell's route, in a table of hints. In memory it is that letter, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Hint(pub(crate) u8);

impl Hint {
    /// That of a goal, and of a cell that has no route.
    pub const NONE: Self = Self(0);

    /// The move to make, if there is one.
    pub const fn heading(self) -> Option<Heading> {
        Heading::from_letter(self.0)
    }
}

/// Scratch memory for questions: one for each thread, for any boards. It only grows, so a loop
/// over levels soon stops allocating.
///
/// Tables are packed row-major, and need at least `rows * cols` items. Every question refuses a
/// board that is not loaded, and a start or goal that it reads and that is missing, outside the
/// board or blocked; it may also run out of memory. The solver is usable after any error.
#[derive(Default)]
pub struct Solver {
    searches: Searches,
    /// The last route's letters, then whatever a longer one left.
    letters: Vec<u8>,
    moves: usize,
    /// All the marks that a search gave, when only some are wanted.
    marks: Vec<u8>,
    out_of_reach: Vec<Cell>,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// How much a question may spend on a board that [changes](Board::changes) or has several balls.
    pub fn limit(&self) -> Limit {
        self.searches.limit
    }

    /// Sets that, for all later questions.
    pub fn set_limit(&mut self, limit: Limit) {
        self.searches.limit = limit;
    }

    /// The work that the last such question counted against the limit.
    pub fn work_done(&self) -> u64 {
        self.searches.budget.work_done()
    }

    /// The route from the start to a goal, if there is one.
    ///
    /// # Errors
    /// Those of [every question](Self), and [`Error::LimitReached`] where there is a [limit](Self::limit).
    pub fn route(&mut self, board: &Board, query: &Query) -> Result<Option<Route>> {
        let Some(RouteSize { cost, .. }) = self.trace(board, query)? else { return Ok(None) };
        let mut letters = String::new();
        letters.try_reserve_exact(self.moves)?;
        letters.push_str(self.last_route());
        Ok(Some(Route { letters, cost }))
    }

    /// As [`route`](Self::route), into a buffer. One that is too short is left as it was, and
    /// [`last_route`](Self::last_route) then has the letters.
    ///
    /// # Errors
    /// As [`route`](Self::route).
    #[inline]
    pub fn route_into(
        &mut self,
        board: &Board,
        query: &Query,
        letters: &mut [u8],
    ) -> Result<Option<RouteSize>> {
        let route = self.trace(board, query)?;
        if let Some(room) = letters.get_mut(..self.moves) {
            room.copy_from_slice(self.last_letters());
        }
        Ok(route)
    }

    /// The letters of the last route that was asked for. They are empty if there was none.
    pub fn last_route(&self) -> &str {
        str::from_utf8(self.last_letters()).expect("letters are ASCII")
    }

    /// The route's cost alone, which is faster to find.
    ///
    /// # Errors
    /// As [`route`](Self::route).
    #[inline]
    pub fn cost(&mut self, board: &Board, query: &Query) -> Result<Option<u32>> {
        Ok(find_route(&mut self.searches, board, query, Letters::Unwanted)?.map(|route| route.cost))
    }

    /// The least cost from the board's own start, by its own goals and rules.
    ///
    /// # Errors
    /// As [`route`](Self::route).
    #[inline]
    pub fn par(&mut self, board: &Board) -> Result<Option<u32>> {
        self.cost(board, &board.query())
    }

    /// Sets `costs[c]` to the cost if cell `c` were the only goal, or to
    /// [`UNREACHABLE`]. The query's goals are not read.
    ///
    /// # Errors
    /// Those of [every question](Self); the table is too short, or the board changes or has
    /// several balls.
    #[inline]
    pub fn costs_from_start(
        &mut self,
        board: &Board,
        query: &Query,
        costs: &mut [u32],
    ) -> Result<()> {
        self.write_costs_from_start(board, query, Some(costs.into()))
    }

    /// Sets `costs[c]` to the cost if cell `c` were the start, and `hints[c]` to that route's
    /// first move. The query's start is not read.
    ///
    /// # Errors
    /// Those of [every question](Self); a table is too short, or the board changes or has
    /// several balls.
    #[inline]
    pub fn costs_to_goal(
        &mut self,
        board: &Board,
        query: &Query,
        costs: Option<&mut [u32]>,
        hints: Option<&mut [Hint]>,
    ) -> Result<()> {
        self.write_costs_to_goal(board, query, costs.map(Output::from), hints.map(Output::bytes_of))
    }

    /// Counts optimal routes, positions, soft-locks and decisions, and sets each cell's
    /// [`mark`](crate::mark) bits.
    ///
    /// # Errors
    /// As [`route`](Self::route), or the table is too short.
    pub fn analyze(
        &mut self,
        board: &Board,
        query: &Query,
        marks: Option<&mut [u8]>,
    ) -> Result<Report> {
        self.analyze_parts(board, query, Parts::ALL, marks)
    }

    /// As [`analyze`](Self::analyze), but it finds only these parts. Where there is a
    /// [limit](Self::limit), that can take far less work.
    ///
    /// # Errors
    /// As [`analyze`](Self::analyze).
    pub fn analyze_parts(
        &mut self,
        board: &Board,
        query: &Query,
        parts: Parts,
        marks: Option<&mut [u8]>,
    ) -> Result<Report> {
        self.write_analysis(board, query, parts, marks.map(Output::from))
    }

    /// The gems that the ball can never take and the goals on which it can never win, where that
    /// is plain to see, in reading order. A level can lack a route for other reasons too.
    ///
    /// # Errors
    /// As [`route`](Self::route).
    pub fn out_of_reach(&mut self, board: &Board, query: &Query) -> Result<&[Cell]> {
        let Self { searches, marks, out_of_reach, .. } = self;
        out_of_reach.clear();
        if check(board, query)? == GameStatus::Playing {
            searches.out_of_reach(board, query, marks, out_of_reach)?;
        }
        sort(out_of_reach);
        out_of_reach.dedup();
        Ok(out_of_reach)
    }

    /// Finds the route, and keeps its letters.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn trace(&mut self, board: &Board, query: &Query) -> Result<Option<RouteSize>> {
        self.moves = 0;
        let route =
            find_route(&mut self.searches, board, query, Letters::Growing(&mut self.letters))?;
        self.moves = route.map_or(0, |route| route.moves);
        Ok(route)
    }

    #[inline(always)]
    pub(crate) fn last_letters(&self) -> &[u8] {
        &self.letters[..self.moves]
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn write_costs_from_start(
        &mut self,
        board: &Board,
        query: &Query,
        costs: Option<Output<u32>>,
    ) -> Result<()> {
        check_has_tables(board)?;
        let status = board.check_balls(&Query { start: query.start, ..board.query() })?;
        let Some(costs) = fit(board, costs)? else { return Ok(()) };
        // The ball of a game that was won can roll on to other goals, unless it is in a pit.
        if status == GameStatus::Lost || !board.tile(query.start).holds_ball() {
            costs.fill(UNREACHABLE);
            return Ok(());
        }
        self.searches.costs_from_start(board, query, costs)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn write_costs_to_goal(
        &mut self,
        board: &Board,
        query: &Query,
        costs: Option<Output<u32>>,
        hints: Option<Output<u8>>,
    ) -> Result<()> {
        check_has_tables(board)?;
        query.goals.iter().try_for_each(|&goal| board.check_goal(goal))?;
        let status = board.status_for(&Query { goals: query.goals, ..board.query() });
        check_has_aim(board, query, status)?;
        let (costs, hints) = (fit(board, costs)?, fit(board, hints)?);
        if query.goals.is_empty() {
            tabulate_without_gems(board, status, costs, hints);
            return Ok(());
        } else if costs.is_none() && hints.is_none() {
            return Ok(());
        }
        self.searches.costs_to_goal(board, query, costs, hints)
    }

    pub(crate) fn write_analysis(
        &mut self,
        board: &Board,
        query: &Query,
        parts: Parts,
        marks: Option<Output<u8>>,
    ) -> Result<Report> {
        let (status, marks) = (check(board, query)?, fit(board, marks)?);
        let mut analyze = |marks: Option<Output<u8>>| match status {
            GameStatus::Playing => self.searches.analyze(board, query, parts, marks),
            _ => Ok(Report::of_finished_game(board, query, status, marks)),
        };
        let report = match marks {
            Some(mut marks) if parts.marks() != Parts::ALL.marks() => {
                self.marks.try_lengthen(board.extent().cells(), 0)?;
                let all = &mut self.marks[..board.extent().cells()];
                let report = analyze(Some((&mut *all).into()))?;
                all.iter_mut().for_each(|marks| *marks &= parts.marks());
                marks.write(0, all);
                report
            }
            marks => analyze(marks)?,
        };
        Ok(report.only(parts))
    }
}

/// A clone has the same limit, and none of the scratch memory.
impl Clone for Solver {
    fn clone(&self) -> Self {
        let mut clone = Self::new();
        clone.set_limit(self.limit());
        clone
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solver").field("limit", &self.limit()).finish_non_exhaustive()
    }
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn find_route(
    searches: &mut Searches,
    board: &Board,
    query: &Query,
    letters: Letters,
) -> Result<Option<RouteSize>> {
    match check(board, query)? {
        GameStatus::Playing => searches.route(board, query, letters),
        GameStatus::Won => Ok(Some(RouteSize { moves: 0, cost: 0 })),
        GameStatus::Lost => Ok(None),
    }
}

/// The tables of a level with no goals, once its last gem is gone and its game is over.
#[cold]
fn tabulate_without_gems(
    board: &Board,
    status: GameStatus,
    costs: Option<Output<u32>>,
    hints: Option<Output<u8>>,
) {
    for (cost, tile) in costs.into_iter().flat_map(|it| it.fill(0)).zip(board.tiles()) {
        *cost = if status == GameStatus::Won && tile.holds_ball() { 0 } else { UNREACHABLE };
    }
    if let Some(hints) = hints {
        hints.fill(0);
    }
}

#[inline(always)]
fn check(board: &Board, query: &Query) -> Result<GameStatus> {
    let status = board.check_cells(query)?;
    check_has_aim(board, query, status).map(|()| status)
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn check_has_aim(board: &Board, query: &Query, status: GameStatus) -> Result<()> {
    if query.goals.is_empty() && board.gems() == 0 && status == GameStatus::Playing {
        return board.loaded_size().and(Err(Error::NoGoal));
    }
    Ok(())
}

#[inline(always)]
fn check_has_tables(board: &Board) -> Result<()> {
    if board.changes() | board.has_several_balls() { Err(Error::ChangingBoard) } else { Ok(()) }
}

#[inline(always)]
fn fit<'a, T: Copy>(board: &Board, table: Option<Output<'a, T>>) -> Result<Option<Output<'a, T>>> {
    table.map(|table| table.first(board.extent().cells()).ok_or(Error::BufferTooSmall)).transpose()
}
