using System;
using System.Linq;
using Maze3;
using static Tests;

/// <summary>Bad input names its cause, and changes nothing.</summary>
static class Errors
{
    public static void NarrowNegativeValues()
    {
        using var board = new Board();
        Refuses(Status.BadTile, "(1, 0)", () => board.LoadTiles(new sbyte[] { 0, -16 }, 2, YAxis.Up));
        Refuses(Status.NotInLegend, "(0, 1)", () => board.LoadTiles(new short[,] { { 0, -1 } }, YAxis.Up, new Tile[65536]));
        board.LoadWalls(new sbyte[] { 0, -16 }, 2, YAxis.Up);
        Check(board[1, 0] == Tile.Wall);
    }

    public static void TheLimitOnATrailIgnoresEarlierTrails()
    {
        using var solver = new Solver();
        using var board = new Board();
        board.LoadText("S" + new string('.', 1000), YAxis.Down);
        string Moves(int count) => string.Concat(Enumerable.Repeat("rl", count / 2));
        foreach (int count in new[] { 700, 1000 }) solver.Play(board, Moves(count), out _);
        Refuses(Status.TrailTooLong, "too long", () => solver.Play(board, Moves(1200), out _));
    }

    public static void OneCall()
    {
        Refuses(Status.BadLayout, "25 cells do not make rows of width 4", () => Maze.Solve(Levels.grid, 4, (0, 0), (1, 0)));
        Refuses(Status.StartOutside, "(x, y) = (-1, 0), in a grid 5 wide and 5 high", () => Maze.Solve(Levels.grid, 5, (-1, 0), (1, 0)));
        Refuses(Status.GoalBlocked, "(x, y) = (0, 1)", () => Maze.StopDistance(Levels.grid, 5, (0, 0), (0, 1)));
        Refuses(Status.BufferTooSmall, "needs 4 bytes and has 3", () => Maze.TrySolve(Levels.grid, 5, (3, 4), (1, 0), new byte[3], out _));
    }

    public static void Loads(YAxis axis)
    {
        using var board = new Board();
        board.LoadTiles(new Tile[3, 2], axis);
        Refuses(Status.EmptyGrid, "0 wide and 3 high", () => board.LoadWalls(new int[0, 3], axis));
        Refuses(Status.TooLarge, "40000 wide", () => board.LoadWalls(new byte[40000, 1], axis));
        Refuses(Status.BadLayout, "not Single", () => board.LoadWalls(new float[2, 2], axis));
        Refuses(Status.BadLayout, "start at 0", () => board.LoadWalls((int[,])Array.CreateInstance(typeof(int), new[] { 2, 2 }, new[] { 1, 1 }), axis));
        Refuses(Status.BadTile, "1099511627776 at (x, y) = (1, 0)", () => board.LoadTiles(new[,] { { 0, 0, 0 }, { 1L << 40, 0, 0 } }, axis));
        Refuses(Status.BadTile, "-1 at (x, y) = (2, 1)", () => board.LoadTiles(new[] { 0, 0, 0, 0, 0, -1 }, 3, axis));
        Refuses(Status.BadTile, "14 at index 1 of the legend", () => board.LoadTiles(new int[1, 1], axis, new[] { Tile.Ice, (Tile)14 }));
        Refuses(Status.NotInLegend, "7 at (x, y) = (0, 1)", () => board.LoadTiles(new[,] { { 0, 7 } }, axis, new Tile[2]));
        Refuses(Status.NotInLegend, "0 at", () => board.LoadTiles(new int[1, 1], axis, new Tile[0]));
        Throws<ArgumentNullException>(() => board.LoadWalls<int>(null, axis));
        Throws<ArgumentOutOfRangeException>(() => board.LoadWalls(new int[1, 1], (YAxis)2));
        Check(board.Width == 3 && board.Height == 2 && board[2, 1] == Tile.Ice);
    }

    public static void EditsAndQuestions(YAxis axis)
    {
        using var board = new Board();
        using var solver = new Solver();
        var costs = new Table<uint>();
        Refuses(Status.EmptyGrid, "not loaded", () => solver.Cost(board, new Query((0, 0), (0, 0))));
        board.LoadWalls(new[,] { { 0, 0 }, { 0, 0 }, { 1, 0 } }, axis);
        Refuses(Status.CellOutside, "(x, y) = (0, -1), in a grid 3 wide and 2 high", () => board[0, -1] = Tile.Wall);
        Refuses(Status.CellOutside, "(1, 2)", () => board.Link((0, 0), (1, 2)));
        Refuses(Status.CellOutside, "(3, 0)", () => board.Unlink((3, 0)));
        Refuses(Status.BadTile, "14 at (x, y) = (1, 0)", () => board[1, 0] = (Tile)14);
        Refuses(Status.BadRule, ": 7", () => board.SetEdge((Edge)7));
        Refuses(Status.BadRule, "goal rule 7", () => solver.Cost(board, new Query((0, 0), (1, 1), (GoalRule)7)));
        Refuses(Status.GoalOutside, "(0, 2)", () => solver.Cost(board, new Query((0, 0), new Cell[] { (1, 1), (0, 2) })));
        Refuses(Status.GoalBlocked, "(2, 0)", () => solver.Cost(board, new Query((0, 0), new Cell[] { (1, 1), (2, 0) })));
        Refuses(Status.StartOutside, "(-1, -1)", () => solver.Cost(board, new Query((-1, -1), (1, 1))));
        Refuses(Status.StartOutside, "-2147483648", () => solver.Cost(board, new Query((int.MinValue, int.MinValue), (1, 1))));
        Refuses(Status.GoalBlocked, "(2, 0)", () => solver.CostsToGoal(board, new Query(null, (2, 0)), costs));
        Refuses(Status.BadLetter, "'\u0172' at index 2", () => solver.Play(board, new Query((0, 0), (1, 1)), "rl\u0172"));
        Throws<ArgumentNullException>(() => solver.Cost(null, new Query((0, 0), (1, 1))));

        solver.CostsFromStart(board, new Query((0, 0), (1, 1)), costs);
        Refuses(Status.CellOutside, "(1, 2)", () => _ = costs[1, 2]);
        Refuses(Status.StartBlocked, "(2, 0)", () => solver.CostsFromStart(board, new Query((2, 0), (1, 1)), costs));
        Check(costs.Width == 0 && solver.Cost(board, new Query((0, 0), (1, 1))) == 2);
    }

    public static void WholeLevels(YAxis axis)
    {
        var (board, solver) = (new Board(), new Solver());
        board.LoadText("S.G", axis);
        Check(Throws<LevelTextException>(() => board.LoadText("...\n..?", axis)) is { Line: 2, Column: 3, Status: Status.BadText } error && error.Message.Contains("?"));
        Refuses(Status.StartOutside, "(-1, -1)", () => board.Start = (-1, -1));
        Refuses(Status.GoalOutside, "(3, 0)", () => board.SetGoals((1, 0), (3, 0)));
        Refuses(Status.BadRule, ": 7", () => board.CostRule = (CostRule)7);
        Refuses(Status.EmptyGrid, "-1 wide", () => board.LoadBlank(-1, 3, axis));
        Refuses(Status.BadLetter, "'x'", () => solver.Lap(board, 'x', out _));
        Throws<ArgumentOutOfRangeException>(() => Tile.ArrowUp.Flip((TileFlips)0xa0000000));
        Check(board.ToText() == "S.G\n\ngoal-rule: catch\ncost-rule: cells\n");
        board.Start = null;
        Refuses(Status.NoStart, "start", () => solver.Par(board));
    }
}
