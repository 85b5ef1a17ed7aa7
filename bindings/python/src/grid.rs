//! Grids of numbers. Packed arrays and lists of small integers are read here, and `_grids.py` makes
//! a packed array of any other.

use crate::errors::{plain, reserve, worded};
use maze3::{Cell, Error, Grid, Tile};
use numpy::npyffi::_PyArray_GET_ITEM_DATA;
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList};
use std::borrow::Cow;

/// Packed rows of integers, of a size within the limits.
pub struct Numbers<'py> {
    pub shape: (usize, usize),
    store: Store<'py>,
}

enum Store<'py> {
    /// The array owns the items. They are noted at once, since its shape and type can be changed.
    Array {
        _owner: Bound<'py, PyUntypedArray>,
        items: *const u8,
        size: usize,
        is_signed: bool,
    },
    Copied(Vec<i32>),
}

/// Evaluates `$body` with `$items` as a slice of the numbers' own type.
macro_rules! with_items {
    ($numbers:expr, $items:ident => $body:expr) => {
        with_items!($numbers, $items => $body,
            (1, false) u8, (2, false) u16, (4, false) u32, (8, false) u64,
            (1, true) i8, (2, true) i16, (4, true) i32, (8, true) i64)
    };
    ($numbers:expr, $items:ident => $body:expr, $($form:tt $type:ty),*) => {
        match $numbers.form() {
            $($form => {
                let $items = $numbers.items::<$type>();
                $body
            })*
            _ => unreachable!("no other size is taken"),
        }
    };
}

impl<'py> Numbers<'py> {
    #[inline]
    pub fn new(grid: &Bound<'py, PyAny>, has_legend: bool) -> PyResult<Self> {
        if let Some(numbers) = Self::from_array(grid)? {
            return Ok(numbers);
        }
        if let Some(numbers) = Self::from_lists(grid)? {
            return Ok(numbers);
        }
        let arguments = (grid, has_legend, wrap_pyfunction!(check_size, grid.py())?);
        let array = grid.py().import("maze3._grids")?.call_method1("packed", arguments)?;
        Self::from_array(&array)?.ok_or_else(|| plain(Error::BadLayout))
    }

    #[inline]
    fn from_array(grid: &Bound<'py, PyAny>) -> PyResult<Option<Self>> {
        // Not a subclass, which may have a mask.
        let Ok(array) = grid.cast_exact::<PyUntypedArray>() else { return Ok(None) };
        let (&[rows, cols], dtype) = (array.shape(), array.dtype()) else { return Ok(None) };
        let (kind, size) = (dtype.kind(), dtype.itemsize());
        if !matches!((kind, size), (b'b' | b'i' | b'u', 1 | 2 | 4 | 8))
            || dtype.is_native_byteorder() == Some(false)
            || !array.is_c_contiguous()
            || !array.is_aligned()
        {
            return Ok(None);
        }
        check_size(rows, cols)?;
        // SAFETY: this points to a live array.
        let items =
            unsafe { (*_PyArray_GET_ITEM_DATA(array.as_array_ptr())).data }.cast_const().cast();
        let store = Store::Array { _owner: array.clone(), items, size, is_signed: kind == b'i' };
        Ok(Some(Self { shape: (rows, cols), store }))
    }

    fn from_lists(grid: &Bound<'py, PyAny>) -> PyResult<Option<Self>> {
        let Ok(lists) = grid.cast_exact::<PyList>() else { return Ok(None) };
        let as_row = |row: Bound<'py, PyAny>| row.cast_into_exact::<PyList>().ok();
        let Some(first) = lists.iter().next().and_then(as_row) else { return Ok(None) };
        let (rows, cols) = (lists.len(), first.len());
        if !lists.iter().all(|row| as_row(row).is_some_and(|row| row.len() == cols)) {
            return Ok(None);
        }
        check_size(rows, cols)?;
        let mut items = reserve(rows * cols)?;
        // Python has one object for each small number, so most items are known by their address.
        let [zero, one] = [0, 1].map(|number| PyInt::new(grid.py(), number));
        for row in lists.iter().filter_map(as_row) {
            for col in 0..cols {
                // SAFETY: this borrows an item, or gives null. The list keeps the item alive, since
                // no Python runs in this loop. The safe iterator is much slower.
                let item = unsafe {
                    let item = ffi::PyList_GetItem(row.as_ptr(), col as ffi::Py_ssize_t);
                    Borrowed::from_ptr_or_err(row.py(), item)
                }?;
                let is_one = item.is(&one);
                items.push(if is_one | item.is(&zero) {
                    is_one.into()
                } else if item.is_instance_of::<PyInt>()
                    && let Ok(number) = item.extract()
                {
                    number
                } else {
                    return Ok(None);
                });
            }
        }
        Ok(Some(Self { shape: (rows, cols), store: Store::Copied(items) }))
    }

    /// An item's size, and whether it has a sign.
    fn form(&self) -> (usize, bool) {
        match self.store {
            Store::Array { size, is_signed, .. } => (size, is_signed),
            Store::Copied(_) => (4, true),
        }
    }

    /// `T` is an integer type of the items' size.
    fn items<T: maze3::Item + Into<i128>>(&self) -> &[T] {
        assert_eq!(size_of::<T>(), self.form().0);
        let (items, count) = match &self.store {
            Store::Array { items, .. } => (items.cast(), self.shape.0 * self.shape.1),
            Store::Copied(items) => (items.as_ptr().cast(), items.len()),
        };
        // SAFETY: `self` keeps that many packed and aligned items alive, and any bits are an
        // integer. As with NumPy's own functions, the caller must not write to them meanwhile.
        unsafe { std::slice::from_raw_parts(items, count) }
    }

    /// The library reads a negative number as the unsigned one with its bits.
    pub fn as_grid(&self) -> Result<Grid<'_>, Error> {
        with_items!(self, items => Grid::new(items, self.shape.0, self.shape.1))
    }

    /// Whether a negative number is narrow enough to pass for a tile or an index.
    pub fn has_narrow_negative(&self) -> bool {
        match self.form() {
            (1, true) => self.items::<i8>().iter().fold(0, |bits, item| bits | item) < 0,
            (2, true) => self.items::<i16>().iter().fold(0, |bits, item| bits | item) < 0,
            _ => false,
        }
    }

    /// Numbers that are 0 just where these are.
    #[inline]
    pub fn as_walls(&self) -> PyResult<Cow<'_, [i32]>> {
        if self.form().0 == 4 {
            return Ok(self.items().into());
        }
        let mut walls = reserve(self.shape.0 * self.shape.1)?;
        with_items!(self, items => walls.extend(items.iter().map(|&item| i32::from(item != 0))));
        Ok(walls.into())
    }

    /// The first number that a load of tiles refuses, and its cell.
    pub fn refused(&self, legend: Option<&[Tile]>) -> Option<(i128, Cell)> {
        let (cell, _) = self.as_grid().ok()?.find_refused(legend, self.form().1)?;
        let index = cell.row as usize * self.shape.1 + cell.col as usize;
        Some((with_items!(self, items => items[index].into()), cell))
    }
}

/// Refuses a shape that no grid may have, before anything of that size is read or made.
#[pyfunction]
#[inline]
pub fn check_size(rows: usize, cols: usize) -> PyResult<()> {
    maze3::check_size(rows, cols)
        .map_err(|error| worded(error, format!("{error}: {rows} by {cols}")))
}
