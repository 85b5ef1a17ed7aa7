//! The tree of first routes to the rests that a search has visited.

use crate::error::Result;
use crate::search::letters::{Letters, RouteSize};
use crate::search::list::List;
use crate::search::path::{self, Arrival, Path};

/// The route to each rest.
#[derive(Default)]
pub(super) struct SearchTree {
    paths: List<Path>,
}

impl SearchTree {
    /// The number of the first rest.
    pub const START: usize = 1;
    const BRANCHES: usize = 4;

    /// Leaves only the start, on a grid of `cells` cells.
    pub fn reset(&mut self, cells: usize) -> Result<()> {
        self.paths.reset_for(cells + Self::BRANCHES);
        self.make_room()?;
        self.add_if(true, Path::default());
        Ok(())
    }

    /// For the rests that one rest leads to.
    #[inline(always)]
    pub fn make_room(&mut self) -> Result<()> {
        self.paths.reserve(Self::BRANCHES)
    }

    /// Adds a rest that is `wanted`, and returns the number of the last one.
    #[inline(always)]
    pub fn add_if(&mut self, wanted: bool, path: Path) -> usize {
        self.paths.push_if(wanted, path);
        self.paths.len()
    }

    pub fn route(&self, arrival: Option<Arrival>, letters: Letters) -> Result<Option<RouteSize>> {
        path::write(arrival, |rest| self.paths[rest - Self::START], letters)
    }
}
