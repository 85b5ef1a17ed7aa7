//! The native module of the Python package. It takes the common forms of each argument itself, and
//! leaves the rare ones to the Python beside it.

mod balls;
mod cells;
mod errors;
mod generator;
mod grid;
mod level;
mod load;
mod maze;
mod play;
mod question;
mod solve;
mod table;
mod tiles;
mod types;

use pyo3::prelude::*;

/// Up to this many cells, a maze of plain walls or a short replay takes about a microsecond, which
/// is less than handing the GIL to another thread.
const SMALL: usize = 32 * 32;

/// Runs `work`, and lets other threads run meanwhile unless it is brief.
#[inline(always)]
fn in_parallel<T: Send>(py: Python, is_brief: bool, work: impl FnOnce() -> T + Send) -> T {
    if is_brief { work() } else { py.detach(work) }
}

// A level relies on the GIL to be whole at a fork.
#[pymodule(gil_used = true)]
mod _native {
    use super::*;

    #[pymodule_export]
    use super::{
        generator::Search,
        grid::check_size,
        level::Level,
        maze::{can_stop, solve, stop_distance},
    };

    /// The tile as it looks once flipped, with its arrow, mirror and sides turned.
    #[pyfunction]
    fn flip<'py>(tile: &Bound<'py, PyAny>, flips: u32) -> PyResult<Bound<'py, PyAny>> {
        if flips >= 8 {
            let message = format!("{flips} is not a union of `Flip` flags");
            return Err(errors::worded(maze3::Error::BadRule, message));
        }
        let flips = maze3::Flips::from_bits(flips);
        types::get().tile(tile.py(), tiles::tile(tile, None)?.flipped(flips))
    }

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        types::import(module.py())?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
