"""Arguments, results and errors, in the installed package."""

import doctest
import pickle
import random
from pathlib import Path
from xml.etree import ElementTree

import maze3
import numpy as np
import pytest
from dijkstra import dijkstra
from maze3 import Board, CostRule, Edge, End, GoalRule, Mark, Portal, StepKind, Tile

ROOT = Path(__file__).parents[3]
GRID = [[0, 0, 0, 0, 0], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0], [0, 1, 0, 0, 1], [0, 1, 0, 0, 0]]
TEXT = ".G...\n##..#\n.....\n.#..#\n.#.S."
ARRAY = np.array(GRID)
DTYPES = ["?", "i1", "u1", "i2", ">u2", "i4", ">i4", "u4", "i8", ">i8", "u8", "O", "f2", ">f8"]
LAYOUTS = {
    "packed": lambda a: a,
    "column-major": np.asfortranarray,
    "reversed": lambda a: a[::-1, ::-1].copy()[::-1, ::-1],
    "spaced": lambda a: a.repeat(2, 0).repeat(3, 1)[::2, ::3],
    "misaligned": lambda a: (
        a
        if a.dtype == object
        else np.frombuffer(b"\0" + a.tobytes(), a.dtype, offset=1).reshape(a.shape)
    ),
}


def tiles(board):
    return [[board[row, col] for col in range(board.shape[1])] for row in range(board.shape[0])]


def test_the_manual():
    page = ROOT / "docs/python.md"
    examples = doctest.DocTestParser().get_doctest(
        page.read_text("utf-8").replace("```", ""), {}, "", None, 0
    )
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 10 and not result.failed


def test_the_version_is_the_crates():
    assert f'version = "{maze3.__version__}"' in (ROOT / "Cargo.toml").read_text("utf-8")


def test_random_grids_against_dijkstra():
    rng = random.Random(1)
    for _ in range(300):
        rows, cols = rng.randint(1, 40), rng.randint(1, 40)
        grid = [[int(rng.random() < 0.2) for _ in range(cols)] for _ in range(rows)]
        ball, hole = ((rng.randrange(rows), rng.randrange(cols)) for _ in range(2))
        grid[ball[0]][ball[1]] = grid[hole[0]][hole[1]] = 0
        assert maze3.solve(grid, ball, hole) == dijkstra(grid, ball, hole)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", DTYPES)
def test_any_array(dtype, layout):
    array = LAYOUTS[layout](ARRAY.astype(dtype))
    assert maze3.solve(array, (4, 3), (0, 1)) == "lul"
    assert maze3.stop_distance(array, np.array([4, 3]), [0, 0]) == 7
    assert tiles(Board(array)) == tiles(Board.from_walls(array)) == GRID
    assert tiles(Board(array, [Tile.STOP, Tile.PIT])) == (ARRAY + 2).tolist()
    assert tiles(Board(array, {0: Tile.STOP, 1: Tile.PIT})) == (ARRAY + 2).tolist()


def test_broadcast_arrays():
    row = np.broadcast_to(np.array([0, 0, 1, 0], np.int32), (3, 4))
    assert maze3.solve(row, (0, 0), (2, 1)) == "dr"
    assert tiles(Board(row)) == row.tolist()
    for call in (Board, lambda grid: maze3.solve(grid, (0, 0), (0, 1))):
        with pytest.raises(maze3.Error, match="too large"):
            call(np.broadcast_to(np.int8(0), (2**20, 2**20)))


@pytest.mark.parametrize(
    "wall", [256, -1, 2**32, 2**63, -(2**63), 2**200, np.True_, np.uint64(2**40)]
)
def test_values_are_never_truncated(wall):
    for grid in ([[0, wall, 0]], np.array([[0, wall, 0]], object)):
        assert not maze3.can_stop(grid, (0, 0), (0, 2))
        assert Board.from_walls(grid)[0, 1] == Tile.WALL


