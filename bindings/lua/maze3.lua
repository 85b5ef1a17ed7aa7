-- maze3 for LuaJIT and LÖVE. MIT licence.
-- Rows and columns count from 1. Bad input raises an error that names the cause.

local ffi, bit = require("ffi"), require("bit")

local DECLARATIONS = [[
typedef int32_t maze3_status;
typedef struct maze3_grid { const void *data; size_t rows; size_t cols; size_t item_size; ptrdiff_t row_stride;
  ptrdiff_t col_stride; } maze3_grid;
typedef uint16_t maze3_tile;
typedef struct maze3_cell { uint32_t row; uint32_t col; } maze3_cell;
typedef struct maze3_link { struct maze3_cell from; struct maze3_cell to; uint32_t portal_rule; } maze3_link;
typedef struct maze3_query { struct maze3_cell start; const struct maze3_cell *goals; size_t goal_count;
  uint32_t goal_rule; uint32_t cost_rule; } maze3_query;
typedef struct maze3_outcome { struct maze3_cell at; uint32_t moves; uint32_t cells; uint32_t end; char heading;
  uint8_t events; } maze3_outcome;
typedef struct maze3_step { struct maze3_cell at; char heading; uint8_t how; uint8_t events; } maze3_step;
typedef struct maze3_report { uint64_t optimal_routes; uint32_t cost; uint32_t positions; uint32_t soft_locks;
  } maze3_report;
typedef struct maze3_symbol { uint32_t character; maze3_tile tile; uint8_t role; } maze3_symbol;
typedef struct maze3_text_error { uint32_t line; uint32_t column; char message[160]; } maze3_text_error;
typedef struct maze3_piece { maze3_tile tile; uint32_t count; } maze3_piece;
typedef struct maze3_request { uint32_t rows; uint32_t cols; uint32_t par; uint32_t max_par; uint64_t seed;
  const struct maze3_piece *pieces; size_t piece_count; uint32_t portal_pairs; uint32_t portal_rule; uint32_t edge;
  uint32_t goal_rule; uint32_t cost_rule; uint32_t demands; uint32_t last_gem_wins;
  const struct maze3_board *template_board; const struct maze3_cell *keep_bare; size_t keep_bare_count;
  uint64_t budget; uint64_t board_budget; uint64_t reserved[4]; } maze3_request;
typedef struct maze3_progress { uint64_t work; uint64_t budget; uint64_t boards; uint32_t state; uint32_t par;
  uint32_t unmet; } maze3_progress;
const char *maze3_status_message(maze3_status status);
uint32_t maze3_version(void);
maze3_status maze3_solve(const int *grid, size_t m, size_t n, size_t ball_row, size_t ball_col, size_t hole_row,
  size_t hole_col, char *out, size_t out_cap, size_t *out_len);
size_t maze3_answer_capacity(size_t m, size_t n);
maze3_status maze3_stop_distance(const int *grid, size_t m, size_t n, size_t ball_row, size_t ball_col,
  size_t goal_row, size_t goal_col, uint32_t *out_cells);
struct maze3_board *maze3_board_new(void);
void maze3_board_free(struct maze3_board *board);
maze3_status maze3_board_load_walls(struct maze3_board *board, const struct maze3_grid *grid);
maze3_status maze3_board_load_tiles(struct maze3_board *board, const struct maze3_grid *grid, const maze3_tile *legend,
  size_t legend_len);
maze3_status maze3_board_size(const struct maze3_board *board, uint32_t *out_rows, uint32_t *out_cols);
maze3_status maze3_board_get(const struct maze3_board *board, uint32_t row, uint32_t col, maze3_tile *out_tile);
maze3_status maze3_board_tiles(const struct maze3_board *board, maze3_tile *tiles, size_t len);
maze3_status maze3_board_set(struct maze3_board *board, uint32_t row, uint32_t col, maze3_tile tile);
maze3_tile maze3_tile_flip(maze3_tile tile, uint32_t flips);
maze3_status maze3_board_edge(const struct maze3_board *board, uint32_t *out_edge_rule);
maze3_status maze3_board_set_edge(struct maze3_board *board, uint32_t edge_rule);
maze3_status maze3_board_link(struct maze3_board *board, uint32_t from_row, uint32_t from_col, uint32_t to_row,
  uint32_t to_col, uint32_t portal_rule);
maze3_status maze3_board_unlink(struct maze3_board *board, uint32_t from_row, uint32_t from_col);
maze3_status maze3_board_links(const struct maze3_board *board, struct maze3_link *links, size_t links_cap,
  size_t *links_len);
maze3_status maze3_board_query(const struct maze3_board *board, struct maze3_query *out);
maze3_status maze3_board_set_start(struct maze3_board *board, uint32_t row, uint32_t col);
maze3_status maze3_board_set_goals(struct maze3_board *board, const struct maze3_cell *goals, size_t goal_count);
maze3_status maze3_board_set_rules(struct maze3_board *board, uint32_t goal_rule, uint32_t cost_rule);
maze3_status maze3_board_keys(const struct maze3_board *board, uint32_t *out_keys);
maze3_status maze3_board_set_keys(struct maze3_board *board, uint32_t keys);
maze3_status maze3_board_gems(const struct maze3_board *board, uint32_t *out_gems);
maze3_status maze3_board_copy(struct maze3_board *to, const struct maze3_board *from);
maze3_status maze3_board_clone(struct maze3_board *to, const struct maze3_board *from);
maze3_status maze3_board_game_status(const struct maze3_board *board, uint32_t *out_game_status);
maze3_status maze3_board_check(const struct maze3_board *board, const struct maze3_query *query,
  struct maze3_cell *out_cell);
maze3_status maze3_board_play(const struct maze3_board *board, const struct maze3_query *query, const char *moves,
  size_t move_count, struct maze3_outcome *out, struct maze3_step *trail, size_t trail_cap, size_t *trail_len);
maze3_status maze3_board_apply(struct maze3_board *board, const struct maze3_query *query, const char *moves,
  size_t move_count, struct maze3_outcome *out, struct maze3_step *trail, size_t trail_cap, size_t *trail_len);
maze3_status maze3_board_lap(const struct maze3_board *board, const struct maze3_query *query, char letter,
  struct maze3_step *trail, size_t trail_cap, size_t *trail_len, size_t *loop_start);
struct maze3_solver *maze3_solver_new(void);
void maze3_solver_free(struct maze3_solver *solver);
maze3_status maze3_solver_set_limit(struct maze3_solver *solver, uint64_t work, uint64_t bytes);
maze3_status maze3_solver_route(struct maze3_solver *solver, const struct maze3_board *board,
  const struct maze3_query *query, char *out, size_t out_cap, size_t *out_len, uint32_t *out_cost);
maze3_status maze3_solver_last_route(const struct maze3_solver *solver, char *out, size_t out_cap, size_t *out_len);
maze3_status maze3_solver_costs_from_start(struct maze3_solver *solver, const struct maze3_board *board,
  const struct maze3_query *query, uint32_t *costs, size_t len);
maze3_status maze3_solver_costs_to_goal(struct maze3_solver *solver, const struct maze3_board *board,
  const struct maze3_query *query, uint32_t *costs, char *hints, size_t len);
maze3_status maze3_solver_analyze(struct maze3_solver *solver, const struct maze3_board *board,
  const struct maze3_query *query, struct maze3_report *out, uint8_t *marks, size_t len);
maze3_status maze3_board_read(struct maze3_board *board, const char *text, size_t len,
  const struct maze3_symbol *extra, size_t extra_count, struct maze3_text_error *out_error);
maze3_status maze3_board_write(const struct maze3_board *board, char *out, size_t out_cap, size_t *out_len);
maze3_status maze3_solver_draw(struct maze3_solver *solver, const struct maze3_board *board,
  const struct maze3_query *query, uint32_t layers, char *out, size_t out_cap, size_t *out_len);
maze3_status maze3_request_init(struct maze3_request *out, uint32_t rows, uint32_t cols, uint32_t par);
struct maze3_generator *maze3_generator_new(void);
void maze3_generator_free(struct maze3_generator *generator);
maze3_status maze3_generator_start(struct maze3_generator *generator, const struct maze3_request *request,
  const char **out_cause);
maze3_status maze3_generator_run(struct maze3_generator *generator, uint64_t work, struct maze3_progress *out);
maze3_status maze3_generator_level(const struct maze3_generator *generator, struct maze3_board *board);
]]

