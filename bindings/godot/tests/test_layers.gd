## Loading and painting a TileMapLayer.
extends "case.gd"

const WORDS := ["", "wall", "start", "stop goal", "arrow-right", "portal", "portal", "gem", "mirror-slash", "no-exit-top no-entry-left"]
const QUARTER_TURN := TileSetAtlasSource.TRANSFORM_TRANSPOSE | TileSetAtlasSource.TRANSFORM_FLIP_H

var board := Maze3Board.new()


## Each digit is a tile's x.
func stamp(layer: TileMapLayer, origin: Vector2i, rows: Array) -> void:
	for y in rows.size():
		for x in rows[y].length():
			if rows[y][x] != " ":
				layer.set_cell(origin + Vector2i(x, y), 3, Vector2i(int(rows[y][x]), 0))


func test_a_layer_loads_in_its_own_coordinates() -> void:
	var layer := layer_of(WORDS)
	stamp(layer, Vector2i(-7, -1), ["2 451", "57 30"])
	layer.set_cell(Vector2i(-5, -1), 3, Vector2i(4, 0), QUARTER_TURN)
	layer.set_cell(Vector2i(50, 50), 3, Vector2i(1, 0))
	layer.erase_cell(Vector2i(50, 50))
	layer.erase_cell(Vector2i(-3, -1))
	same(board.load_layer(layer), OK)
	same([board.get_region(), board.start, board.goals], [Rect2i(-7, -1, 5, 2), Vector2i(-7, -1), [Vector2i(-4, 0)]])
	same(board.to_text(), board_of("S.v1.\n1$.G.\n\ntile: 1,3 stop").to_text())


func test_numbers_bools_empty_cells_and_a_region() -> void:
	for data in [[false, true], [Maze3.TILE_ICE, Maze3.TILE_WALL], [&"ice", &"wall"]]:
		var layer := layer_of(data)
		stamp(layer, Vector2i.ZERO, ["01 1"])
		board.load_layer(layer)
		same(board.to_text(), ".#.#\n" + RULES)
		board.load_layer(layer, "maze3", Maze3.TILE_PIT, Rect2i(-1, 0, 4, 2))
		same(board.to_text(), "x.#x\nxxxx\n" + RULES)


func test_a_bad_layer_is_named_and_changes_nothing() -> void:
	board.load_text("S.G")
	var pictures := {
		"the layer has no tiles": "",
		"two starts, at (-2, 0) and (0, 0)": "202",
		"(-1, 0): tile (5, 0) of source 3 is a portal, so it must be on two cells, not 1": "0566",
		"must be on two cells, not 3": "555",
		'(-2, 0): tile (7, 0) of source 3: "wall stop" is not a tile': "7",
		"tile (9, 0) of source 3 is not in an atlas": "9",
	}
	for cause in pictures:
		var drawn := layer_of(WORDS.slice(0, 7) + ["wall stop"])
		stamp(drawn, Vector2i(-2, 0), [pictures[cause]])
		fails(board.load_layer.bind(drawn), ERR_INVALID_DATA, cause)
	var layer := layer_of(WORDS)
	fails(board.load_layer.bind(layer, "kind"), ERR_INVALID_DATA, 'no custom data layer named "kind"')
	layer.set_cell(Vector2i(40000, 0), 3, Vector2i.ZERO)
	fails(board.load_layer.bind(layer), ERR_INVALID_DATA, "from -32768 to 32767")
	layer.clear()
	var scenes := layer.tile_set.add_source(TileSetScenesCollectionSource.new())
	layer.set_cell(Vector2i.ZERO, scenes, Vector2i.ZERO, 1)
	fails(board.load_layer.bind(layer), ERR_INVALID_DATA, "put scenes on another layer")
	layer.tile_set.tile_shape = TileSet.TILE_SHAPE_HEXAGON
	fails(board.load_layer.bind(layer), ERR_INVALID_DATA, "must be square")
	layer.tile_set = null
	fails(board.load_layer.bind(layer), ERR_INVALID_DATA, "no tile set")
	fails(func(): return board.load_layer(null), ERR_INVALID_PARAMETER, "not a TileMapLayer")
	fails(load_freed_layer, ERR_INVALID_PARAMETER, "not a TileMapLayer")
	var sprite := Sprite2D.new()
	add_child(sprite)
	fails(func(): return board.paint_layer(sprite), ERR_INVALID_PARAMETER, "not a TileMapLayer")
	same(board.to_text(), "S.G\n" + RULES)