@pytest.mark.parametrize(
    ("call", "words", "cell"),
    [
        (lambda: maze3.solve(GRID, (1, 0), (0, 0)), "start is on a wall", (1, 0)),
        (lambda: maze3.solve(GRID, (-1, 0), (0, 0)), "start is outside", (-1, 0)),
        (lambda: maze3.solve(GRID, (0, 0), (0, 2**64)), "goal is outside", (0, 2**64)),
        (lambda: maze3.solve([[0, 0], [0]], (0, 0), (0, 1)), "row 1 is ragged", (1, 1)),
        (lambda: maze3.solve([], (0, 0), (0, 1)), "empty", None),
        (lambda: maze3.solve([0, 0], (0, 0), (0, 1)), "list of rows", None),
        (lambda: maze3.solve(np.zeros(3, int), (0, 0), (0, 1)), "2 dimensions", None),
        (lambda: Board([[0, 0], [14, 0]]), "not a tile.*14", (1, 0)),
        (lambda: Board(np.array([[0, -16]], np.int8)), "not a tile.*-16", (0, 1)),
        (lambda: Board([[0, 2**80]]), "not a tile", (0, 1)),
        (lambda: Board(np.array([[0, -1]], np.int8), [0] * 256), "legend: -1", (0, 1)),
        (lambda: Board([[0]], []), "legend: 0", (0, 0)),
        (lambda: Board([[0]], [0, 65536]), "65536 at entry 1", None),
        (lambda: Board("S.\n.?"), r"unknown character '\?'", (1, 1)),
        (lambda: Board("S.\n.S"), "second start", (1, 1)),
        (lambda: Board("S1G"), "no partner", (0, 1)),
        (lambda: Board(TEXT).route(goals=[(0, 0), (1, 1)]), "goal is on a wall", (1, 1)),
        (lambda: Board(TEXT).analyze(goals=[(0, 0), (5, 1)]), "goal is outside", (5, 1)),
        (lambda: Board(TEXT).costs_to_goal([]), "no goal", None),
        (lambda: Board(TEXT).cost(goal_rule=CostRule.MOVES), "rule", None),
        (lambda: Board(TEXT).play("lé"), "'é' at index 1", None),
        (lambda: Board(TEXT).link((0, 0), (0, 9)), "outside the board", (0, 9)),
        (lambda: Board(TEXT).__setitem__((2, 2), 2**16), "not a tile", (2, 2)),
        (lambda: Board(TEXT)[2**32, 0], "outside the board", (2**32, 0)),
        (lambda: Board(TEXT).route((1, 7)), r"shape is \(5, 5\).*\(row, col\)", (1, 7)),
        (lambda: Board(TEXT).route((2**32 - 1,) * 2), "start is outside", (2**32 - 1,) * 2),
        (lambda: Board(TEXT).cost(goals=[(0, 0), (0, -2), (-3, 0)]), "goal is outside", (0, -2)),
        (lambda: Board(GRID).costs_to_goal([(0, 0), (1, 1)]), "goal is on a wall", (1, 1)),
        (lambda: Board(TEXT).apply("l", (1, 0)), "start is on a wall", (1, 0)),
        (lambda: Board(GRID, start=(5, 0)), "outside", (5, 0)),
        (lambda: Board(GRID, goals=[(0, 0), (0, -1)]), "outside", (0, -1)),
        (lambda: Board(GRID).route(goals=(0, 0)), "no start", None),
        (lambda: Board(np.zeros((2, 3, 4))), r"2 dimensions.*\(2, 3, 4\)", None),
        (lambda: Board(np.ma.array(GRID, mask=GRID)), "masked", (1, 0)),
        (lambda: maze3.solve(np.ma.array(GRID, mask=GRID), (0, 0), (0, 1)), "masked", (1, 0)),
        (lambda: Board(np.ma.masked_equal([list(".#")], "#")), "masked", (0, 1)),
        (lambda: Board([[0, 7], [5, 0]], {0: 0, 7: 1}), "legend: 5", (1, 0)),
        (lambda: Board([[0, 7]], {0: 0, 7: 15}), "15 at entry 7", None),
        (lambda: Board("S?", {"?": 15}), r"15 at entry '\?'", None),
        (lambda: Board([["S", "..", "G"]]), "one character", (0, 1)),
        (lambda: Board(["S.", "G"]), "ragged", (1, 1)),
        (lambda: Board([[0] * 2**15] * 2**15), "too large", None),
        (lambda: Board.blank(0, 3), "empty", None),
        (lambda: Board.blank(-1, 3), "`rows`.*not -1", None),
        (lambda: Board(TEXT, keys=2**32), "`keys`", None),
        (lambda: Board(TEXT, edge=Tile.GATE), "`Edge`", None),
        (lambda: Board(TEXT).cost(cost_rule="steps"), "cells or moves, not 'steps'", None),
        (lambda: Board(GRID).draw(cost_rule=GoalRule.REST), "`CostRule`", None),
        (lambda: Board(TEXT).lap("ll"), "one of the letters", None),
        (lambda: Board("S$G").costs_from_start(), "no cost tables", None),
        (lambda: maze3.flip(Tile.ICE, 8), "`Flip`", None),
    ],
)
def test_errors_name_the_cause_and_the_cell(call, words, cell):
    with pytest.raises(maze3.Error, match=words) as caught:
        call()
    assert pickle.loads(pickle.dumps(caught.value)).cell == cell
    assert cell is None or str(cell[0]) in str(caught.value)


