//! Copying, saving and restoring boards.

use super::board::edit;
use super::pointers::{Out, borrow, items, table};
use super::status::guard;
use super::{MAZE3_OK, maze3_board, maze3_status, size_t};
use crate::Board;
use crate::error::{Error, Result};

/// ---- Copying and saving ----
///
/// Gives one board the level and the status of another, as a game does for undo. The game's rules
/// stay its own. They may be the same board.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_copy(
    to: *mut maze3_board,
    from: *const maze3_board,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { transfer(to, from, Board::copy_from) }
}

/// As maze3_board_copy(), and takes the game's rules too.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_clone(
    to: *mut maze3_board,
    from: *const maze3_board,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { transfer(to, from, Board::try_clone_from) }
}

unsafe fn transfer(
    to: *mut maze3_board,
    from: *const maze3_board,
    copy: fn(&mut Board, &Board) -> Result<()>,
) -> maze3_status {
    // SAFETY: the boards are the caller's, and one board is not borrowed twice.
    unsafe {
        edit(
            to,
            |to_board| {
                if to.cast_const() == from { Ok(()) } else { copy(to_board, &borrow(from)?.0) }
            },
        )
    }
}

/// The whole board as bytes, for maze3_board_restore() in this release or any later one. Unlike its
/// text, they have the game's rules.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_save(
    board: *const maze3_board,
    bytes: *mut u8,
    bytes_cap: size_t,
    bytes_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let bytes_len = unsafe { Out::new(bytes_len, 0) };
    guard(|| {
        bytes_len.check()?;
        // SAFETY: as above.
        let (saved, bytes) = unsafe { (borrow(board)?.0.save()?, table(bytes, bytes_cap)?) };
        bytes_len.set(saved.len());
        if let Some(bytes) = bytes {
            bytes.first(saved.len()).ok_or(Error::BufferTooSmall)?.write(0, &saved);
        }
        Ok(MAZE3_OK)
    })
}

/// Makes a board all that a saved one was.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_restore(
    board: *mut maze3_board,
    bytes: *const u8,
    len: size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| Board::restore(items(bytes, len)?).map(|saved| *board = saved)) }
}