func load_freed_layer() -> Error:
	var layer := layer_of(WORDS)
	layer.free()
	return board.load_layer(layer, "maze3", Maze3.TILE_ICE, Rect2i()) as Error


func test_isometric_layers() -> void:
	var layer := layer_of(WORDS)
	stamp(layer, Vector2i.ZERO, ["14"])
	layer.tile_set.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC
	fails(board.load_layer.bind(layer), ERR_INVALID_DATA, "diamond layout")
	for layout in [TileSet.TILE_LAYOUT_DIAMOND_RIGHT, TileSet.TILE_LAYOUT_DIAMOND_DOWN]:
		layer.tile_set.tile_layout = layout
		for cell in layer.get_surrounding_cells(Vector2i.ZERO):
			same(cell.length(), 1.0)
		same([board.load_layer(layer), board.to_text()], [OK, "#>\n" + RULES])
	layer.set_cell(Vector2i.RIGHT, 3, Vector2i(4, 0), QUARTER_TURN)
	fails(board.load_layer.bind(layer), ERR_INVALID_DATA, "cannot be flipped")
	fails(board_of("v").paint_layer.bind(layer), ERR_INVALID_DATA, 'means "arrow-down"')


func test_painted_levels_load_back() -> void:
	var layer := layer_of(WORDS)
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var tiles := [0, 0, 1, 4, 5, 6, 7, 8, 9, Maze3.ITEM_GEM, Maze3.NO_EXIT_LEFT | Maze3.NO_ENTRY_TOP, Maze3.NO_EXIT_BOTTOM | Maze3.NO_ENTRY_RIGHT]
	for _level in 200:
		var region := Rect2i(-3, -2, 6, 5)
		board.load_tiles(region, range(30).map(func(_index): return tiles[random.randi() % tiles.size()]))
		var cells := range(6).map(func(x): return Vector2i(x - 3, random.randi_range(-2, 2)))
		for index in 6:
			board.set_tile(cells[index], Maze3.TILE_STOP if index == 1 else Maze3.TILE_ICE)
		board.start = cells[0]
		board.goals = [cells[1]]
		for index in range(2, 6):
			board.link(cells[index], cells[7 - index])
		same(board.paint_layer(layer), OK)
		var loaded := Maze3Board.new()
		loaded.load_layer(layer)
		same([loaded.to_text(), loaded.get_region()], [board.to_text(), region])


func test_painting_keeps_what_it_can() -> void:
	var layer := layer_of(["wall", "wall", "arrow-right"])
	stamp(layer, Vector2i.ZERO, ["11211"])
	same(board_of("S#v1\nG#.1").paint_layer(layer), OK, "without tiles for ice or for any role")
	var found := {}
	for cell in layer.get_used_cells():
		found[cell] = [layer.get_cell_atlas_coords(cell).x, layer.get_cell_alternative_tile(cell)]
	same(found, {Vector2i(1, 0): [1, 0], Vector2i(2, 0): [2, QUARTER_TURN], Vector2i(4, 0): [1, 0], Vector2i(1, 1): [0, 0]})


func test_bare_ice_gets_the_tile_that_says_so() -> void:
	var layer := layer_of(["", "ice"])
	board_of("..").paint_layer(layer)
	same(layer.get_used_cells_by_id(3, Vector2i(1, 0), 0), [Vector2i(0, 0), Vector2i(1, 0)])


func test_a_level_that_cannot_be_painted_leaves_the_layer_alone() -> void:
	var layer := layer_of(WORDS)
	var levels := {
		'(1, 0): the tile set has no tile that means "pit"': "#x",
		'means "ice goal"': "#G",
		"(4, 0): the tile set has no tile for both ends of this pair alone": "112233",
		"(0, 0): portal tiles can show only two-way portals": "..\n\nlink: 0,0 0,1",
	}
	for cause in levels:
		fails(board_of(levels[cause]).paint_layer.bind(layer), ERR_INVALID_DATA, cause)
	board.load_blank(Rect2i(32767, 0, 2, 1))
	fails(board.paint_layer.bind(layer), ERR_INVALID_DATA, "from -32768 to 32767")
	same(layer.get_used_cells(), [])
