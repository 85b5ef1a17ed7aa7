"""Whole levels: their state, copies, text and pictures, and the boards that change."""

import copy
import pickle
import random
import weakref
from xml.etree import ElementTree

import maze3
import numpy as np
import pytest
from maze3 import Board, CostRule, Edge, End, Event, Flip, GoalRule, Portal, Role, StepKind, Tile


class Named(Board):
    def __init__(self, name):
        super().__init__("S.$.G", edge=Edge.WRAP, keys=2, cost_rule="moves")
        self.name = name


def state(board):
    rules = board.edge, board.goal_rule, board.cost_rule, board.work_limit, board.memory_limit
    return board.tiles().tolist(), board.links(), board.start, board.goals, board.keys, rules


@pytest.mark.parametrize(
    "clone", [Board.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_is_whole_and_its_own(clone):
    board = Named("cave")
    board.link((0, 1), (0, 3), "stop")
    board.work_limit, board.memory_limit = 10**6, 10**7
    before, twin = state(board), clone(board)
    assert (type(twin), twin.name, state(twin)) == (Named, "cave", before)
    assert twin.links() == [((0, 1), (0, 3), Portal.STOP)]
    twin[0, 2], twin.work_limit = Tile.WALL, 1
    assert state(board) == before
    twin = clone(board)
    board.load([[0]])
    assert state(twin) == before


def test_a_board_is_an_ordinary_object():
    board = Board("S.G")
    board.itself, reference = None, weakref.ref(board)
    assert {board: 1}[board] == 1
    del board
    assert reference() is None


def test_a_load_keeps_the_rules_and_keywords_override_the_text():
    board = Board("S.G.\n\nedge: fall\ngoal-rule: rest\nkeys: 3", cost_rule="moves", keys=1)
    assert (board.edge, board.keys, board.par()) == (Edge.FALL, 1, None)
    assert board.cost(goal_rule="catch") == 1
    board.load_walls([[0, 0]])
    assert (board.edge, board.start, board.goals, board.keys) == (Edge.WALL, None, (), 0)
    assert (board.goal_rule, board.cost_rule) == (GoalRule.CATCH, CostRule.MOVES)
    board.load("S.G\n\ncost-rule: cells")
    board = pickle.loads(pickle.dumps(board))
    assert board.par() == 2
    board.load("S.G")
    assert board.par() == 1


def test_a_legend_may_name_the_start_and_goals():
    board = Board("🙂·*@", {"🙂": Role.START, "·": 0, "*": (Tile.STOP, Role.GOAL), "@": Role.GOAL})
    assert (board.start, board.goals, board[0, 2]) == ((0, 0), ((0, 2), (0, 3)), Tile.STOP)
    assert maze3.TEXT_LEGEND["$"] == Tile.GEM and maze3.TEXT_LEGEND["%"] == Tile.CRACK


@pytest.mark.parametrize(
    ("text", "line", "column", "cell"),
    [("\nS.\n.?", 3, 2, (1, 1)), ("S.\n\nedge: round", 3, 7, None), ("S\ud800", 1, 2, None)],
)
def test_bad_text_gives_its_place_and_leaves_the_level(text, line, column, cell):
    board = Named("cave")
    with pytest.raises(maze3.TextError, match=f"line {line}") as caught:
        board.load(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column, error.cell) == (line, column, cell)
    assert state(board) == state(Named("cave"))


def test_steps_and_outcomes_have_their_events():
    board = Board("S$kL=%G")
    *_, step = trail = board.trail("r")
    assert [step.events for step in trail] == [1, 2, 4, 0, Event.CLOSE, Event.COLLAPSE]
    assert step == ((0, 6), "r", StepKind.ROLL, Event.COLLAPSE, "A")
    assert pickle.loads(pickle.dumps(step)).events == Event.COLLAPSE
    assert board.apply("r") == ((0, 6), 1, 6, End.GOAL, "r", ~Event(0), "A")
    assert board.tiles().tolist() == [[0, 0, 0, 0, Tile.WALL, Tile.PIT, 0]]


def test_the_limit_is_each_boards_own():
    rng = random.Random(1)
    board = Board([[rng.choice([0] * 5 + [1, Tile.GEM]) for _ in range(8)] for _ in range(8)])
    board[0, 0], board.start = Tile.ICE, (0, 0)
    report, limited = board.analyze()[:4], board.copy()
    for name in ("work_limit", "memory_limit"):
        setattr(limited, name, 10)
        with pytest.raises(maze3.LimitError, match=name):
            limited.analyze()
        assert str(limited) and limited._repr_svg_()
        setattr(limited, name, getattr(board, name))
        assert board.analyze()[:4] == limited.analyze()[:4] == report


def test_a_trail_past_the_limit_is_refused():
    board = Board.blank(1, 30000, start=(0, 0))
    assert board.play("rl" * 500).cells == 29999000
    with pytest.raises(maze3.Error, match="trail"):
        board.trail("rl" * 500)


def test_flips():
    quarter_turn = Flip.DIAGONAL | Flip.HORIZONTAL
    assert maze3.flip(Tile.ARROW_RIGHT, quarter_turn) is Tile.ARROW_DOWN
    assert maze3.flip(Tile.NO_EXIT_TOP | Tile.GEM, Flip.VERTICAL) == Tile.NO_EXIT_BOTTOM | Tile.GEM


def test_any_board_can_be_shown():
    board = Board("S.G")
    board[0, 2] = Tile.WALL
    board.start = [0, 0]
    assert str(board).startswith("S.") and ElementTree.fromstring(board._repr_svg_()) is not None
    board.start = None
    assert str(board).startswith("..") and ElementTree.fromstring(board._repr_svg_()) is not None


def test_a_drawing_is_of_the_board_as_it_was():
    board = Board("S.G")
    drawing = board.draw(goals=(0, 1))
    board.load("#")
    assert str(drawing) == "SG."


def test_each_tile_has_its_own_picture():
    tiles = [*range(Tile.CRACK + 1), Tile.GEM, Tile.KEY, Tile.GEM | Tile.ARROW_UP]
    assert len({Board([[tile]]).draw().svg() for tile in tiles}) == len(tiles)
    board = Board("S.>G\n.#..\n.###")
    assert "<circle" not in board.draw(soft_locks=True).svg()
    board[1, 0] = Tile.ARROW_DOWN
    assert board.draw(soft_locks=True).svg().count("<circle") == 1
    assert str(board.draw(soft_locks=True)) != str(board)


def test_boards_are_equal_if_their_levels_and_statuses_are():
    board = Board("S.$")
    assert board == board.copy() and board != "S.$"
    board.apply("r")
    assert board != Board("..S")


@pytest.mark.filterwarnings("error")
def test_rows_of_bytes_and_of_numpy_bools():
    for call in Board, Board.from_walls:
        with pytest.raises(TypeError, match="text in bytes"):
            call([b"000", b"010"])
    for board in (
        Board([b"01"], {ord("0"): Tile.ICE, ord("1"): Tile.WALL}),
        Board([b"01"], [Tile.ICE] * 49 + [Tile.WALL]),
        Board([b"\0\1"]),
        Board([[np.False_, np.True_]]),
    ):
        assert board.tiles().tolist() == [[0, 1]]
