//! What an analysis of a level gives.

use crate::board::{Ball, Board, GameStatus, Query, Role};
use crate::numbers::{
    MAZE3_PART_DECISIONS, MAZE3_PART_POSITIONS, MAZE3_PART_ROUTES, MAZE3_PART_SOFT_LOCKS,
};
use crate::output::Output;

/// The bits that [`Solver::analyze`](crate::Solver::analyze) sets for a cell.
pub mod mark {
    /// The start, or a cell where moves from the start rest or reach a goal.
    pub const POSITION: u8 = crate::numbers::MAZE3_MARK_POSITION;
    /// A position from which no goal can be reached.
    pub const SOFT_LOCK: u8 = crate::numbers::MAZE3_MARK_SOFT_LOCK;
    /// A position on which a least-cost route starts, rests or ends.
    pub const OPTIMAL: u8 = crate::numbers::MAZE3_MARK_OPTIMAL;
}

/// What [`Solver::analyze`](crate::Solver::analyze) finds. Play ends at a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The least cost, if the level can be solved.
    pub cost: Option<u32>,
    /// How many letter strings have that cost, saturating.
    pub optimal_routes: u64,
    /// How many cells are a [`mark::POSITION`].
    pub positions: u32,
    /// How many cells are a [`mark::SOFT_LOCK`].
    pub soft_locks: u32,
    /// At how many moves of the route a worse move was possible. One that falls, is blocked or
    /// endless, or reverses the last move does not count.
    pub decisions: u32,
}

/// What to find in an analysis. The rest of the report and of the marks is left at nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Parts {
    /// The least cost, how many routes have it, and [`mark::OPTIMAL`].
    pub routes: bool,
    /// How many soft-locks there are, and [`mark::SOFT_LOCK`].
    pub soft_locks: bool,
    /// How many positions there are, and [`mark::POSITION`].
    pub positions: bool,
    /// How many decisions the route has.
    pub decisions: bool,
}

impl Parts {
    /// All four.
    pub const ALL: Self = Self { routes: true, soft_locks: true, positions: true, decisions: true };
    /// The routes alone.
    pub const ROUTES: Self =
        Self { routes: true, soft_locks: false, positions: false, decisions: false };
    /// The soft-locks alone.
    pub const SOFT_LOCKS: Self = Self { routes: false, soft_locks: true, ..Self::ROUTES };

    /// The parts with this number in the C API, if there are any.
    pub fn from_bits(bits: u32) -> Option<Self> {
        let all =
            [MAZE3_PART_ROUTES, MAZE3_PART_SOFT_LOCKS, MAZE3_PART_POSITIONS, MAZE3_PART_DECISIONS];
        let [routes, soft_locks, positions, decisions] = all.map(|part| bits & part != 0);
        (bits <= all.iter().sum()).then_some(Self { routes, soft_locks, positions, decisions })
    }

    /// Whether they are about the best routes, which a search can find without listing every state.
    pub(super) fn need_routes(self) -> bool {
        self.routes || self.decisions
    }

    /// Whether they are about all that play can reach.
    pub(super) fn need_positions(self) -> bool {
        self.soft_locks || self.positions
    }

    pub(super) fn marks(self) -> u8 {
        let bit = |wanted, mark| if wanted { mark } else { 0 };
        bit(self.routes, mark::OPTIMAL)
            | bit(self.soft_locks, mark::SOFT_LOCK)
            | bit(self.positions, mark::POSITION)
    }
}

/// The bit of the move that reverses `last`. Moves are numbered in alphabetical order, with four for
/// each ball.
#[inline(always)]
pub(super) fn reversing(last: Option<usize>) -> u128 {
    last.map_or(0, |last| 1 << (last ^ 3))
}

impl Report {
    /// What there is to say about the routes of a level that is won before the first move.
    pub(super) const WON: Self =
        Self { cost: Some(0), optimal_routes: 1, positions: 0, soft_locks: 0, decisions: 0 };

    /// With the positions and the soft-locks that these marks have.
    pub(super) fn counting(self, marks: &[u8]) -> Self {
        let count = |mark| marks.iter().filter(|&&marks| marks & mark != 0).count() as u32;
        Self { positions: count(mark::POSITION), soft_locks: count(mark::SOFT_LOCK), ..self }
    }

    /// A search may find more than it was asked for, and answers must not depend on which ran.
    pub(super) fn only(self, parts: Parts) -> Self {
        Self {
            cost: self.cost.filter(|_| parts.routes),
            optimal_routes: if parts.routes { self.optimal_routes } else { 0 },
            positions: if parts.positions { self.positions } else { 0 },
            soft_locks: if parts.soft_locks { self.soft_locks } else { 0 },
            decisions: if parts.decisions { self.decisions } else { 0 },
        }
    }

    /// Play has ended, so the game has only the state that it is in.
    pub(super) fn of_finished_game(
        board: &Board,
        query: &Query,
        status: GameStatus,
        marks: Option<Output<u8>>,
    ) -> Self {
        let is_won = status == GameStatus::Won;
        let of_state = mark::POSITION | if is_won { mark::OPTIMAL } else { mark::SOFT_LOCK };
        let players =
            board.balls_with_start(Some(query.start)).filter(|it| it.role != Role::Helper);
        if let Some(marks) = marks.map(|marks| marks.fill(0)) {
            for player in players.clone() {
                marks[board.extent().index(player.at)] |= marks_of(player, of_state);
            }
        }
        // Several that are home can share a goal.
        let is_first =
            |player: &Ball| players.clone().find(|it| it.at == player.at) == Some(*player);
        let trapped = players.clone().filter(|&it| marks_of(it, of_state) & mark::SOFT_LOCK != 0);
        Self {
            cost: is_won.then_some(0),
            optimal_routes: is_won.into(),
            positions: players.clone().filter(is_first).count() as u32,
            soft_locks: trapped.count() as u32,
            decisions: 0,
        }
    }
}

/// What a state with these marks gives the cell of one of its balls.
pub(super) fn marks_of(ball: Ball, of_state: u8) -> u8 {
    match ball.role {
        Role::Player => of_state,
        Role::Home => of_state & !mark::SOFT_LOCK,
        _ => 0,
    }
}
