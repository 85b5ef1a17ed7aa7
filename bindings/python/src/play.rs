//! Moving the ball.

use crate::cells::{Place, Places, pair};
use crate::level::{Level, shape};
use crate::question::Question;
use crate::{SMALL, errors, in_parallel, types};
use maze3::{Board, Error, Heading, Outcome, Query, Step};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

struct Moves<'a>(&'a str);

impl<'a> FromPyObject<'a, '_> for Moves<'a> {
    type Error = PyErr;

    fn extract(given: Borrowed<'a, '_, PyAny>) -> PyResult<Self> {
        if !given.is_instance_of::<PyString>() {
            return Err(errors::wrong_type("moves are a string of d, l, r and u", &given));
        }
        given.extract().map(Self)
    }
}

impl Level {
    #[inline(always)]
    fn replay<T: Send>(
        &self,
        py: Python,
        moves: &str,
        question: Question,
        play: impl FnOnce(&Board, &Query) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let board = &*self.snapshot().board;
        let ((rows, cols), query) = (shape(board), question.query(board));
        in_parallel(py, moves.len() <= 32 && rows * cols <= SMALL, || play(board, &query))
            .map_err(|error| question.refusal(error, board, moves))
    }
}

#[pymethods]
impl Level {
    /// Plays letters until they run out or one ends in anything but a plain rest.
    #[pyo3(signature = (moves, start = None, goals = None, *, goal_rule = None, cost_rule = None))]
    fn play<'py>(
        &self,
        py: Python<'py>,
        moves: Moves,
        start: Option<Place>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (Moves(moves), question) = (moves, Question::new(start, goals, goal_rule, cost_rule)?);
        outcome(py, self.replay(py, moves, question, |board, query| board.play(query, moves))?)
    }

    /// Each cell that `play` takes the ball into, and each portal exit.
    #[pyo3(signature = (moves, start = None, goals = None, *, goal_rule = None, cost_rule = None))]
    fn trail<'py>(
        &self,
        py: Python<'py>,
        moves: Moves,
        start: Option<Place>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (Moves(moves), question) = (moves, Question::new(start, goals, goal_rule, cost_rule)?);
        let mut trail = Vec::new();
        self.replay(py, moves, question, |board, query| {
            board.play_with_trail(query, moves, &mut trail)
        })?;
        steps(py, &trail)
    }

    /// As `play`, and leaves the tiles, the keys and the start as the moves left them.
    #[pyo3(signature = (moves, start = None, goals = None, *, goal_rule = None, cost_rule = None))]
    fn apply<'py>(
        &self,
        py: Python<'py>,
        moves: Moves,
        start: Option<Place>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let question = Question::new(start, goals, goal_rule, cost_rule)?;
        let applied = self.edit(|board| {
            // The query cannot borrow from the board that it changes.
            let (query, mut goals) = (question.query(board), Vec::new());
            goals.try_reserve_exact(query.goals.len())?;
            goals.extend(query.goals);
            let query = Query::new(query.start, &goals).goal_rule(query.goal_rule);
            board.apply_with(Some(&query), moves.0, None)
        });
        outcome(
            py,
            applied.map_err(|error| question.refusal(error, &self.snapshot().board, moves.0))?,
        )
    }

    /// One lap of the move, or None if the move is not endless.
    #[pyo3(signature = (letter, start = None, goals = None, *, goal_rule = None, cost_rule = None))]
    fn lap<'py>(
        &self,
        py: Python<'py>,
        letter: Moves,
        start: Option<Place>,
        goals: Option<Places>,
        goal_rule: Option<&Bound<PyAny>>,
        cost_rule: Option<&Bound<PyAny>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (Moves(letter), question) =
            (letter, Question::new(start, goals, goal_rule, cost_rule)?);
        let (1, Some(heading)) = (letter.len(), letter.bytes().find_map(Heading::from_letter))
        else {
            let message = format!("a lap is of one of the letters d, l, r and u, not {letter:?}");
            return Err(errors::worded(Error::BadLetter, message));
        };
        let mut trail = Vec::new();
        let lap = |board: &Board, query: &Query| board.lap(query, heading, &mut trail);
        let Some(loop_start) = self.replay(py, letter, question, lap)? else { return Ok(None) };
        types::get().lap.make(py, (steps(py, &trail)?, loop_start)).map(Some)
    }
}

fn outcome(py: Python, outcome: Outcome) -> PyResult<Bound<PyAny>> {
    let (types, Outcome { at, moves, cells, end, heading, events, ball, .. }) =
        (types::get(), outcome);
    let (end, heading) = (types.end.member(py, end), types::letter(py, heading)?);
    types.outcome.make(
        py,
        (pair(at), moves, cells, end, heading, types.events(py, events), types::name(py, ball)?),
    )
}

fn steps<'py>(py: Python<'py>, trail: &[Step]) -> PyResult<Bound<'py, PyList>> {
    let (types, steps) = (types::get(), PyList::empty(py));
    for &Step { at, heading, how, events, ball, .. } in trail {
        py.check_signals()?;
        let (heading, how) = (types::letter(py, Some(heading))?, types.step_kind.member(py, how));
        steps.append(types.step.make(
            py,
            (pair(at), heading, how, types.events(py, events), types::name(py, ball)?),
        )?)?;
    }
    Ok(steps)
}
