//! Every number that a caller sees, family by family. The Rust types take theirs from here, cbindgen
//! puts them in the C header, and `scripts/bindings` takes them from there to each language.
//!
//! cbindgen can read only literals. The comments are for C, and Godot's help shows them too.

#![allow(non_camel_case_types)]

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
/// The most balls that a level may have. Their names are A to Z.
pub const MAZE3_MAX_BALLS: u32 = 26;
/// Both coordinates of the start of a level that has none.
pub const MAZE3_NOWHERE: u32 = 0x8000_0000;
/// A new solver's limit on work, for boards that change or have several balls: a few seconds.
pub const MAZE3_DEFAULT_WORK_LIMIT: u32 = 3000000000;
/// A new solver's limit on bytes, likewise: 224 MiB.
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
/// ---- Move rules, for several balls ----
///
/// A move rolls one ball. It is the ball's name and a letter, as in "BuAr".
pub const MAZE3_MOVE_ONE: u32 = 50;
/// A move is a letter, and rolls every ball.
pub const MAZE3_MOVE_TILT: u32 = 51;
/// ---- Win rules, for several balls ----
///
/// Every player must reach a goal.
pub const MAZE3_WIN_ALL: u32 = 60;
/// One player is enough.
pub const MAZE3_WIN_ANY: u32 = 61;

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

/// ---- Parts of an analysis ----
///
/// The least cost, how many routes have it, and MAZE3_MARK_OPTIMAL.
pub const MAZE3_PART_ROUTES: u32 = 1;
/// How many soft-locks there are, and MAZE3_MARK_SOFT_LOCK.
pub const MAZE3_PART_SOFT_LOCKS: u32 = 2;
/// How many positions there are, and MAZE3_MARK_POSITION.
pub const MAZE3_PART_POSITIONS: u32 = 4;
/// How many decisions the route has.
pub const MAZE3_PART_DECISIONS: u32 = 8;

/// ---- Flips, for maze3_tile_flip() ----
///
/// Rows and columns are swapped. This is done first.
pub const MAZE3_FLIP_DIAGONAL: u32 = 1;
/// Left and right are swapped.
pub const MAZE3_FLIP_HORIZONTAL: u32 = 2;
/// Top and bottom are swapped.
pub const MAZE3_FLIP_VERTICAL: u32 = 4;

/// ---- Roles of a maze3_symbol or a maze3_ball ----
///
/// Its cells have only their tile.
pub const MAZE3_ROLE_NONE: u8 = 0;
/// Its cell is the start.
pub const MAZE3_ROLE_START: u8 = 1;
/// Its cells are goals.
pub const MAZE3_ROLE_GOAL: u8 = 2;
/// A ball that must reach a goal.
pub const MAZE3_ROLE_PLAYER: u8 = 3;
/// A ball that need not reach one.
pub const MAZE3_ROLE_HELPER: u8 = 4;
/// A player that a goal has caught, and that has left the board.
pub const MAZE3_ROLE_HOME: u8 = 5;

/// ---- Layers, for maze3_solver_draw() ----
///
/// A * where the route goes, and a letter where that move begins.
pub const MAZE3_DRAW_ROUTE: u32 = 1;
/// A ! on each soft-lock.
pub const MAZE3_DRAW_SOFT_LOCKS: u32 = 2;

/// ---- Requests to a generator ----
///
/// The most cells that a generated level may have.
pub const MAZE3_MAX_GENERATED_CELLS: u32 = 262144;
/// A request's budget at first. A unit of work is roughly a nanosecond.
pub const MAZE3_DEFAULT_BUDGET: u64 = 2000000000;
/// A request's board_budget at first.
pub const MAZE3_DEFAULT_BOARD_BUDGET: u64 = 2000000;
/// Work for about 2 ms: a slice that fits in a frame.
pub const MAZE3_SLICE: u64 = 2000000;

/// As a par: the greatest that is found within the budget.
pub const MAZE3_HARDEST: u32 = 0xffffffff;
/// As a piece's count: every free cell that is left over.
pub const MAZE3_FILL: u32 = 0xffffffff;
/// As a request's edge or rule: the template's, or without one that of a new board.
pub const MAZE3_INHERIT: u32 = 0xffffffff;

/// ---- Demands on a generated level ----
///
/// Only one string of letters has the least cost. Where several balls move one at a time, the same
/// moves in another order count as the same route.
pub const MAZE3_DEMAND_ONE_ROUTE: u32 = 1;
/// The level can be won from wherever the ball comes to rest. It is not demanded where several
/// balls move one at a time, since they have too many states.
pub const MAZE3_DEMAND_NO_SOFT_LOCKS: u32 = 2;
/// The best route uses every placed tile, key, portal pair and ball, and would be another or none
/// without any one of them. Walls, pits, gems and ice with only side flags are exempt.
pub const MAZE3_DEMAND_ALL_USED: u32 = 4;
/// Par is as requested. It is always demanded.
pub const MAZE3_DEMAND_PAR: u32 = 8;
/// Every placed wall is next to a cell where a ball can rest.
pub const MAZE3_DEMAND_NO_IDLE_WALLS: u32 = 16;
/// The route has as many decisions as requested. It is always demanded.
pub const MAZE3_DEMAND_DECISIONS: u32 = 32;

