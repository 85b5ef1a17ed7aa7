//! Several balls, and their rules.

use crate::cells::{Place, pair};
use crate::level::Level;
use crate::{errors, types};
use maze3::{Ball, Board, Error};
use pyo3::prelude::*;
use pyo3::types::PyList;

/// The library refuses every byte that is not a name.
fn byte(name: char) -> u8 {
    name.try_into().unwrap_or(u8::MAX)
}

#[pymethods]
impl Level {
    /// A new list of every ball, in the order of their names. The start is the player "A".
    fn balls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (types, balls) = (types::get(), PyList::empty(py));
        for Ball { name, at, role } in self.snapshot().board.balls() {
            let fields = (types::name(py, name)?, pair(at), types.role.member(py, role));
            balls.append(types.ball.make(py, fields)?)?;
        }
        Ok(balls)
    }

    /// Places the ball of that name, or with no name adds one. Returns its name.
    #[pyo3(signature = (cell, role, name = None))]
    fn place_ball(&self, cell: Place, role: &Bound<PyAny>, name: Option<char>) -> PyResult<char> {
        let (at, role) = (cell.cell, types::get().role.variant(role)?);
        let placed = self.edit(|board| match name.map(byte) {
            Some(name) => board.set_ball(Ball { name, at, role }).map(|()| name),
            None => board.add_ball(at, role),
        });
        placed.map(char::from).map_err(|error| match error {
            Error::CellOutside => cell.refusal(error, crate::level::shape(&self.snapshot().board)),
            _ => errors::plain(error),
        })
    }

    /// Takes a ball out of the level. The others keep their names.
    fn remove_ball(&self, name: char) -> PyResult<()> {
        self.edit(|board| board.remove_ball(byte(name)))
            .map_err(|error| errors::worded(error, format!("{error}: '{name}'")))
    }

    /// What a move rolls. It is ONE at first; once set, it outlasts a load.
    #[getter]
    fn move_rule<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        types::get().move_rule.member(py, self.snapshot().board.move_rule())
    }

    #[setter]
    fn set_move_rule(&self, rule: &Bound<PyAny>) -> PyResult<()> {
        self.set_rule(Board::set_move_rule, types::get().move_rule.variant(rule)?)
    }

    /// Which players must reach a goal. It is ALL at first; once set, it outlasts a load.
    #[getter]
    fn win_rule<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        types::get().win_rule.member(py, self.snapshot().board.win_rule())
    }

    #[setter]
    fn set_win_rule(&self, rule: &Bound<PyAny>) -> PyResult<()> {
        self.set_rule(Board::set_win_rule, types::get().win_rule.variant(rule)?)
    }
}
