"""Pictures of a board and a route."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ._text import PORTALS, TEXT_LEGEND
from ._types import Cell, Step, StepKind, Tile

_CHARACTERS = {tile: character for character, tile in TEXT_LEGEND.items()}
_COLOURS: dict[int, str] = {Tile.WALL: "#475569", Tile.STOP: "#ecd9a7", Tile.PIT: "#0f172a"}
_GLYPHS: dict[int, str] = {
    Tile.ARROW_DOWN: "↓",
    Tile.ARROW_LEFT: "←",
    Tile.ARROW_RIGHT: "→",
    Tile.ARROW_UP: "↑",
    Tile.MIRROR_SLASH: "/",
    Tile.MIRROR_BACKSLASH: "\\",
}
_SIDES = {
    Tile.NO_EXIT_BOTTOM | Tile.NO_ENTRY_BOTTOM: "m0 1h1",
    Tile.NO_EXIT_LEFT | Tile.NO_ENTRY_LEFT: "v1",
    Tile.NO_EXIT_RIGHT | Tile.NO_ENTRY_RIGHT: "m1 0v1",
    Tile.NO_EXIT_TOP | Tile.NO_ENTRY_TOP: "h1",
}


@dataclass(frozen=True, repr=False)
class Drawing:
    """`str()` gives text, in which * is the route and a letter is where that move begins."""

    tiles: Sequence[Sequence[int]]
    links: Mapping[Cell, Cell]
    start: Cell | None
    goals: Sequence[Cell]
    moves: Sequence[tuple[str, Sequence[Step]]]

    def __repr__(self) -> str:
        rows = [
            [_CHARACTERS.get(tile, _CHARACTERS[tile & Tile.KIND_MASK]) for tile in row]
            for row in self.tiles
        ]
        at = self.start
        for letter, steps in self.moves:
            for cell, mark in [(at, letter), *((step.at, "*") for step in steps)]:
                if cell and rows[cell[0]][cell[1]] in ".*":
                    rows[cell[0]][cell[1]] = mark
            at = steps[-1].at
        for (row, col), label in self._labels().items():
            rows[row][col] = label
        return "\n".join(map("".join, rows))

    def svg(self) -> str:
        rows, cols = len(self.tiles), len(self.tiles[0])
        scale = min(28, 900 / max(rows, cols))
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {cols} {rows}" '
            f'width="{cols * scale:.0f}" height="{rows * scale:.0f}" font-size=".7" '
            'font-family="sans-serif" font-weight="bold" text-anchor="middle">'
        )
        return "\n".join([head, *self._shapes(), "</svg>"])

    _repr_svg_ = svg

    def _labels(self) -> dict[Cell, str]:
        labels: dict[Cell, str] = {}
        pairs = dict.fromkeys(frozenset(link) for link in self.links.items())
        for number, pair in enumerate(pairs):
            labels.update(dict.fromkeys(pair, PORTALS[number % len(PORTALS)]))
        labels.update(dict.fromkeys(self.goals, "G"))
        return {**labels, self.start: "S"} if self.start else labels

    def _shapes(self) -> Iterator[str]:
        yield '<rect width="100%" height="100%" fill="#e0f2fe"/>'
        labels, walls = {}, []
        for y, row in enumerate(self.tiles):
            for x, tile in enumerate(row):
                if colour := _COLOURS.get(tile & Tile.KIND_MASK):
                    yield f'<rect x="{x}" y="{y}" width="1" height="1" fill="{colour}"/>'
                if glyph := _GLYPHS.get(tile & Tile.KIND_MASK):
                    labels[y, x] = glyph
                walls += [f"M{x} {y}{line}" for flags, line in _SIDES.items() if tile & flags]
        yield f'<path d="{"".join(walls)}" stroke="#475569" stroke-width=".14"/>'
        if self.start:
            points = [("M", self.start)] + [
                ("L" if step.how == StepKind.ROLL else "M", step.at)
                for _, steps in self.moves
                for step in steps
            ]
            path = "".join(f"{verb}{x + 0.5} {y + 0.5}" for verb, (y, x) in points)
            yield f'<path d="{path}" fill="none" stroke="#fb923c" stroke-width=".2"/>'
        for (y, x), label in {**labels, **self._labels()}.items():
            yield f'<text x="{x + 0.5}" y="{y + 0.75}" fill="#1e3a8a">{label}</text>'
