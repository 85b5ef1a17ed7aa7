-- The game's test: `examples/run game SEED --autoplay [SCREENSHOT.png]` presses keys in the real
-- window. It wins three levels at par, and on the way gets stuck and undoes that.
local KEYS = { d = "down", l = "left", r = "right", u = "up" }

-- Letters that leave the ball where the goal is out of reach.
local function route_to_a_soft_lock(level)
  local query = { start = level.start, goals = { level.goal }, goal = "rest", cost = "moves" }
  for row = 1, level.board.rows do
    for col = 1, level.board.cols do
      local is_floor = level.board:costs_from_start(query):cost(row, col)
      if is_floor and not level.to_goal:cost(row, col) then
        local letters = level.board:route({ start = level.start, goals = { { row, col } }, goal = "rest" })
        if level.board:play({ start = level.start, goals = { level.goal } }, letters).ending == "rest" then return letters end
      end
    end
  end
end

return function(current, screenshot)
  local function press(key)
    love.event.push("keypressed", key)
    repeat coroutine.yield() until not current():is_sliding()
  end

  local function play()
    for number = 1, 3 do
      local game = current()
      assert(game.level.number == number)
      if number == 2 then
        for letter in route_to_a_soft_lock(game.level):gmatch(".") do press(KEYS[letter]) end
        assert(game:state() == "stuck")
        while game:moves() > 0 do press("z") end
      end
      while game:state() == "rest" do
        press("h")
        assert(game.shows_hint)
        if screenshot and number == 3 and game:moves() == 7 then
          love.graphics.captureScreenshot(function(image) assert(io.open(screenshot, "wb")):write(image:encode("png"):getString()) end)
          coroutine.yield()
        end
        press(KEYS[game:hint()])
      end
      assert(game:state() == "goal" and game:moves() == game.level.par)
      print(("won level %d in %d moves"):format(number, game:moves()))
      press("return")
    end
    love.event.quit(0)
  end

  -- LÖVE's own handler would show an error in the window and wait.
  function love.errorhandler(message)
    print(message)
    os.exit(1)
  end

  local update, step = love.update, coroutine.wrap(play)
  function love.update(seconds)
    update(3 * seconds)
    step()
  end
end
