// ---- Several balls ----

public sealed partial class Board
{
    /// <summary>Every ball, in the order of their names. The start is the player 'A'.</summary>
    public Ball[] GetBalls()
    {
        using var board = Handle.Read();
        Check(maze3_board_balls(board, ref Null<Ball>(), 0, out nuint count));
        var balls = new Ball[count];
        Check(maze3_board_balls(board, ref First<Ball>(balls), count, out _));
        foreach (ref var ball in balls.AsSpan()) ball.At = Frame.FromRaw(ball.At);
        return balls;
    }

    /// <summary>Places the ball of that name, or with no name adds one. Returns its name.</summary>
    public char PlaceBall(Cell cell, SymbolRole role, char name = '\0')
    {
        using var board = Handle.Write();
        byte given = 0;
        var status = maze3_board_place_ball(board, Frame.Row(cell.Y), cell.X, role, Solver.Ascii(name), ref given);
        if (status == Status.CellOutside) throw Frame.Error(status, cell);
        Check(status);
        return (char)given;
    }

    /// <summary>Takes a ball out of the level. The others keep their names.</summary>
    public void RemoveBall(char name)
    {
        using var board = Handle.Write();
        var status = maze3_board_remove_ball(board, Solver.Ascii(name));
        if (status != Status.Ok) throw new Maze3Exception(status, $"'{name}'");
    }

    public MoveRule MoveRule
    {
        get { using var board = Handle.Read(); Check(maze3_board_ball_rules(board, out MoveRule rule, out _)); return rule; }
        set { using var board = Handle.Write(); Check(maze3_board_set_ball_rules(board, value, (WinRule)Inherit), value); }
    }

    public WinRule WinRule
    {
        get { using var board = Handle.Read(); Check(maze3_board_ball_rules(board, out _, out WinRule rule)); return rule; }
        set { using var board = Handle.Write(); Check(maze3_board_set_ball_rules(board, (MoveRule)Inherit, value), value); }
    }
}