def test_what_is_not_an_integer_is_a_type_error():
    for grid in ([[0, 0.5]], [[0, "1"]], np.full((1, 2), np.nan), ["00"], None):
        with pytest.raises(TypeError, match="integers"):
            maze3.solve(grid, (0, 0), (0, 0))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Board(Path("cave.txt")), "not a path.*read_text"),
        (lambda: Board(b"S.G"), "not bytes.*decode"),
        (lambda: Board(np.array([[0, 1.5]])), r"1.5 at cell \(0, 1\)"),
        (lambda: Board(list(np.ma.array(GRID, mask=GRID))), r"masked at cell \(1, 0\)"),
        (lambda: Board(["S.", [0, 0]]), "row 1"),
        (lambda: Board(GRID, {"0": Tile.ICE}), "maps integers"),
        (lambda: Board(GRID, {Tile.ICE, Tile.PIT}), "no order"),
        (lambda: Board(TEXT, {"ab": Tile.ICE}), "single characters"),
        (lambda: Board(TEXT, [Tile.ICE]), "maps characters"),
        (lambda: Board(TEXT, {"?": "#"}), "a tile is"),
        (lambda: Board(TEXT, goal=(0, 0)), "'goal'"),
        (lambda: Board(TEXT).route(rule="rest"), "'rule'"),
        (lambda: Board(TEXT).costs_to_goal(start=(0, 0)), "'start'"),
        (lambda: Board(TEXT).route((0, 0, 0)), r"\(row, col\), not \(0, 0, 0\)"),
        (lambda: Board(TEXT).route((0.0, 0)), "pair of integers"),
        (lambda: Board(TEXT).route({2, 0}), "pair of integers"),
        (lambda: Board(TEXT).route(goals={2, 0}), "pair of integers"),
        (lambda: Board(TEXT).route(goals=np.eye(2, dtype=bool)), "mask.*argwhere"),
        (lambda: Board(TEXT).route(goals=np.where(np.eye(2))), "ambiguous.*argwhere"),
        (lambda: Board(TEXT).route(goals=np.where(np.eye(3))), "argwhere"),
        (lambda: Board(TEXT).play(["l"]), "moves are a string"),
        (lambda: Board(TEXT)[0], "pair of integers"),
    ],
)
def test_type_errors_name_the_cause(call, words):
    with pytest.raises(TypeError, match=words):
        call()


def test_every_form_of_goals():
    board, cells = Board(np.zeros((4, 4))), [(0, 1), (3, 2)]
    for goals in (cells, tuple(cells), set(cells), iter(cells), np.array(cells), [0, 1]):
        assert board.route((0, 0), goals) == ("r", 1)
    assert board.route(np.zeros(2, int), (np.int8(0), np.uint64(1))) == ("r", 1)


def test_input_that_has_one_meaning():
    assert tiles(Board([[0, 7, -1.0]], {-1: Tile.PIT, 0: Tile.ICE, 7: Tile.WALL})) == [[0, 1, 3]]
    assert tiles(Board(np.ma.array(GRID))) == tiles(Board(tuple(map(bytes, GRID)))) == GRID
    board = Board(TEXT)
    assert board.route(cost_rule="moves") == board.route(cost_rule=CostRule.MOVES) != board.route()
    assert Board(TEXT, edge="wrap").edge is Edge.WRAP


def test_a_refused_load_leaves_the_board():
    board = Board(TEXT, edge=Edge.FALL)
    with pytest.raises(maze3.Error):
        board.load([[15]])
    assert (tiles(board), board.edge, board.start) == (GRID, Edge.FALL, (4, 3))


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.split(),
        TEXT.splitlines(True),
        "\ufeff" + TEXT.replace("\n", " \r\n") + "\r\n\r\n",
        "\n" + TEXT,
        TEXT.replace("\n", "\r"),
        list(map(list, TEXT.split())),
        np.array(list(map(list, TEXT.split()))),
        np.array(TEXT.split()),
    ],
)
def test_text_however_it_was_saved(text):
    board = Board(text)
    assert (tiles(board), board.start, board.goals) == (GRID, (4, 3), ((0, 1),))


def test_a_legend_may_take_over_spaces_and_digits():
    assert tiles(Board(["1  ", " 1 "], {" ": Tile.ICE, "1": Tile.WALL})) == [[1, 0, 0], [0, 1, 0]]


def test_edits_play_and_trails():
    board = Board([[0] * 100], edge=Edge.WRAP)
    assert board.play("r", (0, 0)).end == End.ENDLESS
    board[0, 1] = Tile.STOP | Tile.NO_EXIT_TOP
    trail = board.trail("r", (0, 1))
    assert len(trail) == 100 and trail[-2] == ((0, 0), "r", StepKind.WRAP, 0, "A")
    board.link((0, 2), (0, 50), Portal.STOP)
    assert board.play("r", (0, 1), (0, 50), goal_rule=GoalRule.REST)[:5] == (
        (0, 50),
        1,
        1,
        End.GOAL,
        "r",
    )
    board.unlink((0, 2))
    assert board.cost((0, 1), (0, 50), goal_rule=GoalRule.REST) is None
    assert (
        board.analyze((0, 1), (0, 50), goal_rule=GoalRule.REST).marks[0, 1]
        == Mark.POSITION | Mark.SOFT_LOCK
    )


def test_pictures():
    board = Board("S.1#x\n##|#o\n.1.>G")
    assert str(board) == "S*1#x\n##|#o\n.1*>G"
    paths = ElementTree.fromstring(board._repr_svg_()).findall("{*}path")
    assert paths[-1].get("d") == "M0.5 0.5L1.5 0.5L2.5 0.5M1.5 2.5L2.5 2.5L3.5 2.5L4.5 2.5"
    assert str(Board(GRID)) == TEXT.replace("S", ".").replace("G", ".")
