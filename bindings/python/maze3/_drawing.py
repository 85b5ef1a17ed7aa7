"""Pictures of a board and a route."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from ._errors import Error
from ._native import Level
from ._numbers import Mark, Role, StepKind, Tile
from ._results import Cell

_COLOURS: dict[int, str] = {
    Tile.WALL: "#475569",
    Tile.STOP: "#ecd9a7",
    Tile.PIT: "#0f172a",
    Tile.LOCK: "#f59e0b",
    Tile.GATE: "#cbd5e1",
    Tile.CRACK: "#bae6fd",
}
_GLYPHS: dict[int, str] = {
    Tile.ARROW_DOWN: "↓",
    Tile.ARROW_LEFT: "←",
    Tile.ARROW_RIGHT: "→",
    Tile.ARROW_UP: "↑",
    Tile.MIRROR_SLASH: "/",
    Tile.MIRROR_BACKSLASH: "\\",
}
# Each figure is a path from its cell's top left corner, and the colour of its line.
_FIGURES: dict[int, tuple[str, str]] = {
    Tile.LOCK: ("m.3 .47h.4v.3h-.4zm.08 0v-.12a.12 .12 0 0 1 .24 0v.12", "#451a03"),
    Tile.GATE: ("m.15 .35h.7m-.7 .3h.7m-.55-.5v.7m.4-.7v.7", "#475569"),
    Tile.CRACK: ("m.15 .15l.3 .3l-.1 .4m.1-.4l.25 .05l.15-.3m-.15 .3l.12 .33", "#0369a1"),
}
_ITEMS: dict[int, tuple[str, str]] = {
    Tile.GEM: ("m.5 .28l.2 .22l-.2 .22l-.2-.22z", "#c026d3"),
    Tile.KEY: ("m.42 .5a.13 .13 0 1 1 0-.01h.42v.17m-.16-.17v.13", "#b45309"),
}
_SIDES = {
    Tile.NO_EXIT_BOTTOM | Tile.NO_ENTRY_BOTTOM: "m0 1h1",
    Tile.NO_EXIT_LEFT | Tile.NO_ENTRY_LEFT: "v1",
    Tile.NO_EXIT_RIGHT | Tile.NO_ENTRY_RIGHT: "m1 0v1",
    Tile.NO_EXIT_TOP | Tile.NO_ENTRY_TOP: "h1",
}


class Drawing:
    """`str()` gives text, in which * is the route and a letter is where that move begins."""

    def __init__(self, level: Level, soft_locks: bool) -> None:
        """Use `Board.draw`."""
        self._level, self._soft_locks = level, bool(soft_locks)

    def __repr__(self) -> str:
        return self._level._picture(self._soft_locks)

    def svg(self) -> str:
        """The picture as an SVG document."""
        rows, cols = self._level.shape
        scale = min(28, 900 / max(rows, cols))
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {cols} {rows}" '
            f'width="{cols * scale:.0f}" height="{rows * scale:.0f}" font-size=".7" '
            'font-family="sans-serif" font-weight="bold" text-anchor="middle">'
        )
        return "\n".join([head, *self._shapes(), "</svg>"])

    _repr_svg_ = svg

    def _shapes(self) -> Iterator[str]:
        yield '<rect width="100%" height="100%" fill="#e0f2fe"/>'
        glyphs, walls, figures = {}, [], []
        for y, row in enumerate(self._level.tiles().tolist()):
            for x, tile in enumerate(row):
                kind = tile & Tile.KIND_MASK
                if kind in _COLOURS:
                    yield f'<rect x="{x}" y="{y}" width="1" height="1" fill="{_COLOURS[kind]}"/>'
                if kind in _GLYPHS:
                    glyphs[y, x] = _GLYPHS[kind]
                if kind in _FIGURES:
                    figures.append((x, y, *_FIGURES[kind]))
                figures += [(x, y, *figure) for item, figure in _ITEMS.items() if tile & item]
                walls += [f"M{x} {y}{line}" for flags, line in _SIDES.items() if tile & flags]
        yield f'<path d="{"".join(walls)}" stroke="#475569" stroke-width=".14"/>'
        # Like the text, it leaves out what the level cannot give, as when it has no start.
        with suppress(Error):
            yield from self._answers()
        for x, y, path, colour in figures:
            yield f'<path d="M{x} {y}{path}" fill="none" stroke="{colour}" stroke-width=".08"/>'
        for (y, x), label in {**glyphs, **self._labels()}.items():
            yield f'<text x="{x + 0.5}" y="{y + 0.75}" fill="#1e3a8a">{label}</text>'

    def _answers(self) -> Iterator[str]:
        level = self._level
        if level.start and (route := level.route()):
            cells = {ball.name: ball.at for ball in level.balls()}
            points: list[tuple[str, Cell]] = []
            for step in level.trail(route.letters):
                if step.how == StepKind.ROLL:
                    if points[-1:] != [("L", cells[step.ball])]:
                        points.append(("M", cells[step.ball]))
                    points.append(("L", step.at))
                cells[step.ball] = step.at
            path = "".join(f"{verb}{x + 0.5} {y + 0.5}" for verb, (y, x) in points)
            yield f'<path d="{path}" fill="none" stroke="#fb923c" stroke-width=".2"/>'
        if self._soft_locks:
            for y, x in np.argwhere(level.analyze().marks & Mark.SOFT_LOCK).tolist():
                yield f'<circle cx="{x + 0.5}" cy="{y + 0.5}" r=".3" fill="#ef4444" opacity=".6"/>'

    def _labels(self) -> dict[Cell, str]:
        labels: dict[Cell, str] = {}
        pairs = dict.fromkeys(frozenset(link[:2]) for link in self._level.links())
        for number, pair in enumerate(pairs):
            labels.update(dict.fromkeys(pair, str(number % 9 + 1)))
        labels.update(dict.fromkeys(self._level.goals, "G"))
        balls = self._level.balls()
        for name, cell, role in balls:
            if role != Role.HOME:
                labels[cell] = name if len(balls) > 1 else "S"
        return labels
