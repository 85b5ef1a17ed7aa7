-- Grids: integers in C's memory. Every function that takes one also takes a table of rows.

local Grid, int_array = shared.Grid, ffi.typeof("int[?]")
Grid.__index = Grid

local function check_size(rows, cols)
  if not (is_whole(rows, 0, 2 ^ 53) and is_whole(cols, 0, 2 ^ 53)) then
    fail("a size is a number of rows and a number of columns, not %s and %s", show(rows), show(cols))
  elseif rows * cols == 0 then
    refuse(ERR.empty_grid, "%d rows and %d columns", rows, cols)
  elseif rows > MAX_SIDE or cols > MAX_SIDE or rows * cols > SINGLE.max_cells then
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
