//! Levels as text.

use super::convert::{self, read_query};
use super::pointers::{Out, OutString, borrow, borrow_mut, items};
use super::solver::handles;
use super::status::guard;
use super::{
    MAZE3_OK, c_char, maze3_board, maze3_query, maze3_solver, maze3_status, maze3_symbol,
    maze3_text_error, size_t,
};
use crate::error::{Error, Result};
use crate::memory::try_collect;
use crate::{Family, Layers, Role, Symbol};
use std::fmt::Display;
use std::io::Write;

/// ---- Levels as text ----
///
/// Loads a level from len bytes of UTF-8, in which the extra characters join or replace the usual
/// ones. A rule that the text does not state is the one last given to maze3_board_set_rules().
/// After any error, out_error says where and why.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_read(
    board: *mut maze3_board,
    text: *const c_char,
    len: size_t,
    extra: *const maze3_symbol,
    extra_count: size_t,
    out_error: *mut maze3_text_error,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out_error = unsafe { Out::new(out_error, text_error(0, 0, "")) };
    let mut fault = None;
    let status = guard(|| {
        out_error.check()?;
        // SAFETY: as above.
        let (board, text, extra) = unsafe {
            (&mut borrow_mut(board)?.0, items(text.cast::<u8>(), len)?, items(extra, extra_count)?)
        };
        board
            .read(text, &try_collect(extra.iter().map(symbol))?)
            .inspect_err(|&error| fault = Some(error))?;
        Ok(MAZE3_OK)
    });
    if let Some(fault) = fault {
        out_error.set(text_error(fault.line, fault.column, fault.cause()));
    } else if let Some(error) = Error::from_status(status) {
        out_error.set(text_error(0, 0, error));
    }
    status
}

/// The level as text that maze3_board_read() turns back into it. Every line ends in a newline.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_write(
    board: *const maze3_board,
    out: *mut c_char,
    out_cap: size_t,
    out_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let mut out = unsafe { OutString::new(out, out_cap, out_len) };
    guard(|| {
        out.check()?;
        // SAFETY: as above.
        out.set(unsafe { borrow(board) }?.0.write()?.as_bytes()).map(|()| MAZE3_OK)
    })
}

/// A picture for people, with the query's start and goals and the MAZE3_DRAW_ layers. Its length
/// is rows * (cols + 1). It leaves out a layer that has no answer, as when the level has no start,
/// and a route that is past the solver's limit.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_solver_draw(
    solver: *mut maze3_solver,
    board: *const maze3_board,
    query: *const maze3_query,
    layers: u32,
    out: *mut c_char,
    out_cap: size_t,
    out_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let mut out = unsafe { OutString::new(out, out_cap, out_len) };
    guard(|| {
        out.check()?;
        // SAFETY: as above.
        let ((solver, board), query) = unsafe { (handles(solver, board)?, read_query(query)?) };
        let layers = Layers::from_bits(layers).ok_or(Error::BadRule)?;
        out.set(solver.draw(board, &query, layers)?.as_bytes()).map(|()| MAZE3_OK)
    })
}

fn symbol(&maze3_symbol { character, tile, role }: &maze3_symbol) -> Result<Symbol> {
    let role = Role::from_number(role.into())?;
    let character = char::from_u32(character).ok_or(Error::BadText)?;
    Ok(Symbol { character, tile: convert::tile(tile)?, role })
}

fn text_error(line: u32, column: u32, cause: impl Display) -> maze3_text_error {
    let mut message = [0; 160];
    // A message that did not fit would be cut short, and keep its NUL.
    let _ = write!(&mut message[..159], "{cause}");
    maze3_text_error { line, column, message: message.map(|byte| byte as c_char) }
}
