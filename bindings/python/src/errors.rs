//! The library's errors as exceptions that name the cause and the cell.

use crate::types;
use maze3::{Cell, Error, TextError};
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;

/// Builds the exception, or gives the one that stopped it being built.
fn raise(build: impl for<'py> FnOnce(Python<'py>) -> PyResult<Bound<'py, PyAny>>) -> PyErr {
    Python::attach(|py| build(py).map_or_else(|failure| failure, PyErr::from_value))
}

/// An error in the library's own words.
#[cold]
pub fn plain(error: Error) -> PyErr {
    let advice = match error {
        Error::NoStart => ": give one, or set the board's `start`",
        Error::NoGoal => ": give one, or set the board's `goals`",
        Error::LimitReached => ": see the board's `work_limit` and `memory_limit`",
        _ => "",
    };
    worded(error, format!("{error}{advice}"))
}

/// An error in other words than the library's.
#[cold]
pub fn worded(error: Error, message: String) -> PyErr {
    let class = match error {
        Error::OutOfMemory => return PyMemoryError::new_err(()),
        Error::LimitReached => "LimitError",
        _ => "Error",
    };
    raise(|py| types::get().error(py, class)?.call1((message, error.status())))
}

/// An error about a cell, which `before` and `after` say more of.
#[cold]
pub fn about(error: Error, before: &str, cell: &Bound<PyAny>, after: &str) -> PyErr {
    if error == Error::OutOfMemory {
        return plain(error);
    }
    let message = format!("{error}: {before}cell {cell}{after}");
    let arguments = (message, error.status(), cell.clone().unbind());
    raise(|py| types::get().error(py, "Error")?.call1(arguments))
}

#[cold]
pub fn about_ball(error: Error, name: u8, at: Cell) -> PyErr {
    let cell = (at.row, at.col);
    let message = format!("{error}: ball {} at cell {cell:?}", char::from(name));
    raise(|py| types::get().error(py, "Error")?.call1((message, error.status(), cell)))
}

#[cold]
pub fn in_text(fault: &TextError) -> PyErr {
    let (error, line, column) = (fault.error(), fault.line, fault.column);
    if error == Error::OutOfMemory {
        return plain(error);
    }
    let cell = fault.cell.map(|cell| (cell.row, cell.col));
    let place = cell.map_or(String::new(), |cell| format!(", at cell {cell:?}"));
    let arguments = (format!("{fault}{place}"), error.status(), cell, line, column);
    raise(|py| types::get().error(py, "TextError")?.call1(arguments))
}

/// Says what was wanted, and shows the start of what was given.
#[cold]
pub fn wrong_type(wanted: &str, given: &Bound<PyAny>) -> PyErr {
    let shown = given.py().import("reprlib").and_then(|it| it.call_method1("repr", (given,)));
    shown.map_or_else(|failure| failure, |it| PyTypeError::new_err(format!("{wanted}, not {it}")))
}

/// A vector with room for `count` items.
pub fn reserve<T>(count: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(|_| plain(Error::OutOfMemory))?;
    Ok(items)
}

/// An unsigned integer, for the argument or attribute called `name`.
pub fn count<T: TryFrom<u64>>(name: &str, given: &Bound<PyAny>) -> PyResult<T> {
    let py = given.py();
    let wanted = || format!("`{name}` is an integer from 0 to 2**{} - 1", 8 * size_of::<T>());
    let out_of_range = || worded(Error::TooLarge, format!("{}, not {given}", wanted()));
    match given.extract::<u64>() {
        Ok(number) => number.try_into().map_err(|_| out_of_range()),
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => Err(out_of_range()),
        Err(error) => Err(mistyped(error, &wanted(), given)),
    }
}

/// Rewords a `TypeError`, and lets any other exception through.
#[cold]
pub fn mistyped(error: PyErr, wanted: &str, given: &Bound<PyAny>) -> PyErr {
    if error.is_instance_of::<PyTypeError>(given.py()) { wrong_type(wanted, given) } else { error }
}
