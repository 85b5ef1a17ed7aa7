//! The Maze I, II and III, on a grid in which 0 is open and anything else a wall.

use crate::cells::Place;
use crate::grid::Numbers;
use crate::{SMALL, errors, in_parallel};
use maze3::{Cell, Error, Maze};
use pyo3::prelude::*;
use pyo3::types::PyString;

/// The Maze III: the route of fewest cells into the hole, such as "lul", or "impossible".
#[pyfunction]
pub fn solve<'py>(
    grid: &Bound<'py, PyAny>,
    ball: Place,
    hole: Place,
) -> PyResult<Bound<'py, PyString>> {
    let route = ask(grid, &ball, &hole, |maze, ball, hole| maze.solve(ball, hole))?;
    PyString::from_bytes(grid.py(), route.as_deref().unwrap_or("impossible").as_bytes())
}

/// The Maze II: the fewest cells rolled to come to rest on the goal, or None.
#[pyfunction]
pub fn stop_distance(grid: &Bound<PyAny>, ball: Place, goal: Place) -> PyResult<Option<u32>> {
    ask(grid, &ball, &goal, |maze, ball, goal| maze.stop_distance(ball, goal))
}

/// The Maze I: whether the ball can come to rest on the goal.
#[pyfunction]
pub fn can_stop(grid: &Bound<PyAny>, ball: Place, goal: Place) -> PyResult<bool> {
    Ok(stop_distance(grid, ball, goal)?.is_some())
}

#[inline(always)]
fn ask<T: Send>(
    grid: &Bound<PyAny>,
    ball: &Place,
    goal: &Place,
    question: impl FnOnce(Maze, Cell, Cell) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let numbers = Numbers::new(grid, false)?;
    let (walls, (rows, cols)) = (numbers.as_walls()?, numbers.shape);
    let search = || question(Maze::new(&walls, rows, cols)?, ball.cell, goal.cell);
    in_parallel(grid.py(), walls.len() <= SMALL, search).map_err(|error| match error {
        Error::StartOutside | Error::StartBlocked => ball.refusal(error, numbers.shape),
        Error::GoalOutside | Error::GoalBlocked => goal.refusal(error, numbers.shape),
        _ => errors::plain(error),
    })
}
