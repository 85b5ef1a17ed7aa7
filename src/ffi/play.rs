//! Moving the ball.

use super::convert::read_query;
use super::pointers::{Out, borrow, borrow_mut, items, table};
use super::status::guard;
use super::{
    MAZE3_OK, c_char, maze3_board, maze3_outcome, maze3_query, maze3_status, maze3_step, size_t,
};
use crate::board::{Played, Trail};
use crate::error::{Error, Result};
use crate::output::Output;
use crate::{Heading, Step};

/// ---- Moving the ball ----
///
/// Plays letters from the start until they run out or one ends in anything but a plain rest. Where
/// several balls move one at a time, each letter follows a ball's name, as in "BuAr". The
/// board does not change. Every ending is MAZE3_OK, and the query needs no goals. The trail gets a
/// step for each cell entered and one more for each portal exit; entries past *trail_len are
/// unspecified.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_play(
    board: *const maze3_board,
    query: *const maze3_query,
    moves: *const c_char,
    move_count: size_t,
    out: *mut maze3_outcome,
    trail: *mut maze3_step,
    trail_cap: size_t,
    trail_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe {
        play(board, query, (moves, move_count), out, (trail, trail_cap, trail_len), |_| Ok(()))
    }
}

/// As maze3_board_play(), and leaves the level as the letters left it: its tiles, the keys held,
/// and its own start and other balls where they are. A win or a fall ends the game: see maze3_board_game_status().
/// After any error, MAZE3_ERR_BUFFER_TOO_SMALL included, the
/// board is as it was.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_apply(
    board: *mut maze3_board,
    query: *const maze3_query,
    moves: *const c_char,
    move_count: size_t,
    out: *mut maze3_outcome,
    trail: *mut maze3_step,
    trail_cap: size_t,
    trail_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions, and play has ended its borrow of the
    // board before the changes are made.
    unsafe {
        play(board, query, (moves, move_count), out, (trail, trail_cap, trail_len), |played| {
            borrow_mut(board)?.0.commit(played);
            Ok(())
        })
    }
}

/// If the move from the start is endless, its steps until the ball first repeats itself: those
/// from *loop_start on go round for ever. Any other move has no steps. The steps' events are what
/// the move would change, if it counted. A level with several balls has no laps.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_lap(
    board: *const maze3_board,
    query: *const maze3_query,
    letter: c_char,
    trail: *mut maze3_step,
    trail_cap: size_t,
    trail_len: *mut size_t,
    loop_start: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let (trail_len, loop_start) = unsafe { (Out::new(trail_len, 0), Out::new(loop_start, 0)) };
    guard(|| {
        trail_len.check().and(loop_start.check())?;
        // SAFETY: as above.
        let (board, query, mut trail) =
            unsafe { (&borrow(board)?.0, read_query(query)?, Steps(table(trail, trail_cap)?)) };
        let heading = Heading::from_letter(letter as u8).ok_or(Error::BadLetter)?;
        let lap = board.lap_into(&query, heading, &mut trail)?.unwrap_or_default();
        trail_len.set(lap.steps);
        loop_start.set(lap.loop_start);
        trail.check_holds(lap.steps).map(|()| MAZE3_OK)
    })
}

/// Plays, sets the outputs, and gives `then` what was played if they all fit.
#[inline(always)]
unsafe fn play(
    board: *const maze3_board,
    query: *const maze3_query,
    (moves, move_count): (*const c_char, size_t),
    out: *mut maze3_outcome,
    (trail, trail_cap, trail_len): (*mut maze3_step, size_t, *mut size_t),
    then: impl FnOnce(Played) -> Result<()>,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let (out, trail_len) =
        unsafe { (Out::new(out, maze3_outcome::default()), Out::new(trail_len, 0)) };
    guard(|| {
        out.check().and(trail_len.check())?;
        // SAFETY: as above.
        let (board, query, moves, mut trail) = unsafe {
            let moves = items(moves.cast::<u8>(), move_count)?;
            (&borrow(board)?.0, read_query(query)?, moves, Steps(table(trail, trail_cap)?))
        };
        let is_wanted = trail.0.is_some() || trail_len.is_wanted();
        let played = board.play_into(&query, moves, is_wanted.then_some(&mut trail))?;
        out.set(played.outcome.into());
        trail_len.set(played.steps);
        trail.check_holds(played.steps)?;
        then(played).map(|()| MAZE3_OK)
    })
}

/// The caller's trail, if there is one. It keeps the steps that fit.
struct Steps<'a>(Option<Output<'a, maze3_step>>);

impl Steps<'_> {
    fn check_holds(&self, steps: usize) -> Result<()> {
        if self.0.is_some() && steps > self.capacity() {
            Err(Error::BufferTooSmall)
        } else {
            Ok(())
        }
    }
}

impl Trail for Steps<'_> {
    #[inline(always)]
    fn put(&mut self, index: usize, step: Step) -> Result<()> {
        if let Some(steps) = &mut self.0 {
            steps.put(index, step.into());
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.as_ref().map_or(0, Output::len)
    }
}
