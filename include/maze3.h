// maze3: shortest routes through sliding-ball mazes. MIT licence.
// Generated from src/ffi by `cargo build`; edit it there.
//
// Start with maze3_solve() for a grid of walls, or maze3_board_new() for a game's own rules.
//
// Cells    (row, col) from the top left. Tables are packed row-major. A grid has at most
//          MAZE3_MAX_SIDE cells a side and MAZE3_MAX_CELLS in all.
// Routes   Strings of the letters d, l, r and u. The route is the one of least cost, and of
//          those the first alphabetically, so it is the same on every platform and release.
// Status   MAZE3_OK and MAZE3_IMPOSSIBLE are answers. Every error is negative, and
//          maze3_status_message() names its cause. With several faults, any may be reported.
// Inputs   Everything that can be checked is. A pointer must be aligned for its type (except
//          maze3_grid.data) and lead to as much memory as its size says. None is kept.
// Outputs  They must not overlap each other or an input. A NULL output is not wanted: its work
//          is skipped and it is never too small. A capacity counts the NUL; a length does not.
//          An output that does not fit gives MAZE3_ERR_BUFFER_TOO_SMALL: single values (length,
//          cost, outcome, report) are still set, and a string is left empty.
// Errors   After any other error, strings are empty, lengths and counts are 0, a cost is
//          MAZE3_UNREACHABLE and tables are unspecified. The board is as it was, and the solver
//          is usable. Running out of memory is a status; no call aborts or unwinds.
// Threads  The library has no global state, threads or I/O. Any number of threads may read one
//          board, each with its own solver; a thread that changes a board must be alone.

#ifndef MAZE3_H
#define MAZE3_H

#include <stddef.h>
#include <stdint.h>

#define MAZE3_VERSION_MAJOR 0
#define MAZE3_VERSION_MINOR 2
#define MAZE3_VERSION_PATCH 0
// This header's version, to compare with maze3_version().
#define MAZE3_VERSION (MAZE3_VERSION_MAJOR * 10000 + MAZE3_VERSION_MINOR * 100 + MAZE3_VERSION_PATCH)

// Warns of an ignored status. GCC is left out because a (void) cast does not silence it.
#ifndef MAZE3_MUST_USE
#if defined(__cplusplus) && __cplusplus >= 201703L
#define MAZE3_MUST_USE [[nodiscard]]
#elif defined(__clang__)
#define MAZE3_MUST_USE __attribute__((warn_unused_result))
#else
#define MAZE3_MUST_USE
#endif
#endif

// ---- Limits and special values ----
//
// The cost of a cell or goal that no route reaches.
#define MAZE3_UNREACHABLE UINT32_MAX

// The most rows, and the most columns, that a grid may have.
#define MAZE3_MAX_SIDE 32768

// The most cells that a grid may have: 2^28.
#define MAZE3_MAX_CELLS 268435456

// The most steps that a trail may have: 2^20, or 8 for each cell of the board if that is more.
#define MAZE3_MAX_TRAIL 1048576

// The most balls that a level may have. Their names are A to Z.
#define MAZE3_MAX_BALLS 26

// Both coordinates of the start of a level that has none.
#define MAZE3_NOWHERE 2147483648

// A new solver's limit on work, for boards that change or have several balls: a few seconds.
#define MAZE3_DEFAULT_WORK_LIMIT 3000000000

// A new solver's limit on bytes, likewise: 224 MiB.
#define MAZE3_DEFAULT_MEMORY_LIMIT 234881024

// ---- Edge rules ----
//
// The ball rests at the edge.
#define MAZE3_EDGE_WALL 10

// The ball falls off.
#define MAZE3_EDGE_FALL 11

// The ball rolls in from the far side.
#define MAZE3_EDGE_WRAP 12

// ---- Portal rules ----
//
// The ball rolls on from the exit.
#define MAZE3_PORTAL_ROLL 20

// The ball rests on the exit.
#define MAZE3_PORTAL_STOP 21

// ---- Goal rules ----
//
// A goal is a hole that catches the ball in passing.
#define MAZE3_GOAL_CATCH 30

// The ball must come to rest on a goal.
#define MAZE3_GOAL_REST 31

// ---- Cost rules ----
//
// Cells rolled.
#define MAZE3_COST_CELLS 40

// Moves made.
#define MAZE3_COST_MOVES 41

// ---- Move rules, for several balls ----
//
// A move rolls one ball. It is the ball's name and a letter, as in "BuAr".
#define MAZE3_MOVE_ONE 50

// A move is a letter, and rolls every ball.
#define MAZE3_MOVE_TILT 51

// ---- Win rules, for several balls ----
//
// Every player must reach a goal.
#define MAZE3_WIN_ALL 60

// One player is enough.
#define MAZE3_WIN_ANY 61

// ---- The status of a game ----
//
// No move that was applied has ended the game.
#define MAZE3_GAME_PLAYING 0

// The game is won. Its route is empty, and play ends at once in MAZE3_END_GOAL.
#define MAZE3_GAME_WON 1

// The ball fell. There is no route, and play ends at once in MAZE3_END_FELL.
#define MAZE3_GAME_LOST 2

// ---- How play ends ----
//
// Play ended because the letters ran out.
#define MAZE3_END_REST 0

// Play ended at a goal.
#define MAZE3_END_GOAL 1

// A letter could not move the ball. It changed nothing and is not counted.
#define MAZE3_END_BLOCKED 2

// The ball fell into a pit or off the edge. That move is counted.
#define MAZE3_END_FELL 3

// A letter would roll the ball for ever. It changed nothing and is not counted.
#define MAZE3_END_ENDLESS 4

