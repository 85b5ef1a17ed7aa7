"""The project's test vectors. The head of their file describes it."""

import pickle
from pathlib import Path

import maze3
import numpy as np
import pytest

VECTORS = Path(__file__).parents[3] / "tests/vectors/vectors.txt"


def costs(table):
    return table.view(np.int32).flat


def steps(trail):
    return [len(trail), *(word for s in trail for word in (*s.at, *s[1:]))]


def route(board, **query):
    found = board.route(**query)
    return [found.cost, found.letters] if found else [None, ""]


def answer(board, question, letters, numbers):
    match question:
        case "state":
            rules = board.goal_rule, board.cost_rule, board.edge
            counts = board.keys, board.gems
            return [board.game_status, *rules, *board.start, *counts, *board.tiles().flat]
        case "route_from":
            return route(board, start=numbers)
        case "route_to":
            return route(board, goals=numbers)
        case "route_by":
            return route(board, goal_rule=numbers[0], cost_rule=numbers[1])
        case "balls":
            balls = [word for name, at, role in board.balls() for word in (name, *at, role.value)]
            return [board.move_rule, board.win_rule, *balls]
        case "add_ball":
            return [board.place_ball(numbers[:2], maze3.Role(numbers[2]))]
        case "draw":
            return [str(board.draw()).replace("\n", "~")]
        case "route":
            assert board.cost() == board.par() == route(board)[0]
            return route(board)
        case "from_start":
            return costs(board.costs_from_start())
        case "to_goal":
            table, hints = board.costs_to_goal()
            return ["".join(hint or "-" for hint in hints.flat), *costs(table)]
        case "out_of_reach":
            return [
                len(board.out_of_reach()),
                *(it for cell in board.out_of_reach() for it in cell),
            ]
        case "analyze":
            *counts, marks, decisions = board.analyze(
                parts=maze3.Part(numbers[0]) if numbers else None
            )
            return [*counts, decisions, "".join(map(str, marks.flat))]
        case "play" | "apply":
            it = getattr(board, question)(letters)
            return [*it.at, it.moves, it.cells, it.end, it.heading, it.events, it.ball]
        case "trail":
            return steps(board.trail(letters))
        case "lap":
            lap = board.lap(letters)
            return [lap.loop_start, *steps(lap.steps)] if lap else [0, 0]


def word(value):
    return value or "-" if isinstance(value, str) else "-1" if value is None else str(int(value))


def step(board, spare, name, text, numbers):
    """Gives the board and the spare."""
    match name:
        case "new":
            board = maze3.Board([[0]])
        case "read":
            board.load(text.replace("~", "\n"))
        case "set":
            board[numbers[:2]] = numbers[2]
        case "copy":
            board.copy_from(spare)
        case "swap":
            board, spare = spare, board
        case "clone":
            spare = board.copy()
        case "save":
            spare = pickle.loads(pickle.dumps(board))
        case "reread":
            spare.load(board.to_text())
            assert spare == board
        case "generate":
            pieces = dict(zip(numbers[11::2], numbers[12::2], strict=True))
            names = "seed", "players", "helpers", "move_rule", "win_rule"
            names += "demands", "min_decisions", "symmetry"
            options = dict(zip(names, numbers[3:11], strict=True))
            spare = maze3.generate(numbers[:2], numbers[2], pieces=pieces, **options)
        case "ball_rules":
            board.move_rule, board.win_rule = numbers
        case "place_ball":
            board.place_ball(numbers[:2], maze3.Role(numbers[2]), text[0])
        case "remove_ball":
            board.remove_ball(text)
        case "level":
            board.load(np.reshape(numbers[2:], numbers[:2]))
        case "link":
            board.link(numbers[:2], numbers[2:4], numbers[4])
        case "rules":
            board.goal_rule, board.cost_rule = numbers
        case "start":
            board.start = numbers
        case "goals":
            board.goals = np.array(numbers, int).reshape(-1, 2)
        case _:
            setattr(board, name, *numbers)
    return board, spare


@pytest.mark.parametrize("is_pickled", [False, True])
def test_vectors(is_pickled):
    board, spare, asked = maze3.Board([[0]]), maze3.Board([[0]]), 0
    for number, line in enumerate(VECTORS.read_text("utf-8").splitlines(), 1):
        if not line or line.startswith("#"):
            continue
        question, _, wanted = line.partition(" = ")
        name, _, text = question.partition(" ")
        numbers = [int(word) for word in text.split() if word.isdigit()]
        if not wanted:
            board, spare = step(board, spare, name, text, numbers)
            continue
        board = pickle.loads(pickle.dumps(board)) if is_pickled else board
        try:
            found = answer(board, name, text.strip("-"), numbers)
        except maze3.Error as error:
            found = ["error", error.status]
        assert " ".join(map(word, found)) == wanted, f"line {number}"
        asked += 1
    assert asked > 1000
