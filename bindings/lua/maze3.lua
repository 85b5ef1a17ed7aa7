-- maze3 for LuaJIT and LÖVE. MIT licence.
-- Rows and columns count from 1. Bad input raises an error that names the cause.
-- The library is the file that MAZE3_LIBRARY names, or else "maze3" on the system's search path.

local ffi = require("ffi")

ffi.cdef([[
typedef int32_t maze3_status;
typedef uint16_t maze3_tile;
typedef struct maze3_cell { uint32_t row; uint32_t col; } maze3_cell;
typedef struct maze3_grid { const void *data; size_t rows; size_t cols; size_t item_size;
  ptrdiff_t row_stride; ptrdiff_t col_stride; } maze3_grid;
typedef struct maze3_query { struct maze3_cell start; const struct maze3_cell *goals;
  size_t goal_count; uint32_t goal_rule; uint32_t cost_rule; } maze3_query;
typedef struct maze3_outcome { struct maze3_cell at; uint32_t moves; uint32_t cells; uint32_t end;
  char heading; } maze3_outcome;
typedef struct maze3_step { struct maze3_cell at; char heading; uint8_t how; } maze3_step;
typedef struct maze3_report { uint64_t optimal_routes; uint32_t cost; uint32_t positions;
  uint32_t soft_locks; } maze3_report;
const char *maze3_status_message(maze3_status status);
size_t maze3_answer_capacity(size_t m, size_t n);
maze3_status maze3_solve(const int *grid, size_t m, size_t n, size_t ball_row, size_t ball_col,
  size_t hole_row, size_t hole_col, char *out, size_t out_cap, size_t *out_len);
maze3_status maze3_stop_distance(const int *grid, size_t m, size_t n, size_t ball_row,
  size_t ball_col, size_t goal_row, size_t goal_col, uint32_t *out_cells);
struct maze3_board *maze3_board_new(void);
void maze3_board_free(struct maze3_board *board);
maze3_status maze3_board_load_walls(struct maze3_board *board, const struct maze3_grid *grid);
maze3_status maze3_board_load_tiles(struct maze3_board *board, const struct maze3_grid *grid,
  const maze3_tile *legend, size_t legend_len);
maze3_status maze3_board_get(const struct maze3_board *board, uint32_t row, uint32_t col,
  maze3_tile *out_tile);
maze3_status maze3_board_set(struct maze3_board *board, uint32_t row, uint32_t col, maze3_tile tile);
maze3_status maze3_board_set_edge(struct maze3_board *board, uint32_t edge_rule);
maze3_status maze3_board_link(struct maze3_board *board, uint32_t from_row, uint32_t from_col,
  uint32_t to_row, uint32_t to_col, uint32_t portal_rule);
maze3_status maze3_board_unlink(struct maze3_board *board, uint32_t from_row, uint32_t from_col);
maze3_status maze3_board_play(const struct maze3_board *board, const struct maze3_query *query,
  const char *moves, size_t move_count, struct maze3_outcome *out, struct maze3_step *trail,
  size_t trail_cap, size_t *trail_len);
struct maze3_solver *maze3_solver_new(void);
void maze3_solver_free(struct maze3_solver *solver);
maze3_status maze3_solver_route(struct maze3_solver *solver, const struct maze3_board *board,
  const struct maze3_query *query, char *out, size_t out_cap, size_t *out_len, uint32_t *out_cost);
maze3_status maze3_solver_costs_from_start(struct maze3_solver *solver,
  const struct maze3_board *board, const struct maze3_query *query, uint32_t *costs, size_t len);
maze3_status maze3_solver_costs_to_goal(struct maze3_solver *solver, const struct maze3_board *board,
  const struct maze3_query *query, uint32_t *costs, char *hints, size_t len);
maze3_status maze3_solver_analyze(struct maze3_solver *solver, const struct maze3_board *board,
  const struct maze3_query *query, struct maze3_report *out, uint8_t *marks, size_t len);
]])

local C = ffi.load(os.getenv("MAZE3_LIBRARY") or "maze3")

