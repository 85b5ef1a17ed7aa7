-- Several balls. The start is the player "A".

local function name_of(name)
  return type(name) == "string" and name:find("^%u$") and name:byte() or fail('a ball is named "A" to "Z", not %s', show(name))
end

-- A list of { name, row, col, role }, in the order of the names. A role is "player", "helper" or "home".
function Board:balls()
  local balls, length, list = ffi.new("maze3_ball[?]", SINGLE.max_balls), ffi.new("size_t[1]"), {}
  check(C.maze3_board_balls(handle(self), balls, SINGLE.max_balls, length))
  for i = 1, tonumber(length[0]) do
    local ball = balls[i - 1]
    list[i] = { name = string.char(ball.name), row = ball.at.row + 1, col = ball.at.col + 1, role = names.role[ball.role] }
  end
  return list
end

-- Places the ball of that name, or with no name adds one. Gives its name.
function Board:place_ball(row, col, role, name)
  local board, at_row, at_col = handle(self), place(ERR.cell_outside, self, row, col)
  local number, given = numbers.role[role] or refuse(ERR.bad_ball, "%s", show(role)), ffi.new("char[1]")
  check_cell(C.maze3_board_place_ball(board, at_row, at_col, number, name == nil and 0 or name_of(name), given), self, row, col)
  return string.char(given[0])
end

-- The others keep their names.
function Board:remove_ball(name)
  local status = C.maze3_board_remove_ball(handle(self), name_of(name))
  if status < 0 then refuse(status, "%s", show(name)) end
end

-- The move rule, "one" or "tilt", and the win rule, "all" or "any". Setting nil keeps one.
function Board:ball_rules()
  local rules = ffi.new("uint32_t[2]")
  check(C.maze3_board_ball_rules(handle(self), rules, rules + 1))
  return names.move[rules[0]], names.win[rules[1]]
end

function Board:set_ball_rules(move_rule, win_rule)
  check(C.maze3_board_set_ball_rules(handle(self), move_rule == nil and INHERIT or rule("move", move_rule),
    win_rule == nil and INHERIT or rule("win", win_rule)))
end
