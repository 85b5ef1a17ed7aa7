using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Maze3;
using static Tests;

/// <summary>The binding against maze3.h.</summary>
static class Header
{
    static readonly string header = Regex.Replace(File.ReadAllText(Root + "/include/maze3.h"), "//.*", "").Replace("UINT32_MAX", "4294967295");
    static readonly Type native = typeof(Board).Assembly.GetType("Maze3.Native");

    public static void ConstantsMatch()
    {
        var families = new Dictionary<string, Type>
        {
            ["ERR_"] = typeof(Status), ["TILE_"] = typeof(Tile), ["ITEM_"] = typeof(Tile), ["EDGE_"] = typeof(Edge), ["PORTAL_"] = typeof(Portal),
            ["GOAL_"] = typeof(GoalRule), ["COST_"] = typeof(CostRule), ["END_"] = typeof(End), ["STEP_"] = typeof(StepKind), ["MARK_"] = typeof(Mark),
            ["EVENT_"] = typeof(PlayEvents), ["FLIP_"] = typeof(TileFlips), ["ROLE_"] = typeof(SymbolRole), ["DRAW_"] = typeof(DrawLayers),
            ["GAME_"] = typeof(GameStatus), ["DEMAND_"] = typeof(Demands), ["STATE_"] = typeof(GeneratorState),
        };
        var ours = new Dictionary<string, object>
        {
            ["UNREACHABLE"] = Maze.Unreachable, ["DEFAULTWORKLIMIT"] = Solver.DefaultWorkLimit, ["DEFAULTMEMORYLIMIT"] = Solver.DefaultMemoryLimit,
            ["HARDEST"] = LevelRequest.Hardest, ["FILL"] = LevelRequest.Fill, ["SLICE"] = LevelGenerator.Slice,
            ["INHERIT"] = native.GetField("Inherit").GetValue(null),
        };
        foreach (var type in families.Values)
            foreach (string name in Enum.GetNames(type)) ours[type.Name + name.ToUpperInvariant()] = Enum.Parse(type, name);

        foreach (Match constant in Regex.Matches(header, @"#define MAZE3_(?!VERSION|MAX|NOWHERE|DEFAULT_\w*BUDGET)([A-Z]+_)?(\w+) (-?\d+)"))
        {
            var (prefix, rest) = (constant.Groups[1].Value, constant.Groups[2].Value);
            string key = families.TryGetValue(prefix, out var type) ? type.Name + rest : prefix == "NO_" ? "TileNO" + rest : rest is "OK" or "IMPOSSIBLE" ? "Status" + rest : prefix + rest;
            Check(ours.Remove(key.Replace("_", ""), out object value) && Convert.ToInt64(value) == long.Parse(constant.Groups[3].Value), constant.Value);
        }
        Check(ours.Count == 0, string.Join(" ", ours.Keys));
    }

    // Each parameter is a pointer or a number of the right size.
    public static void SignaturesMatch()
    {
        string[] unused = { "maze3_answer_capacity", "maze3_solver_par" };
        var functions = Regex.Matches(header, @"(maze3_\w+)\(([^)]*)\);").Where(function => !unused.Contains(function.Groups[1].Value)).ToList();
        foreach (var function in functions)
        {
            var parameters = native.GetMethod(function.Groups[1].Value)?.GetParameters();
            Check(parameters?.Select(parameter => Size(parameter.ParameterType)).SequenceEqual(Sizes(function.Groups[2].Value, ',')) == true, function.Value);
        }
        Check(functions.Count == native.GetMethods().Count(method => method.Name.StartsWith("maze3_")));
    }

    public static void StructsMatch()
    {
        IEnumerable<int> Fields(string name) => Sizes(Regex.Match(header, $@"struct maze3_{name} {{([^}}]*)}}").Groups[1].Value, ';');
        var structs = new Dictionary<string, Type>
        {
            ["cell"] = typeof(Cell), ["outcome"] = typeof(Outcome), ["step"] = typeof(Step), ["report"] = typeof(Report), ["link"] = typeof(PortalLink),
            ["symbol"] = typeof(LevelSymbol), ["progress"] = typeof(GeneratorProgress), ["grid"] = native.GetNestedType("Grid"),
            ["query"] = native.GetNestedType("RawQuery"), ["piece"] = native.GetNestedType("RawPiece"), ["request"] = native.GetNestedType("RawRequest"),
        };
        foreach (var (name, type) in structs)
        {
            var fields = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic).OrderBy(field => (long)Marshal.OffsetOf(type, field.Name));
            Check(fields.Select(field => Size(field.FieldType)).SequenceEqual(Fields(name)), name);
        }
        Check(Fields("text_error").Sum() == (int)native.GetField("TextErrorSize").GetValue(null));
    }

    static int Size(Type type) => !type.IsValueType ? IntPtr.Size : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

    /// <summary>The size of each item in a list of C declarations. An array is so many items.</summary>
    static IEnumerable<int> Sizes(string list, char separator) =>
        from item in list.Split(separator)
        where item.Trim() is not ("" or "void")
        let length = Regex.Match(item, @"\[(\d+)]")
        from _ in Enumerable.Range(0, length.Success ? int.Parse(length.Groups[1].Value) : 1)
        select Regex.Match(item, @"\*|size_t|ptrdiff_t|uint\d+_t|maze3_(tile|status|cell)\b", RegexOptions.RightToLeft).Value switch
        {
            "*" or "size_t" or "ptrdiff_t" => IntPtr.Size,
            "uint64_t" or "maze3_cell" => 8,
            "uint32_t" or "maze3_status" => 4,
            "maze3_tile" => 2,
            _ => 1,
        };
}
