//! The C API's constants, family by family. The statuses are in `status.rs`.

use crate::{Cell, Events, GameStatus, Limit, Tile, mark};

/// ---- Limits and special values ----
///
/// The cost of a cell or goal that no route reaches.
pub const MAZE3_UNREACHABLE: u32 = u32::MAX;
/// The most rows, and the most columns, that a grid may have.
pub const MAZE3_MAX_SIDE: u32 = 32768;
/// The most cells that a grid may have: 2^28.
pub const MAZE3_MAX_CELLS: u32 = 268435456;
/// The most steps that a trail may have: 2^20, or 8 for each cell of the board if that is more.
pub const MAZE3_MAX_TRAIL: u32 = 1048576;
/// Both coordinates of the start of a level that has none.
pub const MAZE3_NOWHERE: u32 = 0x8000_0000;
/// A new solver's limit on work, for boards that change: a few seconds.
pub const MAZE3_DEFAULT_WORK_LIMIT: u32 = 3000000000;
/// A new solver's limit on bytes, for boards that change: 224 MiB.
pub const MAZE3_DEFAULT_MEMORY_LIMIT: u32 = 234881024;

/// Exactly one MAZE3_TILE_ kind, OR-ed with any MAZE3_NO_ side flags and MAZE3_ITEM_ flags. A kind
/// acts on a ball that enters it, never on one that starts there.
pub type maze3_tile = u16;

/// ---- Kinds of tile ----
///
/// The ball rolls on.
pub const MAZE3_TILE_ICE: maze3_tile = 0;
/// The ball rests before it.
pub const MAZE3_TILE_WALL: maze3_tile = 1;
/// The ball rests on it.
pub const MAZE3_TILE_STOP: maze3_tile = 2;
/// The ball falls.
pub const MAZE3_TILE_PIT: maze3_tile = 3;
/// Turns the ball down.
pub const MAZE3_TILE_ARROW_DOWN: maze3_tile = 4;
/// Turns the ball left.
pub const MAZE3_TILE_ARROW_LEFT: maze3_tile = 5;
/// Turns the ball right.
pub const MAZE3_TILE_ARROW_RIGHT: maze3_tile = 6;
/// Turns the ball up.
pub const MAZE3_TILE_ARROW_UP: maze3_tile = 7;
/// Swaps right with up, and left with down.
pub const MAZE3_TILE_MIRROR_SLASH: maze3_tile = 8;
/// Swaps right with down, and left with up.
pub const MAZE3_TILE_MIRROR_BACKSLASH: maze3_tile = 9;
/// A wall to a ball with no key. A ball with one spends it, and the lock is ice for good.
pub const MAZE3_TILE_LOCK: maze3_tile = 10;
/// Ice that becomes a wall when the ball leaves it.
pub const MAZE3_TILE_GATE: maze3_tile = 11;
/// Ice that becomes a pit when the ball leaves it.
pub const MAZE3_TILE_CRACK: maze3_tile = 12;
/// The bits of a tile that hold its kind.
pub const MAZE3_TILE_KIND_MASK: maze3_tile = 0x00f;

/// ---- Side flags ----
///
/// The ball cannot leave through the bottom. Both flags of a side make a thin wall.
pub const MAZE3_NO_EXIT_BOTTOM: maze3_tile = 0x010;
/// The ball cannot leave through the left side.
pub const MAZE3_NO_EXIT_LEFT: maze3_tile = 0x020;
/// The ball cannot leave through the right side.
pub const MAZE3_NO_EXIT_RIGHT: maze3_tile = 0x040;
/// The ball cannot leave through the top.
pub const MAZE3_NO_EXIT_TOP: maze3_tile = 0x080;
/// The ball cannot enter through the bottom.
pub const MAZE3_NO_ENTRY_BOTTOM: maze3_tile = 0x100;
/// The ball cannot enter through the left side.
pub const MAZE3_NO_ENTRY_LEFT: maze3_tile = 0x200;
/// The ball cannot enter through the right side.
pub const MAZE3_NO_ENTRY_RIGHT: maze3_tile = 0x400;
/// The ball cannot enter through the top.
pub const MAZE3_NO_ENTRY_TOP: maze3_tile = 0x800;

