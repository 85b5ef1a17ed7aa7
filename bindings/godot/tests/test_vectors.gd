## The shared test vectors, on boards that lie across the origin.
extends "case.gd"

const ORIGIN := Vector2i(-3, -2)
const ERRORS := {
	-7: [ERR_INVALID_DATA, "the start is on"],
	-9: [ERR_INVALID_DATA, "a goal is on"],
	-10: [ERR_UNCONFIGURED, "no goal"],
	-11: [ERR_INVALID_PARAMETER, "outside the board"],
	-18: [ERR_UNAVAILABLE, "no cost tables"],
	-28: [ERR_INVALID_PARAMETER, "at index 0: no ball of that name"],
	-29: [ERR_INVALID_DATA, "ball D at (-2, -1): a ball is on a wall"],
	-30: [ERR_INVALID_DATA, "ball D at (0, -2): two balls"],
	-31: [ERR_INVALID_PARAMETER, "a name and a letter"],
	-32: [ERR_INVALID_DATA, "cannot share a level"],
}

var board := Maze3Board.new()
var spare := Maze3Board.new()


func test_vectors() -> void:
	var asked := 0
	for line in FileAccess.get_file_as_string(checkout + "/tests/vectors/vectors.txt").split("\n", false):
		if line.begins_with("#") or line.begins_with("route_"):
			continue
		var words := line.get_slice(" = ", 0).split(" ")
		if " = " not in line:
			same(step(words[0], " ".join(words.slice(1)), Array(words.slice(1)).map(func(word): return int(word))), OK, line)
			board.origin = ORIGIN
			continue
		var moves := " ".join(words.slice(1)).replace("-", "")
		var answer := line.get_slice(" = ", 1)
		if answer.begins_with("error"):
			var error: Array = ERRORS[int(answer.get_slice(" ", 1))]
			refused(ask.bind(words[0], moves), [], error[0], error[1])
		else:
			same(" ".join(ask(words[0], moves)), answer, line)
		asked += 1
	same(asked > 2000, true)


func step(what: String, text: String, numbers: Array) -> Error:
	var cell := func(at: int): return ORIGIN + Vector2i(numbers[at + 1], numbers[at])
	match what:
		"new":
			board = Maze3Board.new()
			return board.load_text(".")
		"read": return board.load_text(text.replace("~", "\n"))
		"set": return board.set_tile(cell.call(0), numbers[2])
		"copy": return board.copy_from(spare)
		"swap":
			var other := spare
			spare = board
			board = other
		"clone": spare = board.duplicate()
		"save":
			spare = bytes_to_var_with_objects(var_to_bytes_with_objects(board))
			same(spare.origin, ORIGIN)
		"reread": return spare.load_text(board.to_text())
		"generate":
			var request := {size = Vector2i(numbers[1], numbers[0]), par = numbers[2], seed = numbers[3], pieces = {}}
			request.merge({players = numbers[4], helpers = numbers[5], move_rule = numbers[6], win_rule = numbers[7]})
			request.merge({demands = numbers[8], min_decisions = numbers[9], symmetry = numbers[10]})
			for at in range(11, numbers.size(), 2):
				request.pieces[numbers[at]] = numbers[at + 1]
			spare = Maze3Generator.new().generate(request)
		"level": return board.load_tiles(Rect2i(ORIGIN, Vector2i(numbers[1], numbers[0])), numbers.slice(2))
		"edge": return board.set_edge(numbers[0])
		"link": return board.link(cell.call(0), cell.call(2), numbers[4])
		"keys": return board.set_keys(numbers[0])
		"rules": return maxi(board.set_goal_rule(numbers[0]), board.set_cost_rule(numbers[1]))
		"ball_rules": return maxi(board.set_move_rule(numbers[0]), board.set_win_rule(numbers[1]))
		"place_ball": same(board.place_ball(cell.call(1), numbers[3], text[0]), text[0])
		"remove_ball": return board.remove_ball(text)
		"start": return board.set_start(cell.call(0))
		"goals": return board.set_goals(range(0, numbers.size(), 2).map(cell))
		_: return FAILED
	return OK


## The answer's words, or none if the question is refused.
func ask(question: String, moves: String) -> Array:
	match question:
		"route":
			var par := board.get_par()
			if par != Maze3.UNKNOWN:
				var route := board.get_route()
				same(letter(board.get_hint()), route.lstrip("ABCD").left(1) if route else "-")
				return [par, route if route else "-"]
		"from_start":
			return Array(board.get_costs_from_start())
		"to_goal":
			var costs := board.get_costs_to_goal()
			if costs:
				return ["".join(board.get_hints().map(letter))] + Array(costs)
		"out_of_reach":
			var words := [board.get_out_of_reach().size()]
			for cell in board.get_out_of_reach():
				words += [cell.y - ORIGIN.y, cell.x - ORIGIN.x]
			return words
		"analyze":
			var it := board.analyze(int(moves)) if moves else board.analyze()
			if it:
				return [it.par, it.optimal_routes, it.positions, it.soft_locks, it.decisions, "".join(Array(it.marks))]
		"balls":
			var words := [board.move_rule, board.win_rule]
			for it in board.get_balls():
				words += [it.name] + place(it.cell) + [it.role]
			return words
		"add_ball":
			var numbers := moves.split_floats(" ")
			var name := board.place_ball(ORIGIN + Vector2i(int(numbers[1]), int(numbers[0])), int(numbers[2]))
			if name:
				return [name]
		"draw":
			return [board.draw().strip_edges().replace("\n", "~")]
		"play", "apply":
			var it: Dictionary = board.call(question, moves)
			if it:
				return place(it.cell) + [it.moves, it.cells, it.end, letter(it.direction), it.events, it.ball]
		"trail":
			var it := board.play(moves, true)
			if it:
				return steps(it.trail)
		"lap":
			var it := board.get_lap(moves)
			if it:
				return [it.loop_start] + steps(it.trail)
		"state":
			return [board.get_game_status(), board.goal_rule, board.cost_rule, board.edge] + place(board.start) + [board.keys, board.get_gem_count()] + Array(board.get_tiles())
	return []


func place(cell: Vector2i) -> Array:
	return [cell.y - ORIGIN.y, cell.x - ORIGIN.x]


func letter(direction: Vector2i) -> String:
	return {Vector2i.DOWN: "d", Vector2i.LEFT: "l", Vector2i.RIGHT: "r", Vector2i.UP: "u", Vector2i.ZERO: "-"}[direction]


func steps(trail: Array[Dictionary]) -> Array:
	var words := [trail.size()]
	for it in trail:
		words += place(it.cell) + [letter(it.direction), it.how, it.events, it.ball]
	return words
