//! The class `Maze3`. Its constants have the numbers of the C API, written out so that help shows them.

use crate::convert;
use crate::failure::{self, attempt};
use godot::global::Error as GodotError;
use godot::prelude::*;

/// The constants of maze3, a solver for sliding-ball mazes, and its last error.
///
/// Begin with [Maze3Board]. A method of maze3 that fails prints the cause, changes nothing, and
/// returns an [enum @GlobalScope.Error], [constant UNKNOWN], `null` or an empty value.
#[derive(GodotClass)]
#[class(no_init, base = Object)]
pub struct Maze3;

#[godot_api]
impl Maze3 {
    /// The cost where there is no route.
    #[constant]
    pub const UNREACHABLE: i64 = -1;
    /// What a method that returns a number gives when it fails. See [method get_last_error].
    #[constant]
    pub const UNKNOWN: i64 = -2;
    /// The ball rolls on. A tile is one of the `TILE_` kinds, joined by `|` with any side and item flags.
    #[constant]
    pub const TILE_ICE: i64 = 0;
    /// The ball rests before it.
    #[constant]
    pub const TILE_WALL: i64 = 1;
    /// The ball rests on it.
    #[constant]
    pub const TILE_STOP: i64 = 2;
    /// The ball falls.
    #[constant]
    pub const TILE_PIT: i64 = 3;
    /// Turns the ball down.
    #[constant]
    pub const TILE_ARROW_DOWN: i64 = 4;
    /// Turns the ball left.
    #[constant]
    pub const TILE_ARROW_LEFT: i64 = 5;
    /// Turns the ball right.
    #[constant]
    pub const TILE_ARROW_RIGHT: i64 = 6;
    /// Turns the ball up.
    #[constant]
    pub const TILE_ARROW_UP: i64 = 7;
    /// Swaps right with up, and left with down.
    #[constant]
    pub const TILE_MIRROR_SLASH: i64 = 8;
    /// Swaps right with down, and left with up.
    #[constant]
    pub const TILE_MIRROR_BACKSLASH: i64 = 9;
    /// A wall to a ball with no key. A ball with one spends it, and the lock is ice for good.
    #[constant]
    pub const TILE_LOCK: i64 = 10;
    /// Ice that becomes a wall when the ball leaves it.
    #[constant]
    pub const TILE_GATE: i64 = 11;
    /// Ice that becomes a pit when the ball leaves it.
    #[constant]
    pub const TILE_CRACK: i64 = 12;
    /// `tile & TILE_KIND_MASK` is the tile without its flags.
    #[constant]
    pub const TILE_KIND_MASK: i64 = 15;
    /// The ball cannot leave through the bottom.
    #[constant]
    pub const NO_EXIT_BOTTOM: i64 = 16;
    /// The ball cannot leave through the left side.
    #[constant]
    pub const NO_EXIT_LEFT: i64 = 32;
    /// The ball cannot leave through the right side.
    #[constant]
    pub const NO_EXIT_RIGHT: i64 = 64;
    /// The ball cannot leave through the top.
    #[constant]
    pub const NO_EXIT_TOP: i64 = 128;
    /// The ball cannot enter through the bottom.
    #[constant]
    pub const NO_ENTRY_BOTTOM: i64 = 256;
    /// The ball cannot enter through the left side.
    #[constant]
    pub const NO_ENTRY_LEFT: i64 = 512;
    /// The ball cannot enter through the right side.
    #[constant]
    pub const NO_ENTRY_RIGHT: i64 = 1024;
    /// The ball cannot enter through the top.
    #[constant]
    pub const NO_ENTRY_TOP: i64 = 2048;
    /// The ball takes it in passing. Every gem must be taken to win.
    #[constant]
    pub const ITEM_GEM: i64 = 4096;
    /// The ball takes it in passing, and can spend it on a lock.
    #[constant]
    pub const ITEM_KEY: i64 = 8192;
    /// The ball rests at the edge of the board.
    #[constant]
    pub const EDGE_WALL: i64 = 10;
    /// The ball falls off the edge.
    #[constant]
    pub const EDGE_FALL: i64 = 11;
    /// The ball rolls in from the far side.
    #[constant]
    pub const EDGE_WRAP: i64 = 12;
    /// The ball rolls on from a portal's exit.
    #[constant]
    pub const PORTAL_ROLL: i64 = 20;
    /// The ball rests on a portal's exit.
    #[constant]
    pub const PORTAL_STOP: i64 = 21;
    /// A goal catches the ball in passing.
    #[constant]
    pub const GOAL_CATCH: i64 = 30;
    /// The ball must come to rest on a goal.
    #[constant]
    pub const GOAL_REST: i64 = 31;
    /// A cost counts cells rolled.
    #[constant]
    pub const COST_CELLS: i64 = 40;
    /// A cost counts moves.
    #[constant]
    pub const COST_MOVES: i64 = 41;
    /// No move that was applied has ended the game.
    #[constant]
    pub const GAME_PLAYING: i64 = 0;
    /// The game is won.
    #[constant]
    pub const GAME_WON: i64 = 1;
    /// The ball fell.
    #[constant]
    pub const GAME_LOST: i64 = 2;
    /// The moves ran out with the ball at rest.
    #[constant]
    pub const END_REST: i64 = 0;
    /// The ball reached a goal, with every gem taken.
    #[constant]
    pub const END_GOAL: i64 = 1;
    /// A move could not shift the ball. It changed nothing and is not counted.
    #[constant]
    pub const END_BLOCKED: i64 = 2;
    /// The ball fell into a pit or off the edge.
    #[constant]
    pub const END_FELL: i64 = 3;
    /// A move would roll the ball for ever. It changed nothing and is not counted.
    #[constant]
    pub const END_ENDLESS: i64 = 4;
    /// The ball came from the neighbouring cell.
    #[constant]
    pub const STEP_ROLL: i64 = 0;
    /// The ball came over the edge, from the far side.
    #[constant]
    pub const STEP_WRAP: i64 = 1;
    /// The ball came out of a portal.
    #[constant]
    pub const STEP_PORTAL: i64 = 2;
    /// The ball took the gem on this cell.
    #[constant]
    pub const EVENT_GEM: i64 = 1;
    /// The ball took the key on this cell.
    #[constant]
    pub const EVENT_KEY: i64 = 2;
    /// The ball spent a key on the lock on this cell.
    #[constant]
    pub const EVENT_UNLOCK: i64 = 4;
    /// The gate that the ball has just left became a wall.
    #[constant]
    pub const EVENT_CLOSE: i64 = 8;
    /// The crack that the ball has just left became a pit.
    #[constant]
    pub const EVENT_COLLAPSE: i64 = 16;
    /// The start, or a cell where moves from the start rest or reach a goal.
    #[constant]
    pub const MARK_POSITION: i64 = 1;
    /// A position from which no goal can be reached.
    #[constant]
    pub const MARK_SOFT_LOCK: i64 = 2;
    /// A position on which a least-cost route starts, rests or ends.
    #[constant]
    pub const MARK_OPTIMAL: i64 = 4;
    /// Draws `*` where the route goes, and a letter where each move begins.
    #[constant]
    pub const DRAW_ROUTE: i64 = 1;
    /// Draws `!` on each soft-lock.
    #[constant]
    pub const DRAW_SOFT_LOCKS: i64 = 2;
    /// In place of a par, asks for the greatest that the generator finds within its budget.
    #[constant]
    pub const HARDEST: i64 = 4294967295;
    /// In place of a piece's count, asks for it on every cell that is left over.
    #[constant]
    pub const FILL: i64 = 4294967295;
    /// Work for about 2 ms of the generator's time.
    #[constant]
    pub const SLICE: i64 = 2000000;
    /// Only one route has the least cost.
    #[constant]
    pub const DEMAND_ONE_ROUTE: i64 = 1;
    /// The level can be won from wherever the ball comes to rest.
    #[constant]
    pub const DEMAND_NO_SOFT_LOCKS: i64 = 2;
    /// The best route uses every placed portal pair and tile, other than walls, pits and side flags.
    #[constant]
    pub const DEMAND_ALL_USED: i64 = 4;
    /// Par is as requested. It is always demanded.
    #[constant]
    pub const DEMAND_PAR: i64 = 8;
    /// The generator has more to do.
    #[constant]
    pub const STATE_SEARCHING: i64 = 0;
    /// The generator has ended with a level that meets the request.
    #[constant]
    pub const STATE_FOUND: i64 = 1;
    /// The generator has spent its budget, and no level meets the request.
    #[constant]
    pub const STATE_GAVE_UP: i64 = 2;

    /// Returns `OK`, or the error of the last call on this thread that could fail. It tells an empty
    /// answer from a failure.
    #[func]
    fn get_last_error() -> GodotError {
        failure::last().map_or(GodotError::OK, |failure| failure.code)
    }

    /// Returns the cause of [method get_last_error], or an empty string.
    #[func]
    fn get_last_error_message() -> GString {
        failure::last().map(|failure| GString::from(&failure.message)).unwrap_or_default()
    }

    /// Returns the direction of a move: `Vector2i.DOWN` for `"d"`, and so on for `"l"`, `"r"` and `"u"`.
    #[func]
    fn to_direction(letter: GString) -> Vector2i {
        convert::direction(attempt(|| convert::heading(&letter)).ok())
    }

    /// Returns the letter of a move: `"d"` for `Vector2i.DOWN`, and so on.
    #[func]
    fn to_letter(direction: Vector2i) -> GString {
        attempt(|| convert::letter(direction)).unwrap_or_default()
    }
}
