-- Thin Ice: a small game on maze3. Run it with `examples/run game [SEED]`.
-- A game of your own would keep maze3.lua beside this file.
package.path = love.filesystem.getSource() .. "/../../bindings/lua/?.lua;" .. package.path

local Game, draw, make_level = require("game"), require("draw"), require("level")

local LETTERS = { down = "d", left = "l", right = "r", up = "u" }
local seed, game

function love.load(arguments)
  seed = tonumber(arguments[1]) or os.time()
  game = Game.new(make_level(seed, 1))
  if arguments[2] == "--autoplay" then require("autoplay")(function() return game end, arguments[3]) end
end

function love.keypressed(key)
  if LETTERS[key] then game:move(LETTERS[key])
  elseif key == "h" then game.shows_hint = true
  elseif key == "z" then game:undo()
  elseif key == "r" then game = Game.new(game.level)
  elseif key == "return" and game:state() == "goal" then game = Game.new(make_level(seed, game.level.number + 1))
  elseif key == "escape" then love.event.quit() end
end

function love.update(seconds) game:update(seconds) end
function love.draw() draw(game) end
