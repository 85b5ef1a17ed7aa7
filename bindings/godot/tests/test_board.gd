## What the vectors do not cover: constants, text, properties, errors and threads.
extends "case.gd"

const LEVEL := "S..#\n....\n..G.\n" + RULES


func test_letters_and_directions() -> void:
	same(["d", "l", "r", "u"].map(Maze3.to_direction), [Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP])
	same([Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP].map(Maze3.to_letter), ["d", "l", "r", "u"])
	for bad in ["", "dd", "D", "Ť"]:
		refused(func(): return Maze3.to_direction(bad), Vector2i.ZERO, ERR_INVALID_PARAMETER, "letters d, l")
	refused(func(): return Maze3.to_letter(Vector2i.ONE), "", ERR_INVALID_PARAMETER, "(1, 1) is not")


func test_text() -> void:
	var text := "S.1$\n1.#G\n\nedge: wrap\ngoal-rule: catch\ncost-rule: moves\nkeys: 2\n"
	var board := board_of(text.replace("\n", "\r\n") + "\r\n")
	same(board.to_text(), text)
	same([board.edge, board.cost_rule, board.keys], [Maze3.EDGE_WRAP, Maze3.COST_MOVES, 2])
	same(board.get_links()[0], {from = Vector2i(2, 0), to = Vector2i(0, 1), rule = Maze3.PORTAL_ROLL})
	board.unlink(Vector2i(2, 0))
	same(board.get_links().size(), 1)
	board.goal_rule = Maze3.GOAL_REST
	board.load_text_with_symbols("é0█*", {"é": "start", &"0": Maze3.TILE_STOP, "█": true, "*": "goal"})
	same(board.to_text(), "So#G\n\ngoal-rule: rest\ncost-rule: cells\n")
	same(board_of(LEVEL).draw(), "S..#\n*...\nr*G.\n")
	same(board_of("S.\n#.\nG#").draw(Maze3.DRAW_SOFT_LOCKS), "S!\n#!\nG#\n")


func test_a_level_moves_with_its_origin_and_copies_are_apart() -> void:
	var board := board_of(LEVEL)
	board.origin = Vector2i(-10, 7)
	board.work_limit = 1234
	var copy := board.duplicate()
	board.apply("d")
	board.set_tile(Vector2i(-9, 7), Maze3.TILE_STOP | Maze3.ITEM_GEM)
	same([board.start, board.goals[0], board.get_index(Vector2i(-9, 8))], [Vector2i(-10, 9), Vector2i(-8, 9), 5])
	same(board.get_tile(Vector2i(-9, 7)), Maze3.TILE_STOP | Maze3.ITEM_GEM)
	same([copy.to_text(), copy.get_region(), copy.work_limit], [LEVEL, Rect2i(-10, 7, 4, 3), 1234])
	board.start = Vector2i.MAX
	same(board.start, Vector2i.MAX)
	refused(board.get_par, Maze3.UNKNOWN, ERR_UNCONFIGURED, "no start")
	board.load_text(LEVEL)
	same([board.origin, Maze3.get_last_error(), Maze3.get_last_error_message()], [Vector2i.ZERO, OK, ""])


func test_goals_take_any_array_of_cells() -> void:
	var board := board_of(LEVEL)
	board.goals += [Vector2i(1, 1)]
	same(board.goals, [Vector2i(1, 1), Vector2i(2, 2)])
	same(board.goals.is_read_only(), true)
	board.goals = []
	same(board.goals, [])


