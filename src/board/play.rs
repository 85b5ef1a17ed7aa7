//! Plays moves on a board, for a game to move its ball, animate it and check replays.

use super::goals::Goals;
use super::{Ahead, Board, Cell, Edge, Heading, Query, Then, Tile};
use crate::error::{Error, Result};
use crate::memory::TryGrow;

/// Why play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// The letters ran out with the ball at rest.
    Rest,
    /// The ball reached a goal.
    Goal,
    /// A letter could not move the ball. It changed nothing and is not counted.
    Blocked,
    /// The ball fell into a pit or off the edge. That move is counted.
    Fell,
    /// A letter would roll the ball for ever. It changed nothing and is not counted.
    Endless,
}

/// Where play left the ball. A replay wins if `end` is [`End::Goal`] and `moves` is its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// A cell that the ball entered or a portal put it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cell.
    pub at: Cell,
    /// The ball's heading on entry.
    pub heading: Heading,
    /// How it got there.
    pub how: StepKind,
}

/// Receives the steps of play. Those of a move that proves endless are taken back.
pub(crate) trait Trail {
    fn add(&mut self, step: Step) -> Result<()>;
    fn steps(&self) -> usize;
    fn keep_first(&mut self, steps: usize);
}

impl Trail for () {
    #[inline(always)]
    fn add(&mut self, _: Step) -> Result<()> {
        Ok(())
    }

    fn steps(&self) -> usize {
        0
    }

    fn keep_first(&mut self, _: usize) {}
}

impl Trail for Vec<Step> {
    fn add(&mut self, step: Step) -> Result<()> {
        self.try_push(step)
    }

    fn steps(&self) -> usize {
        self.len()
    }

    fn keep_first(&mut self, steps: usize) {
        self.truncate(steps);
    }
}

impl Board {
    /// Plays letters from the start until they run out or one ends in anything but a plain rest.
    /// The query needs no goals. All letters are checked first.
    pub fn play(&self, query: &Query, moves: impl AsRef<[u8]>) -> Result<Outcome> {
        self.play_into(query, moves.as_ref(), &mut ())
    }

    /// As [`play`](Self::play), and replaces the contents of `trail` with the ball's steps.
    pub fn play_with_trail(
        &self,
        query: &Query,
        moves: impl AsRef<[u8]>,
        trail: &mut Vec<Step>,
    ) -> Result<Outcome> {
        trail.clear();
        self.play_into(query, moves.as_ref(), trail)
    }

    pub(crate) fn play_into(
        &self,
        query: &Query,
        moves: &[u8],
        trail: &mut impl Trail,
    ) -> Result<Outcome> {
        self.check_start(query.start)?;
        self.check_goals(query.goals)?;
        if !moves.iter().fold(true, |valid, &letter| valid & Heading::from_letter(letter).is_some())
        {
            return Err(Error::BadLetter);
        }
        let mut goals = Goals::new(query);
        let end = if goals.contain(query.start) { End::Goal } else { End::Rest };
        let mut outcome = Outcome { at: query.start, moves: 0, cells: 0, end, heading: None };
        let mut ball = Ball {
            at: query.start,
            index: self.size.index(query.start),
            heading: Heading::Down,
            cells: 0,
        };
        for heading in moves.iter().filter_map(|&letter| Heading::from_letter(letter)) {
            if outcome.end != End::Rest {
                break;
            }
            let steps_before = trail.steps();
            (ball.heading, ball.cells) = (heading, 0);
            outcome.end = self.roll(&mut ball, &mut goals, trail)?;
            if matches!(outcome.end, End::Blocked | End::Endless) {
                trail.keep_first(steps_before);
            } else {
                (outcome.at, outcome.heading) = (ball.at, Some(ball.heading));
                outcome.moves = outcome.moves.saturating_add(1);
                outcome.cells = outcome.cells.saturating_add(ball.cells);
            }
        }
        Ok(outcome)
    }

    /// Makes one move.
    #[inline(always)]
    fn roll(&self, ball: &mut Ball, goals: &mut Goals, trail: &mut impl Trail) -> Result<End> {
        // Brent's cycle detection: the state to look out for is renewed at doubling intervals.
        let (mut watched, mut renew_at) = ((ball.at, ball.heading), 1);
        loop {
            if self.cross_ice(ball, goals, trail)? {
                break;
            }
            let heading = ball.heading;
            let cell = match self.ahead(ball.at, heading) {
                Ahead::Blocked => break,
                Ahead::OffEdge => return Ok(End::Fell),
                Ahead::Cell(cell) => cell,
            };
            let how =
                if cell == ball.at.moved(heading, 1) { StepKind::Roll } else { StepKind::Wrap };
            trail.add(Step { at: cell, heading, how })?;
            let entry = self.enter(cell, heading, |cell| goals.catch(cell));
            if entry.through_portal {
                trail.add(Step { at: entry.landing, heading, how: StepKind::Portal })?;
            }
            (ball.at, ball.cells) = (entry.landing, ball.cells.saturating_add(1));
            ball.index = self.size.index(ball.at);
            match entry.then {
                Then::Caught => return Ok(End::Goal),
                Then::Falls => return Ok(End::Fell),
                Then::Rests => break,
                Then::Rolls(heading) => ball.heading = heading,
            }
            if (ball.at, ball.heading) == watched {
                return Ok(End::Endless);
            }
            if u64::from(ball.cells) >= renew_at {
                (watched, renew_at) = ((ball.at, ball.heading), 2 * u64::from(ball.cells));
            }
        }
        Ok(match ball.cells {
            0 => End::Blocked,
            _ if goals.contain(ball.at) => End::Goal,
            _ => End::Rest,
        })
    }

    /// Takes the steps onto bare ice, where the move rule has nothing to decide. Returns true only
    /// if a wall then stops the ball.
    #[inline(always)]
    fn cross_ice(
        &self,
        ball: &mut Ball,
        goals: &mut Goals,
        trail: &mut impl Trail,
    ) -> Result<bool> {
        let (Ball { at: from, heading, index, .. }, tiles) = (*ball, self.tiles());
        if !Tile(tiles[index]).lets_out(heading) {
            return Ok(true);
        }
        let (room, stride) = (self.size.room(from, heading), self.size.stride(heading));
        let (mut ice, mut next) = (0, index);
        while ice < room {
            next = next.wrapping_add_signed(stride);
            if tiles[next] != Tile::ICE.0 {
                break;
            }
            ice += 1;
        }
        let at_wall =
            if ice == room { self.edge == Edge::Wall } else { tiles[next] == Tile::WALL.0 };
        let crossed = goals.before_catching(from, heading, ice);
        for cells in 1..crossed + 1 {
            trail.add(Step { at: from.moved(heading, cells), heading, how: StepKind::Roll })?;
        }
        ball.at = from.moved(heading, crossed);
        ball.index = index.wrapping_add_signed(stride * crossed as isize);
        ball.cells = ball.cells.saturating_add(crossed);
        Ok(at_wall & (crossed == ice))
    }
}

#[derive(Clone, Copy)]
struct Ball {
    at: Cell,
    /// That of `at`, kept so that a move need not wait for it.
    index: usize,
    heading: Heading,
    /// Rolled in this move.
    cells: u32,
}