---------------------------------------------------------------------------------------------------
-- The library

local SOURCE = debug.getinfo(1, "S").source

-- The file that MAZE3_LIBRARY names; else beside this file, beside the game, or on the system's path.
local function library_paths()
  local named = os.getenv("MAZE3_LIBRARY")
  if named and named ~= "" then return { named } end
  local file = ({ Windows = "maze3.dll", OSX = "libmaze3.dylib" })[ffi.os] or "libmaze3.so"
  local folder, files = SOURCE:match("^@(.*[/\\])") or "", rawget(_G, "love") and love.filesystem
  -- LÖVE names a module by its path inside the game.
  local mount = files and files.getRealDirectory(SOURCE:sub(2))
  local paths = { (mount and mount .. "/" .. folder or folder == "" and "./" or folder) .. file }
  if files then
    local is_packed = files.isFused() or files.getSource():lower():find("%.love$")
    paths[2] = (is_packed and files.getSourceBaseDirectory() or files.getSource()) .. "/" .. file
  end
  paths[#paths + 1] = "maze3"
  return paths
end

local function load_library()
  local reasons = {}
  for index, path in ipairs(library_paths()) do
    local found, library = pcall(ffi.load, path)
    -- Without its __gc the library stays loaded, for finalizers that run as the Lua state closes.
    if found and debug.setmetatable(library, { __index = debug.getmetatable(library).__index }) then return library end
    reasons[index] = "\n\t" .. path .. ": " .. library
  end
  error("maze3: cannot load the library; put it in one of these places, or name it in MAZE3_LIBRARY:" .. table.concat(reasons), 0)
end

-- C declarations can be made only once, and old objects must outlive a reload of this module.
local registry = debug.getregistry()
if not registry.maze3 then
  local library = load_library()
  ffi.cdef(DECLARATIONS)
  registry.maze3 = { library = library, Grid = {}, Table = {}, Board = {}, Generator = {} }
end
local shared = registry.maze3
local C = shared.library
if C.maze3_version() < 200 then error("maze3: the library that was found is older than this file, which needs 0.2", 0) end

---------------------------------------------------------------------------------------------------
-- Numbers

local maze3 = {
  -- One kind, plus any items and side flags.
  tile = {
    ice = 0, wall = 1, stop = 2, pit = 3,
    arrow_down = 4, arrow_left = 5, arrow_right = 6, arrow_up = 7,
    mirror_slash = 8, mirror_backslash = 9, lock = 10, gate = 11, crack = 12, kind_mask = 0x00f,
    gem = 0x1000, key = 0x2000,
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
  game = { playing = 0, won = 1, lost = 2 },
  step = { roll = 0, wrap = 1, portal = 2 },
  event = { gem = 1, key = 2, unlock = 4, close = 8, collapse = 16 },
  flip = { diagonal = 1, horizontal = 2, vertical = 4 },
  role = { none = 0, start = 1, goal = 2 },
  draw = { route = 1, soft_locks = 2 },
  demand = { one_route = 1, no_soft_locks = 2, all_used = 4, par = 8 },
  state = { searching = 0, found = 1, gave_up = 2 },
  default = { work_limit = 3000000000, memory_limit = 234881024 },
  err = {
    buffer_too_small = -1, null_pointer = -2, empty_grid = -3, too_large = -4, out_of_memory = -5,
    start_outside = -6, start_blocked = -7, goal_outside = -8, goal_blocked = -9, cell_outside = -11,
    bad_tile = -13, bad_letter = -16, no_level = -24,
  },
  max = { side = 32768, cells = 268435456, trail = 1048576 },
  other = { nowhere = 0x80000000, hardest = 0xffffffff, fill = 0xffffffff, inherit = 0xffffffff, slice = 2000000 },
}
maze3._numbers = numbers

local ERR, MAX_SIDE, UNREACHABLE = numbers.err, numbers.max.side, 0xffffffff
local NOWHERE, INHERIT = numbers.other.nowhere, numbers.other.inherit

local names = {}
for family, members in pairs(numbers) do
  names[family] = {}
  for name, number in pairs(members) do names[family][number] = name end
end

---------------------------------------------------------------------------------------------------
-- Arguments and errors

local function show(value)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do
    if #parts == 4 then parts[5] = "..." break end
    parts[#parts + 1] = (key == #parts + 1 and "" or tostring(key) .. " = ") .. (type(item) == "table" and "{...}" or show(item))
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

-- The error points at the caller's line, however deep in this file it is found.
local function fail(format, ...)
  local level = 1
  while (debug.getinfo(level, "S") or {}).source == SOURCE do level = level + 1 end
  error("maze3: " .. format:format(...), level)
end

local function refuse(status, details, ...)
  if status == ERR.null_pointer then fail("this object has been freed") end
  fail("%s%s", ffi.string(C.maze3_status_message(status)), details and ": " .. details:format(...) or "")
end

local function refuse_cell(status, area, row, col)
  if area.rows == 0 then refuse(ERR.empty_grid) end
  refuse(status, "row %s, column %s (there are %d rows and %d columns, counted from 1)", show(row), show(col), area.rows, area.cols)
end

-- Whether the level was solved.
local function check(status)
  if status < 0 then refuse(status) end
  return status == 0
end

local function is_whole(value, low, high)
  return type(value) == "number" and value >= low and value <= high and value == math.floor(value)
end

local function count_of(what, value, most)
  return is_whole(value, 0, most) and value or fail("%s is a whole number from 0 to %.0f, not %s", what, most, show(value))
end

local function choices(set)
  local list = {}
  for name in pairs(set) do list[#list + 1] = name end
  table.sort(list)
  return table.concat(list, ", ")
end

local function rule(family, name)
  return numbers[family][name] or fail("%s is no %s rule; the rules are %s", show(name), family, choices(numbers[family]))
end

local function check_keys(what, options, known)
  if type(options) ~= "table" then fail("a %s is a table, not %s", what, show(options)) end
  -- A query's four keys are unrolled: a short loop would keep LuaJIT from compiling the caller's loop whole.
  local key = next(options)
  if known[key] then key = next(options, key) end
  if known[key] then key = next(options, key) end
  if known[key] then key = next(options, key) end
  if known[key] then key = next(options, key) end
  while known[key] do key = next(options, key) end
  if key ~= nil then fail("a %s has no key %s; its keys are %s", what, show(key), choices(known)) end
end

local function switch(name, value)
  if value ~= nil and type(value) ~= "boolean" then fail("%s is true or false, not %s", name, show(value)) end
  return value == true
end

-- Sets or clears a family's bits, as options such as { route = true } say.
local function switched(bits, family, options)
  for name, flag in pairs(numbers[family]) do
    if options[name] ~= nil then bits = switch(name, options[name]) and bit.bor(bits, flag) or bit.band(bits, bit.bnot(flag)) end
  end
  return bits
end

local function with_flags(result, family, bits)
  if bits == 0 then return result end
  for name, flag in pairs(numbers[family]) do result[name] = bit.band(bits, flag) ~= 0 or nil end
  return result
end

-- A cell as C counts it. What C would truncate is refused here.
local function place(status, area, row, col)
  if not (is_whole(row, 1, MAX_SIDE) and is_whole(col, 1, MAX_SIDE)) then refuse_cell(status, area, row, col) end
  return row - 1, col - 1
end

-- The row and column of {row, col}, or of a step or an outcome.
local function cell_of(what, cell)
  if type(cell) == "table" and type(cell[3]) ~= "number" then
    local row, col = cell[1] or cell.row, cell[2] or cell.col
    if row and col then return row, col end
  end
  fail("%s is {row, col}, not %s", what, show(cell))
end

-- Copies a list of cells into the array that `room` gives.
local function cells_of(what, list, room, status, area)
  if type(list) ~= "table" or type(list[1]) ~= "table" and next(list) then
    fail("%s is a list of cells, such as {{row, col}}, not %s", what, show(list))
  end
  local cells = room(#list)
  -- A loop of one round would keep LuaJIT from compiling the caller's loop whole.
  if #list == 1 then
    cells[0].row, cells[0].col = place(status, area, cell_of("a cell", list[1]))
  else
    for i = 1, #list do cells[i - 1].row, cells[i - 1].col = place(status, area, cell_of("a cell", list[i])) end
  end
  return cells, #list
end

local function pair_of(cell) return { cell.row + 1, cell.col + 1 } end

local function tile_of(value) return is_whole(value, 0, 0xffff) and value or refuse(ERR.bad_tile, "%s", show(value)) end

-- A tile as a map editor flips it: { diagonal, horizontal, vertical }, in that order, each true or false.
function maze3.flip(tile, flips)
  check_keys("flip", flips, numbers.flip)
  return C.maze3_tile_flip(tile_of(tile), switched(0, "flip", flips))
end

---------------------------------------------------------------------------------------------------
-- Memory

-- A box for a C object. Freeing empties it, so a later call is an error and not a crash.
local function owned(box, object, free)
  if object == nil then refuse(ERR.out_of_memory) end
  box[0] = object
  return ffi.gc(box, free)
end

local function freeing(free)
  return function(box)
    local object = box[0]
    box[0] = nil
    free(object)
  end
end

-- The collector cannot see C's memory, so it is made to work as if it had allocated as much.
local unseen = 0
local function tell_collector(bytes)
  unseen = unseen + bytes
  if unseen < 2 ^ 18 then return end
  -- A stopped collector stays stopped. LuaJIT 2.0 cannot tell.
  if select(2, pcall(collectgarbage, "isrunning")) then collectgarbage("step", unseen / 1024) end
  unseen = 0
end

-- Returns a function that gives an array of at least so many items, and its length.
local function growing(item)
  local array_of, array, capacity = ffi.typeof(item .. "[?]"), nil, -1
  return function(count)
    if capacity < count then array, capacity = array_of(count), count end
    return array, capacity
  end
end

-- A call borrows its C arguments, since a finalizer can start another call in the middle of it.
local spare
local function borrow()
  local scratch = spare or {
    letters = growing("char"), goals = growing("maze3_cell"), steps = growing("maze3_step"), tiles = growing("int"),
    length = ffi.new("size_t[1]"), cost = ffi.new("uint32_t[1]"), view = ffi.new("maze3_grid"),
    query = ffi.new("maze3_query"), outcome = ffi.new("maze3_outcome"), report = ffi.new("maze3_report"),
  }
  spare = nil
  return scratch
end

local function give_back(scratch, ...)
  spare = scratch
  return ...
end

-- A Lua state runs one thread, so all boards share a solver.
shared.solver = shared.solver or owned(ffi.new("struct maze3_solver *[1]"), C.maze3_solver_new(), freeing(C.maze3_solver_free))
local solver = shared.solver

-- Caps each question on a board that changes: { work, bytes }. What is left out is the default.
function maze3.set_limit(limit)
  check_keys("limit", limit, { work = true, bytes = true })
  check(C.maze3_solver_set_limit(solver[0], count_of("work", limit.work or numbers.default.work_limit, 2 ^ 53),
    count_of("bytes", limit.bytes or numbers.default.memory_limit, 2 ^ 53)))
end

---------------------------------------------------------------------------------------------------
-- Grids: integers in C's memory. Every function that takes one also takes a table of rows.

local Grid, int_array = shared.Grid, ffi.typeof("int[?]")
Grid.__index = Grid

local function check_size(rows, cols)
  if not (is_whole(rows, 0, 2 ^ 53) and is_whole(cols, 0, 2 ^ 53)) then
    fail("a size is a number of rows and a number of columns, not %s and %s", show(rows), show(cols))
  elseif rows * cols == 0 then
    refuse(ERR.empty_grid, "%d rows and %d columns", rows, cols)
  elseif rows > MAX_SIDE or cols > MAX_SIDE or rows * cols > numbers.max.cells then
    refuse(ERR.too_large, "%d rows and %d columns", rows, cols)
  end
end

local function grid_of_rows(lines)
  local function line_at(row)
    local line = lines[row]
    if type(line) ~= "table" then fail("row %d is %s, not a table of numbers", row, show(line)) end
    if line[0] ~= nil then fail("row %d has a column 0, but columns count from 1", row) end
    return line
  end
  if type(lines) ~= "table" then fail("a grid is a table of rows or a maze3.grid, not %s", show(lines)) end
  if lines[0] ~= nil then fail("the grid has a row 0, but rows count from 1") end
  local grid = maze3.grid(table.maxn(lines), lines[1] and #line_at(1) or 0)
  for row = 1, grid.rows do
    local line = line_at(row)
    if #line ~= grid.cols then fail("row %d has %d cells, where the first has %d", row, #line, grid.cols) end
    for col = 1, grid.cols do grid:set(row, col, line[col]) end
  end
  return grid
end

-- maze3.grid(rows, cols) is all zeros, and maze3.grid({{0, 1}, {0, 0}}) is a copy.
function maze3.grid(rows, cols)
  if type(rows) == "table" and cols == nil then return grid_of_rows(rows) end
  check_size(rows, cols)
  return setmetatable({ rows = rows, cols = cols, cells = int_array(rows * cols) }, Grid)
end

local function as_grid(grid) return getmetatable(grid) == Grid and grid or grid_of_rows(grid) end

local function index_in(area, row, col)
  if not (is_whole(row, 1, area.rows) and is_whole(col, 1, area.cols)) then refuse_cell(ERR.cell_outside, area, row, col) end
  return (row - 1) * area.cols + col - 1
end

function Grid:get(row, col) return self.cells[index_in(self, row, col)] end

function Grid:set(row, col, value)
  local index = index_in(self, row, col)
  if not is_whole(value, -2 ^ 31, 2 ^ 31 - 1) then fail("%s at row %d, column %d is not a 32-bit integer", show(value), row, col) end
  self.cells[index] = value
end

local function check_maze(status, grid, ball_row, ball_col, goal_row, goal_col)
  if status == ERR.start_outside or status == ERR.start_blocked then refuse_cell(status, grid, ball_row, ball_col) end
  if status == ERR.goal_outside or status == ERR.goal_blocked then refuse_cell(status, grid, goal_row, goal_col) end
  return check(status)
end

-- The Maze III: the route, such as "lul", or "impossible". 0 is open, anything else a wall.
function maze3.solve(grid, ball_row, ball_col, hole_row, hole_col)
  grid = as_grid(grid)
  local from_row, from_col = place(ERR.start_outside, grid, ball_row, ball_col)
  local to_row, to_col = place(ERR.goal_outside, grid, hole_row, hole_col)
  local s = borrow()
  local letters, capacity = s.letters(tonumber(C.maze3_answer_capacity(grid.rows, grid.cols)))
  check_maze(C.maze3_solve(grid.cells, grid.rows, grid.cols, from_row, from_col, to_row, to_col, letters, capacity, s.length),
    grid, ball_row, ball_col, hole_row, hole_col)
  return give_back(s, ffi.string(letters, s.length[0]))
end

-- The Maze II: the fewest cells rolled to rest on the goal. nil answers The Maze I.
function maze3.stop_distance(grid, ball_row, ball_col, goal_row, goal_col)
  grid = as_grid(grid)
  local from_row, from_col = place(ERR.start_outside, grid, ball_row, ball_col)
  local to_row, to_col = place(ERR.goal_outside, grid, goal_row, goal_col)
  local s = borrow()
  local solved = check_maze(C.maze3_stop_distance(grid.cells, grid.rows, grid.cols, from_row, from_col, to_row, to_col, s.cost),
    grid, ball_row, ball_col, goal_row, goal_col)
  return give_back(s, solved and s.cost[0] or nil)
end

---------------------------------------------------------------------------------------------------
-- Tables: what a question found for each cell. Pass one to the next question to reuse its memory.

local Table = shared.Table
Table.__index = Table

-- An empty table: if the question fails, it holds no old answers.
local function table_for(board, into)
  if into == nil then into = setmetatable({ costs_for = growing("uint32_t"), bytes_for = growing("uint8_t") }, Table) end
  if getmetatable(into) ~= Table then fail("only the result of a question can be reused, not %s", show(into)) end
  into.rows, into.cols, into.costs, into.hints, into.marked = board.rows, board.cols, false, false, false
  if into.positions then into.least_cost, into.optimal_routes, into.positions, into.soft_locks = nil, nil, nil, nil end
  return into, into.rows * into.cols
end

-- A cell's cost, or nil if no route connects it.
function Table:cost(row, col)
  local found = (self.costs or fail("only costs_from_start and costs_to_goal give costs"))[index_in(self, row, col)]
  return found ~= UNREACHABLE and found or nil
end

-- The first letter of the route from a cell, or nil.
function Table:hint(row, col)
  local letter = (self.hints or fail("only costs_to_goal gives hints"))[index_in(self, row, col)]
  return letter ~= 0 and string.char(letter) or nil
end

-- A cell's maze3.mark bits.
function Table:marks(row, col) return (self.marked or fail("only analyze gives marks"))[index_in(self, row, col)] end

---------------------------------------------------------------------------------------------------
-- Boards: making and loading

local Board, board_box, free_board = {}, ffi.typeof("struct maze3_board *[1]"), freeing(C.maze3_board_free)
local number, tile = ffi.new("uint32_t[1]"), ffi.new("maze3_tile[1]")

local function handle(board)
  if getmetatable(board) ~= shared.Board then fail("expected a board, as in board:method(...), not %s", show(board)) end
  return board._box[0]
end

-- board.rows and board.cols are read from the library. They are 0 until a load.
function shared.Board.__index(board, key)
  if key ~= "rows" and key ~= "cols" then return Board[key] end
  local status = C.maze3_board_size(board._box[0], key == "rows" and number or nil, key == "cols" and number or nil)
  return status ~= ERR.empty_grid and check(status) and number[0] or 0
end

function shared.Board.__newindex(board, key, value)
  if key == "rows" or key == "cols" or Board[key] then fail("board.%s cannot be assigned; the board's methods change it", key) end
  rawset(board, key, value)
end

-- A board, loaded as by :load if there is a grid or a text.
function maze3.board(grid, legend)
  local board = setmetatable({ _box = owned(board_box(), C.maze3_board_new(), free_board), _most_cells = 0 }, shared.Board)
  return (grid ~= nil or legend ~= nil) and board:load(grid, legend) or board
end

-- Frees the board's memory now, rather than when it is collected.
function Board:free()
  if handle(self) ~= nil then free_board(self._box) end
end

local function loaded(board)
  local cells = board.rows * board.cols
  if cells > board._most_cells then
    tell_collector(2 * (cells - board._most_cells))
    board._most_cells = cells
  end
  return board
end

local function view_of(s, cells, rows, cols)
  local view = s.view
  view.data, view.rows, view.cols, view.item_size, view.row_stride, view.col_stride = cells, rows, cols, 4, 4 * cols, 4
  return view
end

local function value_at(grid, index, value)
  return ("%s at row %d, column %d"):format(show(value), math.floor(index / grid.cols) + 1, index % grid.cols + 1)
end

local function translate(grid, legend, tiles)
  if type(legend) ~= "table" then fail("a legend is a table of tiles, not %s", show(legend)) end
  for index = 0, grid.rows * grid.cols - 1 do
    local entry = legend[grid.cells[index]]
    if entry == nil then fail("%s is not in the legend", value_at(grid, index, grid.cells[index])) end
    if not is_whole(entry, 0, 0xffff) then refuse(ERR.bad_tile, "%s", value_at(grid, index, entry)) end
    tiles[index] = entry
  end
  return tiles
end

-- Values are maze3.tile numbers, or keys of a legend of them, such as {[0] = ice, [57] = wall}.
-- A load keeps the goal and cost rules, and resets all else. Text, or a list of lines, goes to :read.
function Board:load(grid, legend)
  if type(grid) == "string" or type(grid) == "table" and type(grid[1]) == "string" then return Board.read(self, grid, legend) end
  local board, s = handle(self), borrow()
  grid = as_grid(grid)
  local tiles = legend ~= nil and translate(grid, legend, (s.tiles(grid.rows * grid.cols))) or grid.cells
  local status = C.maze3_board_load_tiles(board, view_of(s, tiles, grid.rows, grid.cols), nil, 0)
  if status == ERR.bad_tile then
    local probe = maze3.board()
    for index = 0, grid.rows * grid.cols - 1 do
      if C.maze3_board_load_tiles(handle(probe), view_of(s, tiles + index, 1, 1), nil, 0) == status then
        refuse(status, "%s", value_at(grid, index, tiles[index]))
      end
    end
  end
  check(status)
  return give_back(s, loaded(self))
end

-- As :load, where 0 is ice and anything else a wall.
function Board:load_walls(grid, legend)
  if legend ~= nil then fail("load_walls takes no legend; load does") end
  local board, s = handle(self), borrow()
  grid = as_grid(grid)
  local status = C.maze3_board_load_walls(board, view_of(s, grid.cells, grid.rows, grid.cols))
  -- The view does not keep the grid alive; this use of it does.
  if status < 0 then refuse(status, "%d rows and %d columns", grid.rows, grid.cols) end
  return give_back(s, loaded(self))
end

-- A new board that holds all the same. A board that is given takes the level and the status, as for
-- undo, and keeps its own game's rules.
function Board:copy(into)
  local copy = into == nil and C.maze3_board_clone or C.maze3_board_copy
  if into == nil then into = maze3.board() end
  check(copy(handle(into), handle(self)))
  return loaded(into)
end

---------------------------------------------------------------------------------------------------
-- Boards: text

local function code_point(character)
  if type(character) ~= "string" or not (character:find("^[%z\1-\127]$") or character:find("^[\194-\244][\128-\191]+$")) then
    fail("a key of the extra characters is one character, not %s", show(character))
  end
  local code = character:byte() % 2 ^ (#character == 1 and 7 or 7 - #character)
  for i = 2, #character do code = code * 64 + character:byte(i) % 64 end
  return code
end

local function symbols_of(characters)
  if type(characters) ~= "table" then fail("the extra characters are a table, not %s", show(characters)) end
  local list = {}
  for character, meaning in pairs(characters) do
    if type(meaning) ~= "table" then meaning = { [type(meaning) == "string" and "role" or "tile"] = meaning } end
    check_keys("character", meaning, { tile = true, role = true })
    local role = numbers.role[meaning.role or "none"] or fail('%s is no role; a character is a tile, "start" or "goal"', show(meaning.role))
    list[#list + 1] = { code_point(character), tile_of(meaning.tile == nil and maze3.tile.ice or meaning.tile), role }
  end
  return ffi.new("maze3_symbol[?]", #list, list), #list
end

-- Loads a level's text, or a list of its lines. Extra characters are given as
-- { W = maze3.tile.wall, ["@"] = "start", E = { tile = maze3.tile.stop, role = "goal" } }.
function Board:read(text, characters)
  if type(text) == "table" and text[1] then
    for row = 1, table.maxn(text) do
      if type(text[row]) ~= "string" then fail("line %d is %s, not a string", row, show(text[row])) end
    end
    text = table.concat(text, "\n")
  end
  if type(text) ~= "string" then fail("a level's text is a string or a list of them, not %s", show(text)) end
  local fault, symbols, count = ffi.new("maze3_text_error"), symbols_of(characters == nil and {} or characters)
  local status = C.maze3_board_read(handle(self), text, #text, symbols, count, fault)
  if status < 0 and fault.line > 0 then fail("line %d, column %d: %s", fault.line, fault.column, ffi.string(fault.message)) end
  check(status)
  return loaded(self)
end

-- The whole level, as text that :read takes.
function Board:write()
  local length = ffi.new("size_t[1]")
  check(C.maze3_board_write(handle(self), nil, 0, length))
  local text = ffi.new("char[?]", length[0] + 1)
  check(C.maze3_board_write(handle(self), text, length[0] + 1, length))
  return ffi.string(text, length[0])
end

function shared.Board.__tostring(board) return handle(board) ~= nil and board.rows > 0 and board:write() or "maze3.board()" end

---------------------------------------------------------------------------------------------------
-- Boards: reading and editing

local function check_cell(status, board, row, col)
  if status == ERR.cell_outside then refuse_cell(status, board, row, col) end
  check(status)
end

function Board:get(row, col)
  local board, at_row, at_col = handle(self), place(ERR.cell_outside, self, row, col)
  check_cell(C.maze3_board_get(board, at_row, at_col, tile), self, row, col)
  return tile[0]
end

function Board:set(row, col, new)
  local board, at_row, at_col = handle(self), place(ERR.cell_outside, self, row, col)
  local status = is_whole(new, 0, 0xffff) and C.maze3_board_set(board, at_row, at_col, new) or ERR.bad_tile
  if status == ERR.bad_tile then refuse(status, "%s at row %d, column %d", show(new), row, col) end
  check_cell(status, self, row, col)
end

-- All the tiles, as a maze3.grid.
function Board:tiles()
  local board, cells = handle(self), self.rows * self.cols
  local tiles = ffi.new("maze3_tile[?]", cells)
  check(C.maze3_board_tiles(board, tiles, cells))
  local grid = maze3.grid(self.rows, self.cols)
  for index = 0, cells - 1 do grid.cells[index] = tiles[index] end
  return grid
end

local function read_number(read, board)
  check(read(handle(board), number))
  return number[0]
end

-- The gems still to take, and the keys held.
function Board:gems() return read_number(C.maze3_board_gems, self) end
function Board:keys() return read_number(C.maze3_board_keys, self) end
function Board:set_keys(keys) check(C.maze3_board_set_keys(handle(self), count_of("keys", keys, 2 ^ 32 - 1))) end

-- "playing", or "won" or "lost" after :apply. A load or a new start begins play again.
function Board:game_status() return names.game[read_number(C.maze3_board_game_status, self)] end

-- "wall", "fall" or "wrap".
function Board:edge() return names.edge[read_number(C.maze3_board_edge, self)] end
function Board:set_edge(edge) check(C.maze3_board_set_edge(handle(self), rule("edge", edge))) end

-- A one-way portal; its rule is "roll" or "stop".
function Board:link(from_row, from_col, to_row, to_col, portal_rule)
  local board, portal = handle(self), rule("portal", portal_rule == nil and "roll" or portal_rule)
  index_in(self, from_row, from_col)
  index_in(self, to_row, to_col)
  check(C.maze3_board_link(board, from_row - 1, from_col - 1, to_row - 1, to_col - 1, portal))
end

function Board:unlink(row, col)
  check_cell(C.maze3_board_unlink(handle(self), place(ERR.cell_outside, self, row, col)), self, row, col)
end

-- The portals, each { from = {row, col}, to = {row, col}, rule }.
function Board:links()
  local length, list = ffi.new("size_t[1]"), {}
  check(C.maze3_board_links(handle(self), nil, 0, length))
  local links = ffi.new("maze3_link[?]", length[0])
  check(C.maze3_board_links(handle(self), links, length[0], length))
  for i = 1, tonumber(length[0]) do
    list[i] = { from = pair_of(links[i - 1].from), to = pair_of(links[i - 1].to), rule = names.portal[links[i - 1].portal_rule] }
  end
  return list
end

local function own_query(board, query)
  query = query or ffi.new("maze3_query")
  check(C.maze3_board_query(handle(board), query))
  return query
end

-- The start's row and column, or nil.
function Board:start()
  local query = own_query(self)
  if query.start.row == NOWHERE then return nil end
  return query.start.row + 1, query.start.col + 1
end

-- With no row and column, it clears the start.
function Board:set_start(row, col)
  local board, at_row, at_col = handle(self), NOWHERE, NOWHERE
  if row ~= nil or col ~= nil then
    index_in(self, row, col)
    at_row, at_col = row - 1, col - 1
  end
  check(C.maze3_board_set_start(board, at_row, at_col))
end

-- A list of {row, col}.
function Board:goals()
  local query, list = own_query(self), {}
  for i = 1, tonumber(query.goal_count) do list[i] = pair_of(query.goals[i - 1]) end
  -- The goals are in the board's memory, and this use of it keeps it alive.
  return handle(self) and list
end

local function cells_inside(what, list, room, area)
  local cells, count = cells_of(what, list, room, ERR.cell_outside, area)
  for i = 0, count - 1 do index_in(area, cells[i].row + 1, cells[i].col + 1) end
  return cells, count
end

function Board:set_goals(list)
  local board, s = handle(self), borrow()
  give_back(s, check(C.maze3_board_set_goals(board, cells_inside("goals", list, s.goals, self))))
end

-- The goal rule, "catch" or "rest", and the cost rule, "cells" or "moves". Setting nil keeps one.
function Board:rules()
  local query = own_query(self)
  return names.goal[query.goal_rule], names.cost[query.cost_rule]
end

function Board:set_rules(goal_rule, cost_rule)
  check(C.maze3_board_set_rules(handle(self), goal_rule == nil and INHERIT or rule("goal", goal_rule),
    cost_rule == nil and INHERIT or rule("cost", cost_rule)))
end

---------------------------------------------------------------------------------------------------
-- Questions. Each is about the board's own start, goals and rules, but for those that a query gives:
--   { start = {row, col}, goals = {{row, col}, ...}, goal_rule = "catch"|"rest", cost_rule = "cells"|"moves" }
-- `goal` and `cost` are short for the two rules.

local QUERY_KEYS = { start = true, goals = true, goal_rule = true, cost_rule = true, goal = true, cost = true }

local function rule_in(family, long, short, otherwise)
  if short == nil then return long == nil and otherwise or rule(family, long) end
  if family == "goal" and type(short) == "table" then fail("goal is a rule; cells go in goals = {{row, col}}") end
  if long ~= nil and long ~= short then fail("%s is %s, but %s_rule is %s", family, show(short), family, show(long)) end
  return rule(family, short)
end

local function query_of(s, board, spec)
  local query = own_query(board, s.query)
  if spec == nil then return query end
  check_keys("query", spec, QUERY_KEYS)
  if spec.start ~= nil then query.start.row, query.start.col = place(ERR.start_outside, board, cell_of("start", spec.start)) end
  if spec.goals ~= nil then query.goals, query.goal_count = cells_of("goals", spec.goals, s.goals, ERR.goal_outside, board) end
  query.goal_rule = rule_in("goal", spec.goal_rule, spec.goal, query.goal_rule)
  query.cost_rule = rule_in("cost", spec.cost_rule, spec.cost, query.cost_rule)
  return query
end

-- As check, and names the start or goal that was refused.
local function check_answer(status, board, query)
  if status <= ERR.start_outside and status >= ERR.goal_blocked then
    local cell = query.start
    if status <= ERR.goal_outside then
      -- The start is set aside, since a question may have ignored it.
      cell = ffi.new("maze3_cell")
      query.start.row, query.start.col = NOWHERE, NOWHERE
      C.maze3_board_check(handle(board), query, cell)
    end
    refuse_cell(status, board, cell.row + 1, cell.col + 1)
  end
  return check(status)
end

-- The route's letters and cost, or nil.
function Board:route(spec)
  local s = borrow()
  local query, letters, capacity = query_of(s, self, spec), s.letters(256)
  local status = C.maze3_solver_route(solver[0], handle(self), query, letters, capacity, s.length, s.cost)
  if status == ERR.buffer_too_small then
    letters, capacity = s.letters(2 * tonumber(s.length[0]))
    status = C.maze3_solver_last_route(solver[0], letters, capacity, s.length)
  end
  if not check_answer(status, self, query) then return give_back(s, nil) end
  return give_back(s, ffi.string(letters, s.length[0]), s.cost[0])
end

-- The route's cost alone, which is faster to find, or nil.
function Board:par(spec)
  local s = borrow()
  local query = query_of(s, self, spec)
  local status = C.maze3_solver_route(solver[0], handle(self), query, nil, 0, nil, s.cost)
  return give_back(s, check_answer(status, self, query) and s.cost[0] or nil)
end

-- A table with :cost(row, col), as if that cell were the only goal.
function Board:costs_from_start(spec, into)
  local s = borrow()
  local query, found, cells = query_of(s, self, spec), table_for(self, into)
  local costs = found.costs_for(cells)
  check_answer(C.maze3_solver_costs_from_start(solver[0], handle(self), query, costs, cells), self, query)
  found.costs = costs
  return give_back(s, found)
end

-- A table with :cost(row, col) and :hint(row, col), as if that cell were the start.
function Board:costs_to_goal(spec, into)
  local s = borrow()
  local query, found, cells = query_of(s, self, spec), table_for(self, into)
  local costs, hints = found.costs_for(cells), found.bytes_for(cells)
  check_answer(C.maze3_solver_costs_to_goal(solver[0], handle(self), query, costs, hints, cells), self, query)
  found.costs, found.hints = costs, hints
  return give_back(s, found)
end

-- A table with .least_cost (or nil), .optimal_routes, .positions, .soft_locks and :marks(row, col).
function Board:analyze(spec, into)
  local s = borrow()
  local query, found, cells = query_of(s, self, spec), table_for(self, into)
  local report, marks = s.report, found.bytes_for(cells)
  local solved = check_answer(C.maze3_solver_analyze(solver[0], handle(self), query, report, marks, cells), self, query)
  found.least_cost, found.optimal_routes = solved and report.cost or nil, tonumber(report.optimal_routes)
  found.positions, found.soft_locks, found.marked = report.positions, report.soft_locks, marks
  return give_back(s, found)
end

-- A picture for people. It shows the route alone, unless layers has { route = false } or { soft_locks = true }.
function Board:draw(spec, layers)
  if layers ~= nil then check_keys("table of layers", layers, numbers.draw) end
  local s, bits = borrow(), switched(numbers.draw.route, "draw", layers or {})
  local query, text, capacity = query_of(s, self, spec), s.letters(self.rows * (self.cols + 1) + 1)
  check_answer(C.maze3_solver_draw(solver[0], handle(self), query, bits, text, capacity, s.length), self, query)
  return give_back(s, ffi.string(text, s.length[0]))
end

---------------------------------------------------------------------------------------------------
-- Play. The query may be left out, as in board:play("rd"). Outcomes and steps also have a true field
-- for each event: gem, key, unlock, close and collapse.

local function query_and_moves(s, board, spec, moves)
  if moves == nil and type(spec) == "string" then spec, moves = nil, spec end
  if type(moves) ~= "string" then fail("moves are a string of the letters d, l, r and u, not %s", show(moves)) end
  return query_of(s, board, spec), moves
end

local function check_play(status, board, query, moves)
  if status == ERR.bad_letter then
    local index = moves:find("[^dlru]")
    refuse(status, "%s is move %d", show(moves:match("^.[\128-\191]*", index)), index)
  end
  check_answer(status, board, query)
end

local function outcome_of(play, board, spec, letters)
  local s = borrow()
  local outcome, query, moves = s.outcome, query_and_moves(s, board, spec, letters)
  check_play(play(handle(board), query, moves, #moves, outcome, nil, 0, nil), board, query, moves)
  return give_back(s, with_flags({
    row = outcome.at.row + 1, col = outcome.at.col + 1, moves = outcome.moves, cells = outcome.cells,
    ending = names["end"][outcome["end"]], heading = outcome.heading ~= 0 and string.char(outcome.heading) or nil,
  }, "event", outcome.events))
end

-- The list of the steps that write(steps, capacity) gives, with their count in s.length.
local function steps_of(s, board, query, moves, write)
  -- Room to spare would lift the limit on a trail, which must not depend on earlier calls.
  local steps, capacity = s.steps(64)
  local status, list = write(steps, math.min(capacity, numbers.max.trail)), {}
  if status == ERR.buffer_too_small then
    steps = s.steps(tonumber(s.length[0]))
    status = write(steps, s.length[0])
  end
  check_play(status, board, query, moves)
  for i = 1, tonumber(s.length[0]) do
    local step = steps[i - 1]
    list[i] = with_flags({
      row = step.at.row + 1, col = step.at.col + 1, heading = string.char(step.heading), how = names.step[step.how],
    }, "event", step.events)
  end
  return list
end

-- Where letters leave the ball: { row, col, moves, cells, ending, heading }. The ending is "rest",
-- "goal", "blocked", "fell" or "endless". The board does not change.
function Board:play(spec, moves) return outcome_of(C.maze3_board_play, self, spec, moves) end

-- As :play, and leaves the board's tiles, keys and start as the letters did.
function Board:apply(spec, moves) return outcome_of(C.maze3_board_apply, self, spec, moves) end

-- The steps of :play, each { row, col, heading, how }, where how is "roll", "wrap" or "portal".
function Board:trail(spec, letters)
  local s = borrow()
  local query, moves = query_and_moves(s, self, spec, letters)
  return give_back(s, steps_of(s, self, query, moves, function(steps, capacity)
    return C.maze3_board_play(handle(self), query, moves, #moves, nil, steps, capacity, s.length)
  end))
end

-- One lap of an endless move: its steps, and the index from which they repeat. nil if the move ends.
function Board:lap(spec, letter)
  local s, loop_start = borrow(), ffi.new("size_t[1]")
  local query, move = query_and_moves(s, self, spec, letter)
  if #move ~= 1 then fail("a lap is of one letter, not %s", show(move)) end
  local lap = steps_of(s, self, query, move, function(steps, capacity)
    return C.maze3_board_lap(handle(self), query, move:byte() % 256, steps, capacity, s.length, loop_start)
  end)
  if #lap == 0 then return give_back(s, nil) end
  return give_back(s, lap, tonumber(loop_start[0]) + 1)
end

---------------------------------------------------------------------------------------------------
-- The generator

local Generator, free_generator = shared.Generator, freeing(C.maze3_generator_free)
Generator.__index = Generator

-- A request's keys. A number is the key's greatest value, and a string the family of its rule.
local REQUEST_KEYS = {
  rows = MAX_SIDE, cols = MAX_SIDE, max_par = 2 ^ 32 - 2, portal_pairs = 2 ^ 32 - 1,
  seed = 2 ^ 53, budget = 2 ^ 53, board_budget = 2 ^ 53,
  edge = "edge", portal_rule = "portal", goal_rule = "goal", cost_rule = "cost",
  par = true, pieces = true, template = true, keep_bare = true, last_gem_wins = true,
  one_route = true, no_soft_locks = true, all_used = true,
}

local function pieces_of(counts)
  local function refuse_pieces() fail("pieces is a table such as { stop = 2, { tile, count } }, not %s", show(counts)) end
  if type(counts) ~= "table" then refuse_pieces() end
  local list = {}
  for key, count in pairs(counts) do
    local kind = maze3.tile[key]
    if type(key) == "number" and type(count) == "table" then kind, count = count[1], count[2] end
    if kind == nil then refuse_pieces() end
    list[#list + 1] = { tile_of(kind), count == "fill" and numbers.other.fill or count_of('a count of pieces, if not "fill",', count, 2 ^ 32 - 2) }
  end
  return ffi.new("maze3_piece[?]", #list, list), #list
end

-- A search for a level that meets a request, to be run in slices.
function maze3.generator(spec)
  check_keys("request", spec, REQUEST_KEYS)
  local request, cause = ffi.new("maze3_request"), ffi.new("const char *[1]")
  check(C.maze3_request_init(request, 0, 0, spec.par == "hardest" and numbers.other.hardest or count_of('par, if not "hardest",', spec.par, 2 ^ 32 - 2)))
  for key, kind in pairs(REQUEST_KEYS) do
    if spec[key] ~= nil and kind ~= true then request[key] = type(kind) == "string" and rule(kind, spec[key]) or count_of(key, spec[key], kind) end
  end
  request.demands = switched(request.demands, "demand", { one_route = spec.one_route, no_soft_locks = spec.no_soft_locks, all_used = spec.all_used })
  request.last_gem_wins = switch("last_gem_wins", spec.last_gem_wins)
  local area = spec.template or { rows = request.rows, cols = request.cols }
  if spec.template ~= nil then request.template_board = handle(area) ~= nil and handle(area) or refuse(ERR.null_pointer) end

  -- The request only points to these, so the generator holds them.
  local generator = setmetatable({ template = spec.template }, Generator)
  generator.pieces, request.piece_count = pieces_of(spec.pieces or {})
  generator.bare, request.keep_bare_count = cells_inside("keep_bare", spec.keep_bare or {}, growing("maze3_cell"), area)
  request.pieces, request.keep_bare = generator.pieces, generator.bare
  generator._box = owned(ffi.new("struct maze3_generator *[1]"), C.maze3_generator_new(), free_generator)
  if C.maze3_generator_start(generator._box[0], request, cause) < 0 then fail("%s", ffi.string(cause[0])) end
  generator.template, generator.pieces, generator.bare = nil, nil, nil
  tell_collector(2 ^ 18)
  return generator
end

local function generator_box(generator)
  if getmetatable(generator) ~= Generator then fail("expected a generator, as in generator:method(...), not %s", show(generator)) end
  return generator._box
end

-- Searches for so much work: by default about 2 ms of it, and with math.huge to the end. Gives
-- { state = "searching"|"found"|"gave_up", work, budget, boards, par, unmet }, where par and the set of
-- unmet demands describe the nearest level so far.
function Generator:run(work)
  local progress = ffi.new("maze3_progress")
  work = work == math.huge and ffi.cast("uint64_t", -1) or count_of("work", work == nil and numbers.other.slice or work, 2 ^ 53)
  check(C.maze3_generator_run(generator_box(self)[0], work, progress))
  return {
    state = names.state[progress.state], work = tonumber(progress.work), budget = tonumber(progress.budget),
    boards = tonumber(progress.boards), par = progress.par > 0 and progress.par or nil, unmet = with_flags({}, "demand", progress.unmet),
  }
end

-- A board that meets the request. Else nil, a message, and the nearest level if there is one.
function Generator:level()
  local board = maze3.board()
  local status = C.maze3_generator_level(generator_box(self)[0], handle(board))
  if status == ERR.no_level then return nil, "maze3: " .. ffi.string(C.maze3_status_message(status)) end
  if check(status) then return loaded(board) end
  local progress = self:run(0)
  return nil, ("maze3: the nearest level found has par %d, and misses: %s"):format(progress.par, choices(progress.unmet)), loaded(board)
end

function Generator:free() free_generator(generator_box(self)) end

-- A generator run to its end, with the results of :level.
function maze3.generate(spec)
  local generator = maze3.generator(spec)
  generator:run(math.huge)
  local board, message, nearest = generator:level()
  generator:free()
  if board then return board end
  return nil, message, nearest
end

return maze3
