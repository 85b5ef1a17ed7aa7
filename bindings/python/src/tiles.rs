//! Tiles, from Python's integers.

use crate::cells::Place;
use crate::errors;
use maze3::{Error, Tile};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;

/// `None` for an integer that is not a tile.
#[inline]
fn maybe_tile(value: &Bound<PyAny>) -> PyResult<Option<Tile>> {
    match value.extract() {
        Ok(bits) => Ok(Tile::from_bits(bits)),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        Err(error) => Err(errors::mistyped(error, "a tile is a `Tile` or an integer", value)),
    }
}

#[inline]
pub fn tile(value: &Bound<PyAny>, place: Option<&Place>) -> PyResult<Tile> {
    maybe_tile(value)?.ok_or_else(|| match place {
        Some(place) => place.bad_value(Error::BadTile, value),
        None => errors::worded(Error::BadTile, format!("{}: {value}", Error::BadTile)),
    })
}

pub fn legend_tile(value: &Bound<PyAny>, entry: impl std::fmt::Debug) -> PyResult<Tile> {
    maybe_tile(value)?.ok_or_else(|| {
        let message = format!("{}: {value} at entry {entry:?} of the legend", Error::BadTile);
        errors::worded(Error::BadTile, message)
    })
}
