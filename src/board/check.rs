//! Checks a query's start and goals against a board.

use super::{Board, Cell, Features, GameStatus, Heading, Query};
use crate::error::{Error, Result};

/// The part of a call that an [`Error`] is about, for a message to name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The start or goal that was refused.
    pub cell: Option<Cell>,
    /// The index in the moves of the letter that was refused.
    pub letter: Option<usize>,
}

impl Board {
    /// What a question with this query and these moves was refused for.
    pub fn explain(&self, error: Error, query: &Query, moves: &[u8]) -> Fault {
        let mut fault = Fault::default();
        match error {
            Error::StartOutside | Error::StartBlocked => fault.cell = Some(query.start),
            Error::GoalOutside | Error::GoalBlocked => {
                fault.cell =
                    query.goals.iter().copied().find(|&it| self.check_goal(it) == Err(error));
            }
            Error::BadLetter => {
                fault.letter = moves.iter().position(|&it| Heading::from_letter(it).is_none());
            }
            _ => {}
        }
        fault
    }

    /// Finds the first cell of a query that questions refuse, for an error message to name. A
    /// missing start comes last, since not every question needs one.
    pub fn check(&self, query: &Query) -> Option<(Cell, Error)> {
        let start = self.check_ball(query).err().map(|error| (query.start, error));
        let mut goals = query.goals.iter();
        let goal = goals.find_map(|&goal| Some((goal, self.check_goal(goal).err()?)));
        if query.start == Cell::NOWHERE { goal.or(start) } else { start.or(goal) }
    }

    /// Checks the start and the goals, and gives the status of the query's game.
    #[inline(always)]
    pub(crate) fn check_cells(&self, query: &Query) -> Result<GameStatus> {
        let status = self.check_ball(query)?;
        query.goals.iter().try_for_each(|&goal| self.check_goal(goal))?;
        Ok(status)
    }

    /// A game that is over can have left its ball in a pit.
    #[inline(always)]
    pub(crate) fn check_ball(&self, query: &Query) -> Result<GameStatus> {
        match self.status_for(query) {
            GameStatus::Playing => self.check_start(query.start).map(|()| GameStatus::Playing),
            over => Ok(over),
        }
    }

    #[inline(always)]
    pub(crate) fn check_start(&self, start: Cell) -> Result<()> {
        if !self.loaded_size()?.contains(start) {
            Err(if start == Cell::NOWHERE { Error::NoStart } else { Error::StartOutside })
        } else if !self.tile(start).holds_ball() {
            Err(Error::StartBlocked)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub(crate) fn check_goal(&self, goal: Cell) -> Result<()> {
        if !self.loaded_size()?.contains(goal) {
            return Err(Error::GoalOutside);
        }
        let tile = self.tile(goal);
        let is_meant = tile.holds_ball() || tile.is(Features::LOCKED) || tile.is_closed();
        if is_meant { Ok(()) } else { Err(Error::GoalBlocked) }
    }
}