// ---- How a step is made ----
//
// The ball came from the neighbouring cell.
#define MAZE3_STEP_ROLL 0

// The ball came over the edge, from the far side.
#define MAZE3_STEP_WRAP 1

// The ball came out of a portal.
#define MAZE3_STEP_PORTAL 2

// ---- Events: the bits that say what a step changed ----
//
// The ball took the gem on this cell.
#define MAZE3_EVENT_GEM 1

// The ball took the key on this cell.
#define MAZE3_EVENT_KEY 2

// The ball spent a key on the lock on this cell.
#define MAZE3_EVENT_UNLOCK 4

// The gate that the ball has just left became a wall.
#define MAZE3_EVENT_CLOSE 8

// The crack that the ball has just left became a pit.
#define MAZE3_EVENT_COLLAPSE 16

// ---- Marks of analysis ----
//
// The start, or a cell where moves from the start rest or reach a goal.
#define MAZE3_MARK_POSITION 1

// A position from which no goal can be reached.
#define MAZE3_MARK_SOFT_LOCK 2

// A position on which a least-cost route starts, rests or ends.
#define MAZE3_MARK_OPTIMAL 4

// ---- Parts of an analysis ----
//
// The least cost, how many routes have it, and MAZE3_MARK_OPTIMAL.
#define MAZE3_PART_ROUTES 1

// How many soft-locks there are, and MAZE3_MARK_SOFT_LOCK.
#define MAZE3_PART_SOFT_LOCKS 2

// How many positions there are, and MAZE3_MARK_POSITION.
#define MAZE3_PART_POSITIONS 4

// How many decisions the route has.
#define MAZE3_PART_DECISIONS 8

// ---- Flips, for maze3_tile_flip() ----
//
// Rows and columns are swapped. This is done first.
#define MAZE3_FLIP_DIAGONAL 1

// Left and right are swapped.
#define MAZE3_FLIP_HORIZONTAL 2

// Top and bottom are swapped.
#define MAZE3_FLIP_VERTICAL 4

// ---- Roles of a maze3_symbol or a maze3_ball ----
//
// Its cells have only their tile.
#define MAZE3_ROLE_NONE 0

// Its cell is the start.
#define MAZE3_ROLE_START 1

// Its cells are goals.
#define MAZE3_ROLE_GOAL 2

// A ball that must reach a goal.
#define MAZE3_ROLE_PLAYER 3

// A ball that need not reach one.
#define MAZE3_ROLE_HELPER 4

// A player that a goal has caught, and that has left the board.
#define MAZE3_ROLE_HOME 5

// ---- Layers, for maze3_solver_draw() ----
//
// A * where the route goes, and a letter where that move begins.
#define MAZE3_DRAW_ROUTE 1

// A ! on each soft-lock.
#define MAZE3_DRAW_SOFT_LOCKS 2

// ---- Requests to a generator ----
//
// The most cells that a generated level may have.
#define MAZE3_MAX_GENERATED_CELLS 262144

// A request's budget at first. A unit of work is roughly a nanosecond.
#define MAZE3_DEFAULT_BUDGET 2000000000

// A request's board_budget at first.
#define MAZE3_DEFAULT_BOARD_BUDGET 2000000

// Work for about 2 ms: a slice that fits in a frame.
#define MAZE3_SLICE 2000000

// As a par: the greatest that is found within the budget.
#define MAZE3_HARDEST 4294967295

// As a piece's count: every free cell that is left over.
#define MAZE3_FILL 4294967295

// As a request's edge or rule: the template's, or without one that of a new board.
#define MAZE3_INHERIT 4294967295

// ---- Demands on a generated level ----
//
// Only one string of letters has the least cost. Where several balls move one at a time, the same
// moves in another order count as the same route.
#define MAZE3_DEMAND_ONE_ROUTE 1

// The level can be won from wherever the ball comes to rest. It is not demanded where several
// balls move one at a time, since they have too many states.
#define MAZE3_DEMAND_NO_SOFT_LOCKS 2

// The best route uses every placed tile, key, portal pair and ball, and would be another or none
// without any one of them. Walls, pits, gems and ice with only side flags are exempt.
#define MAZE3_DEMAND_ALL_USED 4

// Par is as requested. It is always demanded.
#define MAZE3_DEMAND_PAR 8

// Every placed wall is next to a cell where a ball can rest.
#define MAZE3_DEMAND_NO_IDLE_WALLS 16

// The route has as many decisions as requested. It is always demanded.
#define MAZE3_DEMAND_DECISIONS 32

// ---- How the walls of a generated level are symmetric ----
//
// They need not be.
#define MAZE3_SYMMETRY_NONE 0

// The left half mirrors the right half.
#define MAZE3_SYMMETRY_LEFT_RIGHT 1

// The top half mirrors the bottom half.
#define MAZE3_SYMMETRY_TOP_BOTTOM 2

// They look the same after half a turn.
#define MAZE3_SYMMETRY_HALF_TURN 3

// ---- How a generator stands ----
//
// The generator has more to do.
#define MAZE3_STATE_SEARCHING 0

// It has ended with a level that meets the request.
#define MAZE3_STATE_FOUND 1

// Its budget is spent, and no level meets the request.
#define MAZE3_STATE_GAVE_UP 2

// A level, the status of the game on it, and the game's rules for levels that state none.
// Its memory only grows, and is reused. Many threads may read one; a writer must be alone.
typedef struct maze3_board maze3_board;

// A search for a level, for one thread at a time. A request gives the same level on every
// platform, however the work is sliced.
typedef struct maze3_generator maze3_generator;

// Scratch memory for questions: one for each thread, for any boards. It only grows, and is reused.
typedef struct maze3_solver maze3_solver;

