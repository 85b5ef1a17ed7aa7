//! Plays moves on a board, for a game to move its ball, animate it and check replays.

mod changes;
mod goals;
mod lap;
mod lineup;
mod memo;
mod outcome;
mod referee;
mod several;
mod trail;

pub use outcome::{End, Events, Outcome, Step, StepKind};
pub use trail::MAX_TRAIL;
pub(crate) use {
    goals::Goals,
    lineup::{Lineup, Move},
    referee::Referee,
    trail::Trail,
};

use super::{Ball, Board, GameStatus, Halt, Heading, Motion, Query};
use crate::error::{Error, Result};
use changes::Changes;
use memo::Memo;

/// A [`Memo`] costs more than it saves until play has rolled this many cells, and more than this
/// many for each move.
const CELLS_BEFORE_MEMO: u64 = 1 << 16;
const CELLS_PER_MOVE_BEFORE_MEMO: u64 = 16;

/// Letters that have been played and not yet [applied](Board::commit).
pub(crate) struct Played {
    pub outcome: Outcome,
    /// The length of the trail.
    pub steps: usize,
    changes: Changes,
}

impl Board {
    /// Plays letters from the start until they run out or one ends in anything but a plain rest.
    /// The query needs no goals, and the board does not change. Where several balls move one at a
    /// time, each letter follows a ball's name.
    ///
    /// # Errors
    /// The start or a goal is outside the board or blocked, a letter is not a move or is for a ball
    /// that is not there, or memory ran out. All letters are checked first. [`Error::LimitReached`] refuses a move of over 2^27 cells.
    pub fn play(&self, query: &Query, moves: impl AsRef<[u8]>) -> Result<Outcome> {
        self.play_into(query, moves.as_ref(), None).map(|played| played.outcome)
    }

    /// As [`play`](Self::play), and replaces the contents of `trail` with the ball's steps.
    ///
    /// # Errors
    /// Also [`Error::TrailTooLong`], past [`MAX_TRAIL`]. After any error the trail is empty.
    pub fn play_with_trail(
        &self,
        query: &Query,
        moves: impl AsRef<[u8]>,
        trail: &mut Vec<Step>,
    ) -> Result<Outcome> {
        self.play_into_vec(query, moves.as_ref(), trail).map(|played| played.outcome)
    }

    /// Plays letters from the board's own start, and leaves the level as they left it: its tiles,
    /// the keys held, and the start where the ball is. A win or a fall ends
    /// [the game](Self::game_status).
    ///
    /// ```
    /// let mut level: maze3::Board = "S.k.\n###L\nG...".parse()?;
    /// level.apply("r")?;
    /// assert_eq!(level.keys(), 1);
    /// let hint = maze3::Solver::new().route(&level, &level.query())?.expect("solvable");
    /// assert_eq!(hint.letters, "dl");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`play`](Self::play). The board is then as it was.
    pub fn apply(&mut self, moves: impl AsRef<[u8]>) -> Result<Outcome> {
        self.apply_with(None, moves, None)
    }

    /// As [`apply`](Self::apply), by `query` in place of the board's own if there is one, and with
    /// a `trail` as for [`play_with_trail`](Self::play_with_trail) if there is one.
    ///
    /// # Errors
    /// As [`play_with_trail`](Self::play_with_trail). The board is then as it was.
    pub fn apply_with(
        &mut self,
        query: Option<&Query>,
        moves: impl AsRef<[u8]>,
        trail: Option<&mut Vec<Step>>,
    ) -> Result<Outcome> {
        let query = query.copied().unwrap_or(self.query());
        let played = match trail {
            Some(trail) => self.play_into_vec(&query, moves.as_ref(), trail),
            None => self.play_into(&query, moves.as_ref(), None),
        }?;
        Ok(self.commit(played))
    }