local maze3 = {
  -- One kind, plus any side flags.
  tile = {
    ice = 0, wall = 1, stop = 2, pit = 3,
    arrow_down = 4, arrow_left = 5, arrow_right = 6, arrow_up = 7,
    mirror_slash = 8, mirror_backslash = 9, kind_mask = 0x00f,
    no_exit_bottom = 0x010, no_exit_left = 0x020, no_exit_right = 0x040, no_exit_top = 0x080,
    no_entry_bottom = 0x100, no_entry_left = 0x200, no_entry_right = 0x400, no_entry_top = 0x800,
  },
  mark = { position = 1, soft_lock = 2, optimal = 4 },
}

-- Rules and endings are strings in this module. These are their numbers in C.
local numbers = {
  edge = { wall = 10, fall = 11, wrap = 12 },
  portal = { roll = 20, stop = 21 },
  goal = { catch = 30, rest = 31 },
  cost = { cells = 40, moves = 41 },
  ["end"] = { rest = 0, goal = 1, blocked = 2, fell = 3, endless = 4 },
  step = { roll = 0, wrap = 1, portal = 2 },
  err = { empty_grid = -3, too_large = -4, out_of_memory = -5, cell_outside = -11 },
  max = { side = 32768, cells = 268435456 },
}
maze3._numbers = numbers

local function names_of(family)
  local names = {}
  for name, number in pairs(family) do names[number] = name end
  return names
end

local ENDINGS, STEP_KINDS = names_of(numbers["end"]), names_of(numbers.step)
local UNREACHABLE, NOT_A_TILE = 0xffffffff, 0xffff

-- Whether the level was solved.
local function check(status)
  if status < 0 then error("maze3: " .. ffi.string(C.maze3_status_message(status)), 3) end
  return status == 0
end

-- What is not a whole number in range becomes a number that C refuses, not one that it truncates.
local function whole(number, low, high, otherwise)
  return number >= low and number <= high and number == math.floor(number) and number or otherwise
end

local function place(number) return whole(number, 1, numbers.max.side, 2 ^ 30) - 1 end
local function tile_for_c(tile) return whole(tile, 0, NOT_A_TILE, NOT_A_TILE) end

local function owned(handle, free)
  if handle == nil then check(numbers.err.out_of_memory) end
  return ffi.gc(handle, free)
end

-- Returns a function that gives an array of at least so many items, and its length.
local function growing(item)
  local array_of, array, capacity = ffi.typeof(item .. "[?]"), nil, -1
  return function(count)
    if capacity < count then array, capacity = array_of(count), count end
    return array, capacity
  end
end

-- A Lua state runs one thread, so all boards share this scratch.
local solver = owned(C.maze3_solver_new(), C.maze3_solver_free)
local letters_for, goals_for, steps_for = growing("char"), growing("maze3_cell"), growing("maze3_step")
local length, cost, tile = ffi.new("size_t[1]"), ffi.new("uint32_t[1]"), ffi.new("maze3_tile[1]")
local view, query = ffi.new("maze3_grid"), ffi.new("maze3_query")
local outcome, report = ffi.new("maze3_outcome"), ffi.new("maze3_report")

---------------------------------------------------------------------------------------------------
-- Grids: integers in C's memory. Every function that takes one also takes a table of rows.

local Grid = {}
Grid.__index = Grid
local int_array = ffi.typeof("int[?]")

-- maze3.grid(rows, cols) is all zeros, and maze3.grid({{0, 1}, {0, 0}}) is a copy.
function maze3.grid(rows, cols)
  local lines = type(rows) == "table" and rows
  if lines then rows, cols = #lines, #(lines[1] or "") end
  if rows < 1 or cols < 1 then check(numbers.err.empty_grid) end
  if not (whole(rows, 1, numbers.max.side) and whole(cols, 1, numbers.max.side)) or rows * cols > numbers.max.cells then
    check(numbers.err.too_large)
  end
  local grid = setmetatable({ rows = rows, cols = cols, cells = int_array(rows * cols) }, Grid)
  for row, line in ipairs(lines or {}) do
    if #line ~= cols then error(("maze3: row %d has %d cells, where the first has %d"):format(row, #line, cols), 2) end
    for col = 1, cols do grid:set(row, col, line[col]) end
  end
  return grid
end

local function index_in(area, row, col)
  if not (whole(row, 1, area.rows) and whole(col, 1, area.cols)) then check(numbers.err.cell_outside) end
  return (row - 1) * area.cols + col - 1
