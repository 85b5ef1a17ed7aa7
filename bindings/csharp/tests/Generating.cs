using System;
using System.Linq;
using Maze3;
using static Tests;

/// <summary>The generator, in one call and in slices.</summary>
static class Generating
{
    public static void SlicesGiveTheLevelOfOneCall(YAxis axis)
    {
        var request = new LevelRequest(12, 9, axis, par: 14)
        {
            Seed = 5, Pieces = { [Tile.Stop] = 2, [Tile.Gem] = 2, [Tile.Wall] = 15 },
            PortalPairs = 1, Portal = Portal.Stop, Edge = Edge.Wrap, GoalRule = GoalRule.Rest,
        };
        request.KeepBare.AddRange(Enumerable.Range(0, 12).Select(x => new Cell(x, 1)));
        using Board board = LevelGenerator.Generate(request), sliced = new Board();
        using var generator = new LevelGenerator(request);
        Refuses(Status.NoLevel, "level", () => generator.GetLevel(sliced));
        int slices = 1;
        while (generator.Run(1000).State == GeneratorState.Searching) slices++;
        Check(slices > 1 && generator.Run(0) is { State: GeneratorState.Found, Par: 14, Unmet: 0 });
        Check(generator.GetLevel(sliced) && sliced.ToText() == board.ToText() && sliced.Start == board.Start);

        var tiles = board.GetTiles().Cast<Tile>().ToArray();
        Check(new Solver().Analyze(board) is { Cost: 14, OptimalRoutes: 1, SoftLocks: 0 });
        Check(board is { Width: 12, Gems: 2, Edge: Edge.Wrap, GoalRule: GoalRule.Rest } && board.GetLinks()[1].Portal == Portal.Stop);
        Check(tiles.Count(tile => tile == Tile.Stop) == 2 && tiles.Count(tile => tile == Tile.Wall) == 15);
        Check(request.KeepBare.All(cell => board[cell.X, cell.Y] == Tile.Ice));
        request.Seed++;
        Check(LevelGenerator.Generate(request).ToText() != board.ToText());
    }

    public static void ATemplateAndAPaintedMaze(YAxis axis)
    {
        using var room = new Board();
        room.LoadText("S.....\n......\n..x...\n......\n.....G", axis);
        using var board = LevelGenerator.Generate(new LevelRequest(room, 5) { MaxPar = 6 });
        Check(board.Start == room.Start && board.GetGoals().SequenceEqual(room.GetGoals()) && board[2, 2] == Tile.Pit && new Solver().Par(board) is 5 or 6);
        room.Dispose();
        Throws<ObjectDisposedException>(() => new LevelGenerator(new LevelRequest(room, 5)));
        using var maze = LevelGenerator.Generate(new LevelRequest(4, 4, axis, LevelRequest.Hardest)
        {
            Budget = 20000000, Pieces = { [Tile.Gem] = LevelRequest.Fill }, LastGemWins = true, Demands = 0,
        });
        Check(maze.GetGoals().Length == 0 && maze.Gems > 10 && new Solver().Par(maze) > 4);
    }

    public static void RequestsThatCannotBeMet()
    {
        var error = Throws<UnmetRequestException>(() => LevelGenerator.Generate(new LevelRequest(5, 5, YAxis.Up, 18) { Budget = 1000000 }));
        Check(error.Unmet.HasFlag(Demands.Par) && error.Message.Contains($"has par {new Solver().Par(error.Nearest)},") && error.Message.Contains("too short"));
        Refuses(Status.NoLevel, "board budget", () => LevelGenerator.Generate(new LevelRequest(5, 5, YAxis.Up, 5) { Helpers = 1, BoardBudget = 1, Budget = 100000 }));
        Refuses(Status.BadRequest, "pieces", () => new LevelGenerator(new LevelRequest(5, 5, YAxis.Up, 3) { Pieces = { [Tile.Stop] = 99 } }));
        Refuses(Status.CellOutside, "(5, 0)", () => new LevelGenerator(new LevelRequest(5, 5, YAxis.Up, 3) { KeepBare = { (5, 0) } }));
    }
}
