-- Boards: text

local function code_point(character)
  if type(character) ~= "string" or not (character:find("^[%z\1-\127]$") or character:find("^[\194-\244][\128-\191]+$")) then
    fail("a key of the extra characters is one character, not %s", show(character))
  end
  local code = character:byte() % 2 ^ (#character == 1 and 7 or 7 - #character)
  for i = 2, #character do code = code * 64 + character:byte(i) % 64 end
  return code
end

local function symbols_of(characters)
  if type(characters) ~= "table" then fail("the extra characters are a table, not %s", show(characters)) end
  local list = {}
  for character, meaning in pairs(characters) do
    if type(meaning) ~= "table" then meaning = { [type(meaning) == "string" and "role" or "tile"] = meaning } end
    check_keys("character", meaning, { tile = true, role = true })
    local role = numbers.role[meaning.role or "none"] or fail('%s is no role; a character is a tile, "start", "goal", "player" or "helper"', show(meaning.role))
    list[#list + 1] = { code_point(character), tile_of(meaning.tile == nil and maze3.tile.ice or meaning.tile), role }
  end
  return ffi.new("maze3_symbol[?]", #list, list), #list
end

-- Loads a level's text, or a list of its lines. Extra characters are given as
-- { W = maze3.tile.wall, ["@"] = "start", E = { tile = maze3.tile.stop, role = "goal" } }.
function Board:read(text, characters)
  if type(text) == "table" and text[1] then
    for row = 1, table.maxn(text) do
      if type(text[row]) ~= "string" then fail("line %d is %s, not a string", row, show(text[row])) end
    end
    text = table.concat(text, "\n")
  end
  if type(text) ~= "string" then fail("a level's text is a string or a list of them, not %s", show(text)) end
  local fault, symbols, count = ffi.new("maze3_text_error"), symbols_of(characters == nil and {} or characters)
  local status = C.maze3_board_read(handle(self), text, #text, symbols, count, fault)
  if status < 0 and fault.line > 0 then fail("line %d, column %d: %s", fault.line, fault.column, ffi.string(fault.message)) end
  check(status)
  return loaded(self)
end

-- The whole level, as text that :read takes.
function Board:write()
  local length = ffi.new("size_t[1]")
  check(C.maze3_board_write(handle(self), nil, 0, length))
  local text = ffi.new("char[?]", length[0] + 1)
  check(C.maze3_board_write(handle(self), text, length[0] + 1, length))
  return ffi.string(text, length[0])
end

function shared.Board.__tostring(board) return handle(board) ~= nil and board.rows > 0 and board:write() or "maze3.board()" end
