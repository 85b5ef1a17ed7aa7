## What tests extend. A test fails if it logs an error that `refused` does not expect.
extends Node


class Errors extends Logger:
	var _lines := PackedStringArray()
	var _mutex := Mutex.new()

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces) -> void:
		_mutex.lock()
		_lines.append(code + rationale)
		_mutex.unlock()

	func take() -> PackedStringArray:
		var lines := _lines
		_lines = PackedStringArray()
		return lines


## What follows the picture in the text of a plain level.
const RULES := "\ngoal-rule: catch\ncost-rule: cells\n"

static var errors := Errors.new()
static var checkout: String


func same(found, wanted, about := "") -> void:
	if _plain(found) != _plain(wanted):
		push_error("line %d: got %s, not %s %s" % [get_stack()[1].line, found, wanted, about])


## Drops the differences between typed and untyped arrays, and between the two kinds of null.
func _plain(value) -> Array:
	if value is Array:
		return value.map(_plain)
	return [TYPE_NIL] if value == null else [typeof(value), value]


## The call must return `result`, and both print and record an error that has `cause` in it.
func refused(call: Callable, result, code: Error, cause: String) -> void:
	var earlier := errors.take()
	var found = call.call()
	var message := Maze3.get_last_error_message()
	var outcome := [found, Maze3.get_last_error(), errors.take(), cause in message]
	for line in earlier:
		push_error(line)
	same(outcome, [result, code, PackedStringArray(["maze3: " + message]), true], "for " + cause)


## As `refused`, for a method that returns its error.
func fails(call: Callable, code: Error, cause: String) -> void:
	refused(call, code, code, cause)


func board_of(text: String) -> Maze3Board:
	var board := Maze3Board.new()
	same(board.load_text(text), OK)
	return board


## A layer whose tile (x, 0) of source 3 has `data[x]` in its custom data layer "maze3".
func layer_of(data: Array, picture := Image.create(16 * 32, 16, false, Image.FORMAT_RGBA8)) -> TileMapLayer:
	var tile_set := TileSet.new()
	tile_set.add_custom_data_layer()
	tile_set.set_custom_data_layer_name(0, "maze3")
	tile_set.set_custom_data_layer_type(0, typeof(data[0]))
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(picture)
	tile_set.add_source(atlas, 3)
	for x in data.size():
		atlas.create_tile(Vector2i(x, 0))
		atlas.get_tile_data(Vector2i(x, 0), 0).set_custom_data("maze3", data[x])
	var layer := TileMapLayer.new()
	layer.tile_set = tile_set
	add_child(layer)
	return layer