// 0 and 1 are answers. Every error is negative.
typedef int32_t maze3_status;

// The caller's own array of native-endian unsigned integers.
typedef struct maze3_grid {
    // Cell (0, 0), aligned or not.
    const void *data;
    size_t rows;
    size_t cols;
    // 1, 2, 4 or 8.
    size_t item_size;
    // Bytes to the next row, of either sign. At least item_size, unless there is one row.
    ptrdiff_t row_stride;
    // Bytes to the next column, likewise.
    ptrdiff_t col_stride;
} maze3_grid;

// Exactly one MAZE3_TILE_ kind, OR-ed with any MAZE3_NO_ side flags and MAZE3_ITEM_ flags. A kind
// acts on a ball that enters it, never on one that starts there.
typedef uint16_t maze3_tile;

// A place on a board.
typedef struct maze3_cell {
    uint32_t row;
    uint32_t col;
} maze3_cell;

// A one-way portal.
typedef struct maze3_link {
    struct maze3_cell from;
    struct maze3_cell to;
    // MAZE3_PORTAL_ROLL or MAZE3_PORTAL_STOP.
    uint32_t portal_rule;
} maze3_link;

// Where the ball starts, where it should go, and by which rules.
typedef struct maze3_query {
    struct maze3_cell start;
    // Reaching any one of these wins, once every gem is taken. With none, and a gem on the board,
    // every cell is a goal.
    const struct maze3_cell *goals;
    size_t goal_count;
    // MAZE3_GOAL_CATCH or MAZE3_GOAL_REST.
    uint32_t goal_rule;
    // MAZE3_COST_CELLS or MAZE3_COST_MOVES.
    uint32_t cost_rule;
} maze3_query;

// The part of a call that maze3_board_explain() finds at fault.
typedef struct maze3_fault {
    // The start, goal or ball, or MAZE3_NOWHERE for both.
    struct maze3_cell cell;
    // The place of the letter in the moves, counted from 1, or 0.
    size_t letter;
    // The name of the ball, on a level with several, or 0. Of two on one cell, it is the later.
    char ball;
} maze3_fault;

// One of a level's balls. The start is the player 'A'.
typedef struct maze3_ball {
    // For one that is home, the goal that caught it.
    struct maze3_cell at;
    // 'A' to 'Z'.
    char name;
    // MAZE3_ROLE_PLAYER, MAZE3_ROLE_HELPER or MAZE3_ROLE_HOME.
    uint8_t role;
} maze3_ball;

// Where play left the ball. A replay wins if end is MAZE3_END_GOAL and moves is its length.
typedef struct maze3_outcome {
    // After a fall, the pit or the last cell on the board.
    struct maze3_cell at;
    // Moves counted, saturating.
    uint32_t moves;
    // Cells rolled, saturating.
    uint32_t cells;
    // A MAZE3_END_ value.
    uint32_t end;
    // The ball's letter when the last counted move ended, else 0.
    char heading;
    // The MAZE3_EVENT_ bits of all that happened on the start cell and in the counted moves.
    uint8_t events;
    // The name of the ball that at and heading are about: the last that rolled in the counted
    // moves, or else 'A'.
    char ball;
} maze3_outcome;

// A cell that the ball entered or a portal put it on.
typedef struct maze3_step {
    struct maze3_cell at;
    // The ball's letter on entry.
    char heading;
    // A MAZE3_STEP_ value.
    uint8_t how;
    // MAZE3_EVENT_ bits.
    uint8_t events;
    // The ball's name.
    char ball;
} maze3_step;

// What maze3_solver_analyze() finds.
typedef struct maze3_report {
    // How many letter strings have the least cost, saturating.
    uint64_t optimal_routes;
    // The least cost, or MAZE3_UNREACHABLE.
    uint32_t cost;
    // How many cells have MAZE3_MARK_POSITION.
    uint32_t positions;
    // How many cells have MAZE3_MARK_SOFT_LOCK.
    uint32_t soft_locks;
    // At how many moves of the route a worse move was possible. One that falls, is blocked or
    // endless, or reverses the last move does not count.
    uint32_t decisions;
} maze3_report;

// A character of your own in level text. It loses any meaning that it usually has.
typedef struct maze3_symbol {
    // Its number in Unicode.
    uint32_t character;
    maze3_tile tile;
    // A MAZE3_ROLE_ value.
    uint8_t role;
} maze3_symbol;

// Where and why maze3_board_read() refused its text.
typedef struct maze3_text_error {
    // Counted from 1; 0 if the fault is not in the text.
    uint32_t line;
    // Counted in characters, likewise.
    uint32_t column;
    // The cause, in ASCII and without the place. It is empty after MAZE3_OK.
    char message[160];
} maze3_text_error;

// A tile to place, and how often.
typedef struct maze3_piece {
    // Any tile. A gem on ice is MAZE3_ITEM_GEM.
    maze3_tile tile;
    // A number of cells. One piece may have MAZE3_FILL.
    uint32_t count;
} maze3_piece;

