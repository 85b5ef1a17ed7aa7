"""Tests of the installed package."""

import copy
import doctest
import gc
import pickle
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import maze3
import numpy as np
import pytest
from dijkstra import dijkstra
from maze3 import Board, CostRule, Edge, End, GoalRule, Mark, Portal, StepKind, Tile
from maze3._library import lib

GRID = [[0, 0, 0, 0, 0], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0], [0, 1, 0, 0, 1], [0, 1, 0, 0, 0]]
TEXT = ".G...\n##..#\n.....\n.#..#\n.#.S."
ARRAY = np.array(GRID)
DTYPES = ["?", "i1", "u1", "i2", ">u2", "i4", ">i4", "u4", "i8", ">i8", "u8", "O"]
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
    page = Path(__file__).parents[3] / "docs/python.md"
    examples = doctest.DocTestParser().get_doctest(
        page.read_text().replace("```", ""), {}, "", None, 0
    )
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 10 and not result.failed


def test_every_constant_of_the_header_has_a_name():
    prefixes = {
        Tile: ("TILE_", ""),
        Edge: ("EDGE_",),
        Portal: ("PORTAL_",),
        GoalRule: ("GOAL_",),
        CostRule: ("COST_",),
        End: ("END_",),
        StepKind: ("STEP_",),
        Mark: ("MARK_",),
    }
    named = {
        f"MAZE3_{p}{m.name}": m.value for kind in prefixes for m in kind for p in prefixes[kind]
    }
    elsewhere = ("OK", "IMPOSSIBLE", "ERR_", "MAX_", "VERSION", "UNREACHABLE")
    for name in dir(lib):
        if name.startswith("MAZE3_") and not name[6:].startswith(elsewhere):
            assert named[name] == getattr(lib, name)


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
        (lambda: Board([[0, 0], [12, 0]]), "not a tile.*12", (1, 0)),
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
    ],
)
def test_errors_name_the_cause_and_the_cell(call, words, cell):
    with pytest.raises(maze3.Error, match=words) as caught:
        call()
    assert pickle.loads(pickle.dumps(caught.value)).cell == cell
    assert cell is None or str(cell[0]) in str(caught.value)


def test_what_is_not_an_integer_is_a_type_error():
    for grid in ([[0, 0.5]], [[0, "1"]], np.zeros((1, 2)), ["00"]):
        with pytest.raises(TypeError, match="integers"):
            maze3.solve(grid, (0, 0), (0, 0))
    with pytest.raises(TypeError):
        copy.copy(Board(TEXT))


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
    assert len(trail) == 100 and trail[-2] == ((0, 0), "r", StepKind.WRAP)
    board.link((0, 2), (0, 50), Portal.STOP)
    assert board.play("r", (0, 1), (0, 50), goal_rule=GoalRule.REST) == (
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


def test_a_search_releases_the_gil():
    """With switching off, this thread runs during the search only if that gives up the GIL."""
    board, events = Board(np.full((1500, 1500), Tile.STOP, np.uint8)), []
    searcher = threading.Thread(
        target=lambda: events.append(board.cost((0, 0), (1499, 1499), cost_rule=CostRule.MOVES))
    )
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        board.cost((0, 0), (0, 1))
        searcher.start()
        while not board._lock._readers and not events:
            searcher.join(0.001)
        events.append("meanwhile")
        searcher.join()
    finally:
        sys.setswitchinterval(interval)
    assert events == ["meanwhile", 2998]


def test_threads_may_load_edit_and_ask_at_once():
    board = Board(np.zeros((2, 2), np.uint8))

    def work(seed):
        rng = random.Random(seed)
        for _ in range(300):
            if seed % 2:
                board.load(np.zeros((rng.randint(2, 300), rng.randint(2, 300)), np.uint8))
                board[1, 1] = Tile.ICE
                board.unlink((0, 1))
            else:
                costs = board.costs_from_start((0, 0), goal_rule=GoalRule.REST)
                assert costs[-1, -1] == sum(costs.shape) - 2
                assert board.route((0, 0), (1, 0)) == ("d", 1)
        gc.collect()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(8)))
