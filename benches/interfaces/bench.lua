-- The Lua side of table.py.
local maze3 = require("maze3")

local levels, spare = {}, maze3.board()
for line in io.lines() do
  local side, row, col, goal_row, goal_col, digits = line:match("(%d+) (%d+) (%d+) (%d+) (%d+) (%d+)")
  local x = { grid = maze3.grid(side + 0, side + 0), row = row + 1, col = col + 1, goal_row = goal_row + 1, goal_col = goal_col + 1 }
  for i = 0, #digits - 1 do x.grid:set(math.floor(i / side) + 1, i % side + 1, digits:byte(i + 1) - 48) end
  x.board, x.route = maze3.board(x.grid), maze3.solve(x.grid, x.row, x.col, x.goal_row, x.goal_col)
  x.query = { start = { x.row, x.col }, goals = { { x.goal_row, x.goal_col } }, cost_rule = "moves" }
  x.board:set_start(x.row, x.col)
  x.board:set_goals(x.query.goals)
  x.board:set_rules(nil, "moves")
  x.text = x.board:write()
  levels[#levels + 1] = x
end

local function report(name, call)
  -- Each function gets traces of its own, as it would in a program.
  jit.flush()
  local best, total = math.huge, 0
  for _ = 1, 60 do
    local began = os.clock()
    total = 0
    for i = 1, #levels do total = total + call(levels[i]) end
    best = math.min(best, os.clock() - began)
  end
  print(name, total, best * 1e9 / #levels)
end

local found = levels[1].board:costs_from_start(levels[1].query)
report("solve", function(x) return #maze3.solve(x.grid, x.row, x.col, x.goal_row, x.goal_col) end)
report("stop_distance", function(x) return maze3.stop_distance(x.grid, x.row, x.col, x.goal_row, x.goal_col) end)
report("load", function(x) return spare:load_walls(x.grid) and 1 end)
report("set", function(x) return spare:set(x.row, x.col, maze3.tile.ice) or 1 end)
report("route", function(x) return select(2, x.board:route(x.query)) end)
report("costs_from_start", function(x) return x.board:costs_from_start(x.query, found):cost(x.goal_row, x.goal_col) end)
report("costs_to_goal", function(x) return x.board:costs_to_goal(x.query, found):cost(x.row, x.col) end)
report("analyze", function(x) return x.board:analyze(x.query, found).positions end)
report("play", function(x) return x.board:play(x.query, x.route).cells end)
report("par", function(x) return x.board:par() end)
report("apply", function(x) return x.board:copy(spare):apply(x.route).cells end)
report("read", function(x) return spare:read(x.text) and 1 end)