// The level to make. Begin with maze3_request_init(), and change the fields that matter.
typedef struct maze3_request {
    // With a template, the size is 0 by 0 or the template's.
    uint32_t rows;
    uint32_t cols;
    // The cost of the best route, or MAZE3_HARDEST.
    uint32_t par;
    // Unless it is 0, any par up to this will do, and MAZE3_HARDEST ends on reaching it.
    uint32_t max_par;
    // Picks one of the levels that fit.
    uint64_t seed;
    // The tiles to place. Unless MAZE3_TILE_WALL is listed, the generator picks the number of walls.
    const struct maze3_piece *pieces;
    size_t piece_count;
    // How many pairs of cells to link both ways.
    uint32_t portal_pairs;
    // Their rule, at first MAZE3_PORTAL_ROLL.
    uint32_t portal_rule;
    // A MAZE3_EDGE_ value, or as at first MAZE3_INHERIT.
    uint32_t edge;
    // A MAZE3_GOAL_ value, or as at first MAZE3_INHERIT.
    uint32_t goal_rule;
    // What par counts: at first MAZE3_COST_MOVES, whatever the template counts.
    uint32_t cost_rule;
    // MAZE3_DEMAND_ bits, at first ONE_ROUTE and NO_SOFT_LOCKS.
    uint32_t demands;
    // Unless it is 0, the level has no goal, and is won by taking every gem.
    uint32_t last_gem_wins;
    // NULL, or a board whose links, balls, goals, keys and tiles other than bare ice are kept.
    const struct maze3_board *template_board;
    // Cells on which nothing is placed.
    const struct maze3_cell *keep_bare;
    size_t keep_bare_count;
    // The work after which to give up.
    uint64_t budget;
    // A board that changes or has several balls is passed over if a question about it needs more
    // work than this.
    uint64_t board_budget;
    // How many players to place beside 'A', and how many helpers.
    uint32_t players;
    uint32_t helpers;
    // A MAZE3_MOVE_ value and a MAZE3_WIN_ value. Each is 0 at first, which means MAZE3_INHERIT.
    uint32_t move_rule;
    uint32_t win_rule;
    // The least number of decisions that the route must have.
    uint32_t min_decisions;
    // A MAZE3_SYMMETRY_ value, for the placed walls.
    uint32_t symmetry;
    // Room for later fields. It must be 0.
    uint64_t reserved[1];
} maze3_request;

// What a generator has done so far.
typedef struct maze3_progress {
    // The work spent. The last board can take it a little past the budget.
    uint64_t work;
    uint64_t budget;
    // How many boards have been tried.
    uint64_t boards;
    // A MAZE3_STATE_ value.
    uint32_t state;
    // The par of the nearest level, or 0 until some board has been solvable.
    uint32_t par;
    // The MAZE3_DEMAND_ bits that it misses. While there is none, MAZE3_DEMAND_PAR.
    uint32_t unmet;
} maze3_progress;

// ---- Kinds of tile ----
//
// The ball rolls on.
#define MAZE3_TILE_ICE 0

// The ball rests before it.
#define MAZE3_TILE_WALL 1

// The ball rests on it.
#define MAZE3_TILE_STOP 2

// The ball falls.
#define MAZE3_TILE_PIT 3

// Turns the ball down.
#define MAZE3_TILE_ARROW_DOWN 4

// Turns the ball left.
#define MAZE3_TILE_ARROW_LEFT 5

// Turns the ball right.
#define MAZE3_TILE_ARROW_RIGHT 6

// Turns the ball up.
#define MAZE3_TILE_ARROW_UP 7

// Swaps right with up, and left with down.
#define MAZE3_TILE_MIRROR_SLASH 8

// Swaps right with down, and left with up.
#define MAZE3_TILE_MIRROR_BACKSLASH 9

// A wall to a ball with no key. A ball with one spends it, and the lock is ice for good.
#define MAZE3_TILE_LOCK 10

// Ice that becomes a wall when the ball leaves it.
#define MAZE3_TILE_GATE 11

// Ice that becomes a pit when the ball leaves it.
#define MAZE3_TILE_CRACK 12

// The bits of a tile that hold its kind.
#define MAZE3_TILE_KIND_MASK 15

// ---- Side flags ----
//
// The ball cannot leave through the bottom. Both flags of a side make a thin wall.
#define MAZE3_NO_EXIT_BOTTOM 16

// The ball cannot leave through the left side.
#define MAZE3_NO_EXIT_LEFT 32

// The ball cannot leave through the right side.
#define MAZE3_NO_EXIT_RIGHT 64

// The ball cannot leave through the top.
#define MAZE3_NO_EXIT_TOP 128

// The ball cannot enter through the bottom.
#define MAZE3_NO_ENTRY_BOTTOM 256

// The ball cannot enter through the left side.
#define MAZE3_NO_ENTRY_LEFT 512

// The ball cannot enter through the right side.
#define MAZE3_NO_ENTRY_RIGHT 1024

// The ball cannot enter through the top.
#define MAZE3_NO_ENTRY_TOP 2048

// ---- Items ----
//
// The ball takes it in passing. Every gem must be taken to win.
#define MAZE3_ITEM_GEM 4096

// The ball takes it in passing, and can spend it on a lock.
#define MAZE3_ITEM_KEY 8192

// ---- Statuses ----
//
// The call succeeded.
#define MAZE3_OK 0

// No route reaches a goal. This is an answer, not an error.
#define MAZE3_IMPOSSIBLE 1

// An output does not fit. Its length, if asked for, is set.
#define MAZE3_ERR_BUFFER_TOO_SMALL -1

// A required pointer is NULL.
#define MAZE3_ERR_NULL_POINTER -2

// The grid has no rows or no columns, or the board is not loaded.
#define MAZE3_ERR_EMPTY_GRID -3

// A size is past the limits, or a count is more than memory could hold.
#define MAZE3_ERR_TOO_LARGE -4

// An allocation failed.
#define MAZE3_ERR_OUT_OF_MEMORY -5

// The start is not on the grid.
#define MAZE3_ERR_START_OUTSIDE -6

// The start is on a wall, a pit or a lock.
#define MAZE3_ERR_START_BLOCKED -7

// A goal is not on the grid.
#define MAZE3_ERR_GOAL_OUTSIDE -8

