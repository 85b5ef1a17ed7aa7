//! What a caller asks of the generator.

use crate::board::{Board, Cell, CostRule, Edge, GoalRule, MoveRule, Portal, Tile, WinRule};
use crate::error::Error;
use crate::family::family;
use crate::numbers::*;
use std::collections::TryReserveError;
use std::ffi::CStr;
use std::fmt;
use std::ops::BitOr;

/// The level to make. Begin with [`new`](Self::new) or [`from_template`](Self::from_template),
/// and change the fields that matter.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Request<'a> {
    /// With a template, 0 or its rows.
    pub rows: u32,
    /// With a template, 0 or its columns.
    pub cols: u32,
    /// The cost of the best route.
    pub par: Par,
    /// Picks one of the levels that fit.
    pub seed: u64,
    /// The tiles to place. Unless [`Tile::WALL`] is listed, the generator picks the number of walls.
    pub pieces: &'a [Piece],
    /// How many pairs of cells to link both ways.
    pub portal_pairs: u32,
    /// What a ball does when it comes out of those.
    pub portal_rule: Portal,
    /// How many players to place beside `A`.
    pub players: u32,
    /// How many helpers to place.
    pub helpers: u32,
    /// `None` is the template's rule, or without one [`MoveRule::One`].
    pub move_rule: Option<MoveRule>,
    /// `None` is the template's rule, or without one [`WinRule::All`].
    pub win_rule: Option<WinRule>,
    /// `None` is the template's edge, or without one a wall.
    pub edge: Option<Edge>,
    /// `None` is the template's rule, or without one [`GoalRule::Catch`].
    pub goal_rule: Option<GoalRule>,
    /// What par counts: moves at first, whatever the template counts.
    pub cost_rule: CostRule,
    /// At first, one best route and no soft-locks.
    pub demands: Demands,
    /// The least number of [decisions](crate::Report::decisions) that the route must have.
    pub min_decisions: u32,
    /// How the placed walls are symmetric.
    pub symmetry: Symmetry,
    /// Whether the level has no goal, so that it is won by taking every gem.
    pub last_gem_wins: bool,
    /// A board whose links, balls, goals, keys and tiles other than bare ice are kept.
    pub template: Option<&'a Board>,
    /// Cells on which nothing is placed.
    pub keep_bare: &'a [Cell],
    /// The work after which to give up. A unit is roughly a nanosecond.
    pub budget: u64,
    /// A board that changes or has several balls is passed over if a question about it needs more work than this.
    pub board_budget: u64,
}

impl<'a> Request<'a> {
    /// The most cells that a generated level may have.
    pub const MAX_CELLS: u32 = MAZE3_MAX_GENERATED_CELLS;
    /// The [`budget`](Self::budget) at first.
    pub const DEFAULT_BUDGET: u64 = MAZE3_DEFAULT_BUDGET;
    /// The [`board_budget`](Self::board_budget) at first.
    pub const DEFAULT_BOARD_BUDGET: u64 = MAZE3_DEFAULT_BOARD_BUDGET;

    /// A level of ice and walls, with one best route and no soft-locks.
    pub const fn new(rows: u32, cols: u32, par: Par) -> Self {
        Self {
            rows,
            cols,
            par,
            seed: 0,
            pieces: &[],
            portal_pairs: 0,
            portal_rule: Portal::Roll,
            players: 0,
            helpers: 0,
            move_rule: None,
            win_rule: None,
            edge: None,
            goal_rule: None,
            cost_rule: CostRule::Moves,
            demands: Demands(Demands::ONE_ROUTE.0 | Demands::NO_SOFT_LOCKS.0),
            min_decisions: 0,
            symmetry: Symmetry::None,
            last_gem_wins: false,
            template: None,
            keep_bare: &[],
            budget: Self::DEFAULT_BUDGET,
            board_budget: Self::DEFAULT_BOARD_BUDGET,
        }
    }

    /// The same, built on a [`template`](Self::template).
    pub const fn from_template(template: &'a Board, par: Par) -> Self {
        Self { template: Some(template), ..Self::new(0, 0, par) }
    }
}

/// The cost that a level's best route should have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Par {
    /// Just this.
    Exactly(u32),
    /// From the first to the second. The first level that fits is taken, so it is often low.
    Between(u32, u32),
    /// The greatest that is found within the budget.
    Hardest,
    /// The same, but the search ends on reaching this.
    HardestUpTo(u32),
}

