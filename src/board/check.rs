//! Checks a query's start and goals, and the other balls, against a board.

use super::{Ball, Board, Cell, Features, GameStatus, Heading, Query, Role};
use crate::error::{Error, Result};

/// The part of a call that an [`Error`] is about, for a message to name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The start, goal or ball that was refused.
    pub cell: Option<Cell>,
    /// The index in the moves of the letter that was refused.
    pub letter: Option<usize>,
    /// The name of the ball, on a level with several. Of two on one cell, it is the later.
    pub ball: Option<u8>,
}

impl Board {
    /// What a question with this query and these moves was refused for.
    pub fn explain(&self, error: Error, query: &Query, moves: &[u8]) -> Fault {
        let mut fault = Fault::default();
        match error {
            Error::StartOutside | Error::StartBlocked => {
                fault.cell = Some(query.start);
                fault.ball = self.has_several_balls().then_some(Ball::FIRST);
            }
            Error::BallBlocked | Error::BallsOverlap => {
                let ball = self.find_misplaced(query.start).map(|(ball, _)| ball);
                (fault.cell, fault.ball) = (ball.map(|it| it.at), ball.map(|it| it.name));
            }
            Error::BadLetter | Error::NameNeeded | Error::NoSuchBall if self.moves_have_names() => {
                fault.letter = self.find_refused_move(query, moves);
                fault.ball =
                    fault.letter.filter(|_| error == Error::NoSuchBall).map(|at| moves[at]);
            }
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
        let place = |error| (self.explain(error, query, &[]).cell.unwrap_or(query.start), error);
        let start = self.check_balls(query).err().map(place);
        let mut goals = query.goals.iter();
        let goal = goals.find_map(|&goal| Some((goal, self.check_goal(goal).err()?)));
        if query.start == Cell::NOWHERE { goal.or(start) } else { start.or(goal) }
    }

    /// Checks the start and the goals, and gives the status of the query's game.
    #[inline(always)]
    pub(crate) fn check_cells(&self, query: &Query) -> Result<GameStatus> {
        let status = self.check_balls(query)?;
        query.goals.iter().try_for_each(|&goal| self.check_goal(goal))?;
        Ok(status)
    }

    /// A game that is over can have left a ball in a pit.
    #[inline(always)]
    pub(crate) fn check_balls(&self, query: &Query) -> Result<GameStatus> {
        match self.status_for(query) {
            GameStatus::Playing if self.has_several_balls() => {
                self.check_several(query.start).map(|()| GameStatus::Playing)
            }
            GameStatus::Playing => self.check_start(query.start).map(|()| GameStatus::Playing),
            over => Ok(over),
        }
    }

    #[inline(never)]
    fn check_several(&self, start: Cell) -> Result<()> {
        if self.changes() {
            return Err(Error::BallsWithChanges);
        }
        self.find_misplaced(start).map_or(Ok(()), |(_, error)| Err(error))
    }

    /// The first ball that cannot be where it is.
    pub(crate) fn find_misplaced(&self, start: Cell) -> Option<(Ball, Error)> {
        let balls = self.balls_with_start(Some(start)).filter(|ball| ball.role != Role::Home);
        balls.clone().enumerate().find_map(|(earlier, ball)| match self.check_start(ball.at) {
            Err(error) if ball.name == Ball::FIRST => Some((ball, error)),
            Err(_) => Some((ball, Error::BallBlocked)),
            Ok(()) => {
                let is_shared = balls.clone().take(earlier).any(|other| other.at == ball.at);
                is_shared.then_some((ball, Error::BallsOverlap))
            }
        })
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
