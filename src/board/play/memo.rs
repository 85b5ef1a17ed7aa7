//! Lets a long replay follow each stretch of track once.

use crate::board::{Board, Cell, Halt, Heading, Motion, Rolling};
use crate::error::Result;
use crate::track_ends::TrackEnds;
use std::ops::ControlFlow;

/// A ball is on a waypoint after anything but bare ice, and on one in this many cells of a line.
const SPACING: u32 = 16;

/// A waypoint includes the count of changes, so none from before a change is ever met again.
pub(super) type Memo = TrackEnds<(Cell, Heading, usize), (Halt, Cell, Heading)>;

/// As [`Board::roll`], without telling the game of the steps that it skips. After an endless move,
/// the ball means nothing.
pub(super) fn roll(
    memo: &mut Memo,
    board: &Board,
    game: &mut impl Rolling,
    ball: &mut Motion,
) -> Result<Halt> {
    let changes = game.changes();
    let end = memo.follow(((ball.at, ball.heading, changes), 0), |_| {
        let (before, room) = (ball.cells, board.extent().room(ball.at, ball.heading));
        let next = match board.advance(game, ball, room % SPACING)? {
            Some(halt) => ControlFlow::Break((halt, ball.at, ball.heading)),
            None => ControlFlow::Continue((ball.at, ball.heading, game.changes())),
        };
        Ok((next, (ball.cells - before) as u32))
    })?;
    if game.changes() != changes {
        *memo = Memo::default();
    }
    let Some(((halt, at, heading), cells)) = end else { return Ok(Halt::Endless) };
    *ball = Motion::on(board, at, heading);
    ball.cells = cells.into();
    Ok(halt)
}
