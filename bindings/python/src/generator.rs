//! The native part of `Generator`.

use crate::cells::Places;
use crate::errors::{self, count, plain, reserve, worded};
use crate::level::Level;
use crate::{tiles, types};
use maze3::{Demands, Error, Generator, Par, Piece, Request, RequestError, State};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString};
use std::sync::{Mutex, MutexGuard};

/// How much work is done between looks for Ctrl-C: about 20 ms.
const STRIDE: u64 = 10 * Generator::SLICE;

#[pyclass(frozen, module = "maze3._native")]
pub struct Search(Mutex<Generator>);

impl Search {
    /// It never waits, since after a fork the holder may be gone.
    fn generator(&self) -> PyResult<MutexGuard<'_, Generator>> {
        let message = "another thread is running this generator, or was at a fork";
        self.0.try_lock().map_err(|_| PyRuntimeError::new_err(message))
    }
}

#[pymethods]
impl Search {
    #[new]
    fn new(shape: &Bound<PyAny>, par: &Bound<PyAny>, options: &Bound<PyDict>) -> PyResult<Self> {
        let option = |name| PyResult::Ok(options.get_item(name)?.filter(|it| !it.is_none()));
        let (types, par) = (types::get(), wanted_par(par, option("max_par")?)?);
        let template = shape.cast::<Level>().ok().map(|level| level.get().snapshot().board);
        let mut request = match &template {
            Some(template) => Request::from_template(template, par),
            None => {
                let wanted = "`shape` is (rows, cols) or a `Board`";
                let sides = shape.extract::<[Bound<PyAny>; 2]>();
                let [rows, cols] = sides.map_err(|_| errors::wrong_type(wanted, shape))?;
                Request::new(count("rows", &rows)?, count("cols", &cols)?, par)
            }
        };
        macro_rules! counts {
            ($($name:ident),*) => {$(
                if let Some(given) = option(stringify!($name))? {
                    request.$name = count(stringify!($name), &given)?;
                }
            )*};
        }
        counts!(seed, portal_pairs, players, helpers, min_decisions, budget, board_budget);
        let pieces = option("pieces")?.map_or(Ok(Vec::new()), |given| pieces(&given))?;
        let keep_bare = option("keep_bare")?.map(|given| given.extract::<Places>()).transpose()?;
        request.pieces = &pieces;
        request.keep_bare = keep_bare.as_ref().map_or(&[], Places::cells);
        request.edge = types.edge.optional(option("edge")?.as_ref())?;
        request.goal_rule = types.goal_rule.optional(option("goal_rule")?.as_ref())?;
        request.move_rule = types.move_rule.optional(option("move_rule")?.as_ref())?;
        request.win_rule = types.win_rule.optional(option("win_rule")?.as_ref())?;
        if let Some(rule) = option("cost_rule")? {
            request.cost_rule = types.cost_rule.variant(&rule)?;
        }
        if let Some(rule) = option("portal")? {
            request.portal_rule = types.portal.variant(&rule)?;
        }
        request.symmetry =
            types.symmetry.optional(option("symmetry")?.as_ref())?.unwrap_or_default();
        if let Some(wins) = option("last_gem_wins")? {
            request.last_gem_wins = wins.extract()?;
        }
        if let Some(given) = option("demands")? {
            request.demands = Demands::from_bits(count("demands", &given)?).map_err(refusal)?;
        }
        let mut generator = Generator::new();
        generator.start(&request).map_err(refusal)?;
        Ok(Self(Mutex::new(generator)))
    }

    fn run<'py>(
        &self,
        py: Python<'py>,
        work: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let work = work.map_or(Ok(u64::MAX), |work| count("work", work))?;
        let mut progress = self.generator()?.run(0).map_err(plain)?;
        let end = progress.work.saturating_add(work);
        while progress.state == State::Searching && progress.work < end {
            // A signal's handler may use the generator, so it is not held here.
            py.check_signals()?;
            let (generator, work) = (&mut *self.generator()?, STRIDE.min(end - progress.work));
            progress = py.detach(|| generator.run(work)).map_err(plain)?;
        }
        let (types, maze3::Progress { work, budget, boards, par, .. }) = (types::get(), progress);
        let unmet = types.named(py, "Demand")?.call1((progress.unmet.bits(),))?;
        let state = types.state.member(py, progress.state);
        types.progress.make(py, (state, work, budget, boards, par, unmet))
    }

    fn advice(&self) -> PyResult<&'static str> {
        Ok(self.generator()?.advice())
    }

    /// Whether there was such a level.
    fn copy_into(&self, level: &Level, only_if_met: bool) -> PyResult<bool> {
        let copied = {
            let generator = self.generator()?;
            let board = if only_if_met { generator.level() } else { generator.nearest() };
            board.map(|board| level.edit(|own| own.copy_from(board)))
        };
        Ok(copied.transpose().map_err(plain)?.is_some())
    }
}

fn refusal(cause: RequestError) -> PyErr {
    worded(cause.into(), cause.to_string())
}

/// A count, or `None` for `word`.
fn count_or(word: &str, name: &str, given: &Bound<PyAny>) -> PyResult<Option<u32>> {
    match given.cast::<PyString>() {
        Ok(given) if given == word => Ok(None),
        Ok(_) => Err(errors::wrong_type(&format!("`{name}` is an integer or '{word}'"), given)),
        Err(_) => count(name, given).map(Some),
    }
}

fn wanted_par(par: &Bound<PyAny>, most: Option<Bound<PyAny>>) -> PyResult<Par> {
    let most = most.map(|most| count("max_par", &most)).transpose()?;
    Ok(Par::new(count_or("hardest", "par", par)?, most))
}

fn pieces(given: &Bound<PyAny>) -> PyResult<Vec<Piece>> {
    let Ok(counts) = given.cast::<PyMapping>() else {
        return Err(errors::wrong_type("`pieces` maps tiles to counts", given));
    };
    let items = counts.items()?;
    let mut pieces = reserve(items.len())?;
    for item in items {
        let (tile, count): (Bound<PyAny>, Bound<PyAny>) = item.extract()?;
        let count = count_or("fill", "count", &count)?;
        if count == Some(Piece::FILL) {
            return Err(worded(Error::BadRequest, "a count is more than any board holds".into()));
        }
        let count = count.unwrap_or(Piece::FILL);
        pieces.push(Piece { tile: tiles::tile(&tile, None)?, count });
    }
    Ok(pieces)
}
