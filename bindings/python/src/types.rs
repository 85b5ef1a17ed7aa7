//! The classes of `_types.py`, and conversions to and from them.

use maze3::{CostRule, Edge, End, GameStatus, GoalRule, Heading, Portal, State, StepKind, Tile};
use numpy::PyArrayDescr;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, ffi};
use std::sync::OnceLock;

/// The modules whose classes this one hands out.
const MODULES: [&str; 2] = ["maze3._types", "maze3._errors"];

pub struct Types {
    modules: [Py<PyModule>; 2],
    pub edge: Family<Edge>,
    pub portal: Family<Portal>,
    pub goal_rule: Family<GoalRule>,
    pub cost_rule: Family<CostRule>,
    pub game_status: Family<GameStatus>,
    pub end: Family<End>,
    pub step_kind: Family<StepKind>,
    pub state: Family<State>,
    pub route: Record,
    pub report: Record,
    pub step: Record,
    pub outcome: Record,
    pub lap: Record,
    pub link: Record,
    /// The members of `Tile` that are kinds, by number.
    kinds: Vec<Py<PyAny>>,
    /// NumPy's type for one character.
    pub letter: Py<PyArrayDescr>,
}

static TYPES: OnceLock<Types> = OnceLock::new();

/// Looks everything up at import, so that no later call can be caught halfway by a fork.
pub fn import(py: Python) -> PyResult<()> {
    if let Some(types) = TYPES.get() {
        // The package is being imported afresh. It gets the first import's classes, which are
        // the ones that results and exceptions have.
        let loaded = py.import("sys")?.getattr("modules")?;
        return MODULES.iter().zip(&types.modules).try_for_each(|(k, v)| loaded.set_item(k, v));
    }
    let [module, errors] = MODULES.map(|name| py.import(name));
    let (module, errors) = (module?, errors?);
    let (record, tile) = (|name| Record::new(&module, name), module.getattr("Tile")?);
    let kinds = (0..).take_while(|&bits| Tile::from_bits(bits).is_some());
    let types = Types {
        edge: Family::new(&module, "Edge", &[Edge::Wall, Edge::Fall, Edge::Wrap])?,
        portal: Family::new(&module, "Portal", &[Portal::Roll, Portal::Stop])?,
        goal_rule: Family::new(&module, "GoalRule", &[GoalRule::Catch, GoalRule::Rest])?,
        cost_rule: Family::new(&module, "CostRule", &[CostRule::Cells, CostRule::Moves])?,
        game_status: Family::new(
            &module,
            "GameStatus",
            &[GameStatus::Playing, GameStatus::Won, GameStatus::Lost],
        )?,
        end: Family::new(
            &module,
            "End",
            &[End::Rest, End::Goal, End::Blocked, End::Fell, End::Endless],
        )?,
        step_kind: Family::new(
            &module,
            "StepKind",
            &[StepKind::Roll, StepKind::Wrap, StepKind::Portal],
        )?,
        state: Family::new(&module, "State", &[State::Searching, State::Found, State::GaveUp])?,
        route: record("Route")?,
        report: record("Report")?,
        step: record("Step")?,
        outcome: record("Outcome")?,
        lap: record("Lap")?,
        link: record("Link")?,
        kinds: kinds.map(|bits| Ok(tile.call1((bits,))?.unbind())).collect::<PyResult<_>>()?,
        letter: PyArrayDescr::new(py, "U1")?.unbind(),
        modules: [module.unbind(), errors.unbind()],
    };
    // The numpy crate reads NumPy's version on its first look at an item size.
    numpy::PyArrayDescrMethods::itemsize(types.letter.bind(py));
    TYPES.get_or_init(|| types);
    Ok(())
}

#[inline]
pub fn get() -> &'static Types {
    TYPES.get().expect("the module is imported")
}

impl Types {
    /// Something from `_types.py` that is seldom needed.
    pub fn named<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        self.modules[0].bind(py).getattr(name)
    }

    pub fn error<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        self.modules[1].bind(py).getattr(name)
    }

    /// A member of `Tile`, or a plain number for a tile with flags.
    pub fn tile<'py>(&self, py: Python<'py>, tile: Tile) -> PyResult<Bound<'py, PyAny>> {
        match self.kinds.get(usize::from(tile.bits())) {
            Some(kind) => Ok(kind.bind(py).clone()),
            None => tile.bits().into_bound_py_any(py),
        }
    }
}

/// A heading's letter, or an empty string.
pub fn letter(py: Python, heading: Option<Heading>) -> PyResult<Bound<PyString>> {
    PyString::from_bytes(py, heading.map(Heading::letter).as_slice())
}

/// A Rust enum's variants, and the members of a Python one, which are in the same order.
pub struct Family<T> {
    class: Py<PyAny>,
    members: Vec<(T, Py<PyAny>)>,
}

impl<T: Copy + PartialEq> Family<T> {
    fn new(module: &Bound<PyModule>, name: &str, variants: &[T]) -> PyResult<Self> {
        let class = module.getattr(name)?;
        let members = variants.iter().zip(class.try_iter()?);
        let members = members.map(|(&variant, member)| Ok((variant, member?.unbind())));
        let members = members.collect::<PyResult<_>>()?;
        Ok(Self { class: class.unbind(), members })
    }

    #[inline]
    pub fn member<'py>(&self, py: Python<'py>, variant: T) -> Bound<'py, PyAny> {
        let found = self.members.iter().find(|member| member.0 == variant);
        found.expect("every variant is listed").1.bind(py).clone()
    }

    /// The variant for a member, its name or its number.
    #[inline]
    pub fn variant(&self, value: &Bound<PyAny>) -> PyResult<T> {
        match self.members.iter().find(|member| member.1.is(value)) {
            Some(member) => Ok(member.0),
            None => self.variant(&self.class.bind(value.py()).call_method1("_parse", (value,))?),
        }
    }

    #[inline]
    pub fn optional(&self, value: Option<&Bound<PyAny>>) -> PyResult<Option<T>> {
        value.map(|value| self.variant(value)).transpose()
    }
}

/// A named tuple's class.
pub struct Record {
    class: Py<PyType>,
    tuple_new: ffi::newfunc,
}

impl Record {
    fn new(module: &Bound<PyModule>, name: &str) -> PyResult<Self> {
        let class = module.getattr(name)?.cast_into::<PyType>()?;
        assert!(class.is_subclass_of::<PyTuple>()?);
        // SAFETY: `tuple` has a `tp_new` slot, and that is the slot's type.
        let tuple_new = unsafe {
            let slot = ffi::PyType_GetSlot(&raw mut ffi::PyTuple_Type, ffi::Py_tp_new);
            std::mem::transmute::<*mut std::ffi::c_void, ffi::newfunc>(slot)
        };
        Ok(Self { class: class.unbind(), tuple_new })
    }

    /// `tuple.__new__(class, fields)`. Calling the class would run Python for longer than a search.
    #[inline]
    pub fn make<'py>(
        &self,
        py: Python<'py>,
        fields: impl IntoPyObject<'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let arguments = (fields,).into_pyobject(py)?;
        // SAFETY: the class is a subclass of `tuple`, the arguments are a tuple, and the slot
        // returns a new reference or null.
        unsafe {
            let class = self.class.as_ptr().cast();
            let record = (self.tuple_new)(class, arguments.as_ptr(), std::ptr::null_mut());
            Bound::from_owned_ptr_or_err(py, record)
        }
    }
}
