// Tests Maze3.cs against the library and against its header, whose path is the argument.
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Maze3;

string header = Regex.Replace(File.ReadAllText(args[0]), "//.*", "");
int[] grid = { 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0 };
Action[] tests = { ConstantsMatch, SignaturesMatch, OneCall, () => OwnCoordinates(YAxis.Down), () => OwnCoordinates(YAxis.Up), Errors, NoGarbage };
foreach (var test in tests) test();
Console.WriteLine($"{tests.Length} passed, 0 failed");

void Check(bool passed, [CallerArgumentExpression("passed")] string what = "")
{
    if (!passed) throw new Exception($"failed: {what}");
}

void Refuses(Status status, Action call)
{
    try { call(); }
    catch (Maze3Exception error) when (error.Status == status && error.Message.Length > 10) { return; }
    Check(false, $"expected {status}");
}

void ConstantsMatch()
{
    var kinds = new Dictionary<string, Type>
    {
        ["ERR"] = typeof(Status), ["TILE"] = typeof(Tile), ["EDGE"] = typeof(Edge), ["PORTAL"] = typeof(Portal), ["GOAL"] = typeof(GoalRule),
        ["COST"] = typeof(CostRule), ["END"] = typeof(End), ["STEP"] = typeof(StepKind), ["MARK"] = typeof(Mark),
    };
    var constants = Regex.Matches(header, @"#define MAZE3_(?!VERSION|MAX)(\w+) (-?\d+)");
    foreach (Match constant in constants)
    {
        string[] words = constant.Groups[1].Value.Split('_');
        var (type, name) = kinds.TryGetValue(words[0], out var kind) ? (kind, words[1..]) : (words[0] == "NO" ? typeof(Tile) : typeof(Status), words);
        Check(Convert.ToInt64(Enum.Parse(type, string.Concat(name), true)) == long.Parse(constant.Groups[2].Value), constant.Value);
    }
    Check(constants.Count == kinds.Values.Sum(type => Enum.GetNames(type).Length));
}

// Each parameter is a pointer or a number of the right size, and each struct has the right fields.
void SignaturesMatch()
{
    var native = typeof(Board).Assembly.GetType("Maze3.Native");
    const BindingFlags fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
    int SizeInC(string declaration) => Regex.Match(declaration, @"\*|size_t|ptrdiff_t|uint\d+_t|char|maze3_(tile|status|cell)\b", RegexOptions.RightToLeft).Value switch
    {
        "*" or "size_t" or "ptrdiff_t" => IntPtr.Size,
        "uint64_t" or "maze3_cell" => 8,
        "uint32_t" or "maze3_status" => 4,
        "maze3_tile" => 2,
        _ => 1,
    };
    int SizeInCSharp(Type type) => !type.IsValueType ? IntPtr.Size : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);
    IEnumerable<int> Sizes(string list, char separator) => list.Split(separator).Where(item => item.Trim() is not ("" or "void")).Select(SizeInC);

    string[] unused = { "maze3_version", "maze3_answer_capacity", "maze3_board_size" };
    var functions = Regex.Matches(header, @"(maze3_\w+)\(([^)]*)\);").Where(function => !unused.Contains(function.Groups[1].Value)).ToList();
    foreach (var function in functions)
    {
        var parameters = native.GetMethod(function.Groups[1].Value).GetParameters();
        Check(parameters.Select(parameter => SizeInCSharp(parameter.ParameterType)).SequenceEqual(Sizes(function.Groups[2].Value, ',')), function.Value);
    }
    Check(functions.Count == native.GetMethods().Count(method => method.Name.StartsWith("maze3_")));
    foreach (var type in new[] { typeof(Cell), typeof(Outcome), typeof(Step), typeof(Report), native.GetNestedType("Grid"), native.GetNestedType("Query") })
    {
        string body = Regex.Match(header, $@"struct maze3_{type.Name.ToLower()} {{([^}}]*)}}").Groups[1].Value;
        Check(type.GetFields(fields).OrderBy(field => Marshal.OffsetOf(type, field.Name)).Select(field => SizeInCSharp(field.FieldType)).SequenceEqual(Sizes(body, ';')), type.Name);
    }
}

void OneCall()
{
    Check(Maze.Solve(grid, 5, (3, 4), (1, 0)) == "lul" && Maze.Solve(grid, 5, (3, 4), (0, 3)) == "impossible");
    Check(Maze.StopDistance(grid, 5, (3, 4), (0, 0)) == 7 && Maze.StopDistance(grid, 5, (3, 4), (1, 0)) == null);
    Check(Maze.Solve(new int[50 * 40], 50, (0, 0), (49, 39)) == "dr");
}

