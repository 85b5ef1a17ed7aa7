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
  local view = view_of(s, tiles, grid.rows, grid.cols)
  local status = C.maze3_board_load_tiles(board, view, nil, 0)
  if status == ERR.bad_tile then
    local cell = ffi.new("maze3_cell")
    C.maze3_grid_check(view, 1, nil, 0, cell)
    local index = cell.row * grid.cols + cell.col
    refuse(status, "%s", value_at(grid, index, tiles[index]))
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