/// ---- Items ----
///
/// The ball takes it in passing. Every gem must be taken to win.
pub const MAZE3_ITEM_GEM: maze3_tile = 0x1000;
/// The ball takes it in passing, and can spend it on a lock.
pub const MAZE3_ITEM_KEY: maze3_tile = 0x2000;

/// ---- Edge rules ----
///
/// The ball rests at the edge.
pub const MAZE3_EDGE_WALL: u32 = 10;
/// The ball falls off.
pub const MAZE3_EDGE_FALL: u32 = 11;
/// The ball rolls in from the far side.
pub const MAZE3_EDGE_WRAP: u32 = 12;
/// ---- Portal rules ----
///
/// The ball rolls on from the exit.
pub const MAZE3_PORTAL_ROLL: u32 = 20;
/// The ball rests on the exit.
pub const MAZE3_PORTAL_STOP: u32 = 21;
/// ---- Goal rules ----
///
/// A goal is a hole that catches the ball in passing.
pub const MAZE3_GOAL_CATCH: u32 = 30;
/// The ball must come to rest on a goal.
pub const MAZE3_GOAL_REST: u32 = 31;
/// ---- Cost rules ----
///
/// Cells rolled.
pub const MAZE3_COST_CELLS: u32 = 40;
/// Moves made.
pub const MAZE3_COST_MOVES: u32 = 41;

/// ---- The status of a game ----
///
/// No move that was applied has ended the game.
pub const MAZE3_GAME_PLAYING: u32 = 0;
/// The game is won. Its route is empty, and play ends at once in MAZE3_END_GOAL.
pub const MAZE3_GAME_WON: u32 = 1;
/// The ball fell. There is no route, and play ends at once in MAZE3_END_FELL.
pub const MAZE3_GAME_LOST: u32 = 2;

/// ---- How play ends ----
///
/// Play ended because the letters ran out.
pub const MAZE3_END_REST: u32 = 0;
/// Play ended at a goal.
pub const MAZE3_END_GOAL: u32 = 1;
/// A letter could not move the ball. It changed nothing and is not counted.
pub const MAZE3_END_BLOCKED: u32 = 2;
/// The ball fell into a pit or off the edge. That move is counted.
pub const MAZE3_END_FELL: u32 = 3;
/// A letter would roll the ball for ever. It changed nothing and is not counted.
pub const MAZE3_END_ENDLESS: u32 = 4;

/// ---- How a step is made ----
///
/// The ball came from the neighbouring cell.
pub const MAZE3_STEP_ROLL: u8 = 0;
/// The ball came over the edge, from the far side.
pub const MAZE3_STEP_WRAP: u8 = 1;
/// The ball came out of a portal.
pub const MAZE3_STEP_PORTAL: u8 = 2;

/// ---- Events: the bits that say what a step changed ----
///
/// The ball took the gem on this cell.
pub const MAZE3_EVENT_GEM: u8 = 1;
/// The ball took the key on this cell.
pub const MAZE3_EVENT_KEY: u8 = 2;
/// The ball spent a key on the lock on this cell.
pub const MAZE3_EVENT_UNLOCK: u8 = 4;
/// The gate that the ball has just left became a wall.
pub const MAZE3_EVENT_CLOSE: u8 = 8;
/// The crack that the ball has just left became a pit.
pub const MAZE3_EVENT_COLLAPSE: u8 = 16;

/// ---- Marks of analysis ----
///
/// The start, or a cell where moves from the start rest or reach a goal.
pub const MAZE3_MARK_POSITION: u8 = 1;
/// A position from which no goal can be reached.
pub const MAZE3_MARK_SOFT_LOCK: u8 = 2;
/// A position on which a least-cost route starts, rests or ends.
pub const MAZE3_MARK_OPTIMAL: u8 = 4;

/// ---- Flips, for maze3_tile_flip() ----
///
/// Rows and columns are swapped. This is done first.
pub const MAZE3_FLIP_DIAGONAL: u32 = 1;
/// Left and right are swapped.
pub const MAZE3_FLIP_HORIZONTAL: u32 = 2;
/// Top and bottom are swapped.
pub const MAZE3_FLIP_VERTICAL: u32 = 4;

