-- Tests maze3.lua against the library and against its header: luajit test.lua HEADER
local maze3 = require("maze3")
local tests, tile = {}, maze3.tile

local function read(path) return assert(io.open(path)):read("*a") end
local function refuses(words, call, ...)
  local succeeded, message = pcall(call, ...)
  assert(not succeeded and message:find(words, 1, true), message)
end

local header = read(arg[1]):gsub("//[^\n]*", "")
local grid = { { 0, 0, 0, 0, 0 }, { 1, 1, 0, 0, 1 }, { 0, 0, 0, 0, 0 }, { 0, 1, 0, 0, 1 }, { 0, 1, 0, 0, 0 } }

function tests.declarations_are_the_headers()
  local declared = read(package.searchpath("maze3", package.path)):match("cdef%(%[%[(.-)%]%]"):gsub("\n ", "")
  local squeezed, count = header:gsub("%s", ""), 0
  for declaration in declared:gmatch("[^\n]+") do
    assert(squeezed:find(declaration:gsub("%s", ""), 1, true), declaration)
    count = count + 1
  end
  assert(count > 25)
end

function tests.numbers_are_the_headers()
  local families = setmetatable({ tile = tile, mark = maze3.mark }, { __index = maze3._numbers })
  local count = 0
  for name, value in header:gmatch("#define MAZE3_([%u_]+) (%-?%d+)") do
    local family, member = name:lower():gsub("^no_", "tile_no_"):match("^(%l+)_(.*)")
    if families[family] and (family ~= "err" or families.err[member]) then
      assert(families[family][member] == tonumber(value), name)
      count = count + 1
    end
  end
  assert(count == 45, count)
end

function tests.one_call()
  assert(maze3.solve(grid, 5, 4, 1, 2) == "lul" and maze3.solve(maze3.grid(grid), 5, 4, 4, 1) == "impossible")
  assert(maze3.stop_distance(grid, 5, 4, 1, 1) == 7 and maze3.stop_distance(grid, 5, 4, 1, 2) == nil)
end

function tests.questions()
  local board = maze3.board({ { 0, 0, 0, 3 }, { 1, 2, 0, 0 }, { 0, 0, 0, 0 } }, { tile.wall, tile.pit, tile.stop })
  local query = { start = { 1, 1 }, goals = { { 3, 4 } } }
  local route, cost = board:route(query)
  assert(route == "rd" and cost == 5 and board:get(1, 4) == tile.stop)
  local costs = board:costs_from_start(query)
  assert(costs:cost(3, 1) == 8 and costs:cost(2, 2) == nil)
  assert(board:costs_to_goal(query, costs):hint(1, 4) == "d" and costs:cost(1, 4) == 2 and costs:hint(3, 4) == nil)
  local report = board:analyze(query)
  assert(report.least_cost == 5 and report.optimal_routes == 1 and report.positions == 3 and report.soft_locks == 0)
  assert(report:marks(1, 1) == maze3.mark.position + maze3.mark.optimal)
  assert(select(2, board:route({ start = { 1, 1 }, goals = { { 3, 1 }, { 3, 4 } }, goal = "rest", cost = "moves" })) == 2)

  board:link(1, 2, 3, 2)
  local outcome, trail = board:play(query, "r"), board:trail(query, "r")
  assert(outcome.ending == "goal" and outcome.row == 3 and outcome.col == 4 and outcome.cells == 3 and outcome.heading == "r")
  assert(#trail == 4 and trail[2].how == "portal" and trail[2].row == 3 and trail[2].col == 2)
  board:unlink(1, 2)
  board:set(1, 4, tile.ice)
  board:set_edge("fall")
  assert(board:route(query) == nil and board:play(query, "r").ending == "fell")
  assert(board:load_walls({ { 0, -7 } }):get(1, 2) == tile.wall)
end

function tests.errors()
  local board = maze3.board(grid)
  refuses("start is outside", maze3.solve, grid, 0, 1, 1, 1)
  refuses("goal is outside", maze3.solve, grid, 1, 1, 1, 2 ^ 32 + 1)
  refuses("row 2 has 1 cells", maze3.grid, { { 0, 0 }, { 0 } })
  refuses("0.5 at row 1, column 2", maze3.grid, { { 0, 0.5 } })
  refuses("too large", maze3.grid, 20000, 20000)
  refuses("empty", maze3.grid, {})
  refuses("not a tile", board.set, board, 1, 1, 65536)
  refuses("outside the board", board.get, board, 1.5, 1)
  refuses("rule", board.set_edge, board, "lava")
  refuses("legend", board.load, board, { { 2 } }, { tile.wall })
  refuses("letters", board.play, board, { start = { 1, 1 } }, "x")
  local costs = board:costs_from_start({ start = { 1, 1 } })
  refuses("outside the board", costs.cost, costs, 6, 1)
  assert(board.rows == 5)
end

local passed = 0
for _, test in pairs(tests) do
  test()
  collectgarbage()
  passed = passed + 1
end
print(passed .. " passed, 0 failed")