end

function Grid:get(row, col) return self.cells[index_in(self, row, col)] end

function Grid:set(row, col, value)
  if type(value) ~= "number" or not whole(value, -2 ^ 31, 2 ^ 31 - 1) then
    error(("maze3: %s at row %d, column %d is not a 32-bit integer"):format(tostring(value), row, col), 2)
  end
  self.cells[index_in(self, row, col)] = value
end

local function as_grid(grid) return getmetatable(grid) == Grid and grid or maze3.grid(grid) end

-- The Maze III: the route, such as "lul", or "impossible". 0 is open, anything else a wall.
function maze3.solve(grid, ball_row, ball_col, hole_row, hole_col)
  grid = as_grid(grid)
  local letters, capacity = letters_for(tonumber(C.maze3_answer_capacity(grid.rows, grid.cols)))
  check(C.maze3_solve(grid.cells, grid.rows, grid.cols, place(ball_row), place(ball_col),
    place(hole_row), place(hole_col), letters, capacity, length))
  return ffi.string(letters, length[0])
end

-- The Maze II: the fewest cells rolled to rest on the goal. nil answers The Maze I.
function maze3.stop_distance(grid, ball_row, ball_col, goal_row, goal_col)
  grid = as_grid(grid)
  return check(C.maze3_stop_distance(grid.cells, grid.rows, grid.cols, place(ball_row), place(ball_col),
    place(goal_row), place(goal_col), cost)) and cost[0] or nil
end

---------------------------------------------------------------------------------------------------
-- Tables: what a question found for each cell. Pass one to the next question to reuse its memory.

local Table = {}
Table.__index = Table

local function table_for(board, into)
  into = into or setmetatable({ costs_for = growing("uint32_t"), bytes_for = growing("uint8_t") }, Table)
  into.rows, into.cols = board.rows, board.cols
  return into, board.rows * board.cols
end

-- A cell's cost, or nil if no route connects it.
function Table:cost(row, col)
  local found = self.costs[index_in(self, row, col)]
  return found ~= UNREACHABLE and found or nil
end

-- The first letter of the route from a cell, or nil.
function Table:hint(row, col)
  local letter = self.bytes[index_in(self, row, col)]
  return letter ~= 0 and string.char(letter) or nil
end

-- A cell's maze3.mark bits.
function Table:marks(row, col) return self.bytes[index_in(self, row, col)] end

---------------------------------------------------------------------------------------------------
-- Boards. A query is a table:
--   { start = {row, col}, goals = {{row, col}, ...}, goal = "catch"|"rest", cost = "cells"|"moves" }

local Board = {}
Board.__index = Board

-- A board, loaded as by :load if there is a grid.
function maze3.board(grid, legend)
  local board = setmetatable({ handle = owned(C.maze3_board_new(), C.maze3_board_free), rows = 0, cols = 0 }, Board)
  return grid and board:load(grid, legend) or board
end

local function view_of(grid)
  view.data, view.rows, view.cols = grid.cells, grid.rows, grid.cols
  view.item_size, view.row_stride, view.col_stride = 4, 4 * grid.cols, 4
  return view
end

-- Values are maze3.tile numbers, or keys of a legend of them, which runs from [0] or [1] up.
-- A load resets the edge to a wall and the links to none.
function Board:load(grid, legend)
  grid = as_grid(grid)
  local count = legend and #legend + 1 or 0
  local entries = legend and ffi.new("maze3_tile[?]", count) or nil
  for value = 0, count - 1 do entries[value] = tile_for_c(legend[value] or value == 0 and maze3.tile.ice or -1) end
  check(C.maze3_board_load_tiles(self.handle, view_of(grid), entries, count))
  self.rows, self.cols = grid.rows, grid.cols
  return self
end

-- As :load, where 0 is ice and anything else a wall.
function Board:load_walls(grid)
  grid = as_grid(grid)
  check(C.maze3_board_load_walls(self.handle, view_of(grid)))
  self.rows, self.cols = grid.rows, grid.cols
  return self
end

function Board:get(row, col)
  check(C.maze3_board_get(self.handle, place(row), place(col), tile))
  return tile[0]
end

function Board:set(row, col, new) check(C.maze3_board_set(self.handle, place(row), place(col), tile_for_c(new))) end

