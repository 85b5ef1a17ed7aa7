using System;
using System.Linq;
using Maze3;
using static Tests;

/// <summary>Levels and questions, in the caller's own coordinates.</summary>
static class Levels
{
    public static readonly int[] grid = { 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0 };

    public static void OneCall()
    {
        Check(Maze.Solve(grid, 5, (3, 4), (1, 0)) == "lul" && Maze.Solve(grid, 5, (3, 4), (0, 3)) == "impossible");
        Check(Maze.StopDistance(grid, 5, (3, 4), (0, 0)) == 7 && Maze.StopDistance(grid, 5, (3, 4), (1, 0)) == null);
        Check(Maze.Solve(new int[50 * 40], 50, (0, 0), (49, 39)) == "dr");
    }

    // The same picture, whichever way Y grows:  S . . o
    //                                           # x . .
    //                                           . . . G
    public static void OwnCoordinates(YAxis axis)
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
        board.LoadTiles(new ushort[] { 0, 1, 2, 3, 4, 5 }, 3, axis);
        Check(board.Width == 3 && board.Height == 2 && board[2, 0] == Tile.Stop && board[0, 1] == Tile.Pit);
    }

    public static void NoGarbage()
    {
        using Board board = new Board(), spare = new Board();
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
            spare.CopyFrom(board);
            solver.Apply(spare, "r", out _, query);
            spare[1, 1] = Tile.Gem;
            Maze.TrySolve(grid, 5, (3, 4), (1, 0), letters, out _);
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
        Check(Garbage() > 0 && Garbage() == 0);
    }

    public static void AWholeLevelReadsBack(YAxis axis)
    {
        var (top, bottom) = axis == YAxis.Up ? (1, 0) : (0, 1);
        using var board = new Board { GoalRule = GoalRule.Rest };
        board.LoadText("S$k1\nL.1G", axis);
        (board.CostRule, board.Keys) = (CostRule.Moves, 2);
        board.SetEdge(Edge.Wrap);
        using var copy = board.Clone();
        board.Start = null;
        board.SetGoals();
        board.CopyFrom(board);
        Check(board.Start == null && board.GetGoals().Length == 0);
        Check(copy.Start == new Cell(0, top) && copy.GetGoals().Single() == (3, bottom) && copy.GetTiles()[0, bottom] == Tile.Lock);
        Check(copy is { GoalRule: GoalRule.Rest, CostRule: CostRule.Moves, Edge: Edge.Wrap, Keys: 2, Gems: 1 });
        var links = copy.GetLinks();
        Check(links.Length == 2 && links[0].From == (3, top) && links[0].To == (2, bottom) && links[0].Portal == Portal.Roll);
    }

    public static void AQueryOverridesOnlyWhatItGives()
    {
        var (board, solver) = (new Board { GoalRule = GoalRule.Rest, CostRule = CostRule.Moves }, new Solver());
        board.LoadText("S.G.", YAxis.Up);
        Check(solver.Par(board) == null && solver.Cost(board, new Query(goalRule: GoalRule.Catch)) == 1);
        Check(solver.Cost(board, new Query(null, (3, 0))) == 1 && solver.Cost(board, new Query((2, 0))) == 0);
        Refuses(Status.NoGoal, "goal", () => solver.Cost(board, new Query(null, new Cell[0])));
    }

    public static void TextAndFlips()
    {
        var (board, solver) = (new Board(), new Solver());
        board.LoadText("\ufeff@ é🏁█\r\n\r\n", YAxis.Up, new LevelSymbol('@', Tile.Ice, SymbolRole.Start), new LevelSymbol(' ', Tile.Ice),
            new LevelSymbol('é', Tile.Gem), new LevelSymbol(0x1f3c1, Tile.Stop, SymbolRole.Goal), new LevelSymbol('█', Tile.Wall));
        Check(board is { Width: 5, Gems: 1 } && board[3, 0] == Tile.Stop && board[4, 0] == Tile.Wall && solver.Par(board) == 3);
        board.LoadText("S.o..G\n##v###\n#...##", YAxis.Up);
        Check(solver.Draw(board, layers: DrawLayers.Route | DrawLayers.SoftLocks) == "S*o**G\n##v###\n#!!!##\n" && solver.Draw(board, layers: DrawLayers.SoftLocks) == "S.o..G\n##v###\n#!!!##\n");
        Check((Tile.ArrowRight | Tile.Gem).Flip(TileFlips.Diagonal | TileFlips.Horizontal) == (Tile.ArrowDown | Tile.Gem));
    }

    public static void LongRoutesAndTrails()
    {
        var (board, solver) = (new Board(), new Solver());
        board.LoadText($"S{new string('o', 999)}G", YAxis.Up);
        Check(solver.TryRoute(board, out var route, out uint cost) && cost == 1000 && route.ToString() == new string('r', 1000));
        // The first try does not fit, and must leave the gem to the second.
        board.LoadText($"S${new string('.', 999)}", YAxis.Up);
        board.SetGoals((1000, 0));
        Check(solver.Apply(board, "r", out var trail).End == End.Goal && trail.Length == 1000 && trail[0].Events == PlayEvents.Gem && board.Gems == 0);
    }

    public static void TheLimit()
    {
        var (board, solver) = (new Board(), new Solver());
        board.LoadText("S.$.#.$.\n$.#..$.#\n.$..$..$\n#.$.#.$.", YAxis.Up);
        uint? par = solver.Par(board);
        solver.SetLimit(work: 1);
        Refuses(Status.LimitReached, "limit", () => solver.Par(board));
        solver.SetLimit();
        Check(solver.Par(board) == par);
    }
}
