//! What an analysis of a level gives.

use crate::board::{Ball, Board, GameStatus, Query, Role};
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
}

impl Report {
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
