-- Tables: what a question found for each cell. Pass one to the next question to reuse its memory.

local Table = shared.Table
Table.__index = Table

-- An empty table: if the question fails, it holds no old answers.
local function table_for(board, into)
  if into == nil then into = setmetatable({ costs_for = growing("uint32_t"), bytes_for = growing("uint8_t") }, Table) end
  if getmetatable(into) ~= Table then fail("only the result of a question can be reused, not %s", show(into)) end
  into.rows, into.cols, into.costs, into.hints, into.marked = board.rows, board.cols, false, false, false
  if into.positions then into.least_cost, into.optimal_routes, into.positions, into.soft_locks, into.decisions = nil, nil, nil, nil, nil end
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
