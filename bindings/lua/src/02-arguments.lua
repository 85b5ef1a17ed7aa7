-- Arguments and errors

local function show(value)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do
    if #parts == 4 then parts[5] = "..." break end
    parts[#parts + 1] = (key == #parts + 1 and "" or tostring(key) .. " = ") .. (type(item) == "table" and "{...}" or show(item))
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

-- The error points at the caller's line, however deep in this file it is found.
local function fail(format, ...)
  local level = 1
  while (debug.getinfo(level, "S") or {}).source == SOURCE do level = level + 1 end
  error("maze3: " .. format:format(...), level)
end

local function refuse(status, details, ...)
  if status == ERR.null_pointer then fail("this object has been freed") end
  fail("%s%s", ffi.string(C.maze3_status_message(status)), details and ": " .. details:format(...) or "")
end

local function refuse_cell(status, area, row, col, subject)
  if area.rows == 0 then refuse(ERR.empty_grid) end
  refuse(status, "%srow %s, column %s (there are %d rows and %d columns, counted from 1)", subject or "", show(row), show(col), area.rows, area.cols)
end

-- Whether the level was solved.
local function check(status)
  if status < 0 then refuse(status) end
  return status == 0
end

local function is_whole(value, low, high)
  return type(value) == "number" and value >= low and value <= high and value == math.floor(value)
end

local function count_of(what, value, most)
  return is_whole(value, 0, most) and value or fail("%s is a whole number from 0 to %.0f, not %s", what, most, show(value))
end

local function choices(set)
  local list = {}
  for name in pairs(set) do list[#list + 1] = name end
  table.sort(list)
  return table.concat(list, ", ")
end

local function rule(family, name)
  return numbers[family][name] or fail("%s is no %s rule; the rules are %s", show(name), family, choices(numbers[family]))
end

local function check_keys(what, options, known)
  if type(options) ~= "table" then fail("a %s is a table, not %s", what, show(options)) end
  -- A query's four keys are unrolled: a short loop would keep LuaJIT from compiling the caller's loop whole.
  local key = next(options)
  if known[key] then key = next(options, key) end
  if known[key] then key = next(options, key) end
  if known[key] then key = next(options, key) end
  if known[key] then key = next(options, key) end
  while known[key] do key = next(options, key) end
  if key ~= nil then fail("a %s has no key %s; its keys are %s", what, show(key), choices(known)) end
end

local function switch(name, value)
  if value ~= nil and type(value) ~= "boolean" then fail("%s is true or false, not %s", name, show(value)) end
  return value == true
end

-- Sets or clears a family's bits, as options such as { route = true } say.
local function switched(bits, family, options)
  for name, flag in pairs(numbers[family]) do
    if options[name] ~= nil then bits = switch(name, options[name]) and bit.bor(bits, flag) or bit.band(bits, bit.bnot(flag)) end
  end
  return bits
end

local function with_flags(result, family, bits)
  if bits == 0 then return result end
  for name, flag in pairs(numbers[family]) do result[name] = bit.band(bits, flag) ~= 0 or nil end
  return result
end

-- A cell as C counts it. What C would truncate is refused here.
local function place(status, area, row, col)
  if not (is_whole(row, 1, MAX_SIDE) and is_whole(col, 1, MAX_SIDE)) then refuse_cell(status, area, row, col) end
  return row - 1, col - 1
end

-- The row and column of {row, col}, or of a step or an outcome.
local function cell_of(what, cell)
  if type(cell) == "table" and type(cell[3]) ~= "number" then
    local row, col = cell[1] or cell.row, cell[2] or cell.col
    if row and col then return row, col end
  end
  fail("%s is {row, col}, not %s", what, show(cell))
end

-- Copies a list of cells into the array that `room` gives.
local function cells_of(what, list, room, status, area)
  if type(list) ~= "table" or type(list[1]) ~= "table" and next(list) then
    fail("%s is a list of cells, such as {{row, col}}, not %s", what, show(list))
  end
  local cells = room(#list)
  -- A loop of one round would keep LuaJIT from compiling the caller's loop whole.
  if #list == 1 then
    cells[0].row, cells[0].col = place(status, area, cell_of("a cell", list[1]))
  else
    for i = 1, #list do cells[i - 1].row, cells[i - 1].col = place(status, area, cell_of("a cell", list[i])) end
  end
  return cells, #list
end

local function pair_of(cell) return { cell.row + 1, cell.col + 1 } end

local function tile_of(value) return is_whole(value, 0, 0xffff) and value or refuse(ERR.bad_tile, "%s", show(value)) end

-- A tile as a map editor flips it: { diagonal, horizontal, vertical }, in that order, each true or false.
function maze3.flip(tile, flips)
  check_keys("flip", flips, numbers.flip)
  return C.maze3_tile_flip(tile_of(tile), switched(0, "flip", flips))
end
