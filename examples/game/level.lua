-- Makes levels: scatter tiles, put the goal on the hardest cell, and keep a board with one best route.
local maze3 = require("maze3")
local tile = maze3.tile

local ROWS, COLS, LONGEST_PAR = 9, 14, 20

local function scatter(grid, random, number)
  for row = 1, ROWS do
    for col = 1, COLS do
      local roll, kind = random:random(), tile.ice
      if roll < 0.15 then kind = tile.wall
      elseif roll < 0.17 then kind = tile.stop
      elseif roll < 0.19 and number > 1 then kind = tile.pit
      elseif roll < 0.22 and number > 2 then kind = random:random(tile.arrow_down, tile.arrow_up) end
      grid:set(row, col, kind)
    end
  end
end

local function hardest_cell(board, costs)
  local hardest, most = nil, 0
  for row = 1, ROWS do
    for col = 1, COLS do
      local cost = costs:cost(row, col) or 0
      if cost > most and board:get(row, col) == tile.ice then hardest, most = { row, col }, cost end
    end
  end
  return hardest, most
end

-- From the second level on, a wrong move can strand the ball.
return function(seed, number)
  local random = love.math.newRandomGenerator(seed, number)
  local grid, board, costs = maze3.grid(ROWS, COLS), maze3.board(), nil
  local wanted_par = math.min(4 + 2 * number, LONGEST_PAR)
  while true do
    scatter(grid, random, number)
    local query = { start = { random:random(ROWS), random:random(COLS) }, cost = "moves" }
    grid:set(query.start[1], query.start[2], tile.ice)
    costs = board:load(grid):costs_from_start(query, costs)
    local goal, par = hardest_cell(board, costs)
    if par == wanted_par then
      query.goals = { goal }
      local report = board:analyze(query)
      if report.optimal_routes == 1 and (report.soft_locks > 0) == (number > 1) then
        return { number = number, board = board, start = query.start, goal = goal, par = par, to_goal = board:costs_to_goal(query) }
      end
    end
  end
end