/// ---- Roles of a maze3_symbol ----
///
/// Its cells have only their tile.
pub const MAZE3_ROLE_NONE: u8 = 0;
/// Its cell is the start.
pub const MAZE3_ROLE_START: u8 = 1;
/// Its cells are goals.
pub const MAZE3_ROLE_GOAL: u8 = 2;

/// ---- Layers, for maze3_solver_draw() ----
///
/// A * where the route goes, and a letter where that move begins.
pub const MAZE3_DRAW_ROUTE: u32 = 1;
/// A ! on each soft-lock.
pub const MAZE3_DRAW_SOFT_LOCKS: u32 = 2;

/// Checks, as it compiles, the values that cross the boundary unconverted.
macro_rules! same {
    ($($c:ident = $rust:expr,)*) => {
        const _: () = { $(assert!($c as i64 == $rust as i64);)* };
    };
}
pub(super) use same;

same! {
    MAZE3_UNREACHABLE = crate::UNREACHABLE,
    MAZE3_MAX_SIDE = crate::MAX_SIDE,
    MAZE3_MAX_CELLS = crate::MAX_CELLS,
    MAZE3_MAX_TRAIL = crate::MAX_TRAIL,
    MAZE3_NOWHERE = Cell::NOWHERE.row,
    MAZE3_DEFAULT_WORK_LIMIT = Limit::DEFAULT.work,
    MAZE3_DEFAULT_MEMORY_LIMIT = Limit::DEFAULT.bytes,
    MAZE3_TILE_ICE = Tile::ICE.0,
    MAZE3_TILE_WALL = Tile::WALL.0,
    MAZE3_TILE_STOP = Tile::STOP.0,
    MAZE3_TILE_PIT = Tile::PIT.0,
    MAZE3_TILE_ARROW_DOWN = Tile::ARROW_DOWN.0,
    MAZE3_TILE_ARROW_LEFT = Tile::ARROW_LEFT.0,
    MAZE3_TILE_ARROW_RIGHT = Tile::ARROW_RIGHT.0,
    MAZE3_TILE_ARROW_UP = Tile::ARROW_UP.0,
    MAZE3_TILE_MIRROR_SLASH = Tile::MIRROR_SLASH.0,
    MAZE3_TILE_MIRROR_BACKSLASH = Tile::MIRROR_BACKSLASH.0,
    MAZE3_TILE_LOCK = Tile::LOCK.0,
    MAZE3_TILE_GATE = Tile::GATE.0,
    MAZE3_TILE_CRACK = Tile::CRACK.0,
    MAZE3_TILE_KIND_MASK = Tile::KIND_BITS,
    MAZE3_NO_EXIT_BOTTOM = Tile::NO_EXIT_BOTTOM.0,
    MAZE3_NO_EXIT_LEFT = Tile::NO_EXIT_LEFT.0,
    MAZE3_NO_EXIT_RIGHT = Tile::NO_EXIT_RIGHT.0,
    MAZE3_NO_EXIT_TOP = Tile::NO_EXIT_TOP.0,
    MAZE3_NO_ENTRY_BOTTOM = Tile::NO_ENTRY_BOTTOM.0,
    MAZE3_NO_ENTRY_LEFT = Tile::NO_ENTRY_LEFT.0,
    MAZE3_NO_ENTRY_RIGHT = Tile::NO_ENTRY_RIGHT.0,
    MAZE3_NO_ENTRY_TOP = Tile::NO_ENTRY_TOP.0,
    MAZE3_ITEM_GEM = Tile::GEM.0,
    MAZE3_ITEM_KEY = Tile::KEY.0,
    MAZE3_GAME_PLAYING = GameStatus::Playing,
    MAZE3_GAME_WON = GameStatus::Won,
    MAZE3_GAME_LOST = GameStatus::Lost,
    MAZE3_EVENT_GEM = Events::GEM.bits(),
    MAZE3_EVENT_KEY = Events::KEY.bits(),
    MAZE3_EVENT_UNLOCK = Events::UNLOCK.bits(),
    MAZE3_EVENT_CLOSE = Events::CLOSE.bits(),
    MAZE3_EVENT_COLLAPSE = Events::COLLAPSE.bits(),
    MAZE3_MARK_POSITION = mark::POSITION,
    MAZE3_MARK_SOFT_LOCK = mark::SOFT_LOCK,
    MAZE3_MARK_OPTIMAL = mark::OPTIMAL,
}