-- "wall", "fall" or "wrap".
function Board:set_edge(edge) check(C.maze3_board_set_edge(self.handle, numbers.edge[edge] or 0)) end

-- A one-way portal; its rule is "roll" or "stop".
function Board:link(from_row, from_col, to_row, to_col, rule)
  check(C.maze3_board_link(self.handle, place(from_row), place(from_col), place(to_row), place(to_col),
    numbers.portal[rule or "roll"] or 0))
end

function Board:unlink(row, col) check(C.maze3_board_unlink(self.handle, place(row), place(col))) end

local NO_GOALS, NO_START = {}, { 0, 0 }

local function query_of(spec)
  local start, list = spec.start or NO_START, spec.goals or NO_GOALS
  local goals = goals_for(#list)
  query.start.row, query.start.col = place(start[1]), place(start[2])
  -- A loop of one round would keep LuaJIT from compiling the caller's loop whole.
  if #list == 1 then
    goals[0].row, goals[0].col = place(list[1][1]), place(list[1][2])
  else
    for i = 1, #list do goals[i - 1].row, goals[i - 1].col = place(list[i][1]), place(list[i][2]) end
  end
  query.goals, query.goal_count = goals, #list
  query.goal_rule, query.cost_rule = numbers.goal[spec.goal or "catch"] or 0, numbers.cost[spec.cost or "cells"] or 0
  return query
end

-- The route's letters and cost, or nil.
function Board:route(spec)
  local letters, capacity = letters_for(self.rows * self.cols + 1)
  if check(C.maze3_solver_route(solver, self.handle, query_of(spec), letters, capacity, length, cost)) then
    return ffi.string(letters, length[0]), cost[0]
  end
  return nil
end

-- A table with :cost(row, col), as if that cell were the only goal.
function Board:costs_from_start(spec, into)
  local found, cells = table_for(self, into)
  found.costs, found.bytes = found.costs_for(cells), nil
  check(C.maze3_solver_costs_from_start(solver, self.handle, query_of(spec), found.costs, cells))
  return found
end

-- A table with :cost(row, col) and :hint(row, col), as if that cell were the start.
function Board:costs_to_goal(spec, into)
  local found, cells = table_for(self, into)
  found.costs, found.bytes = found.costs_for(cells), found.bytes_for(cells)
  check(C.maze3_solver_costs_to_goal(solver, self.handle, query_of(spec), found.costs, found.bytes, cells))
  return found
end

-- A table with .least_cost (or nil), .optimal_routes, .positions, .soft_locks and :marks(row, col).
function Board:analyze(spec, into)
  local found, cells = table_for(self, into)
  found.costs, found.bytes = nil, found.bytes_for(cells)
  local solved = check(C.maze3_solver_analyze(solver, self.handle, query_of(spec), report, found.bytes, cells))
  found.least_cost, found.optimal_routes = solved and report.cost or nil, tonumber(report.optimal_routes)
  found.positions, found.soft_locks = report.positions, report.soft_locks
  return found
end

-- Where letters leave the ball: { row, col, moves, cells, ending, heading }. The ending is "rest",
-- "goal", "blocked", "fell" or "endless".
function Board:play(spec, moves)
  check(C.maze3_board_play(self.handle, query_of(spec), moves, #moves, outcome, nil, 0, nil))
  return {
    row = outcome.at.row + 1, col = outcome.at.col + 1, moves = outcome.moves, cells = outcome.cells,
    ending = ENDINGS[outcome["end"]], heading = outcome.heading ~= 0 and string.char(outcome.heading) or nil,
  }
end

-- The steps of :play, each { row, col, heading, how }, where how is "roll", "wrap" or "portal".
function Board:trail(spec, moves)
  check(C.maze3_board_play(self.handle, query_of(spec), moves, #moves, nil, nil, 0, length))
  local count, trail = tonumber(length[0]), {}
  local steps = steps_for(count)
  check(C.maze3_board_play(self.handle, query, moves, #moves, nil, steps, count, nil))
  for i = 1, count do
    local step = steps[i - 1]
    trail[i] = { row = step.at.row + 1, col = step.at.col + 1, heading = string.char(step.heading), how = STEP_KINDS[step.how] }
  end
  return trail
end

return maze3