// The same picture, whichever way Y grows:  S . . o
//                                           # x . .
//                                           . . . G
void OwnCoordinates(YAxis axis)
{
    Cell At(int x, int fromTop) => (x, axis == YAxis.Up ? 2 - fromTop : fromTop);
    var tiles = new byte[4, 3];
    foreach (var (cell, number) in new[] { (At(0, 1), 1), (At(1, 1), 2), (At(3, 0), 3) }) tiles[cell.X, cell.Y] = (byte)number;
    using var board = new Board();
    using var solver = new Solver();
    board.LoadTiles(tiles, axis, new[] { Tile.Ice, Tile.Wall, Tile.Pit, Tile.Stop });
    Check(board.Width == 4 && board.Height == 3 && board[3, At(3, 0).Y] == Tile.Stop);
    var query = new Query(At(0, 0), At(3, 2));
    Check(solver.TryRoute(board, query, out var route, out uint cost) && route.ToString() == "rd" && cost == 5);

    var (costs, hints, marks) = (new Table<uint>(), new Table<byte>(), new Table<Mark>());
    solver.CostsFromStart(board, query, costs);
    Check(costs[At(3, 1)] == 4 && costs[At(0, 2)] == 8 && costs[At(1, 1)] == Maze.Unreachable);
    solver.CostsToGoal(board, query, costs, hints);
    Check(costs[At(3, 0)] == 2 && hints[At(3, 0)] == 'd' && hints[At(0, 2)] == 'r');
    var report = solver.Analyze(board, query, marks);
    Check(report is { OptimalRoutes: 1, Cost: 5, Positions: 3, SoftLocks: 0 } && marks[At(0, 0)] == (Mark.Position | Mark.Optimal));

    board.Link(At(1, 0), At(1, 2));
    var outcome = solver.Play(board, query, "r", out var trail);
    Check(outcome is { End: End.Goal, Moves: 1, Cells: 3, Heading: 'r' } && outcome.At == At(3, 2));
    Check(trail.Length == 4 && trail[1].At == At(1, 2) && trail[1] is { How: StepKind.Portal, Heading: 'r' });
    board.Unlink(At(1, 0));
    solver.Play(board, query, string.Concat(Enumerable.Repeat("rl", 50)), out trail);
    Check(trail.Length == 300 && trail[^1].At == At(0, 0));
    Check(solver.Cost(board, new Query(At(0, 0), new[] { At(0, 2), At(3, 2) }, GoalRule.Rest, CostRule.Moves)) == 2);
    board.SetEdge(Edge.Fall);
    board[3, At(3, 0).Y] = Tile.Ice;
    Check(solver.Cost(board, query) == null && solver.Play(board, query, "r").End == End.Fell);
    board.LoadWalls(new[,] { { false, true, true } }, axis);
    Check(board[0, 0] == Tile.Ice && board[0, 2] == Tile.Wall);
}

void Errors()
{
    var (board, solver) = (new Board(), new Solver());
    Refuses(Status.EmptyGrid, () => solver.Cost(board, new Query((0, 0), (0, 0))));
    Refuses(Status.EmptyGrid, () => board.LoadWalls(new int[0, 3], YAxis.Up));
    Refuses(Status.BadLayout, () => board.LoadWalls(new float[2, 2], YAxis.Up));
    Refuses(Status.BadLayout, () => Maze.Solve(grid, 4, (0, 0), (1, 0)));
    Refuses(Status.StartOutside, () => Maze.Solve(grid, 5, (-1, 0), (1, 0)));
    Refuses(Status.BufferTooSmall, () => Maze.TrySolve(grid, 5, (3, 4), (1, 0), new byte[3], out _));
    board.LoadTiles(new Tile[2, 2], YAxis.Up);
    Refuses(Status.BadTile, () => board.LoadTiles(new[,] { { 1L << 40 } }, YAxis.Down));
    Refuses(Status.NotInLegend, () => board.LoadTiles(new int[1, 1], YAxis.Down, new Tile[0]));
    Refuses(Status.GoalOutside, () => solver.Cost(board, new Query((0, 0), (0, 2))));
    Refuses(Status.BadLetter, () => solver.Play(board, new Query((0, 0), (1, 1)), "\u0172"));
    Refuses(Status.CellOutside, () => board[0, -1] = Tile.Wall);
    Check(board.Height == 2 && solver.Cost(board, new Query((0, 0), (1, 1))) == 2);
    board.Dispose();
    try { solver.Cost(board, new Query((0, 0), (1, 1))); Check(false, "used after Dispose"); }
    catch (ObjectDisposedException) { }
}

void NoGarbage()
{
    using var board = new Board();
    using var solver = new Solver();
    var (tiles, costs, hints, marks, letters) = (new int[30, 30], new Table<uint>(), new Table<byte>(), new Table<Mark>(), new byte[25]);
    long Garbage()
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        var query = new Query((0, 0), (29, 29));
        board.LoadWalls(tiles, YAxis.Up);
        solver.TryRoute(board, query, out var route, out _);
        solver.Play(board, query, route, out _);
        solver.CostsFromStart(board, query, costs);
        solver.CostsToGoal(board, query, costs, hints);
        solver.Analyze(board, query, marks);
        solver.Cost(board, query);
        Maze.TrySolve(grid, 5, (3, 4), (1, 0), letters, out _);
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
    Check(Garbage() > 0 && Garbage() == 0);
}