/// ---- How the walls of a generated level are symmetric ----
///
/// They need not be.
pub const MAZE3_SYMMETRY_NONE: u32 = 0;
/// The left half mirrors the right half.
pub const MAZE3_SYMMETRY_LEFT_RIGHT: u32 = 1;
/// The top half mirrors the bottom half.
pub const MAZE3_SYMMETRY_TOP_BOTTOM: u32 = 2;
/// They look the same after half a turn.
pub const MAZE3_SYMMETRY_HALF_TURN: u32 = 3;

/// ---- How a generator stands ----
///
/// The generator has more to do.
pub const MAZE3_STATE_SEARCHING: u32 = 0;
/// It has ended with a level that meets the request.
pub const MAZE3_STATE_FOUND: u32 = 1;
/// Its budget is spent, and no level meets the request.
pub const MAZE3_STATE_GAVE_UP: u32 = 2;

/// 0 and 1 are answers. Every error is negative.
pub type maze3_status = i32;

/// ---- Statuses ----
///
/// The call succeeded.
pub const MAZE3_OK: maze3_status = 0;
/// No route reaches a goal. This is an answer, not an error.
pub const MAZE3_IMPOSSIBLE: maze3_status = 1;
/// An output does not fit. Its length, if asked for, is set.
pub const MAZE3_ERR_BUFFER_TOO_SMALL: maze3_status = -1;
/// A required pointer is NULL.
pub const MAZE3_ERR_NULL_POINTER: maze3_status = -2;
/// The grid has no rows or no columns, or the board is not loaded.
pub const MAZE3_ERR_EMPTY_GRID: maze3_status = -3;
/// A size is past the limits, or a count is more than memory could hold.
pub const MAZE3_ERR_TOO_LARGE: maze3_status = -4;
/// An allocation failed.
pub const MAZE3_ERR_OUT_OF_MEMORY: maze3_status = -5;
/// The start is not on the grid.
pub const MAZE3_ERR_START_OUTSIDE: maze3_status = -6;
/// The start is on a wall, a pit or a lock.
pub const MAZE3_ERR_START_BLOCKED: maze3_status = -7;
/// A goal is not on the grid.
pub const MAZE3_ERR_GOAL_OUTSIDE: maze3_status = -8;
/// A goal is on a wall or a pit.
pub const MAZE3_ERR_GOAL_BLOCKED: maze3_status = -9;
/// The question needs a goal or a gem, and there is neither.
pub const MAZE3_ERR_NO_GOAL: maze3_status = -10;
/// A cell to read, edit or link is not on the board.
pub const MAZE3_ERR_CELL_OUTSIDE: maze3_status = -11;
/// A bad item size or stride, or a misaligned pointer.
pub const MAZE3_ERR_BAD_LAYOUT: maze3_status = -12;
/// A value is not a maze3_tile.
pub const MAZE3_ERR_BAD_TILE: maze3_status = -13;
/// A grid value is past the end of the legend.
pub const MAZE3_ERR_NOT_IN_LEGEND: maze3_status = -14;
/// A number is not a rule of the family asked for.
pub const MAZE3_ERR_BAD_RULE: maze3_status = -15;
/// A move is not d, l, r or u.
pub const MAZE3_ERR_BAD_LETTER: maze3_status = -16;
/// A caught panic: a bug in maze3.
pub const MAZE3_ERR_INTERNAL: maze3_status = -17;
/// A cost table was asked of a board with an item, a lock, a gate or a crack, or a table or a lap
/// of one with several balls.
pub const MAZE3_ERR_CHANGING_BOARD: maze3_status = -18;
/// The search reached the solver's limit on work or memory before it knew the answer.
pub const MAZE3_ERR_LIMIT_REACHED: maze3_status = -19;
/// The question needs a start and the level has none.
pub const MAZE3_ERR_NO_START: maze3_status = -20;
/// The text is not a level.
pub const MAZE3_ERR_BAD_TEXT: maze3_status = -21;
/// The trail would be longer than MAZE3_MAX_TRAIL allows, and than the caller's buffer.
pub const MAZE3_ERR_TRAIL_TOO_LONG: maze3_status = -22;
/// A generator was asked for a level that cannot exist.
pub const MAZE3_ERR_BAD_REQUEST: maze3_status = -23;
/// A generator has found no solvable level yet.
pub const MAZE3_ERR_NO_LEVEL: maze3_status = -24;
/// The bytes are not those that maze3_board_save() gave.
pub const MAZE3_ERR_BAD_SAVE: maze3_status = -25;
/// A level would have more than MAZE3_MAX_BALLS balls.
pub const MAZE3_ERR_TOO_MANY_BALLS: maze3_status = -26;
/// A ball's name is not A to Z, its role is not a ball's, or A would be a helper.
pub const MAZE3_ERR_BAD_BALL: maze3_status = -27;
/// No ball of that name is on the board.
pub const MAZE3_ERR_NO_SUCH_BALL: maze3_status = -28;
/// A ball other than A is on a wall or a pit.
pub const MAZE3_ERR_BALL_BLOCKED: maze3_status = -29;
/// Two balls are on one cell.
pub const MAZE3_ERR_BALLS_OVERLAP: maze3_status = -30;
/// Several balls move one at a time, and a letter has no name before it.
pub const MAZE3_ERR_NAME_NEEDED: maze3_status = -31;
/// A level has several balls, and also an item, a lock, a gate or a crack.
pub const MAZE3_ERR_BALLS_WITH_CHANGES: maze3_status = -32;
