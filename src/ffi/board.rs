//! Making boards, and editing and reading their tiles.

use super::convert::{self, read_grid};
use super::pointers::{Out, borrow, borrow_mut, free_handle, items, new_handle, table};
use super::status::guard;
use super::{MAZE3_OK, maze3_cell, maze3_grid, maze3_link, maze3_status, maze3_tile, size_t};
use crate::error::{Error, Result};
use crate::{Board, Cell, Edge, Family, Flips, Portal, Tile};

/// A level, the status of the game on it, and the game's rules for levels that state none.
/// Its memory only grows, and is reused. Many threads may read one; a writer must be alone.
#[derive(Default)]
pub struct maze3_board(pub(super) Board);

/// ---- Boards ----
///
/// A board that is empty until loaded, or NULL when out of memory.
#[unsafe(no_mangle)]
#[must_use]
pub extern "C" fn maze3_board_new() -> *mut maze3_board {
    new_handle()
}

/// Frees a board. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn maze3_board_free(board: *mut maze3_board) {
    // SAFETY: the caller follows the header's conventions.
    unsafe { free_handle(board) }
}

#[inline(always)]
pub(super) unsafe fn edit(
    board: *mut maze3_board,
    change: impl FnOnce(&mut Board) -> Result<()>,
) -> maze3_status {
    // SAFETY: the board is the caller's, and no other thread is using it.
    guard(|| change(&mut unsafe { borrow_mut(board) }?.0).map(|()| MAZE3_OK))
}

/// Writes one value that is read from a loaded board, or 0 after an error.
#[inline(always)]
pub(super) unsafe fn read<T: Default>(
    board: *const maze3_board,
    out: *mut T,
    value: impl FnOnce(&Board) -> Result<T>,
) -> maze3_status {
    // SAFETY: the output is the caller's.
    let out = unsafe { Out::new(out, T::default()) };
    guard(|| {
        out.check()?;
        // SAFETY: the board is the caller's, and no thread is changing it.
        let board = &unsafe { borrow(board) }?.0;
        board.loaded_size()?;
        out.set(value(board)?);
        Ok(MAZE3_OK)
    })
}

/// Writes the items that are read from a loaded board, if they all fit, and their number.
pub(super) unsafe fn list<'a, T: Copy, I: Iterator<Item = T>>(
    board: *const maze3_board,
    (out, out_cap, out_len): (*mut T, size_t, *mut size_t),
    items: impl Fn(&'a Board) -> I,
) -> maze3_status {
    // SAFETY: the output is the caller's.
    let out_len = unsafe { Out::new(out_len, 0) };
    guard(|| {
        out_len.check()?;
        // SAFETY: both are the caller's, and no thread is changing the board.
        let (board, out) = unsafe { (&borrow(board)?.0, table(out, out_cap)?) };
        board.loaded_size()?;
        out_len.set_list(out, || items(board)).map(|()| MAZE3_OK)
    })
}

/// Loads a grid in which 0 is ice and anything else a wall. A load copies the grid. It resets the
/// edge to a wall and the rules to the game's, and leaves no links, balls, goals or keys.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_load_walls(
    board: *mut maze3_board,
    grid: *const maze3_grid,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.load_walls(&read_grid(grid)?)) }
}

/// Loads a grid whose values index the legend, every entry of which must be a tile. With a NULL
/// legend and a legend_len of 0, the values are tiles themselves.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_load_tiles(
    board: *mut maze3_board,
    grid: *const maze3_grid,
    legend: *const maze3_tile,
    legend_len: size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions, and a `Tile` is laid out as a `u16`.
    unsafe {
        edit(board, |board| {
            let entries = items(legend.cast::<Tile>(), legend_len)?;
            if !entries.iter().fold(true, |valid, tile| valid & Tile::is_valid(tile.0.into())) {
                return Err(Error::BadTile);
            }
            board.load_tiles(&read_grid(grid)?, (!legend.is_null()).then_some(entries))
        })
    }
}

