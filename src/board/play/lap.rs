//! One lap of a move that never ends, for a game to animate.

use super::referee::Referee;
use super::{Step, Trail};
use crate::board::{Board, Cell, GameStatus, Heading, Motion, Query, Rolling};
use crate::error::{Error, Result};

impl Board {
    /// If the move from the query's start is endless, replaces the contents of `trail` with its
    /// steps until the ball first repeats itself, and returns the index of the first step that
    /// repeats for ever. For any other move it empties `trail` and returns `None`.
    ///
    /// The steps' events are what the move would change, if it counted.
    ///
    /// # Errors
    /// As [`play_with_trail`](Self::play_with_trail), or the level has several balls.
    pub fn lap(
        &self,
        query: &Query,
        heading: Heading,
        trail: &mut Vec<Step>,
    ) -> Result<Option<usize>> {
        let lap = self.lap_into(query, heading, trail);
        trail.truncate(lap.ok().flatten().map_or(0, |lap| lap.steps));
        lap.map(|lap| lap.map(|lap| lap.loop_start))
    }

    /// Brent's cycle detection, which keeps no list of where the ball has been.
    pub(crate) fn lap_into(
        &self,
        query: &Query,
        heading: Heading,
        trail: &mut dyn Trail,
    ) -> Result<Option<Lap>> {
        if self.has_several_balls() {
            return Err(Error::ChangingBoard);
        }
        let is_over = self.check_cells(query)? != GameStatus::Playing;
        let [mut for_scout, mut for_follower] = [Counted(trail.capacity()); 2];
        let mut scout = Runner::start(self, query, heading, &mut for_scout)?;
        if is_over || scout.referee.wins_on(query.start) {
            return Ok(None);
        }
        let Some(period) = scout.period()? else { return Ok(None) };

        // A ball that is one period ahead of another first meets it where the loop begins.
        let mut leader = Runner::start(self, query, heading, trail)?;
        let mut follower = Runner::start(self, query, heading, &mut for_follower)?;
        (0..period).try_for_each(|_| leader.advance().map(drop))?;
        while leader.state() != follower.state() {
            leader.advance()?;
            follower.advance()?;
        }
        leader.referee.check_trail()?;
        Ok(Some(Lap { steps: leader.referee.steps, loop_start: follower.referee.steps }))
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Lap {
    pub steps: usize,
    pub loop_start: usize,
}

/// A ball in a game of its own.
struct Runner<'a> {
    referee: Referee<'a>,
    ball: Motion,
}

impl<'a> Runner<'a> {
    fn start(
        board: &'a Board,
        query: &Query<'a>,
        heading: Heading,
        trail: &'a mut dyn Trail,
    ) -> Result<Self> {
        let referee = Referee::start(board, query, Some(trail))?;
        Ok(Self { referee, ball: Motion::on(board, query.start, heading) })
    }

    fn state(&self) -> (Cell, Heading, usize) {
        (self.ball.at, self.ball.heading, self.referee.changes())
    }

    /// Rolls one cell, and says whether the move goes on.
    fn advance(&mut self) -> Result<bool> {
        Ok(self.referee.board.advance(&mut self.referee, &mut self.ball, 0)?.is_none())
    }

    /// How many cells the ball's loop has, if it has one.
    fn period(&mut self) -> Result<Option<u64>> {
        let (mut watched, mut since) = (self.state(), 0);
        while self.advance()? {
            let cells = self.ball.cells;
            if self.state() == watched {
                return Ok(Some(cells - since));
            } else if cells > 2 * since {
                (watched, since) = (self.state(), cells);
            }
            // A repeat is seen within three times the cells that it takes to happen.
            if cells / 3 > self.referee.most_steps as u64 {
                return Err(Error::TrailTooLong);
            }
        }
        self.referee.check_trail().map(|()| None)
    }
}

/// A trail that keeps no steps, with this capacity.
#[derive(Clone, Copy)]
struct Counted(usize);

impl Trail for Counted {
    fn put(&mut self, _: usize, _: Step) -> Result<()> {
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0
    }
}
