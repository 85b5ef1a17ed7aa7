"""Reads include/maze3.h, as cbindgen writes it, and says which of its numbers belong together."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEXT = (ROOT / "include/maze3.h").read_text("utf-8").replace("UINT32_MAX", str(2**32 - 1))
CODE = re.sub(r" *//.*|^#.*|MAZE3_MUST_USE ?", "", TEXT, flags=re.MULTILINE)
COMMENT = r"((?: *//.*\n)*)"


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    doc: str


@dataclass(frozen=True)
class Variable:
    """A field or a parameter. `length` is 0 unless it is an array."""

    name: str
    type: str
    is_const: bool
    is_pointer: bool
    length: int
    doc: str


@dataclass(frozen=True)
class Declaration:
    """A struct and its fields, or a function and its parameters."""

    name: str
    variables: list[Variable]
    doc: str = ""
    result: Variable | None = None


@dataclass(frozen=True)
class Family:
    """The constants with one prefix, which most languages make an enum of."""

    prefix: str
    name: str
    type: str
    doc: str
    is_bits: bool = False

    @property
    def members(self) -> list[Constant]:
        """Without their prefix."""
        pattern = {"TILE": "TILE_|ITEM_|(?=NO_E)", "ERR": "ERR_|(?=OK$|IMPOSSIBLE$)"}
        return [
            Constant(constant.name[prefix.end() :], constant.value, constant.doc)
            for constant in CONSTANTS
            if (prefix := re.match(pattern.get(self.prefix, self.prefix + "_"), constant.name))
        ]

    def full_name(self, member: Constant) -> str:
        names = (f"{self.prefix}_{member.name}", f"ITEM_{member.name}", member.name)
        return next(name for name in names if any(it.name == name for it in CONSTANTS))


def sentence(comment: str) -> str:
    """A comment on one line, without the title of its section."""
    lines = (line.strip().removeprefix("//").strip() for line in comment.splitlines())
    return " ".join(line for line in lines if line and not line.startswith("----"))


def variable(text: str, comment: str = "") -> Variable:
    found = re.fullmatch(r"(const )?(?:struct )?(\w+) (\**)(\w*)(?:\[(\d+)\])?", text.lstrip())
    assert found, f"cannot read the declaration '{text}'"
    const, base, stars, name, length = found.groups()
    base = "void" if stars == "**" else base.removeprefix("maze3_")
    is_const = bool(const) and stars == "*"
    return Variable(name, base, is_const, bool(stars), int(length or 0), sentence(comment))


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def camel(name: str) -> str:
    return name[0].lower() + pascal(name)[1:]


CONSTANTS = [
    Constant(name, int(value), sentence(comment))
    for comment, name, value in re.findall(COMMENT + r"#define MAZE3_(\w+) (-?\d+)\n", TEXT)
    if not name.startswith("VERSION")
]

STRUCTS = [
    Declaration(
        name,
        [variable(field, above) for above, field in re.findall(COMMENT + r"(.*);\n", body)],
        sentence(comment),
    )
    for comment, name, body in re.findall(COMMENT + r"typedef struct maze3_(\w+) \{\n([^}]*)", TEXT)
]

FUNCTIONS = [
    Declaration(
        name, [variable(it) for it in listed.split(",") if it != "void"], result=variable(result)
    )
    for result, name, listed in re.findall(r"(.+[ *])maze3_(\w+)\(([^)]*)\);", CODE)
]

FAMILIES = [
    Family("ERR", "Status", "int32_t", "0 and 1 are answers. Every error is negative."),
    Family("TILE", "Tile", "uint16_t", "One kind, combined by | with any side flags and items."),
    Family("EDGE", "Edge", "uint32_t", "What happens to a ball at the edge of the board."),
    Family("PORTAL", "Portal", "uint32_t", "What a ball does when it comes out of a portal."),
    Family("GOAL", "GoalRule", "uint32_t", "How the ball must get to a goal."),
    Family("COST", "CostRule", "uint32_t", "What a cost counts."),
    Family("MOVE", "MoveRule", "uint32_t", "What a move rolls, where there are several balls."),
    Family("WIN", "WinRule", "uint32_t", "Which of several players must reach a goal."),
    Family("GAME", "GameStatus", "uint32_t", "Whether applied moves have won or lost the game."),
    Family("END", "End", "uint32_t", "Why play ended."),
    Family("STEP", "StepKind", "uint8_t", "How the ball got to a step of its trail."),
    Family("ROLE", "Role", "uint8_t", "What a ball is, or a character of text beside its tile."),
    Family("STATE", "State", "uint32_t", "Whether a generator has finished, and how."),
    Family("SYMMETRY", "Symmetry", "uint32_t", "How the walls of a generated level are symmetric."),
    Family("PART", "Part", "uint32_t", "What to find in an analysis.", True),
    Family("MARK", "Mark", "uint8_t", "What an analysis says of a cell.", True),
    Family("EVENT", "Event", "uint8_t", "What a step changed.", True),
    Family("FLIP", "Flip", "uint32_t", "How a map editor has flipped a tile.", True),
    Family("DRAW", "Draw", "uint32_t", "What a picture shows beside the level.", True),
    Family("DEMAND", "Demand", "uint32_t", "What a generated level must have.", True),
]

_in_families = {family.full_name(member) for family in FAMILIES for member in family.members}
SINGLES = [constant for constant in CONSTANTS if constant.name not in _in_families]