// A goal is on a wall or a pit.
#define MAZE3_ERR_GOAL_BLOCKED -9

// The question needs a goal or a gem, and there is neither.
#define MAZE3_ERR_NO_GOAL -10

// A cell to read, edit or link is not on the board.
#define MAZE3_ERR_CELL_OUTSIDE -11

// A bad item size or stride, or a misaligned pointer.
#define MAZE3_ERR_BAD_LAYOUT -12

// A value is not a maze3_tile.
#define MAZE3_ERR_BAD_TILE -13

// A grid value is past the end of the legend.
#define MAZE3_ERR_NOT_IN_LEGEND -14

// A number is not a rule of the family asked for.
#define MAZE3_ERR_BAD_RULE -15

// A move is not d, l, r or u.
#define MAZE3_ERR_BAD_LETTER -16

// A caught panic: a bug in maze3.
#define MAZE3_ERR_INTERNAL -17

// A cost table was asked of a board with an item, a lock, a gate or a crack, or a table or a lap
// of one with several balls.
#define MAZE3_ERR_CHANGING_BOARD -18

// The search reached the solver's limit on work or memory before it knew the answer.
#define MAZE3_ERR_LIMIT_REACHED -19

// The question needs a start and the level has none.
#define MAZE3_ERR_NO_START -20

// The text is not a level.
#define MAZE3_ERR_BAD_TEXT -21

// The trail would be longer than MAZE3_MAX_TRAIL allows, and than the caller's buffer.
#define MAZE3_ERR_TRAIL_TOO_LONG -22

// A generator was asked for a level that cannot exist.
#define MAZE3_ERR_BAD_REQUEST -23

// A generator has found no solvable level yet.
#define MAZE3_ERR_NO_LEVEL -24

// The bytes are not those that maze3_board_save() gave.
#define MAZE3_ERR_BAD_SAVE -25

// A level would have more than MAZE3_MAX_BALLS balls.
#define MAZE3_ERR_TOO_MANY_BALLS -26

// A ball's name is not A to Z, its role is not a ball's, or A would be a helper.
#define MAZE3_ERR_BAD_BALL -27

// No ball of that name is on the board.
#define MAZE3_ERR_NO_SUCH_BALL -28

// A ball other than A is on a wall or a pit.
#define MAZE3_ERR_BALL_BLOCKED -29

// Two balls are on one cell.
#define MAZE3_ERR_BALLS_OVERLAP -30

// Several balls move one at a time, and a letter has no name before it.
#define MAZE3_ERR_NAME_NEEDED -31

// A level has several balls, and also an item, a lock, a gate or a crack.
#define MAZE3_ERR_BALLS_WITH_CHANGES -32

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// A sentence that names a status's cause. It is static and never NULL.
const char *maze3_status_message(maze3_status status);

// The library's version, as major * 10000 + minor * 100 + patch.
uint32_t maze3_version(void);

// ---- One call on a grid of walls ----
//
// The Maze III. The grid is m packed rows of n cells: 0 is open, anything else a wall. The ball
// rolls until a wall stops it or it drops into the hole. Writes the route of fewest cells, such
// as "lul", or returns MAZE3_IMPOSSIBLE and writes "impossible".
// Allocates nothing if both sides are at most 32.
MAZE3_MUST_USE
maze3_status maze3_solve(const int *grid,
                         size_t m,
                         size_t n,
                         size_t ball_row,
                         size_t ball_col,
                         size_t hole_row,
                         size_t hole_col,
                         char *out,
                         size_t out_cap,
                         size_t *out_len);

// An out_cap that holds any answer on a grid of m rows and n columns, or on such a board if it
// does not change; at least 11.
size_t maze3_answer_capacity(size_t m, size_t n);

// The Maze II, on a grid as for maze3_solve(): the fewest cells rolled to come to rest on the
// goal, or MAZE3_UNREACHABLE. The status alone answers The Maze I.
MAZE3_MUST_USE
maze3_status maze3_stop_distance(const int *grid,
                                 size_t m,
                                 size_t n,
                                 size_t ball_row,
                                 size_t ball_col,
                                 size_t goal_row,
                                 size_t goal_col,
                                 uint32_t *out_cells);

// ---- Boards ----
//
// A board that is empty until loaded, or NULL when out of memory.
MAZE3_MUST_USE struct maze3_board *maze3_board_new(void);

// Frees a board. NULL is ignored.
void maze3_board_free(struct maze3_board *board);

// Loads a grid in which 0 is ice and anything else a wall. A load copies the grid. It resets the
// edge to a wall and the rules to the game's, and leaves no links, balls, goals or keys.
MAZE3_MUST_USE
maze3_status maze3_board_load_walls(struct maze3_board *board,
                                    const struct maze3_grid *grid);

// Loads a grid whose values index the legend, every entry of which must be a tile. With a NULL
// legend and a legend_len of 0, the values are tiles themselves.
MAZE3_MUST_USE
maze3_status maze3_board_load_tiles(struct maze3_board *board,
                                    const struct maze3_grid *grid,
                                    const maze3_tile *legend,
                                    size_t legend_len);

// Finds the first cell that maze3_board_load_tiles() refuses, for an error message to name. Returns
// that status and sets the cell; otherwise that is MAZE3_NOWHERE. Unless is_signed is 0, a negative
// value is refused too, though a load would read it as unsigned. The legend's tiles are not checked.
MAZE3_MUST_USE
maze3_status maze3_grid_check(const struct maze3_grid *grid,
                              uint32_t is_signed,
                              const maze3_tile *legend,
                              size_t legend_len,
                              struct maze3_cell *out_cell);

