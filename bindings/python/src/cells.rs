//! Cells and lists of cells, from Python's forms of them.

use crate::errors::{about, mistyped, reserve, wrong_type};
use maze3::{Cell, Error, MAX_SIDE};
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple};

/// Stands for any cell that no grid has, such as a negative one.
const OUTSIDE: Cell = Cell { row: MAX_SIDE as u32, col: MAX_SIDE as u32 };

const A_CELL: &str = "a cell is a pair of integers, (row, col)";

pub fn pair(cell: Cell) -> (u32, u32) {
    (cell.row, cell.col)
}

/// A cell that the caller gave.
pub struct Place {
    pub cell: Cell,
    /// The caller's own numbers, if the cell is [`OUTSIDE`].
    given: Option<Py<PyAny>>,
}

impl Place {
    /// An error about this cell of a grid of this shape.
    #[cold]
    pub fn refusal(&self, error: Error, (rows, cols): (usize, usize)) -> PyErr {
        let is_outside =
            matches!(error, Error::StartOutside | Error::GoalOutside | Error::CellOutside);
        let size = format!("; the shape is ({rows}, {cols}), and a cell is (row, col) from (0, 0)");
        self.error(error, "", if is_outside { &size } else { "" })
    }

    /// An error about the value in this cell.
    #[cold]
    pub fn bad_value(&self, error: Error, value: impl std::fmt::Display) -> PyErr {
        self.error(error, &format!("{value} at "), "")
    }

    fn error(&self, error: Error, before: &str, after: &str) -> PyErr {
        Python::attach(|py| {
            let cell = match &self.given {
                Some(given) => Ok(given.bind(py).clone()),
                None => pair(self.cell).into_bound_py_any(py),
            };
            cell.map_or_else(|failure| failure, |cell| about(error, before, &cell, after))
        })
    }

    /// From two numbers, which came in `whole`.
    #[inline]
    fn new(row: &Bound<PyAny>, col: &Bound<PyAny>, whole: &Bound<PyAny>) -> PyResult<Self> {
        let py = whole.py();
        let coordinate = |number: &Bound<PyAny>| match number.extract::<i64>() {
            Ok(number) => Ok(u32::try_from(number).ok().filter(|&number| number < OUTSIDE.row)),
            Err(error) if error.is_instance_of::<PyOverflowError>(py) => Ok(None),
            Err(error) => Err(mistyped(error, A_CELL, whole)),
        };
        if let (Some(row), Some(col)) = (coordinate(row)?, coordinate(col)?) {
            return Ok(Cell::new(row, col).into());
        }
        let int = py.get_type::<PyInt>();
        let given = (int.call1((row,))?, int.call1((col,))?).into_py_any(py)?;
        Ok(Self { cell: OUTSIDE, given: Some(given) })
    }

    /// From the items of `whole`, in whatever order it has.
    fn from_items(items: &Bound<PyList>, whole: &Bound<PyAny>) -> PyResult<Self> {
        let is_unordered = whole.is_instance_of::<PySet>()
            || whole.is_instance_of::<PyFrozenSet>()
            || whole.is_instance_of::<PyDict>();
        if is_unordered || items.len() != 2 {
            return Err(wrong_type(A_CELL, whole));
        }
        Self::new(&items.get_item(0)?, &items.get_item(1)?, whole)
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { cell, given: None }
    }
}

impl FromPyObject<'_, '_> for Place {
    type Error = PyErr;

    #[inline]
    fn extract(cell: Borrowed<PyAny>) -> PyResult<Self> {
        if let Ok(tuple) = cell.cast::<PyTuple>()
            && tuple.len() == 2
        {
            return Self::new(&*tuple.get_borrowed_item(0)?, &*tuple.get_borrowed_item(1)?, &cell);
        }
        Self::from_items(&listed(&cell, A_CELL)?, &cell)
    }
}

/// One cell, or any collection of them.
pub enum Places {
    One(Place),
    /// With the first of them that is [`OUTSIDE`].
    Many(Vec<Cell>, Option<Place>),
}

impl Places {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::One(place) => std::slice::from_ref(&place.cell),
            Self::Many(cells, _) => cells,
        }
    }

    /// One of the cells, as it was given.
    pub fn into_place(self, cell: Cell) -> Place {
        match self {
            Self::One(place) | Self::Many(_, Some(place)) if place.cell == cell => place,
            _ => cell.into(),
        }
    }

    fn from_any(given: &Bound<PyAny>) -> PyResult<Self> {
        let items = listed(given, "give a cell, (row, col), or a list of cells")?;
        let Some(first) = items.iter().next() else { return Ok(Self::Many(Vec::new(), None)) };
        if !first.hasattr("__len__")? {
            return Place::from_items(&items, given).map(Self::One);
        }
        if given.is_instance_of::<PyTuple>()
            && items.len() == 2
            && items.iter().all(|item| item.is_instance_of::<PyUntypedArray>())
        {
            return Err(PyTypeError::new_err(
                "a tuple of two arrays is ambiguous: it may be two cells, or the rows and columns \
                 from np.where(mask). Give a list of cells, or np.argwhere(mask)",
            ));
        }
        let (mut cells, mut outside) = (reserve(items.len())?, None);
        for item in items {
            let place: Place = item.extract()?;
            cells.push(place.cell);
            if place.given.is_some() {
                outside.get_or_insert(place);
            }
        }
        Ok(Self::Many(cells, outside))
    }
}

impl FromPyObject<'_, '_> for Places {
    type Error = PyErr;

    #[inline]
    fn extract(given: Borrowed<PyAny>) -> PyResult<Self> {
        if let Ok(tuple) = given.cast::<PyTuple>()
            && tuple.len() == 2
            && let row = tuple.get_borrowed_item(0)?
            && row.is_exact_instance_of::<PyInt>()
        {
            return Place::new(&row, &*tuple.get_borrowed_item(1)?, &given).map(Self::One);
        }
        Self::from_any(&given)
    }
}

/// A new list of the items, which no other code can change.
fn listed<'py>(given: &Bound<'py, PyAny>, wanted: &str) -> PyResult<Bound<'py, PyList>> {
    // NumPy 1 lets its bools pass for integers.
    let is_mask = given.cast::<PyUntypedArray>().is_ok_and(|array| array.dtype().kind() == b'b');
    if is_mask {
        return Err(PyTypeError::new_err("a mask is not a list of cells: give np.argwhere(mask)"));
    }
    if given.is_instance_of::<PyString>() {
        return Err(wrong_type(wanted, given));
    }
    let items = given.try_iter().map_err(|error| mistyped(error, wanted, given))?;
    Ok(given.py().get_type::<PyList>().call1((items,))?.cast_into()?)
}
