//! Holding, reading and editing a level.
//!
//! A question works on a snapshot: a counted reference to a board that nobody changes. An edit
//! changes the board in place if no snapshot is out, and otherwise copies it first. So nothing ever
//! waits, and an interrupt or a fork has no lock to leave behind.

use crate::cells::{Place, Places, pair};
use crate::table::Table;
use crate::{errors, tiles, types};
use maze3::{Board, Cell, Error, Limit, Portal, Solver};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyTuple};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Default)]
pub struct Snapshot {
    pub board: Arc<Board>,
    pub limit: Limit,
}

/// Rows and columns, which are 0 before a load.
#[inline]
pub fn shape(board: &Board) -> (usize, usize) {
    board.size().map_or((0, 0), |(rows, cols)| (rows as usize, cols as usize))
}

/// The native part of `Board`.
#[pyclass(frozen, subclass, module = "maze3._native")]
#[derive(Default)]
pub struct Level {
    /// Locked only with the GIL held and no Python running, so it is always found unlocked.
    state: Mutex<Snapshot>,
    /// Scratch memory for a large board, which is freed with it. It is never waited for.
    pub solver: Mutex<Option<Box<Solver>>>,
}

impl Level {
    #[inline]
    fn state(&self) -> MutexGuard<'_, Snapshot> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn snapshot(&self) -> Snapshot {
        self.state().clone()
    }

    /// `change` must not call Python.
    #[inline]
    pub fn edit<T>(&self, change: impl FnOnce(&mut Board) -> Result<T, Error>) -> Result<T, Error> {
        let board = &mut self.state().board;
        if let Some(board) = Arc::get_mut(board) {
            return change(board);
        }
        let mut copy = Board::new();
        copy.try_clone_from(board)?;
        let result = change(&mut copy)?;
        *board = Arc::new(copy);
        Ok(result)
    }

    pub fn set_rule<T>(&self, set: fn(&mut Board, T), rule: T) -> PyResult<()> {
        let change = |board: &mut Board| {
            set(board, rule);
            Ok(())
        };
        self.edit(change).map_err(errors::plain)
    }

    fn blame(&self, error: Error, place: &Place) -> PyErr {
        place.refusal(error, self.shape())
    }

    fn is_inside(&self, cell: Cell) -> bool {
        self.state().board.get(cell).is_ok()
    }
}

#[pymethods]
impl Level {
    // The arguments are for a subclass's `__init__`.
    #[new]
    #[pyo3(signature = (*_args, **_kwargs), text_signature = "(*args, **kwargs)")]
    fn new(_args: &Bound<PyTuple>, _kwargs: Option<&Bound<PyDict>>) -> Self {
        Self::default()
    }

    fn _share(&self, other: &Self) {
        let snapshot = other.snapshot();
        *self.state() = snapshot;
    }

    /// Takes the level and the status of `other`, as for undo. The game's rules stay this board's.
    fn copy_from(&self, other: &Self) -> PyResult<()> {
        let other = other.snapshot().board;
        self.edit(|board| board.copy_from(&other)).map_err(errors::plain)
    }

    fn _equals(&self, other: &Self) -> bool {
        self.snapshot().board == other.snapshot().board
    }

