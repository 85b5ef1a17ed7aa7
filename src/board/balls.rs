//! Places, reads and removes a level's balls.

use super::{Board, Cell, GameStatus};
use crate::error::{Error, Result};
use crate::family::family;

/// The most balls that a level may have.
pub const MAX_BALLS: usize = crate::numbers::MAZE3_MAX_BALLS as usize;

/// What a [`Ball`] is, or what a [`Symbol`](crate::Symbol)'s cell is beside its tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Role {
    /// Nothing else.
    #[default]
    None,
    /// The start.
    Start,
    /// A goal.
    Goal,
    /// A ball that must reach a goal.
    Player,
    /// A ball that need not reach one.
    Helper,
    /// A player that a goal has caught, and that has left the board.
    Home,
}

family!(Role:
    None = MAZE3_ROLE_NONE "none", Start = MAZE3_ROLE_START "start", Goal = MAZE3_ROLE_GOAL "goal",
    Player = MAZE3_ROLE_PLAYER "player", Helper = MAZE3_ROLE_HELPER "helper",
    Home = MAZE3_ROLE_HOME "home");

/// One of a level's balls. The start is the player `A`.
///
/// ```
/// use maze3::{Board, Role, Solver};
/// let mut level: Board = "S.G.\n....\n\ngoal-rule: rest".parse()?;
/// assert_eq!(level.add_ball((1, 3), Role::Helper)?, b'B');
/// let route = Solver::new().route(&level, &level.query())?.expect("solvable");
/// assert_eq!(route.letters, "BuAr");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ball {
    /// `A` to `Z`, in ASCII.
    pub name: u8,
    /// Its cell. For one that is home, the goal that caught it.
    pub at: Cell,
    /// [`Role::Player`], [`Role::Helper`] or [`Role::Home`].
    pub role: Role,
}

impl Ball {
    /// The name of the start.
    pub(crate) const FIRST: u8 = b'A';

    /// Its place in the alphabet, from 0.
    #[inline(always)]
    pub(crate) fn number(self) -> usize {
        (self.name - Self::FIRST).into()
    }

    #[inline(always)]
    pub(crate) fn name_of(number: usize) -> u8 {
        Self::FIRST + number as u8
    }
}

impl Board {
    /// Its balls, in the order of their names. `A` is among them if the level has a start.
    pub fn balls(&self) -> impl Iterator<Item = Ball> + Clone {
        self.balls_with_start(self.level.start)
    }

    /// Adds a ball, and returns its name: the first after `A` that is free. Play begins again.
    ///
    /// # Errors
    /// As [`set_ball`](Self::set_ball), or [`Error::TooManyBalls`].
    pub fn add_ball(&mut self, at: impl Into<Cell>, role: Role) -> Result<u8> {
        let name = (b'B'..=b'Z').find(|&name| self.level.find_ball(name).is_err());
        let name = name.ok_or(Error::TooManyBalls)?;
        self.set_ball(Ball { name, at: at.into(), role }).map(|()| name)
    }

    /// Places a ball, in place of any that has its name. Play begins again.
    ///
    /// # Errors
    /// Its name or role is not a ball's, its cell is outside the board, or memory ran out. Whether
    /// the cell holds a ball, and only this one, is checked by each question.
    pub fn set_ball(&mut self, ball: Ball) -> Result<()> {
        self.loaded_size()?;
        let level = &mut self.level;
        level.index(ball.at)?;
        match (ball.name, ball.role) {
            (Ball::FIRST, Role::Player | Role::Home) => {}
            (b'B'..=b'Z', Role::Player | Role::Helper | Role::Home) => {
                level.others.try_reserve(1)?
            }
            _ => return Err(Error::BadBall),
        }
        level.put_ball(ball);
        self.status = GameStatus::Playing;
        Ok(())
    }

    /// Takes a ball out of the level. The others keep their names, and play begins again.
    ///
    /// # Errors
    /// The level has no such ball.
    pub fn remove_ball(&mut self, name: u8) -> Result<()> {
        self.loaded_size()?;
        if name == Ball::FIRST && self.start().is_some() {
            return self.set_start(Cell::NOWHERE);
        }
        self.level.others.remove(self.level.find_ball(name).map_err(|_| Error::NoSuchBall)?);
        self.status = GameStatus::Playing;
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn has_several_balls(&self) -> bool {
        self.level.has_several_balls()
    }

    /// Its balls as a query sees them. With another start, `A` is back on the board.
    pub(crate) fn balls_with_start(
        &self,
        start: Option<Cell>,
    ) -> impl Iterator<Item = Ball> + Clone {
        let is_home = self.level.start_is_home && start == self.level.start;
        let role = if is_home { Role::Home } else { Role::Player };
        let first = start.map(|at| Ball { name: Ball::FIRST, at, role });
        first.into_iter().chain(self.level.others.iter().copied())
    }
}
