-- Play. The query may be left out, as in board:play("rd"). Outcomes and steps also have a true field
-- for each event: gem, key, unlock, close and collapse.

local function query_and_moves(s, board, spec, moves)
  if moves == nil and type(spec) == "string" then spec, moves = nil, spec end
  if type(moves) ~= "string" then fail("moves are a string of the letters d, l, r and u, not %s", show(moves)) end
  return query_of(s, board, spec), moves
end

local function outcome_of(play, board, spec, letters)
  local s = borrow()
  local outcome, query, moves = s.outcome, query_and_moves(s, board, spec, letters)
  check_answer(play(handle(board), query, moves, #moves, outcome, nil, 0, nil), board, query, moves)
  return give_back(s, with_flags({
    row = outcome.at.row + 1, col = outcome.at.col + 1, moves = outcome.moves, cells = outcome.cells,
    ending = names["end"][outcome["end"]], heading = outcome.heading ~= 0 and string.char(outcome.heading) or nil,
    ball = string.char(outcome.ball),
  }, "event", outcome.events))
end

-- The list of the steps that write(steps, capacity) gives, with their count in s.length.
local function steps_of(s, board, query, moves, write)
  -- Room to spare would lift the limit on a trail, which must not depend on earlier calls.
  local steps, capacity = s.steps(64)
  local status, list = write(steps, math.min(capacity, SINGLE.max_trail)), {}
  if status == ERR.buffer_too_small then
    steps = s.steps(tonumber(s.length[0]))
    status = write(steps, s.length[0])
  end
  check_answer(status, board, query, moves)
  for i = 1, tonumber(s.length[0]) do
    local step = steps[i - 1]
    list[i] = with_flags({
      row = step.at.row + 1, col = step.at.col + 1, heading = string.char(step.heading), how = names.step[step.how],
      ball = string.char(step.ball),
    }, "event", step.events)
  end
  return list
end

-- Where letters leave the ball: { row, col, moves, cells, ending, heading, ball }. The ending is "rest",
-- "goal", "blocked", "fell" or "endless". The board does not change.
function Board:play(spec, moves) return outcome_of(C.maze3_board_play, self, spec, moves) end

-- As :play, and leaves the board's tiles, keys and start as the letters did.
function Board:apply(spec, moves) return outcome_of(C.maze3_board_apply, self, spec, moves) end

-- The steps of :play, each { row, col, heading, how, ball }, where how is "roll", "wrap" or "portal".
function Board:trail(spec, letters)
  local s = borrow()
  local query, moves = query_and_moves(s, self, spec, letters)
  return give_back(s, steps_of(s, self, query, moves, function(steps, capacity)
    return C.maze3_board_play(handle(self), query, moves, #moves, nil, steps, capacity, s.length)
  end))
end

-- One lap of an endless move: its steps, and the index from which they repeat. nil if the move ends.
function Board:lap(spec, letter)
  local s, loop_start = borrow(), ffi.new("size_t[1]")
  local query, move = query_and_moves(s, self, spec, letter)
  if #move ~= 1 then fail("a lap is of one letter, not %s", show(move)) end
  local lap = steps_of(s, self, query, move, function(steps, capacity)
    return C.maze3_board_lap(handle(self), query, move:byte() % 256, steps, capacity, s.length, loop_start)
  end)
  if #lap == 0 then return give_back(s, nil) end
  return give_back(s, lap, tonumber(loop_start[0]) + 1)
end
