"""The header's numbers, layouts and functions in each language, as lines of text."""

import re
import textwrap
from collections.abc import Iterator
from html import escape

from header import CODE, CONSTANTS, FAMILIES, FUNCTIONS, SINGLES, STRUCTS, Variable, camel, pascal

Lines = Iterator[str]


def cpp() -> Lines:
    # Xlib has macros called BadRequest and None.
    renamed = {
        "StepKind": "How",
        "ERR_BAD_REQUEST": "InvalidRequest",
        "ROLE_NONE": "Plain",
        "SYMMETRY_NONE": "Any",
        "STEP_ROLL": "Rolled",
        "STEP_WRAP": "Wrapped",
        "STEP_PORTAL": "Teleported",
    }
    for family in FAMILIES:
        name = renamed.get(family.name, family.name)
        # These name the values of plain integers, as in `marks[cell] & Mark::SoftLock`.
        is_plain = family.is_bits or family.prefix in ("STEP", "STATE")
        kind = "enum class [[nodiscard]]" if family.prefix == "ERR" else "enum class"
        yield f"// {family.doc}"
        # Each has a namespace, since two can have a value with the same name.
        space = f"{family.prefix.lower()}_values"
        yield f"{f'namespace {space} {{ enum' if is_plain else kind} {name} : {family.type} {{"
        for member in family.members:
            if (full := family.full_name(member)) != "TILE_KIND_MASK":
                yield f"    {renamed.get(full, pascal(member.name))} = MAZE3_{full},"
        yield f"}}; }}\nusing {space}::{name};\n" if is_plain else "};\n"


CSHARP_TYPES = {
    **{"int": "int", "int32_t": "int", "uint32_t": "uint", "uint64_t": "ulong", "void": "void"},
    **{"char": "byte", "uint8_t": "byte", "uint16_t": "ushort"},
    **{"size_t": "nuint", "ptrdiff_t": "nint", "status": "Status", "tile": "Tile", "cell": "Cell"},
    "Part": "AnalysisParts",
    **{"Event": "PlayEvents", "Flip": "TileFlips", "Draw": "DrawLayers", "Demand": "Demands"},
    **{"Role": "SymbolRole", "State": "GeneratorState"},
}
CSHARP_PUBLIC_STRUCTS = {
    **{"outcome": "Outcome", "step": "Step", "report": "Report", "link": "PortalLink"},
    **{"symbol": "LevelSymbol", "progress": "GeneratorProgress", "ball": "Ball"},
}
# C has plain integers where C# has enums, so the end of a name says which.
CSHARP_TYPES_BY_NAME = {
    **{"row": "int", "col": "int", "rows": "int", "cols": "int", "character": "int"},
    **{"edge": "Edge", "edge_rule": "Edge", "portal_rule": "Portal", "goal_rule": "GoalRule"},
    **{"cost_rule": "CostRule", "game_status": "GameStatus", "end": "End", "how": "StepKind"},
    **{"move_rule": "MoveRule", "win_rule": "WinRule"},
    **{"role": "SymbolRole", "state": "GeneratorState", "marks": "Mark", "events": "PlayEvents"},
    **{"parts": "AnalysisParts", "symmetry": "Symmetry"},
    **{"flips": "TileFlips", "layers": "DrawLayers", "demands": "Demands", "unmet": "Demands"},
}


def csharp_type(variable: Variable) -> str:
    for ending, name in CSHARP_TYPES_BY_NAME.items():
        if variable.type.startswith("uint") and f"_{variable.name}".endswith(f"_{ending}"):
            return name
    return (CSHARP_TYPES | CSHARP_PUBLIC_STRUCTS).get(variable.type, f"Raw{pascal(variable.type)}")


def csharp_parameter(it: Variable) -> str:
    if it.type in ("board", "solver", "generator"):
        return f"IntPtr @{it.name}"
    is_single = it.type == "size_t" or (it.name.startswith("out") and it.type != "char")
    passing = "" if not it.is_pointer else "in " if it.is_const else "out " if is_single else "ref "
    return f"{passing}{'IntPtr' if it.type == 'void' else csharp_type(it)} @{it.name}"


def csharp_summary(doc: str, indent: str = "") -> Lines:
    if doc:
        yield f"{indent}/// <summary>{escape(doc, quote=False)}</summary>"


def csharp_field(it: Variable, is_public: bool) -> str:
    name, kind = pascal(it.name).replace("PortalRule", "Portal"), csharp_type(it)
    if it.length:
        form, kind = ("TStr", "string") if it.type == "char" else ("Array", f"{kind}[]")
        return (
            f"[MarshalAs(UnmanagedType.ByVal{form}, SizeConst = {it.length})] public {kind} {name};"
        )
    if not is_public:
        return f"public {'nint' if it.is_pointer or kind == 'nuint' else kind} {name};"
    if it.type == "char":
        return f"public char {name} => (char){it.name};\n    readonly byte {it.name};"
    # The binding turns a cell into the caller's coordinates in place.
    if it.type == "cell":
        return f"public Cell {name} {{ get; internal set; }}"
    return f"public readonly {kind} {name};"


