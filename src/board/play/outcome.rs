//! What play reports.

use crate::board::{Ball, Cell, Heading};
use crate::family::family;
use crate::numbers::*;
use std::ops::{BitOr, BitOrAssign};

/// Why play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// The letters ran out with the ball at rest.
    Rest,
    /// The level is won: the ball reached a goal with every gem taken, or the players reached theirs.
    Goal,
    /// A letter could not move the ball. It changed nothing and is not counted.
    Blocked,
    /// The ball fell into a pit or off the edge. That move is counted.
    Fell,
    /// A letter would roll the ball for ever. It changed nothing and is not counted.
    Endless,
}

family!(End:
    Rest = MAZE3_END_REST "rest", Goal = MAZE3_END_GOAL "goal", Blocked = MAZE3_END_BLOCKED "blocked",
    Fell = MAZE3_END_FELL "fell", Endless = MAZE3_END_ENDLESS "endless");

/// Where play left the ball. A replay wins if `end` is [`End::Goal`] and `moves` is its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The ball's cell. After a fall, the pit or the last cell on the board.
    pub at: Cell,
    /// Moves counted, saturating.
    pub moves: u32,
    /// Cells rolled, saturating.
    pub cells: u32,
    /// Why play ended.
    pub end: End,
    /// The ball's heading when the last counted move ended.
    pub heading: Option<Heading>,
    /// All that happened on the start cell and in the counted moves.
    pub events: Events,
    /// The name of the ball that `at` and `heading` are about: the last that rolled in the counted
    /// moves, or else `A`.
    pub ball: u8,
}

impl Outcome {
    /// That of play in which no move is counted.
    pub(super) fn at_start(at: Cell, end: End) -> Self {
        Self { at, moves: 0, cells: 0, end, heading: None, events: Events::NONE, ball: Ball::FIRST }
    }
}

/// How the ball got to a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepKind {
    /// From the neighbouring cell.
    Roll,
    /// Over the edge, from the far side.
    Wrap,
    /// Out of a portal.
    Portal,
}

family!(StepKind:
    Roll = MAZE3_STEP_ROLL "roll", Wrap = MAZE3_STEP_WRAP "wrap", Portal = MAZE3_STEP_PORTAL "portal");

/// A cell that the ball entered or a portal put it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell.
    pub at: Cell,
    /// The ball's heading on entry.
    pub heading: Heading,
    /// How it got there.
    pub how: StepKind,
    /// What changed as it did.
    pub events: Events,
    /// The ball's name.
    pub ball: u8,
}

impl Step {
    #[inline(always)]
    pub(crate) fn new(at: Cell, heading: Heading, how: StepKind) -> Self {
        Self { at, heading, how, events: Events::NONE, ball: Ball::FIRST }
    }
}

/// A set of things that the ball changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Events(u8);

impl Events {
    /// Nothing changed.
    pub const NONE: Self = Self(0);
    /// It took the gem on this cell.
    pub const GEM: Self = Self(MAZE3_EVENT_GEM);
    /// It took the key on this cell.
    pub const KEY: Self = Self(MAZE3_EVENT_KEY);
    /// It spent a key on the lock on this cell.
    pub const UNLOCK: Self = Self(MAZE3_EVENT_UNLOCK);
    /// The gate that it has just left became a wall.
    pub const CLOSE: Self = Self(MAZE3_EVENT_CLOSE);
    /// The crack that it has just left became a pit.
    pub const COLLAPSE: Self = Self(MAZE3_EVENT_COLLAPSE);

    /// Whether it has all of `events`.
    pub const fn contains(self, events: Self) -> bool {
        self.0 & events.0 == events.0
    }

    /// Its number in the C API.
    pub const fn bits(self) -> u8 {
        self.0
    }
}

impl BitOr for Events {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Events {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
