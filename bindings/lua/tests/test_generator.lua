-- The generator, in one call and in slices.
local maze3 = require("maze3")
local tile = maze3.tile

local function count(board, wanted)
  local found = 0
  for row = 1, board.rows do
    for col = 1, board.cols do found = found + (board:get(row, col) == wanted and 1 or 0) end
  end
  return found
end

function tests.slices_give_the_level_of_one_call()
  local request = {
    rows = 9, cols = 12, par = 14, seed = 5, pieces = { stop = 2, gem = 2, { tile.wall, 15 } },
    portal_pairs = 1, portal_rule = "stop", edge = "wrap", goal_rule = "rest", keep_bare = { { 2, 11 } },
  }
  local board, generator, slices = assert(maze3.generate(request)), maze3.generator(request), 0
  assert(generator:level() == nil)
  repeat slices = slices + 1 until generator:run(1000).state ~= "searching"
  local progress, report = generator:run(0), board:analyze()
  assert(slices > 1 and progress.state == "found" and progress.par == 14 and next(progress.unmet) == nil and progress.work < progress.budget)
  assert(generator:level():write() == board:write())
  assert(report.least_cost == 14 and report.optimal_routes == 1 and report.soft_locks == 0)
  assert(board.rows == 9 and count(board, tile.stop) == 2 and count(board, tile.wall) == 15 and board:gems() == 2 and board:get(2, 11) == tile.ice)
  assert(board:links()[2].rule == "stop" and board:edge() == "wrap" and board:rules() == "rest")
  request.seed = 6
  assert(maze3.generate(request):write() ~= board:write())
  generator:free()
  refuses("has been freed", generator.run, generator)
end

function tests.a_template_and_a_painted_maze()
  local room = maze3.board({ "S.....", "......", "..x...", "......", ".....G" })
  local generator = maze3.generator({ template = room, par = 5, max_par = 6 })
  room:free()
  generator:run(math.huge)
  local board = assert(generator:level())
  assert(board:start() == 1 and board:goals()[1][2] == 6 and board:get(3, 3) == tile.pit and (board:par() == 5 or board:par() == 6))
  refuses("has been freed", maze3.generate, { template = room, par = 5 })
  board = assert(maze3.generate({
    rows = 4, cols = 4, par = "hardest", budget = 2e7, pieces = { gem = "fill" }, last_gem_wins = true, one_route = false, no_soft_locks = false,
  }))
  assert(#board:goals() == 0 and board:gems() > 10 and board:par() > 4)
end

function tests.a_request_that_cannot_be_met()
  local board, message, nearest = maze3.generate({ rows = 5, cols = 5, par = 18, budget = 1e6 })
  assert(board == nil and message:find("has par " .. nearest:par() .. ", and misses: .*par.*too short"), message)
  board, message = maze3.generate({ rows = 5, cols = 5, par = 5, helpers = 1, board_budget = 1, budget = 1e5 })
  assert(board == nil and message:find("board budget"), message)
end

function tests.bad_requests()
  refuses('no key "walls"', maze3.generate, { rows = 5, cols = 5, par = 3, walls = 4 })
  refuses("par, if not", maze3.generate, { rows = 5, cols = 5 })
  refuses("seed is a whole number", maze3.generate, { rows = 5, cols = 5, par = 3, seed = 0.5 })
  refuses("one_route is true or false", maze3.generate, { rows = 5, cols = 5, par = 3, one_route = 0 })
  refuses("not {lava = 1}", maze3.generate, { rows = 5, cols = 5, par = 3, pieces = { lava = 1 } })
  refuses("pieces is a table such as", maze3.generate, { rows = 5, cols = 5, par = 3, pieces = { tile.stop, 2 } })
  refuses("row 6, column 1", maze3.generate, { rows = 5, cols = 5, par = 3, keep_bare = { { 6, 1 } } })
  refuses("pieces", maze3.generate, { rows = 5, cols = 5, par = 3, pieces = { stop = 99 } })
end
