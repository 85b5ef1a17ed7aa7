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
