//! Questions that need a solver.

use crate::cells::{Place, Places};
use crate::level::{Level, Snapshot, shape};
use crate::question::Question;
use crate::table::Table;
use crate::{errors, types};
use maze3::{Board, Error, Hint, Layers, Parts, Query, Solver};
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::cell::RefCell;

/// Boards of up to this many cells share their thread's solver, which a loop over new boards then
/// finds allocated and in the cache.
const SHARED: usize = 128 * 128;

thread_local! {
    static SOLVER: RefCell<Box<Solver>> = RefCell::default();
}

impl Level {
    #[inline(always)]
    fn ask<T: Send>(
        &self,
        py: Python,
        Snapshot { board, limit }: &Snapshot,
        question: Question,
        ask: impl FnOnce(&mut Solver, &Board, &Query) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let ((rows, cols), query) = (shape(board), question.query(board));
        let answer = |solver: &mut Solver| {
            solver.set_limit(*limit);
            let answer = ask(solver, board, &query);
            if matches!(answer, Err(Error::LimitReached | Error::OutOfMemory)) {
                // It holds all the memory that it could get.
                *solver = Solver::new();
            }
            answer
        };
        let search = || {
            if rows * cols <= SHARED {
                SOLVER.with_borrow_mut(|solver| answer(solver))
            } else if let Ok(mut solver) = self.solver.try_lock() {
                answer(solver.get_or_insert_default())
            } else {
                answer(&mut Box::default())
            }
        };
        py.detach(search).map_err(|error| question.refusal(error, board, ""))
    }
}

#[pymethods]
impl Level {
    /// The letters of least cost, and of those the first alphabetically, if there are any.
    #[pyo3(signature = (start = None, goals = None, *, goal_rule = None, cost_rule = None))]
    fn route<'py>(
        &self,
        py: Python<'py>,
        start: Option<Place>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let question = Question::new(start, goals, goal_rule, cost_rule)?;
        let Some(route) = self.ask(py, &self.snapshot(), question, Solver::route)? else {
            return Ok(None);
        };
        let letters = PyString::from_bytes(py, route.letters.as_bytes())?;
        types::get().route.make(py, (letters, route.cost)).map(Some)
    }

    /// The route's cost alone, which is faster to find.
    #[pyo3(signature = (start = None, goals = None, *, goal_rule = None, cost_rule = None))]
    fn cost(
        &self,
        py: Python,
        start: Option<Place>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<Option<u32>> {
        let question = Question::new(start, goals, goal_rule, cost_rule)?;
        self.ask(py, &self.snapshot(), question, Solver::cost)
    }

    /// The least cost from the level's own start, by its own rules, or None if it cannot be won.
    fn par(&self, py: Python) -> PyResult<Option<u32>> {
        self.ask(py, &self.snapshot(), Question::default(), |solver, board, _| solver.par(board))
    }

    /// For each cell, the cost if it were the only goal, or `UNREACHABLE`.
    #[pyo3(signature = (start = None, *, goal_rule = None, cost_rule = None))]
    fn costs_from_start<'py>(
        &self,
        py: Python<'py>,
        start: Option<Place>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (question, level) =
            (Question::new(start, None, goal_rule, cost_rule)?, self.snapshot());
        let mut table = Table::new(py, shape(&level.board))?;
        let costs = table.items();
        self.ask(py, &level, question, |solver, board, query| {
            solver.costs_from_start(board, query, costs)
        })?;
        Ok(table.finish())
    }

    /// For each cell, the cost if it were the start, and that route's first letter or "".
    #[pyo3(signature = (goals = None, *, goal_rule = None, cost_rule = None))]
    fn costs_to_goal<'py>(
        &self,
        py: Python<'py>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        let (question, level) =
            (Question::new(None, goals, goal_rule, cost_rule)?, self.snapshot());
        let (shape, letter) = (shape(&level.board), types::get().letter.bind(py).clone());
        let mut tables = (Table::new(py, shape)?, Table::<u32>::typed(letter, shape)?);
        let (costs, letters) = (tables.0.items(), tables.1.items());
        let mut hints = errors::reserve(costs.len())?;
        hints.resize(costs.len(), Hint::default());
        self.ask(py, &level, question, |solver, board, query| {
            solver.costs_to_goal(board, query, Some(costs), Some(&mut hints))?;
            // SAFETY: a `Hint` is one byte, its letter or 0. Reading them so lets the loop use vectors.
            let hints =
                unsafe { std::slice::from_raw_parts(hints.as_ptr().cast::<u8>(), hints.len()) };
            letters.iter_mut().zip(hints).for_each(|(out, &hint)| *out = hint.into());
            Ok(())
        })?;
        Ok((tables.0.finish(), tables.1.finish()))
    }

    /// Counts optimal routes, positions, soft-locks and decisions, and gives each cell's `Mark`
    /// bits. With `parts`, it finds only those `Part` bits, which can take far less work.
    #[pyo3(signature = (start = None, goals = None, *, goal_rule = None, cost_rule = None, parts = None))]
    fn analyze<'py>(
        &self,
        py: Python<'py>,
        start: Option<Place>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
        parts: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let bits = parts.map(|parts| errors::count("parts", parts)).transpose()?;
        let parts = bits.map_or(Some(Parts::ALL), Parts::from_bits);
        let parts = parts.ok_or_else(|| {
            errors::worded(Error::BadRule, "`parts` is not made of `Part` bits".into())
        })?;
        let (question, level) =
            (Question::new(start, goals, goal_rule, cost_rule)?, self.snapshot());
        let mut table = Table::new(py, shape(&level.board))?;
        let marks = table.items();
        let report = self.ask(py, &level, question, |solver, board, query| {
            solver.analyze_parts(board, query, parts, Some(marks))
        })?;
        let maze3::Report { cost, optimal_routes, positions, soft_locks, decisions, .. } = report;
        types::get()
            .report
            .make(py, (cost, optimal_routes, positions, soft_locks, table.finish(), decisions))
    }

    /// The gems that the ball can never take and the goals on which it can never win, where that is
    /// plain to see.
    #[pyo3(signature = (start = None, goals = None, *, goal_rule = None))]
    fn out_of_reach(
        &self,
        py: Python,
        start: Option<Place>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<Vec<(u32, u32)>> {
        let question = Question::new(start, goals, goal_rule, None)?;
        self.ask(py, &self.snapshot(), question, |solver, board, query| {
            Ok(solver.out_of_reach(board, query)?.iter().map(|cell| (cell.row, cell.col)).collect())
        })
    }

    fn _picture<'py>(&self, py: Python<'py>, soft_locks: bool) -> PyResult<Bound<'py, PyString>> {
        let layers = Layers { route: true, soft_locks };
        let draw =
            |solver: &mut Solver, board: &Board, query: &Query| solver.draw(board, query, layers);
        let text = self.ask(py, &self.snapshot(), Question::default(), draw)?;
        PyString::from_bytes(py, text.trim_end_matches('\n').as_bytes())
    }
}