// Loads bare ice.
MAZE3_MUST_USE
maze3_status maze3_board_load_blank(struct maze3_board *board,
                                    size_t rows,
                                    size_t cols);

// The board's rows and columns.
MAZE3_MUST_USE
maze3_status maze3_board_size(const struct maze3_board *board,
                              uint32_t *out_rows,
                              uint32_t *out_cols);

// The tile of a cell; 0 after an error.
MAZE3_MUST_USE
maze3_status maze3_board_get(const struct maze3_board *board,
                             uint32_t row,
                             uint32_t col,
                             maze3_tile *out_tile);

// Every tile, packed row-major; len must be at least rows * cols.
MAZE3_MUST_USE
maze3_status maze3_board_tiles(const struct maze3_board *board,
                               maze3_tile *tiles,
                               size_t len);

// Replaces the tile of a cell, in constant time. Links to and from the cell stay.
MAZE3_MUST_USE
maze3_status maze3_board_set(struct maze3_board *board,
                             uint32_t row,
                             uint32_t col,
                             maze3_tile tile);

// A tile with its arrow, mirror and sides flipped by MAZE3_FLIP_ bits, as Tiled and Godot flip
// its picture. Other bits are ignored, and a value that is not a tile comes back as it was.
maze3_tile maze3_tile_flip(maze3_tile tile, uint32_t flips);

// The MAZE3_EDGE_ rule.
MAZE3_MUST_USE
maze3_status maze3_board_edge(const struct maze3_board *board,
                              uint32_t *out_edge_rule);

// Sets the MAZE3_EDGE_ rule, until the next load.
MAZE3_MUST_USE maze3_status maze3_board_set_edge(struct maze3_board *board, uint32_t edge_rule);

// Adds a one-way portal with a MAZE3_PORTAL_ rule, in place of any that starts on the same
// cell. It is closed while its exit is a wall or a lock.
MAZE3_MUST_USE
maze3_status maze3_board_link(struct maze3_board *board,
                              uint32_t from_row,
                              uint32_t from_col,
                              uint32_t to_row,
                              uint32_t to_col,
                              uint32_t portal_rule);

// Removes the portal that starts on a cell, if there is one.
MAZE3_MUST_USE
maze3_status maze3_board_unlink(struct maze3_board *board,
                                uint32_t from_row,
                                uint32_t from_col);

// Every portal, in the row-major order of their entrances.
MAZE3_MUST_USE
maze3_status maze3_board_links(const struct maze3_board *board,
                               struct maze3_link *links,
                               size_t links_cap,
                               size_t *links_len);

// ---- A board as a whole level ----
//
// The level's own start, goals and rules, to pass to any question. The goals point into the board
// until it is next changed. With no start, both coordinates are MAZE3_NOWHERE.
MAZE3_MUST_USE
maze3_status maze3_board_query(const struct maze3_board *board,
                               struct maze3_query *out);

// Puts the ball on a cell, or with MAZE3_NOWHERE for both takes it off the board. Play begins again.
MAZE3_MUST_USE
maze3_status maze3_board_set_start(struct maze3_board *board,
                                   uint32_t row,
                                   uint32_t col);

// Replaces the goals, which the board keeps in row-major order and once each. They may be those
// that maze3_board_query() gave.
MAZE3_MUST_USE
maze3_status maze3_board_set_goals(struct maze3_board *board,
                                   const struct maze3_cell *goals,
                                   size_t goal_count);

// Sets the rules of this level, and of every later one that does not state its own. A new
// board has MAZE3_GOAL_CATCH and MAZE3_COST_CELLS. MAZE3_INHERIT leaves a rule as it is.
MAZE3_MUST_USE
maze3_status maze3_board_set_rules(struct maze3_board *board,
                                   uint32_t goal_rule,
                                   uint32_t cost_rule);

// How many keys the ball holds.
MAZE3_MUST_USE maze3_status maze3_board_keys(const struct maze3_board *board, uint32_t *out_keys);

// Sets how many keys the ball holds, until the next load.
MAZE3_MUST_USE maze3_status maze3_board_set_keys(struct maze3_board *board, uint32_t keys);

// How many gems are still to be taken.
MAZE3_MUST_USE maze3_status maze3_board_gems(const struct maze3_board *board, uint32_t *out_gems);

// A MAZE3_GAME_ value: whether maze3_board_apply() has won or lost the game. It holds for queries
// with the level's own start and goals. A load or a new start begins play again, and so does an
// edit after which the ball has no longer won.
MAZE3_MUST_USE
maze3_status maze3_board_game_status(const struct maze3_board *board,
                                     uint32_t *out_game_status);

// Finds the first start or goal of a query that questions refuse, for an error message to name.
// Returns their status and sets the cell; otherwise that is MAZE3_NOWHERE. A missing start comes
// last, since not every question needs one.
MAZE3_MUST_USE
maze3_status maze3_board_check(const struct maze3_board *board,
                               const struct maze3_query *query,
                               struct maze3_cell *out_cell);

// Says what a question with this query and these moves was refused for, given the status that it
// returned. With no moves, they may be NULL.
MAZE3_MUST_USE
maze3_status maze3_board_explain(const struct maze3_board *board,
                                 const struct maze3_query *query,
                                 const char *moves,
                                 size_t move_count,
                                 maze3_status refusal,
                                 struct maze3_fault *out_fault);

// ---- Several balls ----
//
// Places the ball of this name, in place of any that has it. With a name of 0 it adds a ball,
// which gets the first name after 'A' that is free. The role is MAZE3_ROLE_PLAYER,
// MAZE3_ROLE_HELPER or MAZE3_ROLE_HOME. Play begins again. Whether the cell holds a ball, and only
// this one, is checked by each question.
MAZE3_MUST_USE
maze3_status maze3_board_place_ball(struct maze3_board *board,
                                    uint32_t row,
                                    uint32_t col,
                                    uint8_t role,
                                    char name,
                                    char *out_name);