impl Par {
    /// From a par, or `None` for the hardest, and the greatest that will do if there is one.
    pub const fn new(par: Option<u32>, most: Option<u32>) -> Self {
        match (par, most) {
            (Some(par), None) => Self::Exactly(par),
            (Some(least), Some(most)) => Self::Between(least, most),
            (None, None) => Self::Hardest,
            (None, Some(most)) => Self::HardestUpTo(most),
        }
    }
}

/// How the walls of a generated level are symmetric.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// They need not be.
    #[default]
    None,
    /// The left half mirrors the right half.
    LeftRight,
    /// The top half mirrors the bottom half.
    TopBottom,
    /// They look the same after half a turn.
    HalfTurn,
}

family!(Symmetry:
    None = MAZE3_SYMMETRY_NONE "none", LeftRight = MAZE3_SYMMETRY_LEFT_RIGHT "left-right",
    TopBottom = MAZE3_SYMMETRY_TOP_BOTTOM "top-bottom", HalfTurn = MAZE3_SYMMETRY_HALF_TURN "half-turn");

/// A tile to place, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Any tile. A gem on ice is `Tile::ICE | Tile::GEM`.
    pub tile: Tile,
    /// How many cells get it, or [`FILL`](Self::FILL).
    pub count: u32,
}

impl Piece {
    /// The count of a tile that goes on every free cell that is left over.
    pub const FILL: u32 = MAZE3_FILL;
}

/// A set of things that a level must satisfy, combined by `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Demands(pub(super) u32);

impl Demands {
    /// Any level of the right par will do.
    pub const NONE: Self = Self(0);
    /// Only one string of letters has the least cost. Where several balls move one at a time, the
    /// same moves in another order count as the same route.
    pub const ONE_ROUTE: Self = Self(MAZE3_DEMAND_ONE_ROUTE);
    /// The level can be won from wherever the ball comes to rest. It is not demanded where several
    /// balls move one at a time, since they have too many states.
    pub const NO_SOFT_LOCKS: Self = Self(MAZE3_DEMAND_NO_SOFT_LOCKS);
    /// The best route uses every placed tile, key, portal pair and ball, and would be another or
    /// none without any one of them. Walls, pits, gems and ice with only side flags are exempt.
    pub const ALL_USED: Self = Self(MAZE3_DEMAND_ALL_USED);
    /// Par is as requested. It is always demanded.
    pub const PAR: Self = Self(MAZE3_DEMAND_PAR);
    /// Every placed wall is next to a cell where a ball can rest.
    pub const NO_IDLE_WALLS: Self = Self(MAZE3_DEMAND_NO_IDLE_WALLS);
    /// The route has as many decisions as requested. It is always demanded.
    pub const DECISIONS: Self = Self(MAZE3_DEMAND_DECISIONS);

    /// The set with this number in the C API.
    ///
    /// # Errors
    /// A bit is not that of a demand.
    pub fn from_bits(bits: u32) -> Result<Self, RequestError> {
        refuse_if(bits >= 2 * Self::DECISIONS.0, c"a demand is not known").map(|()| Self(bits))
    }

    /// Its number in the C API.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Whether it has all of `others`.
    pub const fn contains(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    pub(super) fn only_if(self, wanted: bool) -> Self {
        if wanted { self } else { Self::NONE }
    }
}

impl BitOr for Demands {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Why a request was refused. It displays as a sentence that names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestError {
    error: Error,
    pub(crate) cause: &'static CStr,
}

/// Refuses a request that is `faulty`.
pub(crate) fn refuse_if(faulty: bool, cause: &'static CStr) -> Result<(), RequestError> {
    if faulty { Err(RequestError { error: Error::BadRequest, cause }) } else { Ok(()) }
}

impl From<Error> for RequestError {
    fn from(error: Error) -> Self {
        Self { error, cause: error.message() }
    }
}

impl From<TryReserveError> for RequestError {
    fn from(error: TryReserveError) -> Self {
        Error::from(error).into()
    }
}

impl From<RequestError> for Error {
    fn from(refusal: RequestError) -> Self {
        refusal.error
    }
}

impl fmt::Display for RequestError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.cause.to_string_lossy())
    }
}

impl std::error::Error for RequestError {}
