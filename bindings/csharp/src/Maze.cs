// ---- One call on a grid of walls ----

/// <summary>The Maze I, II and III, on packed rows in which 0 is open. X is the column and Y the row.</summary>
public static class Maze
{
    public const uint Unreachable = Native.Unreachable;

    /// <summary>The Maze III: the route, such as "lul", or "impossible".</summary>
    public static string Solve(ReadOnlySpan<int> grid, int width, Cell ball, Cell hole)
    {
        int capacity = Math.Max(grid.Length, 11);
        Span<byte> letters = capacity <= 1024 ? stackalloc byte[capacity] : new byte[capacity];
        return TrySolve(grid, width, ball, hole, letters, out int length) ? Encoding.ASCII.GetString(letters.Slice(0, length)) : "impossible";
    }

    /// <summary>As Solve, without garbage. The buffer needs the grid's length, and at least 11.</summary>
    public static bool TrySolve(ReadOnlySpan<int> grid, int width, Cell ball, Cell hole, Span<byte> letters, out int length)
    {
        var status = maze3_solve(
            in MemoryMarshal.GetReference(grid), (nuint)Frame.Packed(grid.Length, width, YAxis.Down).Height, (nuint)width, (nuint)ball.Y, (nuint)ball.X, (nuint)hole.Y, (nuint)hole.X,
            ref First(letters), (nuint)letters.Length, out nuint written);
        length = status == Status.Ok ? (int)written : 0;
        return status == Status.BufferTooSmall
            ? throw new Maze3Exception(status, $"it needs {written + 1} bytes and has {letters.Length}")
            : Solved(status, grid.Length, width, ball, hole);
    }

    /// <summary>The Maze II: the fewest cells rolled to rest on the goal. Null answers The Maze I.</summary>
    public static uint? StopDistance(ReadOnlySpan<int> grid, int width, Cell ball, Cell goal)
    {
        var status = maze3_stop_distance(
            in MemoryMarshal.GetReference(grid), (nuint)Frame.Packed(grid.Length, width, YAxis.Down).Height, (nuint)width, (nuint)ball.Y, (nuint)ball.X, (nuint)goal.Y, (nuint)goal.X, out uint cells);
        return Solved(status, grid.Length, width, ball, goal) ? cells : (uint?)null;
    }

    static bool Solved(Status status, int cells, int width, Cell ball, Cell goal) => status switch
    {
        >= Status.Ok => status == Status.Ok,
        Status.StartOutside or Status.StartBlocked => throw Frame.Packed(cells, width, YAxis.Down).Error(status, ball),
        Status.GoalOutside or Status.GoalBlocked => throw Frame.Packed(cells, width, YAxis.Down).Error(status, goal),
        _ => throw Frame.Packed(cells, width, YAxis.Down).Error(status),
    };
}