def csharp() -> Lines:
    for family in FAMILIES:
        name, base = CSHARP_TYPES.get(family.name, family.name), CSHARP_TYPES[family.type]
        yield from csharp_summary(family.doc)
        yield f"{'[Flags] ' * family.is_bits}public enum {name} : {base}\n{{"
        for member in family.members:
            yield from csharp_summary(member.doc, "    ")
            yield f"    {pascal(member.name)} = {member.value},"
        yield "}\n"
    for struct in STRUCTS:
        if struct.name == "cell":
            continue
        public = CSHARP_PUBLIC_STRUCTS.get(struct.name)
        is_fixed = all(field.type != "cell" for field in struct.variables)
        access = f"public {'readonly ' * is_fixed}" if public else ""
        yield from csharp_summary(struct.doc)
        yield f"{access}partial struct {public or 'Raw' + pascal(struct.name)}\n{{"
        for field in struct.variables:
            yield from csharp_summary(field.doc, "    ")
            yield f"    {csharp_field(field, bool(public))}"
        yield "}\n"
    yield "static partial class Native\n{"
    for constant in SINGLES:
        yield f"    public const uint {pascal(constant.name)} = {constant.value};"
    for function in FUNCTIONS:
        assert function.result
        result = "IntPtr" if function.result.is_pointer else csharp_type(function.result)
        parameters = ", ".join(map(csharp_parameter, function.variables))
        yield "\n    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]"
        yield f"    public static extern {result} maze3_{function.name}({parameters});"
    yield "}"


def lua() -> Lines:
    declarations = re.sub(r'extern "C" \{|\n\}\s*$', "", CODE)
    yield "local DECLARATIONS = [["
    yield re.sub(r"\n\s*\n", "\n", re.sub(r",\n +", ", ", declarations)).strip()
    yield "]]\n\n-- Rules and endings are strings in this module. These are their numbers in C."
    yield "local numbers = {"
    for name, members in [*((it.prefix, it.members) for it in FAMILIES), ("single", SINGLES)]:
        yield f'  ["{name.lower()}"] = {{'
        yield from (f"    {member.name.lower()} = {member.value}," for member in members)
        yield "  },"
    yield "}"


def typescript() -> Lines:
    yield from (f"export const {it.name} = {it.value};" for it in CONSTANTS)
    for family in FAMILIES:
        yield f"\n/** {family.doc} */"
        if family.name == "Status":
            yield "export const ERRORS = {"
            yield from (f'  "{it.value}": "{it.name}",' for it in family.members if it.value < 0)
            yield "} as const;"
        elif family.name in ("Tile", "Mark"):
            yield f"export const {family.name} = {{"
            for member in family.members:
                yield f"  /** {member.doc} */\n  {pascal(member.name)}: {member.value},"
            yield "} as const;"
        else:
            words = ", ".join(f'"{camel(member.name)}"' for member in family.members)
            yield f"export const {family.prefix}_WORDS = [{words}] as const;"

    # The size and the alignment of each type in WebAssembly.
    sizes = {"char": 1, "uint8_t": 1, "tile": 2, "uint32_t": 4, "uint64_t": 8}
    sizes |= dict.fromkeys(("size_t", "ptrdiff_t", "pointer"), 4)
    layouts = {name: (size, size) for name, size in sizes.items()}
    for struct in STRUCTS:
        yield f"\n/** The offsets in a maze3_{struct.name}, in bytes. */"
        yield f"export const {pascal(struct.name)} = {{"
        end, greatest = 0, 1
        for field in struct.variables:
            size, alignment = layouts["pointer" if field.is_pointer else field.type]
            end += -end % alignment
            yield f"  {camel(field.name)}: {end},"
            end, greatest = end + size * (field.length or 1), max(greatest, alignment)
        layouts[struct.name] = (end + -end % greatest, greatest)
        yield f"  SIZE: {layouts[struct.name][0]},\n}} as const;"

    yield "\nexport interface Functions {"
    for function in FUNCTIONS:
        parameters = (
            f"{it.name}: {'bigint' if it.type == 'uint64_t' and not it.is_pointer else 'number'}"
            for it in function.variables
        )
        yield f"  {function.name}({', '.join(parameters)}): number;"
    yield "}"


def python() -> Lines:
    yield '"""The numbers of the C header."""\n\nfrom enum import Enum, IntEnum, IntFlag\n'
    for constant in [*SINGLES, *(it for it in CONSTANTS if it.name.startswith("ERR_"))]:
        yield f"{constant.name}: int = {constant.value}"
    for family in FAMILIES:
        if family.name in ("Status", "Draw"):
            continue
        # A legend holds tiles and roles, so a role must not pass for a number.
        base = "Enum" if family.name == "Role" else "IntFlag" if family.is_bits else "IntEnum"
        yield f'\n\nclass {family.name}({base}):\n    """{family.doc}"""\n'
        yield from (f"    {it.name} = {it.value}" for it in family.members)


def godot() -> Lines:
    yield textwrap.dedent("""\
        //! The class `Maze3` and its constants, written out so that the editor's help shows them.

        mod functions;

        use godot::prelude::*;

        /// The constants of maze3, a solver for sliding-ball mazes, and its last error.
        ///
        /// Begin with [Maze3Board]. A method of maze3 that fails prints the cause, changes
        /// nothing, and returns an [enum @GlobalScope.Error], [constant UNKNOWN], `null` or an
        /// empty value.
        ///
        /// A tile is one of the `TILE_` kinds, joined by `|` with any side and item flags.
        #[derive(GodotClass)]
        #[class(no_init, base = Object)]
        pub struct Maze3;

        #[godot_api]
        impl Maze3 {""")
    unused = "ERR_|OK|IMPOSSIBLE|ROLE_[NSG]|FLIP_|MAX_|DEFAULT_|NOWHERE|INHERIT|UNREACHABLE"
    for name, value, doc in [
        ("UNREACHABLE", -1, "The cost where there is no route."),
        ("UNKNOWN", -2, "The result of a method that failed. See [method get_last_error]."),
        *((it.name, it.value, it.doc) for it in CONSTANTS if not re.match(unused, it.name)),
    ]:
        yield "    /// " + re.sub(r"MAZE3_(\w+)", r"[constant \1]", doc)
        yield f"    #[constant]\n    pub const {name}: i64 = {value};"
    yield "}"
