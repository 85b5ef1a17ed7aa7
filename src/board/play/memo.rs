//! Remembers where stretches of track end, so that a long replay follows each of them once.
//!
//! A *waypoint* is a ball's cell and heading where a move begins, after anything but bare ice, and
//! on every [`SPACING`]th cell of a line. Moves that join a track soon meet one of its waypoints.

use crate::board::{Ball, Board, Cell, Halt, Heading, Rolling};
use crate::error::Result;
use crate::memory::TryGrow;
use rustc_hash::FxHashMap;

const SPACING: u32 = 64;

type Waypoint = (Cell, Heading);

/// It forgets all when it sees a change, so once it is in use it must make every move.
#[derive(Default)]
pub(super) struct Memo {
    /// How a ball on each waypoint halts, and its cells from there.
    ends: FxHashMap<Waypoint, (Halt, Ball)>,
    /// This move's waypoints, and the cells up to each.
    pending: Vec<(Waypoint, u64)>,
}

impl Memo {
    /// As [`Board::roll`], without telling the game of the steps that it skips. After an endless
    /// move, the ball means nothing.
    pub fn roll(
        &mut self,
        board: &Board,
        game: &mut impl Rolling,
        ball: &mut Ball,
    ) -> Result<Halt> {
        let halt = loop {
            let waypoint = (ball.at, ball.heading);
            if let Some(&(halt, mut end)) = self.ends.get(&waypoint) {
                end.cells += ball.cells;
                *ball = end;
                break halt;
            }
            // Until the move ends, meeting this waypoint again means a loop.
            self.ends.try_reserve(1)?;
            self.ends.insert(waypoint, (Halt::Endless, *ball));
            self.pending.try_push((waypoint, ball.cells))?;

            let (before, room) = (game.changes(), board.extent().room(ball.at, ball.heading));
            let halt = board.advance(game, ball, room % SPACING)?;
            if game.changes() != before {
                *self = Self::default();
            }
            if let Some(halt) = halt {
                break halt;
            }
        };
        for (waypoint, before) in self.pending.drain(..) {
            if let Some((known_halt, end)) = self.ends.get_mut(&waypoint) {
                (*known_halt, *end) = (halt, *ball);
                end.cells -= before;
            }
        }
        Ok(halt)
    }
}
