extends "case.gd"

const SIZE := Vector2i(10, 8)

var generator := Maze3Generator.new()


func test_a_level_has_what_was_asked_for() -> void:
	var level := generator.generate({
		size = SIZE, par = 9, seed = -5, portal_pairs = 1, portal_rule = Maze3.PORTAL_STOP,
		pieces = {Maze3.TILE_STOP: 2, Maze3.TILE_WALL: 9, Maze3.ITEM_GEM: 1},
		edge = Maze3.EDGE_WRAP, goal_rule = Maze3.GOAL_REST, demands = Maze3.DEMAND_ONE_ROUTE | Maze3.DEMAND_NO_SOFT_LOCKS,
	})
	var report := level.analyze()
	same([report.par, report.optimal_routes, report.soft_locks, level.get_route().length()], [9, 1, 0, 9])
	same([level.get_region().size, level.edge, level.goal_rule], [SIZE, Maze3.EDGE_WRAP, Maze3.GOAL_REST])
	same([Maze3.TILE_STOP, Maze3.TILE_WALL, Maze3.ITEM_GEM].map(level.get_tiles().count), [2, 9, 1])
	same(level.get_links().map(func(link): return link.rule), [Maze3.PORTAL_STOP, Maze3.PORTAL_STOP])


func test_kinds_of_par() -> void:
	var level := generator.generate({size = SIZE, par = 30, max_par = 40, cost_rule = Maze3.COST_CELLS})
	same(level.play(level.get_route()).cells in range(30, 41), true)
	same(generator.generate({size = SIZE, par = Maze3.HARDEST, max_par = 12}).get_par() >= 12, true)
	same(generator.generate({size = SIZE, par = Maze3.HARDEST, budget = 20_000_000}).get_par() > 12, true)
	level = generator.generate({
		size = Vector2i(4, 4), par = 4, max_par = 30, last_gem_wins = true, demands = 0, board_budget = 5_000_000,
		pieces = {Maze3.TILE_WALL: 4, Maze3.ITEM_GEM: Maze3.FILL},
	})
	same([level.goals, level.get_gem_count() >= 11], [[], true])


func test_slices_give_the_same_level() -> void:
	var request := {size = SIZE, par = 18, seed = 3}
	var whole := generator.generate(request).to_text()
	same(generator.start(request), OK)
	same([generator.get_level(), generator.get_progress().par], [null, Maze3.UNREACHABLE])
	var slices := 0
	while generator.run(1000) == Maze3.STATE_SEARCHING:
		slices += 1
	var progress := generator.get_progress()
	same([slices > 1, generator.run(), progress.state, progress.par, progress.unmet], [true, Maze3.STATE_FOUND, Maze3.STATE_FOUND, 18, 0])
	same(generator.get_level().to_text(), whole)
	request.seed = 4
	same(generator.generate(request).to_text() != whole, true)


func test_a_template_keeps_its_place() -> void:
	var template := Maze3Board.new()
	template.load_blank(Rect2i(Vector2i(-20, -4), SIZE))
	template.start = Vector2i(-19, -3)
	template.set_tile(Vector2i(-15, 0), Maze3.TILE_PIT)
	var bare := range(-20, -10).map(func(x): return Vector2i(x, 2))
	var level := generator.generate({template = template, par = 7, keep_bare = bare, pieces = {Maze3.TILE_WALL: 25}})
	same([level.get_region(), level.start, level.get_tile(Vector2i(-15, 0))], [template.get_region(), template.start, Maze3.TILE_PIT])
	same(bare.map(level.get_tile).count(Maze3.TILE_ICE), 10)


func test_a_near_miss_is_not_a_level() -> void:
	refused(generator.generate.bind({size = SIZE, par = 60, budget = 1_000_000}), null, ERR_TIMEOUT, "too short")
	same("too short" in generator.get_advice(), true)
	var progress := generator.get_progress()
	same([progress.state, progress.unmet & Maze3.DEMAND_PAR, progress.budget], [Maze3.STATE_GAVE_UP, Maze3.DEMAND_PAR, 1_000_000])
	same([generator.get_level(), generator.get_nearest().get_par()], [null, progress.par])


func test_bad_requests_are_named() -> void:
	var requests := {
		'needs a "par"': {size = SIZE},
		'needs a "size" or a "template"': {par = 3},
		'"sede": a request has no such key': {size = SIZE, par = 3, sede = 1},
		'"size": expected a Vector2i, but got Vector2': {size = Vector2(8, 8), par = 3},
		'"par": -3 is negative': {size = SIZE, par = -3},
		'"template": expected a Maze3Board': {template = self, par = 3},
		'"demands": 64 is not': {size = SIZE, par = 3, demands = 64},
		'"pieces": 15: a value is not a tile': {size = SIZE, par = 3, pieces = {15: 1}},
		'"keep_bare": (-1, 0) is outside': {size = SIZE, par = 3, keep_bare = [Vector2i.LEFT]},
		"cells": {size = SIZE, par = 3, pieces = {Maze3.TILE_WALL: 500}},
	}
	for cause in requests:
		generator.generate({size = SIZE, par = 3})
		fails(generator.start.bind(requests[cause]), ERR_INVALID_PARAMETER, cause)
		same(generator.get_level(), null)
		refused(generator.run, Maze3.UNKNOWN, ERR_UNCONFIGURED, "no request")
