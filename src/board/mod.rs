//! Levels and the rules that move a ball on them.
//!
//! A [`Board`] holds three things, and each has its own writers:
//!
//! | Thing | Written by |
//! |---|---|
//! | The game's rules | Setting a rule |
//! | The level | Loads, edits, copying a level in, and `apply` |
//! | The status of the game | `apply`. A load or placing a ball resets it, and an edit judges a win again. |
//!
//! Every load goes through [`Board::load`] and every edit through [`Board::edit`]. Both lend out
//! the level alone, so neither can touch the other two things by mistake.

mod balls;
mod check;
mod edit;
mod features;
mod flip;
mod geometry;
mod grid;
mod kind;
mod level;
mod links;
mod load;
mod play;
mod roll;
mod rules;
mod save;
pub(crate) mod special;
mod status;
mod step;
mod tile;
mod view;

pub use balls::{Ball, MAX_BALLS, Role};
pub use check::Fault;
pub use flip::Flips;
pub use geometry::{Cell, Heading, MAX_CELLS, MAX_SIDE, check_size};
pub use grid::{Grid, Item};
pub use links::Link;
#[cfg(feature = "capi")]
pub(crate) use play::Played;
pub use play::{End, Events, MAX_TRAIL, Outcome, Step, StepKind};
pub use rules::{CostRule, Edge, GoalRule, MoveRule, Portal, Query, WinRule};
pub use status::GameStatus;
pub use tile::{Flags, Tile};
pub(crate) use {
    features::{Features, kinds_where},
    geometry::{Size, each_heading, headings_where},
    kind::Kind,
    play::{Goals, Lineup, Move, Referee, Trail},
    roll::{Halt, Motion, Rolling},
    rules::Rules,
    step::{Ahead, Game, Then},
};

use crate::error::Result;
use level::Level;

/// A level, the status of the game on it, and the game's rules for levels that state none.
///
/// Edits take constant time. Its memory only grows, so a loop that loads level after level soon
/// stops allocating. Threads may share one, each with its own [`Solver`](crate::Solver).
#[derive(Clone, Debug, Default)]
pub struct Board {
    game_rules: Rules,
    level: Level,
    status: GameStatus,
}

impl Board {
    /// A board with nothing loaded, on which edits and questions give
    /// [`Error::EmptyGrid`](crate::Error::EmptyGrid).
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the rules of this level, and of every later one that does not state its own.
    pub fn set_rules(&mut self, goal_rule: GoalRule, cost_rule: CostRule) {
        self.set_goal_rule(goal_rule);
        self.set_cost_rule(cost_rule);
    }

    /// As [`set_rules`](Self::set_rules), for one rule.
    pub fn set_goal_rule(&mut self, rule: GoalRule) {
        (self.level.rules.goal, self.game_rules.goal) = (rule, rule);
    }

    /// As [`set_rules`](Self::set_rules), for one rule.
    pub fn set_cost_rule(&mut self, rule: CostRule) {
        (self.level.rules.cost, self.game_rules.cost) = (rule, rule);
    }

    /// As [`set_rules`](Self::set_rules), for what a move rolls where there are several balls.
    pub fn set_move_rule(&mut self, rule: MoveRule) {
        (self.level.rules.moving, self.game_rules.moving) = (rule, rule);
    }

    /// As [`set_rules`](Self::set_rules), for which of several players must reach a goal.
    pub fn set_win_rule(&mut self, rule: WinRule) {
        (self.level.rules.winning, self.game_rules.winning) = (rule, rule);
        self.set_status(self.status);
    }

    /// Takes the level and the status of `other`, as for undo. The game's rules stay this board's.
    ///
    /// # Errors
    /// Memory ran out. The board is then as it was.
    pub fn copy_from(&mut self, other: &Self) -> Result<()> {
        self.level.try_clone_from(&other.level)?;
        self.status = other.status;
        Ok(())
    }

    /// Makes this board a clone of `other`, the game's rules included, in the memory that it has.
    ///
    /// # Errors
    /// Memory ran out, where [`Clone`] would abort. The board is then as it was.
    pub fn try_clone_from(&mut self, other: &Self) -> Result<()> {
        self.copy_from(other)?;
        self.game_rules = other.game_rules;
        Ok(())
    }

    /// Takes the level and the status of a board that `build` makes, if it succeeds. That board
    /// begins empty, with this game's rules, and the rules that `build` sets hold for its level alone.
    pub(crate) fn build<E>(
        &mut self,
        build: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut built = Self { game_rules: self.game_rules, ..Self::new() };
        build(&mut built)?;
        (self.level, self.status) = (built.level, built.status);
        Ok(())
    }

    /// Begins a level and a game. `write` fills in the tiles, and gives at least their features.
    #[inline(always)]
    fn load(
        &mut self,
        size: Size,
        write: impl FnOnce(&mut Vec<u16>) -> Result<Features>,
    ) -> Result<()> {
        let cover = write(&mut self.level.tiles)?;
        self.level.begin(size, cover, self.game_rules);
        self.status = GameStatus::Playing;
        Ok(())
    }

    /// Changes a level that is loaded.
    #[inline(always)]
    fn edit(&mut self, change: impl FnOnce(&mut Level) -> Result<()>) -> Result<()> {
        self.loaded_size()?;
        change(&mut self.level)?;
        if self.status == GameStatus::Won {
            self.set_status(GameStatus::Won);
        }
        Ok(())
    }
}

/// Boards are equal if they hold the same level, with the same status.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level && self.status == other.status
    }
}

impl Eq for Board {}