    pub(crate) fn commit(&mut self, played: Played) -> Outcome {
        let Played { outcome, changes, .. } = played;
        // With no goals, a level is won only by the taking of its last gem.
        let can_win = !self.goals().is_empty() || self.gems() > 0 || self.status == GameStatus::Won;
        if !self.has_several_balls() {
            self.level.start = Some(outcome.at);
        }
        changes.commit(&mut self.level);
        self.status = match outcome.end {
            End::Fell => GameStatus::Lost,
            _ if can_win && self.has_won() => GameStatus::Won,
            // Only a goal of another query can have caught the ball in a pit.
            _ if !self.has_several_balls() && !self.tile(outcome.at).holds_ball() => {
                GameStatus::Lost
            }
            _ => GameStatus::Playing,
        };
        outcome
    }

    fn play_into_vec(&self, query: &Query, moves: &[u8], trail: &mut Vec<Step>) -> Result<Played> {
        let played = self.play_into(query, moves, Some(trail));
        trail.truncate(played.as_ref().map_or(0, |played| played.steps));
        played
    }

    pub(crate) fn play_into(
        &self,
        query: &Query,
        moves: &[u8],
        trail: Option<&mut dyn Trail>,
    ) -> Result<Played> {
        let status = self.check_cells(query)?;
        let is_letter = |letter: u8| Heading::from_letter(letter).is_some();
        if self.moves_have_names() {
            self.check_named_moves(moves).map_err(|refusal| refusal.error)?;
        } else if !moves.iter().fold(true, |valid, &letter| valid & is_letter(letter)) {
            return Err(Error::BadLetter);
        }
        if status != GameStatus::Playing {
            let end = if status == GameStatus::Won { End::Goal } else { End::Fell };
            let outcome = Outcome::at_start(query.start, end);
            Ok(Played { outcome, steps: 0, changes: Changes::none(self) })
        } else if self.has_several_balls() {
            several::play(self, query, moves, trail.map(|trail| trail as _)).map_err(|it| it.error)
        } else {
            play(self, query, moves, trail.map(|trail| trail as _))
        }
    }
}

fn play<'a>(
    board: &'a Board,
    query: &Query<'a>,
    moves: &[u8],
    trail: Option<&'a mut dyn Trail>,
) -> Result<Played> {
    let mut referee = Referee::start(board, query, trail)?;
    let mut end = if referee.wins_on(query.start) { End::Goal } else { End::Rest };
    let (mut ball, mut memo) = (Motion::on(board, query.start, Heading::Down), None);
    let (mut counted, mut cells) = (0, 0u64);
    for heading in moves.iter().filter_map(|&letter| Heading::from_letter(letter)) {
        if end != End::Rest {
            break;
        }
        let (from, last_heading) = (ball.at, ball.heading);
        let (steps, events, changes) =
            (referee.steps, referee.events, referee.changes.checkpoint());
        (ball.heading, ball.cells) = (heading, 0);
        referee.begin_roll(Ball::FIRST, &ball);
        if !referee.keeps_trail()
            && cells > CELLS_BEFORE_MEMO + CELLS_PER_MOVE_BEFORE_MEMO * counted
        {
            memo.get_or_insert_with(Memo::default);
        }
        let halt = match &mut memo {
            Some(memo) => memo::roll(memo, board, &mut referee, &mut ball)?,
            None => board.roll(&mut referee, &mut ball)?,
        };
        end = match halt {
            Halt::Rests if ball.cells == 0 => End::Blocked,
            Halt::Rests if !referee.wins_on(ball.at) => End::Rest,
            Halt::Rests | Halt::Caught => End::Goal,
            Halt::Falls => End::Fell,
            Halt::Endless => End::Endless,
        };
        if matches!(end, End::Blocked | End::Endless) {
            ball = Motion::on(board, from, last_heading);
            (referee.steps, referee.events) = (steps, events);
            referee.changes.undo_to(changes);
        } else {
            (counted, cells) = (counted + 1, cells.saturating_add(ball.cells));
            referee.check_trail()?;
        }
    }
    let outcome = Outcome {
        at: ball.at,
        moves: counted.try_into().unwrap_or(u32::MAX),
        cells: cells.try_into().unwrap_or(u32::MAX),
        end,
        heading: (counted > 0).then_some(ball.heading),
        events: referee.events,
        ball: Ball::FIRST,
    };
    Ok(Played { outcome, steps: referee.steps, changes: referee.changes })
}
