-- Questions. Each is about the board's own start, goals and rules, but for those that a query gives:
--   { start = {row, col}, goals = {{row, col}, ...}, goal_rule = "catch"|"rest", cost_rule = "cells"|"moves" }

local QUERY_KEYS = { start = true, goals = true, goal_rule = true, cost_rule = true }

local function query_of(s, board, spec)
  local query = own_query(board, s.query)
  if spec == nil then return query end
  check_keys("query", spec, QUERY_KEYS)
  if spec.start ~= nil then query.start.row, query.start.col = place(ERR.start_outside, board, cell_of("start", spec.start)) end
  if spec.goals ~= nil then query.goals, query.goal_count = cells_of("goals", spec.goals, s.goals, ERR.goal_outside, board) end
  if spec.goal_rule ~= nil then query.goal_rule = rule("goal", spec.goal_rule) end
  if spec.cost_rule ~= nil then query.cost_rule = rule("cost", spec.cost_rule) end
  return query
end

local function refuse_question(status, board, query, moves)
  local fault = ffi.new("maze3_fault")
  C.maze3_board_explain(handle(board), query, moves, #moves, status, fault)
  local letter = tonumber(fault.letter)
  if letter > 0 then refuse(status, "%s is letter %d", show(moves:match("^.[\128-\191]*", letter)), letter) end
  local ball = fault.ball ~= 0 and ("ball %c at "):format(fault.ball) or nil
  if fault.cell.row ~= NOWHERE then refuse_cell(status, board, fault.cell.row + 1, fault.cell.col + 1, ball) end
  refuse(status)
end

-- As check, and names the start, goal, ball or letter that was refused.
local function check_answer(status, board, query, moves)
  if status < 0 then refuse_question(status, board, query, moves or "") end
  return status == 0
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

local ALL_PARTS = { routes = true, soft_locks = true, positions = true, decisions = true }

-- A table with .least_cost (or nil), .optimal_routes, .positions, .soft_locks, .decisions and :marks(row, col).
-- With parts such as { routes = true }, it finds only those, which can take far less work.
function Board:analyze(spec, into, parts)
  if parts ~= nil then check_keys("table of parts", parts, numbers.part) end
  local s, bits = borrow(), switched(0, "part", parts or ALL_PARTS)
  local query, found, cells = query_of(s, self, spec), table_for(self, into)
  local report, marks = s.report, found.bytes_for(cells)
  check_answer(C.maze3_solver_analyze_parts(solver[0], handle(self), query, bits, report, marks, cells), self, query)
  found.least_cost, found.optimal_routes = report.cost ~= UNREACHABLE and report.cost or nil, tonumber(report.optimal_routes)
  found.positions, found.soft_locks, found.decisions, found.marked = report.positions, report.soft_locks, report.decisions, marks
  return give_back(s, found)
end

-- The gems that the ball can never take and the goals on which it can never win, where that is plain: a list of {row, col}.
function Board:out_of_reach(spec)
  local s, list = borrow(), {}
  local query = query_of(s, self, spec)
  check_answer(C.maze3_solver_out_of_reach(solver[0], handle(self), query, nil, 0, s.length), self, query)
  local cells = ffi.new("maze3_cell[?]", s.length[0])
  check(C.maze3_solver_out_of_reach(solver[0], handle(self), query, cells, s.length[0], s.length))
  for i = 1, tonumber(s.length[0]) do list[i] = pair_of(cells[i - 1]) end
  return give_back(s, list)
end

-- A picture for people. It shows the route alone, unless layers has { route = false } or { soft_locks = true }.
function Board:draw(spec, layers)
  if layers ~= nil then check_keys("table of layers", layers, numbers.draw) end
  local s, bits = borrow(), switched(numbers.draw.route, "draw", layers or {})
  local query, text, capacity = query_of(s, self, spec), s.letters(self.rows * (self.cols + 1) + 1)
  check_answer(C.maze3_solver_draw(solver[0], handle(self), query, bits, text, capacity, s.length), self, query)
  return give_back(s, ffi.string(text, s.length[0]))
end
