-- Memory

-- A box for a C object. Freeing empties it, so a later call is an error and not a crash.
local function owned(box, object, free)
  if object == nil then refuse(ERR.out_of_memory) end
  box[0] = object
  return ffi.gc(box, free)
end

local function freeing(free)
  return function(box)
    local object = box[0]
    box[0] = nil
    free(object)
  end
end

-- The collector cannot see C's memory, so it is made to work as if it had allocated as much.
local unseen = 0
local function tell_collector(bytes)
  unseen = unseen + bytes
  if unseen < 2 ^ 18 then return end
  -- A stopped collector stays stopped. LuaJIT 2.0 cannot tell.
  if select(2, pcall(collectgarbage, "isrunning")) then collectgarbage("step", unseen / 1024) end
  unseen = 0
end

-- Returns a function that gives an array of at least so many items, and its length.
local function growing(item)
  local array_of, array, capacity = ffi.typeof(item .. "[?]"), nil, -1
  return function(count)
    if capacity < count then array, capacity = array_of(count), count end
    return array, capacity
  end
end

-- A call borrows its C arguments, since a finalizer can start another call in the middle of it.
local spare
local function borrow()
  local scratch = spare or {
    letters = growing("char"), goals = growing("maze3_cell"), steps = growing("maze3_step"), tiles = growing("int"),
    length = ffi.new("size_t[1]"), cost = ffi.new("uint32_t[1]"), view = ffi.new("maze3_grid"),
    query = ffi.new("maze3_query"), outcome = ffi.new("maze3_outcome"), report = ffi.new("maze3_report"),
  }
  spare = nil
  return scratch
end

local function give_back(scratch, ...)
  spare = scratch
  return ...
end

-- A Lua state runs one thread, so all boards share a solver.
shared.solver = shared.solver or owned(ffi.new("struct maze3_solver *[1]"), C.maze3_solver_new(), freeing(C.maze3_solver_free))
local solver = shared.solver

-- Caps each question on a board that changes: { work, bytes }. What is left out is the default.
function maze3.set_limit(limit)
  check_keys("limit", limit, { work = true, bytes = true })
  check(C.maze3_solver_set_limit(solver[0], count_of("work", limit.work or SINGLE.default_work_limit, 2 ^ 53),
    count_of("bytes", limit.bytes or SINGLE.default_memory_limit, 2 ^ 53)))
end
