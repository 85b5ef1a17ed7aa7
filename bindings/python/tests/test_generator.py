"""Every option of the generator reaches the library."""

import pickle
import random

import maze3
import numpy as np
import pytest
from maze3 import Board, CostRule, Demand, Edge, Generator, GoalRule, Portal, State, Tile, generate


def test_a_level_meets_its_request():
    board = generate(
        (10, 12),
        12,
        max_par=14,
        seed=3,
        pieces={Tile.WALL: 14, Tile.STOP: 2, Tile.GEM: 2},
        portal_pairs=1,
        portal="stop",
        edge="wrap",
        goal_rule="rest",
        demands=Demand.ONE_ROUTE | Demand.NO_SOFT_LOCKS,
        keep_bare=[(0, col) for col in range(12)],
    )
    report, tiles = board.analyze(), board.tiles()
    assert 12 <= report.cost <= 14 and (report.optimal_routes, report.soft_locks) == (1, 0)
    assert [np.sum(tiles == tile) for tile in (Tile.WALL, Tile.STOP, Tile.GEM)] == [14, 2, 2]
    assert tiles.shape == (10, 12) and not tiles[0].any()
    assert [link.portal for link in board.links()] == [Portal.STOP] * 2
    assert (board.edge, board.goal_rule) == (Edge.WRAP, GoalRule.REST)
    assert board.cost_rule == CostRule.MOVES


def test_templates_painting_and_the_hardest():
    room = Board(["S....o", "......", "......", ".....G"])
    board = generate(room, 16, seed=1, cost_rule="cells")
    assert (board.start, board.goals, board[0, 5]) == ((0, 0), ((3, 5),), Tile.STOP)
    assert board.cost(cost_rule="cells") == 16 and room.tiles().sum() == Tile.STOP
    pieces = {Tile.WALL: 6, Tile.GEM: "fill"}
    board = generate((4, 5), 4, max_par=99, seed=1, pieces=pieces, last_gem_wins=True)
    assert board.gems >= 13 and not board.goals and board.par() >= 4
    assert generate((8, 8), "hardest", max_par=12, seed=1).par() >= 12


def test_a_seed_gives_one_level_however_it_is_sliced():
    pieces = {Tile.STOP: 2, Tile.WALL: 12}
    generator, slices = Generator((10, 10), 20, pieces=pieces), 0
    assert generator.level() is None and generator.run(0).work == 0
    while generator.run(1000).state == State.SEARCHING:
        slices += 1
    again = generate((10, 10), 20, seed=generator.seed, pieces=dict(reversed(pieces.items())))
    assert slices > 1 and generator.level().to_text() == again.to_text()


def test_without_a_seed_it_follows_random():
    random.seed(1)
    first, second = (generate((8, 8), 8).to_text() for _ in range(2))
    random.seed(1)
    assert generate((8, 8), 8).to_text() == first != second


def test_a_miss_is_an_error_with_the_nearest_level():
    with pytest.raises(maze3.NotFoundError, match="misses PAR") as caught:
        generate((6, 6), 30, seed=1, budget=10**6)
    error = pickle.loads(pickle.dumps(caught.value))
    assert "too short" in str(error)
    assert error.nearest.par() == error.progress.par < 30
    assert (error.progress.state, error.progress.budget) == (State.GAVE_UP, 10**6)


@pytest.mark.parametrize(
    ("shape", "par", "options", "kind", "words"),
    [
        ((3, 3), 2, {"pieces": {Tile.WALL: 50}}, maze3.Error, "cell"),
        ((3, 3), 2, {"pieces": {15: 1}}, maze3.Error, "not a tile"),
        ((3, 3), 2, {"pieces": [Tile.WALL]}, TypeError, "maps tiles"),
        ((3, 3), 2, {"pieces": {Tile.GEM: 2**32 - 1}}, maze3.Error, "count"),
        ((3, 3), 2, {"walls": 1}, TypeError, "'walls'"),
        ((3, 3), 2, {"seed": -1}, maze3.Error, "`seed`"),
        ((3, 3), 2, {"demands": 64}, maze3.Error, "a demand is not known"),
        ((3, 3), "easy", {}, TypeError, "'hardest'"),
        ((-3, 3), 2, {}, maze3.Error, "`rows`"),
        (3, 2, {}, TypeError, r"\(rows, cols\)"),
    ],
)
def test_a_bad_request_names_its_cause(shape, par, options, kind, words):
    with pytest.raises(kind, match=words):
        generate(shape, par, **options)
