-- The library and its numbers

local ffi, bit = require("ffi"), require("bit")
local SOURCE = debug.getinfo(1, "S").source

-- The file that MAZE3_LIBRARY names; else beside this file, beside the game, or on the system's path.
local function library_paths()
  local named = os.getenv("MAZE3_LIBRARY")
  if named and named ~= "" then return { named } end
  local file = ({ Windows = "maze3.dll", OSX = "libmaze3.dylib" })[ffi.os] or "libmaze3.so"
  local folder, files = SOURCE:match("^@(.*[/\\])") or "", rawget(_G, "love") and love.filesystem
  -- LÖVE names a module by its path inside the game.
  local mount = files and files.getRealDirectory(SOURCE:sub(2))
  local paths = { (mount and mount .. "/" .. folder or folder == "" and "./" or folder) .. file }
  if files then
    local is_packed = files.isFused() or files.getSource():lower():find("%.love$")
    paths[2] = (is_packed and files.getSourceBaseDirectory() or files.getSource()) .. "/" .. file
  end
  paths[#paths + 1] = "maze3"
  return paths
end

local function load_library()
  local reasons = {}
  for index, path in ipairs(library_paths()) do
    local found, library = pcall(ffi.load, path)
    -- Without its __gc the library stays loaded, for finalizers that run as the Lua state closes.
    if found and debug.setmetatable(library, { __index = debug.getmetatable(library).__index }) then return library end
    reasons[index] = "\n\t" .. path .. ": " .. library
  end
  error("maze3: cannot load the library; put it in one of these places, or name it in MAZE3_LIBRARY:" .. table.concat(reasons), 0)
end

-- C declarations can be made only once, and old objects must outlive a reload of this module.
local registry = debug.getregistry()
if not registry.maze3 then
  local library = load_library()
  ffi.cdef(DECLARATIONS)
  registry.maze3 = { library = library, Grid = {}, Table = {}, Board = {}, Generator = {} }
end
local shared = registry.maze3
local C = shared.library
if C.maze3_version() < 200 then error("maze3: the library that was found is older than this file, which needs 0.2", 0) end

-- A tile is one kind, plus any items and side flags.
local maze3 = { tile = numbers.tile, mark = numbers.mark, _numbers = numbers }

local ERR, SINGLE = numbers.err, numbers.single
local MAX_SIDE, UNREACHABLE, NOWHERE, INHERIT = SINGLE.max_side, SINGLE.unreachable, SINGLE.nowhere, SINGLE.inherit

local names = {}
for family, members in pairs(numbers) do
  names[family] = {}
  for name, number in pairs(members) do names[family][number] = name end
end
