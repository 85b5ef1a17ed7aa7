//! A whole move: the step rule repeated until the ball halts or is seen to go round for ever.

use super::{Ahead, Board, Cell, Edge, Features, Game, Heading, Step, StepKind, Then, Tile};
use crate::error::{Error, Result};

/// A move that changes the board on each of its laps can cross every cell on every lap. It is
/// refused after this many cells, which take a second or two, or on a huge board after 16 a cell.
const LONGEST_MOVE: u64 = 1 << 27;

/// A [`Game`] that whole moves can be played in.
pub(crate) trait Rolling: Game<Error = Error> {
    /// The ball is about to roll over `cells` cells of bare ice. Returns how many it crosses with
    /// no call of [`Game::arrive`]: at most those before the first other ball, or goal that
    /// might catch it.
    fn cross(&mut self, from: Cell, heading: Heading, cells: u32) -> Result<u32>;

    /// A number that differs after anything has changed.
    fn changes(&self) -> usize;
}

/// A ball in the middle of a move.
#[derive(Clone, Copy)]
pub(crate) struct Motion {
    pub at: Cell,
    /// That of `at`, kept so that a move need not wait for it.
    index: usize,
    pub heading: Heading,
    /// Rolled in this move.
    pub cells: u64,
}

impl Motion {
    #[inline(always)]
    pub fn on(board: &Board, at: Cell, heading: Heading) -> Self {
        Self { at, index: board.extent().index(at), heading, cells: 0 }
    }
}

/// How a move ends. One that rests after no cells was blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Rests,
    Caught,
    Falls,
    Endless,
}

impl Board {
    /// Makes one move.
    #[inline(always)]
    pub(crate) fn roll(&self, game: &mut impl Rolling, ball: &mut Motion) -> Result<Halt> {
        // Brent's cycle detection: the state to look out for is renewed at doubling intervals.
        let (mut watched, mut renew_at) = ((ball.at, ball.heading, game.changes()), 1);
        loop {
            if let Some(halt) = self.advance(game, ball, u32::MAX)? {
                return Ok(halt);
            }
            let state = (ball.at, ball.heading, game.changes());
            if state == watched {
                return Ok(Halt::Endless);
            }
            if ball.cells >= renew_at {
                (watched, renew_at) = (state, 2 * ball.cells);
            }
        }
    }

    /// Crosses at most `most` cells of bare ice, where the step rule has nothing to decide, and
    /// then takes one step by that rule.
    #[inline(always)]
    pub(super) fn advance<G: Rolling>(
        &self,
        game: &mut G,
        ball: &mut Motion,
        most: u32,
    ) -> Result<Option<Halt>> {
        if G::CHANGES && ball.cells > LONGEST_MOVE && ball.cells > 16 * self.extent().cells() as u64
        {
            return Err(Error::LimitReached);
        }
        if self.cross_ice(game, ball, most)? {
            return Ok(Some(Halt::Rests));
        }
        let cell = match self.ahead_in(game, ball.at, ball.heading)? {
            Ahead::Blocked => return Ok(Some(Halt::Rests)),
            Ahead::OffEdge => return Ok(Some(Halt::Falls)),
            Ahead::Cell(cell) => cell,
        };
        let wrapped = cell != ball.at.moved(ball.heading, 1);
        let how = if wrapped { StepKind::Wrap } else { StepKind::Roll };
        let entry = self.enter_in(game, Step::new(cell, ball.heading, how))?;
        *ball = Motion { cells: ball.cells + 1, ..Motion::on(self, entry.landing, ball.heading) };
        Ok(match entry.then {
            Then::Caught => Some(Halt::Caught),
            Then::Falls => Some(Halt::Falls),
            Then::Rests => Some(Halt::Rests),
            Then::Rolls(heading) => {
                ball.heading = heading;
                None
            }
        })
    }

    /// Returns true only if a bare wall then stops the ball, as one ends most moves.
    #[inline(always)]
    fn cross_ice<G: Rolling>(&self, game: &mut G, ball: &mut Motion, most: u32) -> Result<bool> {
        let (Motion { at: from, heading, index, .. }, tiles) = (*ball, self.tile_bits());
        let (room, stride) = (self.extent().room(from, heading), self.extent().stride(heading));
        let left = Tile(tiles[index]);
        if !left.lets_out(heading) | (G::CHANGES & left.is(Features::FRAGILE)) {
            return Ok(false);
        }
        let (mut ice, mut next, mut obstacle) = (0, index, Tile::ICE);
        while ice < room.min(most) {
            next = next.wrapping_add_signed(stride);
            obstacle = Tile(tiles[next]);
            if obstacle != Tile::ICE {
                break;
            }
            ice += 1;
        }
        let at_wall = if ice == room { self.edge() == Edge::Wall } else { obstacle == Tile::WALL };
        let crossed = game.cross(from, heading, ice)?;
        ball.at = from.moved(heading, crossed);
        ball.index = index.wrapping_add_signed(stride * crossed as isize);
        ball.cells += u64::from(crossed);
        Ok(at_wall & (crossed == ice))
    }
}
