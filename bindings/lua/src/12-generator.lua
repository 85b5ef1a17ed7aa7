-- The generator

local Generator, free_generator = shared.Generator, freeing(C.maze3_generator_free)
Generator.__index = Generator

-- A request's keys. A number is the key's greatest value, and a string the family of its rule.
local REQUEST_KEYS = {
  rows = MAX_SIDE, cols = MAX_SIDE, max_par = 2 ^ 32 - 2, portal_pairs = 2 ^ 32 - 1,
  seed = 2 ^ 53, budget = 2 ^ 53, board_budget = 2 ^ 53,
  players = 2 ^ 32 - 1, helpers = 2 ^ 32 - 1, move_rule = "move", win_rule = "win",
  edge = "edge", portal_rule = "portal", goal_rule = "goal", cost_rule = "cost",
  par = true, pieces = true, template = true, keep_bare = true, last_gem_wins = true,
  one_route = true, no_soft_locks = true, all_used = true, no_idle_walls = true,
  min_decisions = 2 ^ 32 - 1, symmetry = "symmetry",
}

local function pieces_of(counts)
  local function refuse_pieces() fail("pieces is a table such as { stop = 2, { tile, count } }, not %s", show(counts)) end
  if type(counts) ~= "table" then refuse_pieces() end
  local list = {}
  for key, count in pairs(counts) do
    local kind = maze3.tile[key]
    if type(key) == "number" and type(count) == "table" then kind, count = count[1], count[2] end
    if kind == nil then refuse_pieces() end
    list[#list + 1] = { tile_of(kind), count == "fill" and SINGLE.fill or count_of('a count of pieces, if not "fill",', count, 2 ^ 32 - 2) }
  end
  return ffi.new("maze3_piece[?]", #list, list), #list
end

-- A search for a level that meets a request, to be run in slices.
function maze3.generator(spec)
  check_keys("request", spec, REQUEST_KEYS)
  local request, cause = ffi.new("maze3_request"), ffi.new("const char *[1]")
  check(C.maze3_request_init(request, 0, 0, spec.par == "hardest" and SINGLE.hardest or count_of('par, if not "hardest",', spec.par, 2 ^ 32 - 2)))
  for key, kind in pairs(REQUEST_KEYS) do
    if spec[key] ~= nil and kind ~= true then request[key] = type(kind) == "string" and rule(kind, spec[key]) or count_of(key, spec[key], kind) end
  end
  request.demands = switched(request.demands, "demand", { one_route = spec.one_route, no_soft_locks = spec.no_soft_locks, all_used = spec.all_used, no_idle_walls = spec.no_idle_walls })
  request.last_gem_wins = switch("last_gem_wins", spec.last_gem_wins)
  local area = spec.template or { rows = request.rows, cols = request.cols }
  if spec.template ~= nil then request.template_board = handle(area) ~= nil and handle(area) or refuse(ERR.null_pointer) end

  -- The request only points to these, so the generator holds them.
  local generator = setmetatable({ template = spec.template }, Generator)
  generator.pieces, request.piece_count = pieces_of(spec.pieces or {})
  generator.bare, request.keep_bare_count = cells_inside("keep_bare", spec.keep_bare or {}, growing("maze3_cell"), area)
  request.pieces, request.keep_bare = generator.pieces, generator.bare
  generator._box = owned(ffi.new("struct maze3_generator *[1]"), C.maze3_generator_new(), free_generator)
  if C.maze3_generator_start(generator._box[0], request, cause) < 0 then fail("%s", ffi.string(cause[0])) end
  generator.template, generator.pieces, generator.bare = nil, nil, nil
  tell_collector(2 ^ 18)
  return generator
end

local function generator_box(generator)
  if getmetatable(generator) ~= Generator then fail("expected a generator, as in generator:method(...), not %s", show(generator)) end
  return generator._box
end

-- Searches for so much work: by default about 2 ms of it, and with math.huge to the end. Gives
-- { state = "searching"|"found"|"gave_up", work, budget, boards, par, unmet }, where par and the set of
-- unmet demands describe the nearest level so far.
function Generator:run(work)
  local progress = ffi.new("maze3_progress")
  work = work == math.huge and ffi.cast("uint64_t", -1) or count_of("work", work == nil and SINGLE.slice or work, 2 ^ 53)
  check(C.maze3_generator_run(generator_box(self)[0], work, progress))
  return {
    state = names.state[progress.state], work = tonumber(progress.work), budget = tonumber(progress.budget),
    boards = tonumber(progress.boards), par = progress.par > 0 and progress.par or nil, unmet = with_flags({}, "demand", progress.unmet),
  }
end

-- Why no level meets the request so far, and what would help. It is empty if a level does.
function Generator:advice()
  local advice = ffi.new("const char *[1]")
  check(C.maze3_generator_advice(generator_box(self)[0], advice))
  return ffi.string(advice[0])
end

-- A board that meets the request. Else nil, a message, and the nearest level if there is one.
function Generator:level()
  local board = maze3.board()
  local status = C.maze3_generator_level(generator_box(self)[0], handle(board))
  if status == ERR.no_level then return nil, ("maze3: %s: %s"):format(ffi.string(C.maze3_status_message(status)), self:advice()) end
  if check(status) then return loaded(board) end
  local progress = self:run(0)
  return nil, ("maze3: the nearest level found has par %d, and misses: %s (%s)"):format(progress.par, choices(progress.unmet), self:advice()), loaded(board)
end

function Generator:free() free_generator(generator_box(self)) end

-- A generator run to its end, with the results of :level.
function maze3.generate(spec)
  local generator = maze3.generator(spec)
  generator:run(math.huge)
  local board, message, nearest = generator:level()
  generator:free()
  if board then return board end
  return nil, message, nearest
end

return maze3
