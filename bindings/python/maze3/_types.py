"""Opens pickles of format 1, which look for every class here. Nothing else imports it."""

from collections import namedtuple

from ._numbers import *  # noqa: F403
from ._numbers import Event
from ._results import Lap, Link, Progress, Report, Route  # noqa: F401


class _Events:
    """They kept their events beside the tuple."""

    _events = 0
    events = property(lambda self: Event(self._events))


class Step(_Events, namedtuple("Step", "at heading how")): ...


class Outcome(_Events, namedtuple("Outcome", "at moves cells end heading")): ...
