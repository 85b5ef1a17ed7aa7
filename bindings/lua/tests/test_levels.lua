-- Levels and questions.
local maze3 = require("maze3")
local tile = maze3.tile
local grid = { { 0, 0, 0, 0, 0 }, { 1, 1, 0, 0, 1 }, { 0, 0, 0, 0, 0 }, { 0, 1, 0, 0, 1 }, { 0, 1, 0, 0, 0 } }

function tests.one_call()
  assert(maze3.solve(grid, 5, 4, 1, 2) == "lul" and maze3.solve(maze3.grid(grid), 5, 4, 4, 1) == "impossible")
  assert(maze3.stop_distance(grid, 5, 4, 1, 1) == 7 and maze3.stop_distance(grid, 5, 4, 1, 2) == nil)
end

function tests.questions()
  local board = maze3.board({ { 0, 0, 0, 3 }, { 1, 2, 0, 0 }, { 0, 0, 0, 0 } }, { [0] = tile.ice, tile.wall, tile.pit, tile.stop })
  local query = { start = { 1, 1 }, goals = { { 3, 4 } } }
  local route, cost = board:route(query)
  assert(route == "rd" and cost == 5 and board:get(1, 4) == tile.stop)
  local costs = board:costs_from_start(query)
  assert(costs:cost(3, 1) == 8 and costs:cost(2, 2) == nil)
  assert(board:costs_to_goal(query, costs):hint(1, 4) == "d" and costs:cost(1, 4) == 2 and costs:hint(3, 4) == nil)
  local report = board:analyze(query)
  assert(report.least_cost == 5 and report.optimal_routes == 1 and report.positions == 3 and report.soft_locks == 0)
  assert(report:marks(1, 1) == maze3.mark.position + maze3.mark.optimal)
  assert(select(2, board:route({ start = { 1, 1 }, goals = { { 3, 1 }, { 3, 4 } }, goal_rule = "rest", cost_rule = "moves" })) == 2)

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

function tests.rules_have_long_and_short_names()
  local board = maze3.board({ { 0, 0, 0, 0, 0 } })
  assert(board:route({ start = { 1, 1 }, goals = { { 1, 3 } }, goal_rule = "rest", cost_rule = "moves" }) == nil)
  assert(select(2, board:route({ start = { row = 1, col = 1 }, goals = { { 1, 3 } }, cost_rule = "moves" })) == 1)
end

function tests.a_legend_may_be_sparse()
  local board = maze3.board({ { 1, 57, -1 } }, { [1] = tile.ice, [57] = tile.wall, [-1] = tile.pit })
  assert(board:get(1, 1) == tile.ice and board:get(1, 2) == tile.wall and board:get(1, 3) == tile.pit)
end

function tests.a_long_trail()
  assert(#maze3.board(maze3.grid(1, 9)):trail({ start = { 1, 1 } }, ("rl"):rep(50)) == 800)
end

function tests.a_whole_level_reads_back()
  local board = maze3.board()
  board:set_rules("rest")
  board:load({ "S$k1", "L.1G" })
  board:set_rules(nil, "moves")
  board:set_edge("wrap")
  board:set_keys(2)
  local copy = board:copy()
  board:set_start()
  board:set_goals({})
  assert(board:start() == nil and #board:goals() == 0 and board:copy(board) == board)
  local links, goal = copy:links(), copy:goals()[1]
  assert(table.concat({ copy:start() }, " ") == "1 1" and goal[1] == 2 and goal[2] == 4)
  assert(table.concat({ copy:rules() }, " ") == "rest moves" and copy:edge() == "wrap" and copy:keys() == 2 and copy:gems() == 1)
  assert(#links == 2 and links[1].from[2] == 4 and links[1].to[1] == 2 and links[1].to[2] == 3 and links[1].rule == "roll")
  assert(copy:tiles():get(2, 1) == tile.lock and copy:copy(board):write() == tostring(copy))
end

function tests.a_query_overrides_only_what_it_gives()
  local board = maze3.board("S.G.")
  board:set_rules("rest", "moves")
  assert(board:par() == nil and board:par({ goal_rule = "catch" }) == 1 and board:route({ goals = { { 1, 4 } } }) == "r")
  assert(board:route({ start = { 1, 3 } }) == "")
end

function tests.extra_characters()
  local board = maze3.board("\239\187\191@ é🏁█\r\n\r\n", {
    ["@"] = "start", [" "] = tile.ice, ["é"] = tile.gem, ["🏁"] = { tile = tile.stop, role = "goal" }, ["█"] = tile.wall,
  })
  assert(board.cols == 5 and board:get(1, 4) == tile.stop and board:get(1, 5) == tile.wall and board:gems() == 1 and board:route() == "r")
end

function tests.drawing()
  local board = maze3.board({ "S.o..G", "##v###", "#...##" })
  assert(board:draw(nil, { soft_locks = true }) == "S*o**G\n##v###\n#!!!##\n" and board:draw(nil, { route = false, soft_locks = true }) == "S.o..G\n##v###\n#!!!##\n")
end

function tests.a_long_route()
  assert(maze3.board("S" .. ("o"):rep(999) .. "G"):route() == ("r"):rep(1000))
end

function tests.flips()
  assert(maze3.flip(tile.arrow_right + tile.gem, { diagonal = true, horizontal = true }) == tile.arrow_down + tile.gem)
  assert(maze3.flip(tile.no_exit_top, { vertical = true, horizontal = false }) == tile.no_exit_bottom)
end

function tests.the_limit()
  local board = maze3.board({ "S.$.#.$.", "$.#..$.#", ".$..$..$", "#.$.#.$." })
  local par = board:par()
  maze3.set_limit({ work = 1 })
  refuses("limit", board.par, board)
  maze3.set_limit({})
  assert(board:par() == par)
end
