"""What earlier releases pickled."""

import pickle
from pathlib import Path

import pytest
from maze3 import Board, CostRule, Demand, End, Event, GoalRule, Portal, State, StepKind

STORED = Path(__file__).parents[3] / "tests/stored"


@pytest.fixture
def stored():
    return pickle.loads((STORED / "python-1.pickle").read_bytes())


def test_a_game_in_progress(stored):
    board = stored["played"]
    assert board.to_text() == Board((STORED / "level-text-2.txt").read_text()).to_text()
    assert (board.start, board.keys, board.route()) == ((0, 4), 3, None)
    assert stored["plain"].par() == 2


def test_the_rules_that_outlast_a_load_and_the_limits(stored):
    board = stored["with_own_rules"]
    assert (board.goal_rule, board.cost_rule) == (GoalRule.REST, CostRule.CELLS)
    assert (board.work_limit, board.memory_limit, board.name) == (12345, 67890, "first")
    board.load("S.G")
    assert (board.goal_rule, board.cost_rule) == (GoalRule.CATCH, CostRule.MOVES)


def test_results_and_errors(stored):
    route, outcome, lap, link = (stored[name] for name in ("route", "outcome", "lap", "link"))
    assert (route.letters, route.cost) == ("rd", 4)
    assert (outcome.at, outcome.moves, outcome.cells) == ((0, 3), 1, 3)
    assert (outcome.end, outcome.heading, outcome.events) == (End.REST, "r", Event.GEM | Event.KEY)
    assert [step.events for step in stored["trail"]] == [0, Event.KEY, Event.GEM]
    assert ([step.how for step in lap.steps], lap.loop_start) == ([StepKind.ROLL, StepKind.WRAP], 0)
    assert (link.entrance, link.exit, link.portal) == ((4, 4), (2, 6), Portal.ROLL)
    assert (stored["progress"].state, stored["progress"].unmet) == (State.SEARCHING, Demand.PAR)
    assert (stored["error"].status, stored["error"].cell) == (-7, (1, 0))
    assert (stored["text_error"].line, stored["text_error"].column) == (1, 2)