// Takes a ball out of the level. The others keep their names, and play begins again.
MAZE3_MUST_USE maze3_status maze3_board_remove_ball(struct maze3_board *board, char name);

// Every ball, in the order of their names. 'A' is among them if the level has a start. A
// balls_cap of MAZE3_MAX_BALLS is always enough.
MAZE3_MUST_USE
maze3_status maze3_board_balls(const struct maze3_board *board,
                               struct maze3_ball *balls,
                               size_t balls_cap,
                               size_t *balls_len);

// As maze3_board_set_rules(), for the two rules of several balls. A new board has MAZE3_MOVE_ONE
// and MAZE3_WIN_ALL.
MAZE3_MUST_USE
maze3_status maze3_board_set_ball_rules(struct maze3_board *board,
                                        uint32_t move_rule,
                                        uint32_t win_rule);

// The level's MAZE3_MOVE_ rule and MAZE3_WIN_ rule.
MAZE3_MUST_USE
maze3_status maze3_board_ball_rules(const struct maze3_board *board,
                                    uint32_t *out_move_rule,
                                    uint32_t *out_win_rule);

// ---- Copying and saving ----
//
// Gives one board the level and the status of another, as a game does for undo. The game's rules
// stay its own. They may be the same board.
MAZE3_MUST_USE
maze3_status maze3_board_copy(struct maze3_board *to,
                              const struct maze3_board *from);

// As maze3_board_copy(), and takes the game's rules too.
MAZE3_MUST_USE
maze3_status maze3_board_clone(struct maze3_board *to,
                               const struct maze3_board *from);

// The whole board as bytes, for maze3_board_restore() in this release or any later one. Unlike its
// text, they have the game's rules.
MAZE3_MUST_USE
maze3_status maze3_board_save(const struct maze3_board *board,
                              uint8_t *bytes,
                              size_t bytes_cap,
                              size_t *bytes_len);

// Makes a board all that a saved one was.
MAZE3_MUST_USE
maze3_status maze3_board_restore(struct maze3_board *board,
                                 const uint8_t *bytes,
                                 size_t len);

// ---- Moving the ball ----
//
// Plays letters from the start until they run out or one ends in anything but a plain rest. Where
// several balls move one at a time, each letter follows a ball's name, as in "BuAr". The
// board does not change. Every ending is MAZE3_OK, and the query needs no goals. The trail gets a
// step for each cell entered and one more for each portal exit; entries past *trail_len are
// unspecified.
MAZE3_MUST_USE
maze3_status maze3_board_play(const struct maze3_board *board,
                              const struct maze3_query *query,
                              const char *moves,
                              size_t move_count,
                              struct maze3_outcome *out,
                              struct maze3_step *trail,
                              size_t trail_cap,
                              size_t *trail_len);

// As maze3_board_play(), and leaves the level as the letters left it: its tiles, the keys held,
// and its own start and other balls where they are. A win or a fall ends the game: see maze3_board_game_status().
// After any error, MAZE3_ERR_BUFFER_TOO_SMALL included, the
// board is as it was.
MAZE3_MUST_USE
maze3_status maze3_board_apply(struct maze3_board *board,
                               const struct maze3_query *query,
                               const char *moves,
                               size_t move_count,
                               struct maze3_outcome *out,
                               struct maze3_step *trail,
                               size_t trail_cap,
                               size_t *trail_len);

// If the move from the start is endless, its steps until the ball first repeats itself: those
// from *loop_start on go round for ever. Any other move has no steps. The steps' events are what
// the move would change, if it counted. A level with several balls has no laps.
MAZE3_MUST_USE
maze3_status maze3_board_lap(const struct maze3_board *board,
                             const struct maze3_query *query,
                             char letter,
                             struct maze3_step *trail,
                             size_t trail_cap,
                             size_t *trail_len,
                             size_t *loop_start);

// ---- Questions ----
//
// A new solver, or NULL when out of memory.
MAZE3_MUST_USE struct maze3_solver *maze3_solver_new(void);

// Frees a solver. NULL is ignored.
void maze3_solver_free(struct maze3_solver *solver);

// Sets how much each question on a board that changes or has several balls may spend, before it
// gives MAZE3_ERR_LIMIT_REACHED. A unit of work is about a nanosecond on a fast desktop CPU. Both
// amounts are counted, not measured, so a question reaches them on every machine or on none.
MAZE3_MUST_USE
maze3_status maze3_solver_set_limit(struct maze3_solver *solver,
                                    uint64_t work,
                                    uint64_t bytes);

// The route and its cost. If there is none: MAZE3_IMPOSSIBLE, an empty string and
// MAZE3_UNREACHABLE. Asking for the cost alone is fastest.
MAZE3_MUST_USE
maze3_status maze3_solver_route(struct maze3_solver *solver,
                                const struct maze3_board *board,
                                const struct maze3_query *query,
                                char *out,
                                size_t out_cap,
                                size_t *out_len,
                                uint32_t *out_cost);

// The letters of the last route whose letters or length were asked for, so that one that did not
// fit needs no second search. On a board that changes or has several balls, a route can have more
// letters than cells.
MAZE3_MUST_USE
maze3_status maze3_solver_last_route(const struct maze3_solver *solver,
                                     char *out,
                                     size_t out_cap,
                                     size_t *out_len);

