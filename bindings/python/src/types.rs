//! The classes of `_numbers.py` and `_results.py`, and conversions to and from them.

use maze3::{
    CostRule, Edge, End, Error, Events, Family, GameStatus, GoalRule, Heading, MoveRule, Portal,
    Role, State, StepKind, Tile, WinRule,
};
use numpy::PyArrayDescr;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use std::sync::OnceLock;

/// The modules whose classes this one hands out.
const MODULES: [&str; 3] = ["maze3._numbers", "maze3._results", "maze3._errors"];

pub struct Types {
    modules: [Py<PyModule>; 3],
    pub edge: Enum<Edge>,
    pub portal: Enum<Portal>,
    pub goal_rule: Enum<GoalRule>,
    pub cost_rule: Enum<CostRule>,
    pub move_rule: Enum<MoveRule>,
    pub win_rule: Enum<WinRule>,
    pub symmetry: Enum<maze3::Symmetry>,
    pub role: Enum<Role>,
    pub game_status: Enum<GameStatus>,
    pub end: Enum<End>,
    pub step_kind: Enum<StepKind>,
    pub state: Enum<State>,
    pub route: Record,
    pub report: Record,
    pub step: Record,
    pub outcome: Record,
    pub lap: Record,
    pub link: Record,
    pub ball: Record,
    pub progress: Record,
    /// Every union of `Event` flags, by number.
    events: Vec<Py<PyAny>>,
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
    let [numbers, results, errors] = MODULES.map(|name| py.import(name));
    let (numbers, results, errors) = (numbers?, results?, errors?);
    let record = |name| Record::new(&results, name);
    let members = |name, count: u16| {
        let class = numbers.getattr(name)?;
        (0..count).map(|bits| Ok(class.call1((bits,))?.unbind())).collect::<PyResult<_>>()
    };
    let kinds = (0..).take_while(|&bits| Tile::from_bits(bits).is_some()).count() as u16;
    let types = Types {
        edge: Enum::new(&numbers, "Edge")?,
        portal: Enum::new(&numbers, "Portal")?,
        goal_rule: Enum::new(&numbers, "GoalRule")?,
        cost_rule: Enum::new(&numbers, "CostRule")?,
        move_rule: Enum::new(&numbers, "MoveRule")?,
        win_rule: Enum::new(&numbers, "WinRule")?,
        symmetry: Enum::new(&numbers, "Symmetry")?,
        role: Enum::new(&numbers, "Role")?,
        game_status: Enum::new(&numbers, "GameStatus")?,
        end: Enum::new(&numbers, "End")?,
        step_kind: Enum::new(&numbers, "StepKind")?,
        state: Enum::new(&numbers, "State")?,
        route: record("Route")?,
        report: record("Report")?,
        step: record("Step")?,
        outcome: record("Outcome")?,
        lap: record("Lap")?,
        link: record("Link")?,
        ball: record("Ball")?,
        progress: record("Progress")?,
        kinds: members("Tile", kinds)?,
        events: members("Event", 1 << numbers.getattr("Event")?.len()?)?,
        letter: PyArrayDescr::new(py, "U1")?.unbind(),
        modules: [numbers.unbind(), results.unbind(), errors.unbind()],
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
    /// Something from `_numbers.py` that is seldom needed.
    pub fn named<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        self.modules[0].bind(py).getattr(name)
    }

    pub fn error<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        self.modules[2].bind(py).getattr(name)
    }

    pub fn events<'py>(&self, py: Python<'py>, events: Events) -> &Bound<'py, PyAny> {
        self.events[usize::from(events.bits())].bind(py)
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

/// A ball's name.
pub fn name(py: Python, name: u8) -> PyResult<Bound<PyString>> {
    PyString::from_bytes(py, &[name])
}

/// The members of a Python enum, for the variants of a Rust one.
pub struct Enum<T> {
    name: &'static str,
    members: Vec<(T, Py<PyAny>)>,
}

impl<T: Family> Enum<T> {
    fn new(module: &Bound<PyModule>, name: &'static str) -> PyResult<Self> {
        let class = module.getattr(name)?;
        let members = T::MEMBERS.iter().map(|it| Ok((it.0, class.call1((it.1,))?.unbind())));
        Ok(Self { name, members: members.collect::<PyResult<_>>()? })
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
            None => self.parse(value),
        }
    }

    #[inline]
    pub fn optional(&self, value: Option<&Bound<PyAny>>) -> PyResult<Option<T>> {
        value.map(|value| self.variant(value)).transpose()
    }

    fn parse(&self, value: &Bound<PyAny>) -> PyResult<T> {
        let (py, word) = (value.py(), value.extract::<&str>().unwrap_or_default());
        if let Some(member) = T::MEMBERS.iter().find(|it| word.eq_ignore_ascii_case(it.2)) {
            return Ok(member.0);
        }
        // Some tiles have the numbers of edges.
        if !value.is_instance(&get().named(py, "Tile")?)?
            && let Ok(Ok(variant)) = value.extract().map(T::from_number)
        {
            return Ok(variant);
        }
        let message =
            format!("the rule must be a `{}`, {}, not {}", self.name, T::LIST, value.repr()?);
        Err(PyErr::from_value(get().error(py, "Error")?.call1((message, Error::BadRule.status()))?))
    }
}

/// A named tuple's class.
pub struct Record {
    class: Py<PyAny>,
    tuple_new: Py<PyAny>,
}

impl Record {
    fn new(module: &Bound<PyModule>, name: &str) -> PyResult<Self> {
        let tuple_new = module.py().get_type::<PyTuple>().getattr("__new__")?.unbind();
        Ok(Self { class: module.getattr(name)?.unbind(), tuple_new })
    }

    /// Calling the class itself would run Python for longer than a search takes.
    #[inline]
    pub fn make<'py>(
        &self,
        py: Python<'py>,
        fields: impl IntoPyObject<'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.tuple_new.bind(py).call1((&self.class, fields))
    }
}