    fn _save<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let saved = self.snapshot().board.save().map_err(errors::plain)?;
        PyBytes::new_with(py, saved.len(), |bytes| {
            bytes.copy_from_slice(&saved);
            Ok(())
        })
    }

    fn _restore(&self, saved: &[u8]) -> PyResult<()> {
        self.state().board = Arc::new(Board::restore(saved).map_err(errors::plain)?);
        Ok(())
    }

    /// Whether `apply` has won or lost the game. A load or a new start begins play again.
    #[getter]
    fn game_status<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        types::get().game_status.member(py, self.state().board.game_status())
    }

    /// Its rows and columns.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        shape(&self.state().board)
    }

    fn __getitem__<'py>(&self, py: Python<'py>, cell: Place) -> PyResult<Bound<'py, PyAny>> {
        let tile = self.state().board.get(cell.cell);
        types::get().tile(py, tile.map_err(|error| self.blame(error, &cell))?)
    }

    fn __setitem__(&self, cell: Place, tile: &Bound<PyAny>) -> PyResult<()> {
        let tile = tiles::tile(tile, Some(&cell))?;
        self.edit(|board| board.set(cell.cell, tile)).map_err(|error| self.blame(error, &cell))
    }

    /// A new array of every cell's tile.
    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let level = self.snapshot();
        let mut table = Table::new(py, shape(&level.board))?;
        table.items().iter_mut().zip(level.board.tiles()).for_each(|(out, it)| *out = it.bits());
        Ok(table.finish())
    }

    /// Adds a one-way portal, in place of any that `entrance` has.
    #[pyo3(signature = (entrance, exit, portal = None))]
    fn link(&self, entrance: Place, exit: Place, portal: Option<&Bound<PyAny>>) -> PyResult<()> {
        let portal = types::get().portal.optional(portal)?.unwrap_or(Portal::Roll);
        self.edit(|board| board.link(entrance.cell, exit.cell, portal)).map_err(|error| {
            self.blame(error, if self.is_inside(entrance.cell) { &exit } else { &entrance })
        })
    }

    /// Removes the portal that starts at `entrance`, if there is one.
    fn unlink(&self, entrance: Place) -> PyResult<()> {
        self.edit(|board| board.unlink(entrance.cell)).map_err(|error| self.blame(error, &entrance))
    }

    /// A new list of every portal, in row-major order of their entrances.
    fn links<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (types, links) = (types::get(), PyList::empty(py));
        for link in self.snapshot().board.links() {
            let fields = (pair(link.from), pair(link.to), types.portal.member(py, link.portal));
            links.append(types.link.make(py, fields)?)?;
        }
        Ok(links)
    }

    /// What happens to a ball at the edge.
    #[getter]
    fn edge<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        types::get().edge.member(py, self.state().board.edge())
    }

    #[setter]
    fn set_edge(&self, edge: &Bound<PyAny>) -> PyResult<()> {
        let edge = types::get().edge.variant(edge)?;
        self.edit(|board| board.set_edge(edge)).map_err(errors::plain)
    }

    /// Used when a question names no start. A load from text sets it, and any other clears it.
    #[getter]
    fn start(&self) -> Option<(u32, u32)> {
        self.state().board.start().map(pair)
    }

    #[setter]
    fn set_start(&self, start: Option<Place>) -> PyResult<()> {
        let cell = start.as_ref().map_or(Cell::NOWHERE, |start| start.cell);
        self.edit(|board| board.set_start(cell)).map_err(|error| match &start {
            Some(start) => self.blame(error, start),
            None => errors::plain(error),
        })
    }

    /// Used when a question names no goals, likewise. They are kept in row-major order.
    #[getter]
    fn goals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let goals = PyList::empty(py);
        self.snapshot().board.goals().iter().try_for_each(|&goal| goals.append(pair(goal)))?;
        goals.as_sequence().to_tuple()
    }

    #[setter]
    fn set_goals(&self, goals: Places) -> PyResult<()> {
        self.edit(|board| board.set_goals(goals.cells())).map_err(|error| {
            match goals.cells().iter().find(|&&goal| !self.is_inside(goal)).copied() {
                Some(goal) => self.blame(error, &goals.into_place(goal)),
                None => errors::plain(error),
            }
        })
    }

    /// Used when a question names no goal rule. It is CATCH at first; once set, it outlasts a load.
    #[getter]
    fn goal_rule<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        types::get().goal_rule.member(py, self.state().board.query().goal_rule)
    }

    #[setter]
    fn set_goal_rule(&self, rule: &Bound<PyAny>) -> PyResult<()> {
        self.set_rule(Board::set_goal_rule, types::get().goal_rule.variant(rule)?)
    }

    /// Used when a question names no cost rule. It is CELLS at first; once set, it outlasts a load.
    #[getter]
    fn cost_rule<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        types::get().cost_rule.member(py, self.state().board.query().cost_rule)
    }

    #[setter]
    fn set_cost_rule(&self, rule: &Bound<PyAny>) -> PyResult<()> {
        self.set_rule(Board::set_cost_rule, types::get().cost_rule.variant(rule)?)
    }

    /// How many keys the ball holds.
    #[getter]
    fn keys(&self) -> u32 {
        self.state().board.keys()
    }

    #[setter]
    fn set_keys(&self, keys: &Bound<PyAny>) -> PyResult<()> {
        let keys = errors::count("keys", keys)?;
        self.edit(|board| board.set_keys(keys)).map_err(errors::plain)
    }

    /// How many gems are still to take.
    #[getter]
    fn gems(&self) -> u32 {
        self.state().board.gems()
    }

    /// The work after which a search raises `LimitError`.
    #[getter]
    fn work_limit(&self) -> u64 {
        self.state().limit.work
    }

    #[setter]
    fn set_work_limit(&self, work: &Bound<PyAny>) -> PyResult<()> {
        let work = errors::count("work_limit", work)?;
        self.state().limit.work = work;
        Ok(())
    }

    /// The bytes of memory after which a search raises `LimitError`.
    #[getter]
    fn memory_limit(&self) -> u64 {
        self.state().limit.bytes
    }

    #[setter]
    fn set_memory_limit(&self, bytes: &Bound<PyAny>) -> PyResult<()> {
        let bytes = errors::count("memory_limit", bytes)?;
        self.state().limit.bytes = bytes;
        Ok(())
    }

    /// The whole level as text, which `load` reads back.
    fn to_text<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        PyString::from_bytes(py, self.snapshot().board.write().map_err(errors::plain)?.as_bytes())
    }
}