// The least cost from the board's own start, by its own goals and rules. If there is no route:
// MAZE3_IMPOSSIBLE and MAZE3_UNREACHABLE.
MAZE3_MUST_USE
maze3_status maze3_solver_par(struct maze3_solver *solver,
                              const struct maze3_board *board,
                              uint32_t *out_cost);

// costs[c] is the cost if cell c were the only goal; len must be at least rows * cols.
// The query's goals are not read. A board that changes or has several balls has no tables.
MAZE3_MUST_USE
maze3_status maze3_solver_costs_from_start(struct maze3_solver *solver,
                                           const struct maze3_board *board,
                                           const struct maze3_query *query,
                                           uint32_t *costs,
                                           size_t len);

// costs[c] is the cost if cell c were the start, and hints[c] that route's first letter, else 0;
// len must be at least rows * cols. The query's start is not read.
MAZE3_MUST_USE
maze3_status maze3_solver_costs_to_goal(struct maze3_solver *solver,
                                        const struct maze3_board *board,
                                        const struct maze3_query *query,
                                        uint32_t *costs,
                                        char *hints,
                                        size_t len);

// Counts optimal routes, positions, soft-locks and decisions. marks[c] gets cell c's MAZE3_MARK_
// bits; len must be at least rows * cols. An unsolvable level is MAZE3_IMPOSSIBLE, with everything
// set.
MAZE3_MUST_USE
maze3_status maze3_solver_analyze(struct maze3_solver *solver,
                                  const struct maze3_board *board,
                                  const struct maze3_query *query,
                                  struct maze3_report *out,
                                  uint8_t *marks,
                                  size_t len);

// As maze3_solver_analyze(), but it finds only these MAZE3_PART_ bits, which can take far less
// work. The other counts and marks are 0. Without MAZE3_PART_ROUTES the cost is MAZE3_UNREACHABLE,
// and an unsolvable level is MAZE3_OK too.
MAZE3_MUST_USE
maze3_status maze3_solver_analyze_parts(struct maze3_solver *solver,
                                        const struct maze3_board *board,
                                        const struct maze3_query *query,
                                        uint32_t parts,
                                        struct maze3_report *out,
                                        uint8_t *marks,
                                        size_t len);

// The gems that the ball can never take and the goals on which it can never win, where that is
// plain to see, in row-major order. A level can lack a route for other reasons too.
MAZE3_MUST_USE
maze3_status maze3_solver_out_of_reach(struct maze3_solver *solver,
                                       const struct maze3_board *board,
                                       const struct maze3_query *query,
                                       struct maze3_cell *cells,
                                       size_t cells_cap,
                                       size_t *cells_len);

// ---- Levels as text ----
//
// Loads a level from len bytes of UTF-8, in which the extra characters join or replace the usual
// ones. A rule that the text does not state is the one last given to maze3_board_set_rules().
// After any error, out_error says where and why.
MAZE3_MUST_USE
maze3_status maze3_board_read(struct maze3_board *board,
                              const char *text,
                              size_t len,
                              const struct maze3_symbol *extra,
                              size_t extra_count,
                              struct maze3_text_error *out_error);

// The level as text that maze3_board_read() turns back into it. Every line ends in a newline.
MAZE3_MUST_USE
maze3_status maze3_board_write(const struct maze3_board *board,
                               char *out,
                               size_t out_cap,
                               size_t *out_len);

// A picture for people, with the query's start and goals and the MAZE3_DRAW_ layers. Its length
// is rows * (cols + 1). It leaves out a layer that has no answer, as when the level has no start,
// and a route that is past the solver's limit.
MAZE3_MUST_USE
maze3_status maze3_solver_draw(struct maze3_solver *solver,
                               const struct maze3_board *board,
                               const struct maze3_query *query,
                               uint32_t layers,
                               char *out,
                               size_t out_cap,
                               size_t *out_len);

// Sets a request to its defaults: ice and walls, one best route and no soft-locks.
maze3_status maze3_request_init(struct maze3_request *out,
                                uint32_t rows,
                                uint32_t cols,
                                uint32_t par);

// A generator with no request, or NULL when out of memory.
MAZE3_MUST_USE struct maze3_generator *maze3_generator_new(void);

// Frees a generator. NULL is ignored.
void maze3_generator_free(struct maze3_generator *generator);

// Copies a request in place of any earlier one. One that contradicts itself is
// MAZE3_ERR_BAD_REQUEST. After any error the generator has no request, and the cause is a static
// sentence; otherwise that is empty.
MAZE3_MUST_USE
maze3_status maze3_generator_start(struct maze3_generator *generator,
                                   const struct maze3_request *request,
                                   const char **out_cause);

// Tries boards until `work` more is spent or the search ends: UINT64_MAX runs to the end, and 0
// only reports. It is MAZE3_OK in every state, and MAZE3_ERR_BAD_REQUEST with no request.
// Running out of memory ends the request.
MAZE3_MUST_USE
maze3_status maze3_generator_run(struct maze3_generator *generator,
                                 uint64_t work,
                                 struct maze3_progress *out);

// Copies the nearest level so far into a board, as maze3_board_copy() would. MAZE3_OK: it
// meets the request. MAZE3_IMPOSSIBLE: it is solvable, but misses what the progress lists as
// unmet. MAZE3_ERR_NO_LEVEL: no board has been both solvable and within the board budget.
MAZE3_MUST_USE
maze3_status maze3_generator_level(const struct maze3_generator *generator,
                                   struct maze3_board *board);

// A static sentence that says why no level meets the request so far, and what would help. It is
// empty if a level does, or no board has been tried.
MAZE3_MUST_USE
maze3_status maze3_generator_advice(const struct maze3_generator *generator,
                                    const char **out_advice);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAZE3_H */
