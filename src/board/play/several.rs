//! Plays letters on a level with several balls.

use super::{End, Lineup, Move, Outcome, Played, Referee, Trail};
use crate::board::{Ball, Board, Heading, MoveRule, Query};
use crate::error::Error;

/// Why moves were refused, and the index of the letter if one was at fault.
pub(super) struct Refusal {
    pub error: Error,
    letter: Option<usize>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error, letter: None }
    }
}

impl Board {
    /// Whether a move is a ball's name and a letter, and not a letter alone.
    #[inline(always)]
    pub(crate) fn moves_have_names(&self) -> bool {
        self.has_several_balls() && self.move_rule() == MoveRule::One
    }

    pub(super) fn check_named_moves(&self, moves: &[u8]) -> Result<(), Refusal> {
        let is_letter = |letter: u8| Heading::from_letter(letter).is_some();
        for (at, pair) in (0..).step_by(2).zip(moves.chunks(2)) {
            let (error, at) = match *pair {
                [first, ..] if is_letter(first) => (Error::NameNeeded, at),
                [name @ b'A'..=b'Z', letter] if is_letter(letter) => {
                    if name == Ball::FIRST || self.level.find_ball(name).is_ok() {
                        continue;
                    }
                    (Error::NoSuchBall, at)
                }
                [b'A'..=b'Z', _] => (Error::BadLetter, at + 1),
                _ => (Error::BadLetter, at),
            };
            return Err(Refusal { error, letter: Some(at) });
        }
        Ok(())
    }

    /// The index of the letter that play refuses. Only playing shows that a ball has gone home.
    pub(in crate::board) fn find_refused_move(&self, query: &Query, moves: &[u8]) -> Option<usize> {
        self.check_cells(query).ok()?;
        let played = self.check_named_moves(moves).and_then(|()| play(self, query, moves, None));
        played.err()?.letter
    }
}

/// The query and the letters have been checked.
#[inline(never)]
pub(super) fn play<'a>(
    board: &'a Board,
    query: &Query<'a>,
    moves: &[u8],
    trail: Option<&'a mut dyn Trail>,
) -> Result<Played, Refusal> {
    let mut referee = Referee::start(board, query, trail)?;
    let mut lineup = Lineup::at_start(&mut referee, query.start);
    let has_won = lineup.wins(&mut referee);
    let mut outcome = Outcome::at_start(query.start, if has_won { End::Goal } else { End::Rest });
    let mut ball = None;
    for (at, &letter) in moves.iter().enumerate() {
        if outcome.end != End::Rest {
            break;
        }
        let Some(heading) = Heading::from_letter(letter) else {
            ball = Some(usize::from(letter - Ball::FIRST));
            if ball.is_some_and(|ball| lineup.on_board >> ball & 1 == 0) {
                return Err(Refusal { error: Error::NoSuchBall, letter: Some(at) });
            }
            continue;
        };
        let (mut after, steps) = (lineup, referee.steps);
        let moved = after.make(&mut referee, Move { ball, heading })?;
        outcome.end = moved.end;
        if matches!(moved.end, End::Blocked | End::Endless) {
            referee.steps = steps;
            break;
        }
        referee.check_trail()?;
        lineup = after;
        outcome = Outcome {
            at: lineup.cells[moved.ball],
            moves: outcome.moves.saturating_add(1),
            cells: outcome.cells.saturating_add(moved.cells.try_into().unwrap_or(u32::MAX)),
            heading: Some(moved.heading),
            ball: Ball::name_of(moved.ball),
            ..outcome
        };
    }
    let mut changes = referee.changes;
    changes.balls.try_reserve_exact(lineup.balls().count()).map_err(Error::from)?;
    changes.balls.extend(lineup.balls());
    Ok(Played { outcome, steps: referee.steps, changes })
}
