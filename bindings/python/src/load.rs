//! Loading a level. A load keeps the GIL, so no thread sees half of one or changes its source.

use crate::cells::Place;
use crate::errors::{self, plain, reserve};
use crate::grid::{Numbers, check_size};
use crate::level::Level;
use crate::tiles::legend_tile;
use maze3::{Error, Symbol, Tile};
use pyo3::prelude::*;
use pyo3::types::PyList;

/// Names the number that a load refused.
#[cold]
fn blame(error: Error, numbers: &Numbers, legend: Option<&[Tile]>) -> PyErr {
    match numbers.refused(legend).filter(|_| matches!(error, Error::BadTile | Error::NotInLegend)) {
        // `_grids.py` clips what no array can hold.
        Some((number, cell)) if number.abs() >= 1 << 62 => {
            Place::from(cell).bad_value(error, "a huge number")
        }
        Some((number, cell)) => Place::from(cell).bad_value(error, number),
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

    /// Each symbol is a character, its tile and its role.
    fn _load_text(&self, text: &[u8], symbols: &Bound<PyList>) -> PyResult<()> {
        let mut extra = reserve(symbols.len())?;
        for symbol in symbols {
            let (character, tile, role): (char, Bound<PyAny>, Bound<PyAny>) = symbol.extract()?;
            let role = crate::types::get().role.variant(&role)?;
            extra.push(Symbol { character, tile: legend_tile(&tile, character)?, role });
        }
        let read = self.edit(|board| Ok(board.read(text, &extra))).map_err(plain)?;
        read.map_err(|fault| errors::in_text(&fault))
    }
}