func test_bad_input_is_named_and_changes_nothing() -> void:
	var board: Maze3Board = board_of(LEVEL)
	var calls := {
		"(4, 0) is outside the board, which runs from (0, 0) to (3, 2)": func(): return board.set_start(Vector2i(4, 0)),
		"(-2147483648, -2147483648) is outside": func(): return board.set_tile(Vector2i.MIN, 0),
		"(0, -1) is outside": func(): return board.link(Vector2i.ZERO, Vector2i.UP),
		"(9, 9) is outside": func(): return board.set_goals([Vector2i.ONE, Vector2i(9, 9)]),
		"expected a Vector2i, but got Vector2": func(): return board.set_goals([Vector2.ONE]),
		"expected an Array of Vector2i, but got Nil": func(): return board.set_goals(null),
		"65537: a value is not a tile": func(): return board.set_tile(Vector2i.ONE, 65537),
		"(6, 5): -1: a value is not a tile": func(): return board.load_tiles(Rect2i(5, 5, 2, 1), [0, -1]),
		"3 tiles were given for 2 cells": func(): return board.load_tiles(Rect2i(5, 5, 2, 1), [0, 0, 0]),
		"the size (-1, 2) has no cells": func(): return board.load_blank(Rect2i(0, 0, -1, 2)),
		"too large": func(): return board.load_blank(Rect2i(0, 0, 30000, 30000)),
		"would pass Vector2i.MAX": func(): return board.set_origin(Vector2i.MAX - Vector2i.ONE),
		"41 is not a Maze3.GOAL_ constant": func(): return board.set_goal_rule(Maze3.COST_MOVES),
		"0 is not a Maze3.EDGE_ constant": func(): return board.set_edge(0),
		"-1 is negative": func(): return board.set_work_limit(-1),
		"4294967296 is too large": func(): return board.set_keys(1 << 32),
		'symbol "ab": expected a String of one': func(): return board.load_text_with_symbols(".", {ab = 0}),
		'symbol "a": "wal" is not a tile': func(): return board.load_text_with_symbols(".", {a = "wal"}),
		"only role can be start or goal": func(): return board.load_text_with_symbols(".", {a = "portal"}),
	}
	for cause in calls:
		fails(calls[cause], ERR_INVALID_PARAMETER, cause)
	fails(func(): return board.load_text("S.\n.?"), ERR_PARSE_ERROR, "line 2, column 2")
	refused(func(): return board.apply("dx"), {}, ERR_INVALID_PARAMETER, "letters d, l")
	refused(func(): return board.draw(4), "", ERR_INVALID_PARAMETER, "Maze3.DRAW_")
	refused(func(): return board.get_tile(Vector2i.MAX), Maze3.UNKNOWN, ERR_INVALID_PARAMETER, "outside")
	same([board.to_text(), board.origin], [LEVEL, Vector2i.ZERO])


func test_a_refused_goal_is_named_in_the_maps_coordinates() -> void:
	var board := board_of(LEVEL)
	board.origin = Vector2i(-5, -5)
	board.goals = [Vector2i(-2, -5)]
	refused(board.get_route, "", ERR_INVALID_DATA, "(-2, -5): a goal is on a wall")


func test_a_new_board_says_that_it_is_not_loaded() -> void:
	var board := Maze3Board.new()
	for property in board.get_property_list():
		board.get(property.name)
	same(board.get_region(), Rect2i())
	refused(board.get_par, Maze3.UNKNOWN, ERR_UNCONFIGURED, "not loaded")
	refused(board.get_hints, [], ERR_UNCONFIGURED, "not loaded")
	refused(board.analyze, {}, ERR_UNCONFIGURED, "not loaded")
	refused(board.to_text, "", ERR_UNCONFIGURED, "not loaded")
	fails(func(): return board.set_start(Vector2i.ZERO), ERR_UNCONFIGURED, "not loaded")


func test_a_limit_is_not_taken_for_no_route() -> void:
	for limit in ["work_limit", "memory_limit"]:
		var board := board_of("S$o$o\n$o$o$\no$o$o\n$o$o$\no$o$G")
		same(board.duplicate().get_par() > 0, true)
		board.set(limit, 1)
		refused(board.get_par, Maze3.UNKNOWN, ERR_TIMEOUT, "limit")


func test_threads_take_turns() -> void:
	var board := board_of(LEVEL)
	var levels := [LEVEL, "S.G\n" + RULES]
	var task := func() -> void:
		for turn in 5000:
			board.load_text(levels[turn % 2])
			same(board.get_route() in ["dr", "r"] and board.duplicate().to_text() in levels, true)
			same(Maze3.get_last_error(), OK)
	refused(func(): return board.play("x"), {}, ERR_INVALID_PARAMETER, "letters")
	var threads := [Thread.new(), Thread.new(), Thread.new()]
	for thread in threads:
		thread.start(task)
	WorkerThreadPool.wait_for_task_completion(WorkerThreadPool.add_task(task))
	for thread in threads:
		thread.wait_to_finish()
	same(Maze3.get_last_error(), ERR_INVALID_PARAMETER, "since each thread has its own")


class Nosy extends Logger:
	var board: Maze3Board
	var seen: String

	func _log_error(_function, _file, _line, _code, _rationale, _notify, _type, _backtraces) -> void:
		seen = board.get_route()


func test_a_logger_may_call_the_board_that_failed() -> void:
	var logger := Nosy.new()
	logger.board = board_of(LEVEL)
	OS.add_logger(logger)
	fails(func(): return logger.board.set_edge(0), ERR_INVALID_PARAMETER, "EDGE_")
	OS.remove_logger(logger)
	same(logger.seen, "dr")