/// Finds the first cell that maze3_board_load_tiles() refuses, for an error message to name. Returns
/// that status and sets the cell; otherwise that is MAZE3_NOWHERE. Unless is_signed is 0, a negative
/// value is refused too, though a load would read it as unsigned. The legend's tiles are not checked.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_grid_check(
    grid: *const maze3_grid,
    is_signed: u32,
    legend: *const maze3_tile,
    legend_len: size_t,
    out_cell: *mut maze3_cell,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let out_cell = unsafe { Out::new(out_cell, Cell::NOWHERE.into()) };
    guard(|| {
        out_cell.check()?;
        // SAFETY: as above, and a `Tile` is laid out as a `u16`.
        let (grid, entries) = unsafe { (read_grid(grid)?, items(legend.cast(), legend_len)?) };
        let refused = grid.find_refused((!legend.is_null()).then_some(entries), is_signed != 0);
        let Some((cell, error)) = refused else { return Ok(MAZE3_OK) };
        out_cell.set(cell.into());
        Err(error)
    })
}

/// Loads bare ice.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_load_blank(
    board: *mut maze3_board,
    rows: size_t,
    cols: size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.load_blank(rows, cols)) }
}

/// The board's rows and columns.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_size(
    board: *const maze3_board,
    out_rows: *mut u32,
    out_cols: *mut u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    let (out_rows, out_cols) = unsafe { (Out::new(out_rows, 0), Out::new(out_cols, 0)) };
    guard(|| {
        out_rows.check().and(out_cols.check())?;
        // SAFETY: as above.
        let (rows, cols) = unsafe { borrow(board) }?.0.size()?;
        out_rows.set(rows);
        out_cols.set(cols);
        Ok(MAZE3_OK)
    })
}

/// The tile of a cell; 0 after an error.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_get(
    board: *const maze3_board,
    row: u32,
    col: u32,
    out_tile: *mut maze3_tile,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { read(board, out_tile, |board| board.get((row, col)).map(Tile::bits)) }
}

/// Every tile, packed row-major; len must be at least rows * cols.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_tiles(
    board: *const maze3_board,
    tiles: *mut maze3_tile,
    len: size_t,
) -> maze3_status {
    guard(|| {
        // SAFETY: the caller follows the header's conventions.
        let (board, tiles) = unsafe { (&borrow(board)?.0, table(tiles, len)?) };
        let cells = board.loaded_size()?.cells();
        if let Some(tiles) = tiles {
            let mut tiles = tiles.first(cells).ok_or(Error::BufferTooSmall)?;
            board.tiles().enumerate().for_each(|(index, tile)| tiles.put(index, tile.bits()));
        }
        Ok(MAZE3_OK)
    })
}

/// Replaces the tile of a cell, in constant time. Links to and from the cell stay.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_set(
    board: *mut maze3_board,
    row: u32,
    col: u32,
    tile: maze3_tile,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.set((row, col), convert::tile(tile)?)) }
}

/// A tile with its arrow, mirror and sides flipped by MAZE3_FLIP_ bits, as Tiled and Godot flip
/// its picture. Other bits are ignored, and a value that is not a tile comes back as it was.
#[unsafe(no_mangle)]
pub extern "C" fn maze3_tile_flip(tile: maze3_tile, flips: u32) -> maze3_tile {
    Tile::from_bits(tile).map_or(tile, |tile| tile.flipped(Flips::from_bits(flips)).bits())
}

/// The MAZE3_EDGE_ rule.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_edge(
    board: *const maze3_board,
    out_edge_rule: *mut u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { read(board, out_edge_rule, |board| Ok(board.edge().number())) }
}

/// Sets the MAZE3_EDGE_ rule, until the next load.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_set_edge(
    board: *mut maze3_board,
    edge_rule: u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.set_edge(Edge::from_number(edge_rule)?)) }
}

/// Adds a one-way portal with a MAZE3_PORTAL_ rule, in place of any that starts on the same
/// cell. It is closed while its exit is a wall or a lock.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_link(
    board: *mut maze3_board,
    from_row: u32,
    from_col: u32,
    to_row: u32,
    to_col: u32,
    portal_rule: u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe {
        edit(board, |board| {
            board.link((from_row, from_col), (to_row, to_col), Portal::from_number(portal_rule)?)
        })
    }
}

/// Removes the portal that starts on a cell, if there is one.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_unlink(
    board: *mut maze3_board,
    from_row: u32,
    from_col: u32,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { edit(board, |board| board.unlink((from_row, from_col))) }
}

/// Every portal, in the row-major order of their entrances.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn maze3_board_links(
    board: *const maze3_board,
    links: *mut maze3_link,
    links_cap: size_t,
    links_len: *mut size_t,
) -> maze3_status {
    // SAFETY: the caller follows the header's conventions.
    unsafe { list(board, (links, links_cap, links_len), |board| board.links().map(Into::into)) }
}
