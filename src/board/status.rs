//! Whether a game is still being played, and which queries that concerns.

use super::{Board, Goals, Lineup, Query};
use crate::family::family;

/// How the game on a board stands. It belongs to the level's own start and goals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameStatus {
    /// No move that was applied has ended it.
    #[default]
    Playing,
    /// Its route is empty, and play ends at once at a goal.
    Won,
    /// A ball fell. It has no route, and play ends at once in a fall.
    Lost,
}

family!(GameStatus:
    Playing = MAZE3_GAME_PLAYING "playing", Won = MAZE3_GAME_WON "won", Lost = MAZE3_GAME_LOST "lost");

impl Board {
    /// Whether [`apply`](Self::apply) has won or lost the game. A load or placing a ball begins play
    /// again, and so does an edit after which the ball has no longer won.
    pub fn game_status(&self) -> GameStatus {
        self.status
    }

    /// Sets the status, unless the level belies it. Then the game is being played.
    #[inline(never)]
    pub(crate) fn set_status(&mut self, status: GameStatus) {
        let holds = self.start().is_some() && (status != GameStatus::Won || self.has_won());
        self.status = if holds { status } else { GameStatus::Playing };
    }

    /// Whether the ball is where it wins. With no goals that is anywhere, if it took a last gem.
    pub(super) fn has_won(&self) -> bool {
        let Query { start, goals, .. } = self.query();
        let is_goal = |cell| goals.binary_search(&cell).is_ok() && self.check_goal(cell).is_ok();
        if self.has_several_balls() {
            return Lineup::of(self, start).has_won(self.win_rule(), is_goal);
        }
        self.gems() == 0 && (is_goal(start) || goals.is_empty())
    }

    /// The status as a query sees it. One with another start or other goals begins a new game.
    #[inline(always)]
    pub(crate) fn status_for(&self, query: &Query) -> GameStatus {
        let is_over = self.status != GameStatus::Playing;
        if is_over && self.owns(query) { self.status } else { GameStatus::Playing }
    }

    #[cold]
    fn owns(&self, query: &Query) -> bool {
        let mut asked = Goals::new(query.goals);
        self.start() == Some(query.start)
            && query.goals.iter().all(|goal| self.goals().binary_search(goal).is_ok())
            && self.goals().iter().all(|&goal| asked.contain(goal))
    }
}
