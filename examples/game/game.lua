-- One level being played. maze3 moves the ball; this only keeps score and paces the slide.
local Game = {}
Game.__index = Game

local CELLS_A_SECOND = 16

function Game.new(level)
  local row, col = unpack(level.start)
  -- `path` is every cell the ball has been on, and `shown` how far along it the ball is drawn.
  return setmetatable({ level = level, path = { { row = row, col = col } }, shown = 1, rests = { 1 }, ending = "rest" }, Game)
end

function Game:ball() return self.path[#self.path] end
function Game:moves() return #self.rests - 1 end
function Game:is_sliding() return self.shown < #self.path end
function Game:hint() return self.level.to_goal:hint(self:ball().row, self:ball().col) end

-- "sliding", "goal", "fell", "stuck" or "rest".
function Game:state()
  if self:is_sliding() then return "sliding" end
  return self.ending == "rest" and not self:hint() and "stuck" or self.ending
end

function Game:move(letter)
  if self.ending ~= "rest" then return end
  local query = { start = { self:ball().row, self:ball().col }, goals = { self.level.goal } }
  local outcome = self.level.board:play(query, letter)
  if outcome.moves == 0 then return end
  for _, step in ipairs(self.level.board:trail(query, letter)) do self.path[#self.path + 1] = step end
  self.rests[#self.rests + 1] = #self.path
  self.ending, self.shows_hint = outcome.ending, false
end

function Game:undo()
  if self:moves() == 0 then return end
  table.remove(self.rests)
  for index = #self.path, self.rests[#self.rests] + 1, -1 do self.path[index] = nil end
  self.shown, self.ending = #self.path, "rest"
end

function Game:update(seconds) self.shown = math.min(#self.path, self.shown + CELLS_A_SECOND * seconds) end

return Game
