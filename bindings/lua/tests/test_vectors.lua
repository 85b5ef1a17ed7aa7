-- Runs tests/vectors/vectors.txt, whose head gives its format.
local maze3 = require("maze3")
local numbers = maze3._numbers

local function name_of(family, number)
  for name, value in pairs(numbers[family]) do
    if value == number then return name end
  end
end

local function events(of)
  local bits = 0
  for name, flag in pairs(numbers.event) do bits = bits + (of[name] and flag or 0) end
  return bits
end

local function words(...) return table.concat({ ... }, " ") end

local function each_cell(area, separator, word_at)
  local list = {}
  for row = 1, area.rows do
    for col = 1, area.cols do list[#list + 1] = word_at(row, col) end
  end
  return table.concat(list, separator)
end

local function costs(found) return each_cell(found, " ", function(row, col) return found:cost(row, col) or -1 end) end

local function steps(list)
  local all = { #list }
  for i, step in ipairs(list) do all[i + 1] = words(step.row - 1, step.col - 1, step.heading, numbers.step[step.how], events(step), step.ball) end
  return table.concat(all, " ")
end

local board, spare, run = maze3.board(), maze3.board(), {}

function run.new() board = maze3.board(".") end
function run.read(_, text) board:read((text:gsub("~", "\n"))) end
function run.set(n) board:set(n[1] + 1, n[2] + 1, n[3]) end
function run.copy() spare:copy(board) end
function run.swap() board, spare = spare, board end
function run.clone() spare = board:copy() end
run.save = run.clone
function run.reread() spare:read(board:write()) end

function run.generate(n)
  local request = { rows = n[1], cols = n[2], par = n[3], seed = n[4], pieces = {} }
  request.players, request.helpers, request.move_rule, request.win_rule = n[5], n[6], name_of("move", n[7]), name_of("win", n[8])
  request.no_idle_walls, request.min_decisions = n[9] >= 16, n[10]
  request.symmetry = ({ "none", "left_right", "top_bottom", "half_turn" })[n[11] + 1]
  for i = 12, #n, 2 do table.insert(request.pieces, { n[i], n[i + 1] }) end
  spare = assert(maze3.generate(request))
end

function run.level(n)
  local grid = maze3.grid(n[1], n[2])
  for i = 0, #n - 3 do grid:set(math.floor(i / n[2]) + 1, i % n[2] + 1, n[i + 3]) end
  board:load(grid)
end

function run.edge(n) board:set_edge(name_of("edge", n[1])) end
function run.link(n) board:link(n[1] + 1, n[2] + 1, n[3] + 1, n[4] + 1, name_of("portal", n[5])) end
function run.keys(n) board:set_keys(n[1]) end
function run.rules(n) board:set_rules(name_of("goal", n[1]), name_of("cost", n[2])) end
function run.start(n) board:set_start(n[1] + 1, n[2] + 1) end

function run.ball_rules(n) board:set_ball_rules(name_of("move", n[1]), name_of("win", n[2])) end
function run.add_ball(n) return board:place_ball(n[1] + 1, n[2] + 1, name_of("role", n[3])) end
function run.place_ball(n, text) board:place_ball(n[1] + 1, n[2] + 1, name_of("role", n[3]), text:sub(1, 1)) end
function run.remove_ball(_, name) board:remove_ball(name) end

function run.balls()
  local move_rule, win_rule = board:ball_rules()
  local all = { numbers.move[move_rule], numbers.win[win_rule] }
  for i, ball in ipairs(board:balls()) do all[i + 2] = words(ball.name, ball.row - 1, ball.col - 1, numbers.role[ball.role]) end
  return table.concat(all, " ")
end

function run.goals(n)
  local list = {}
  for i = 1, #n, 2 do list[#list + 1] = { n[i] + 1, n[i + 1] + 1 } end
  board:set_goals(list)
end

local function route(query)
  local letters, cost = board:route(query)
  assert(board:par(query) == cost and maze3.board(board:write()):route(query) == letters)
  return words(cost or -1, letters ~= "" and letters or "-")
end

function run.route() return route() end
function run.route_from(n) return route({ start = { n[1] + 1, n[2] + 1 } }) end
function run.route_to(n) return route({ goals = { { n[1] + 1, n[2] + 1 } } }) end
function run.route_by(n) return route({ goal_rule = name_of("goal", n[1]), cost_rule = name_of("cost", n[2]) }) end
function run.draw() return (board:draw():sub(1, -2):gsub("\n", "~")) end

function run.from_start() return costs(board:costs_from_start()) end

function run.to_goal()
  local found = board:costs_to_goal()
  return words(each_cell(found, "", function(row, col) return found:hint(row, col) or "-" end), costs(found))
end

function run.out_of_reach()
  local list = { #board:out_of_reach() }
  for _, cell in ipairs(board:out_of_reach()) do list[#list + 1] = words(cell[1] - 1, cell[2] - 1) end
  return words(unpack(list))
end

function run.analyze(n)
  local function has(part) return bit.band(n[1], part) ~= 0 end
  local found = board:analyze(nil, nil, n[1] and { routes = has(1), soft_locks = has(2), positions = has(4), decisions = has(8) })
  return words(found.least_cost or -1, found.optimal_routes, found.positions, found.soft_locks, found.decisions,
    each_cell(found, "", function(row, col) return found:marks(row, col) end))
end

local function outcome(o)
  return words(o.row - 1, o.col - 1, o.moves, o.cells, numbers["end"][o.ending], o.heading or "-", events(o), o.ball)
end

function run.play(_, letters) return outcome(board:play(letters)) end
function run.apply(_, letters) return outcome(board:apply(letters)) end
function run.trail(_, letters) return steps(board:trail(letters)) end

function run.lap(_, letter)
  local lap, loop_start = board:lap(letter)
  return words((loop_start or 1) - 1, steps(lap or {}))
end

function run.state()
  local goal_rule, cost_rule = board:rules()
  local tiles, row, col = board:tiles(), board:start()
  return words(numbers.game[board:game_status()], numbers.goal[goal_rule], numbers.cost[cost_rule], numbers.edge[board:edge()],
    row - 1, col - 1, board:keys(), board:gems(), each_cell(tiles, " ", function(...) return tiles:get(...) end))
end

function tests.every_answer()
  local asked, C = 0, debug.getregistry().maze3.library
  for line in io.lines(root .. "/tests/vectors/vectors.txt") do
    local verb, arguments = line:gsub(" = .*", ""):match("^([%l_]+) ?(.*)")
    if verb then
      local n, wanted = {}, line:match(" = (.*)")
      for number in arguments:gmatch("%d+") do n[#n + 1] = tonumber(number) end
      local status = wanted and tonumber(wanted:match("^error (.*)"))
      if status then
        refuses(require("ffi").string(C.maze3_status_message(status)), run[verb], n, (arguments:gsub("^%-$", "")))
      else
        local answer = run[verb](n, (arguments:gsub("^%-$", "")))
        assert(answer == wanted, ("%s\n%s\ngot %s"):format(board, line, answer))
      end
      asked = asked + (wanted and 1 or 0)
    end
  end
  assert(asked > 1000)
end
