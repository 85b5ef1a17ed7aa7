//! Makes levels to order, by local search on a [`Board`] with a [`Solver`](crate::Solver).

mod advice;
mod anneal;
mod draft;
mod flaws;
mod judge;
mod orders;
mod random;
mod request;
mod symmetry;
mod target;

#[cfg(feature = "capi")]
pub(crate) use request::refuse_if;
pub use request::{Demands, Par, Piece, Request, RequestError, Symmetry};

use crate::board::Board;
use crate::error::{Error, Result};
use crate::family::family;
use anneal::Annealer;
use std::ffi::CStr;
use std::fmt;

/// How a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// There is more to do.
    Searching,
    /// It has ended with a level that meets the request.
    Found,
    /// The budget is spent, and no level meets the request.
    GaveUp,
}

family!(State:
    Searching = MAZE3_STATE_SEARCHING "searching", Found = MAZE3_STATE_FOUND "found",
    GaveUp = MAZE3_STATE_GAVE_UP "gave-up");

/// What a [`Generator`] has done so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Whether the search has ended, and how.
    pub state: State,
    /// The work spent. The last board can take it a little past the budget.
    pub work: u64,
    /// The request's budget.
    pub budget: u64,
    /// How many boards have been tried.
    pub boards: u64,
    /// The par of the nearest level, once some board has been solvable.
    pub par: Option<u32>,
    /// What that level misses. While there is none, it is [`Demands::PAR`].
    pub unmet: Demands,
}

/// Searches for a level that meets a [`Request`], all at once or a slice at a time. A request
/// gives the same level on every platform, however the work is sliced.
///
/// ```
/// use maze3::{Generator, Par, Request, Solver};
///
/// let mut generator = Generator::new();
/// generator.start(&Request::new(10, 10, Par::Exactly(25)))?;
/// generator.run(u64::MAX)?;
/// let level = generator.level().expect("par 25 is within reach");
/// assert_eq!(Solver::new().par(level)?, Some(25));
/// # Ok::<(), maze3::Error>(())
/// ```
#[derive(Default)]
pub struct Generator {
    search: Option<Annealer>,
    budget: u64,
}

impl Generator {
    /// Work for about 2 ms: a slice that fits in a frame.
    pub const SLICE: u64 = crate::numbers::MAZE3_SLICE;

    /// A generator with no request.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a request in place of any earlier one. It tries no board yet.
    ///
    /// # Errors
    /// If the request contradicts itself, its template or its size is bad, or memory runs out.
    /// The generator then has no request.
    pub fn start(&mut self, request: &Request) -> Result<(), RequestError> {
        self.search = None;
        (self.search, self.budget) = (Some(Annealer::new(request)?), request.budget);
        Ok(())
    }

    /// Tries boards until `work` more is spent or the search ends. With 0 it only reports.
    ///
    /// # Errors
    /// [`Error::BadRequest`] if there is no request, and [`Error::OutOfMemory`], which ends it.
    pub fn run(&mut self, work: u64) -> Result<Progress> {
        // An error can leave a piece half moved, so the search is put back only after success.
        let mut search = self.search.take().ok_or(Error::BadRequest)?;
        let until = search.work().saturating_add(work).min(self.budget);
        while search.work() < until && !search.is_done() {
            search.step()?;
        }
        let search = self.search.insert(search);
        let (work, nearest) = (search.work(), search.nearest.as_ref());
        let unmet = nearest.map_or(Demands::PAR, |nearest| nearest.unmet);
        let state = match (search.is_done() || work >= self.budget, unmet) {
            (false, _) => State::Searching,
            (true, Demands::NONE) => State::Found,
            (true, _) => State::GaveUp,
        };
        let par = nearest.map(|nearest| nearest.par);
        Ok(Progress { state, work, budget: self.budget, boards: search.boards, par, unmet })
    }

    /// The level, if it meets the request. In a search for the hardest, that is the hardest so far.
    pub fn level(&self) -> Option<&Board> {
        let nearest = self.search.as_ref()?.nearest.as_ref()?;
        (nearest.unmet == Demands::NONE).then_some(&nearest.level)
    }

    /// Why no level meets the request so far, and what would help, as one sentence. It is empty if
    /// a level does, or no board has been tried.
    pub fn advice(&self) -> &'static str {
        self.advice_for_c().to_str().expect("it is ASCII")
    }

    pub(crate) fn advice_for_c(&self) -> &'static CStr {
        let search =
            self.search.as_ref().filter(|search| search.boards > 0 && self.level().is_none());
        search.map_or(c"", Annealer::advice)
    }

    /// The solvable level that has come nearest: of those that miss the fewest demands, the
    /// closest in par.
    pub fn nearest(&self) -> Option<&Board> {
        Some(&self.search.as_ref()?.nearest.as_ref()?.level)
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Generator")
            .field("nearest", &self.nearest())
            .finish_non_exhaustive()
    }
}
