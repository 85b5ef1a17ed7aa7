//! Loading a level. A load keeps the GIL, so no thread sees half of one or changes its source.

use crate::cells::Place;
use crate::errors::{self, plain, reserve};
use crate::grid::{Numbers, check_size};
use crate::level::Level;
use maze3::{Error, Role, Symbol, Tile};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::PyList;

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
        Some(place) => errors::value_at(Error::BadTile, value, place),
        None => errors::worded(Error::BadTile, format!("{}: {value}", Error::BadTile)),
    })
}

fn legend_tile(value: &Bound<PyAny>, entry: impl std::fmt::Debug) -> PyResult<Tile> {
    maybe_tile(value)?.ok_or_else(|| {
        let message = format!("{}: {value} at entry {entry:?} of the legend", Error::BadTile);
        errors::worded(Error::BadTile, message)
    })
}

/// Finds the number that a load refused.
#[cold]
fn blame(error: Error, numbers: &Numbers, legend: Option<&[Tile]>) -> PyErr {
    let refused = numbers.find(|number| match legend {
        Some(legend) => !(0..legend.len() as i128).contains(&number),
        None => number.try_into().ok().and_then(Tile::from_bits).is_none(),
    });
    match refused.filter(|_| matches!(error, Error::BadTile | Error::NotInLegend)) {
        // `_grids.py` clips what no array can hold.
        Some((number, cell)) if number.abs() >= 1 << 62 => {
            errors::value_at(error, "a huge number", &cell.into())
        }
        Some((number, cell)) => errors::value_at(error, number, &cell.into()),
        None => plain(error),
    }
}

#[pymethods]
impl Level {
    /// As `load`, from a grid in which 0 is ice and anything else a wall.
    fn load_walls(&self, grid: &Bound<PyAny>) -> PyResult<()> {
        let numbers = Numbers::new(grid, false)?;
        self.edit(|board| board.load_walls(&numbers.as_grid()?)).map_err(plain)
    }

    /// Each entry of the legend is its name, for errors, and its tile.
    fn _load_tiles(&self, grid: &Bound<PyAny>, legend: Option<&Bound<PyList>>) -> PyResult<()> {
        let mut tiles = reserve(legend.map_or(0, |legend| legend.len()))?;
        for entry in legend.into_iter().flatten() {
            let (entry, value): (Bound<PyAny>, Bound<PyAny>) = entry.extract()?;
            tiles.push(legend_tile(&value, entry)?);
        }
        let (numbers, legend) = (Numbers::new(grid, legend.is_some())?, legend.map(|_| &tiles[..]));
        let loaded = if numbers.has_narrow_negative() {
            Err(legend.map_or(Error::BadTile, |_| Error::NotInLegend))
        } else {
            self.edit(|board| board.load_tiles(&numbers.as_grid()?, legend))
        };
        loaded.map_err(|error| blame(error, &numbers, legend))
    }

    fn _load_blank(&self, rows: &Bound<PyAny>, cols: &Bound<PyAny>) -> PyResult<()> {
        let (rows, cols) = (errors::count("rows", rows)?, errors::count("cols", cols)?);
        check_size(rows, cols)?;
        self.edit(|board| board.load_blank(rows, cols)).map_err(plain)
    }

    /// Each symbol is a character, its tile and the name of its role.
    fn _load_text(&self, text: &[u8], symbols: &Bound<PyList>) -> PyResult<()> {
        let mut extra = reserve(symbols.len())?;
        for symbol in symbols {
            let (character, tile, role): (char, Bound<PyAny>, Option<String>) = symbol.extract()?;
            let role = match role.as_deref() {
                Some("START") => Role::Start,
                Some(_) => Role::Goal,
                None => Role::None,
            };
            extra.push(Symbol { character, tile: legend_tile(&tile, character)?, role });
        }
        let read = self.edit(|board| Ok(board.read(text, &extra))).map_err(plain)?;
        read.map_err(|fault| errors::in_text(&fault))
    }
}
