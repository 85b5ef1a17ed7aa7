// ---- Reading and editing a board ----

/// <summary>A level. Many threads may read one; changing it meanwhile throws InvalidOperationException.</summary>
public sealed partial class Board : IDisposable
{
    internal readonly Handle Handle = new Handle(nameof(Board), maze3_board_new(), maze3_board_free);
    internal Frame Frame;

    public int Width => Frame.Width;
    public int Height => Frame.Height;
    public void Dispose() => Handle.Dispose();

    public Tile this[int x, int y]
    {
        get
        {
            using var board = Handle.Read();
            var status = maze3_board_get(board, Frame.Row(y), x, out Tile tile);
            return status == Status.Ok ? tile : throw Frame.Error(status, (x, y));
        }
        set
        {
            // No try block, which would keep this from being inlined: nothing here throws.
            var board = Handle.Write();
            var status = maze3_board_set(board, Frame.Row(y), x, value);
            board.Dispose();
            if (status != Status.Ok) throw Frame.Error(status, (x, y), status == Status.BadTile ? value : (object?)null);
        }
    }

    /// <summary>The whole level, as text that LoadText takes.</summary>
    public string ToText()
    {
        using var board = Handle.Read();
        Check(maze3_board_write(board, ref Null<byte>(), 0, out nuint length));
        var text = new byte[length + 1];
        Check(maze3_board_write(board, ref text[0], length + 1, out _));
        return Encoding.UTF8.GetString(text, 0, (int)length);
    }

    /// <summary>Takes another board's level and status, in its coordinates. The game's rules stay this board's.</summary>
    public void CopyFrom(Board other) => Copy(other, false);

    void Copy(Board other, bool takesRules)
    {
        if (other == this) return;
        using var from = Given(other, nameof(other)).Handle.Read();
        using var board = Handle.Write();
        Check(takesRules ? maze3_board_clone(board, from) : maze3_board_copy(board, from));
        Loaded(other.Frame);
    }

    public Board Clone()
    {
        var copy = new Board();
        copy.Copy(this, true);
        return copy;
    }

    /// <summary>A copy of all the tiles, by [x, y].</summary>
    public Tile[,] GetTiles()
    {
        using var board = Handle.Read();
        var (rows, tiles) = (new Tile[Frame.Cells], new Tile[Width, Height]);
        Check(maze3_board_tiles(board, ref First<Tile>(rows), (nuint)rows.Length));
        for (int i = 0; i < rows.Length; i++) tiles[i % Width, Frame.Row(i / Width)] = rows[i];
        return tiles;
    }

    /// <summary>Where the ball starts, or after Apply where it is.</summary>
    public Cell? Start
    {
        get
        {
            using var board = Handle.Read();
            Cell start = OwnQuery(board).Start;
            return start == NoCell ? (Cell?)null : Frame.FromRaw(start);
        }
        set
        {
            using var board = Handle.Write();
            Cell start = value is Cell cell ? Frame.Inside(cell, Status.StartOutside) : NoCell;
            Check(maze3_board_set_start(board, start.X, start.Y));
        }
    }

    public Cell[] GetGoals()
    {
        using var board = Handle.Read();
        var query = OwnQuery(board);
        var goals = new Cell[query.GoalCount];
        for (int i = 0; i < goals.Length; i++) goals[i] = Frame.FromRaw(GoalOf(query, i));
        return goals;
    }

    public void SetGoals(params Cell[] goals)
    {
        using var board = Handle.Write();
        var raw = Frame.Inside(Given(goals, nameof(goals)), Status.GoalOutside);
        Check(maze3_board_set_goals(board, in First<Cell>(raw), (nuint)raw.Length));
    }

    public GoalRule GoalRule
    {
        get { using var board = Handle.Read(); return OwnQuery(board).GoalRule; }
        set { using var board = Handle.Write(); Check(maze3_board_set_rules(board, value, (CostRule)Inherit), value); }
    }

    public CostRule CostRule
    {
        get { using var board = Handle.Read(); return OwnQuery(board).CostRule; }
        set { using var board = Handle.Write(); Check(maze3_board_set_rules(board, (GoalRule)Inherit, value), value); }
    }

    /// <summary>The keys held.</summary>
    public uint Keys
    {
        get { using var board = Handle.Read(); Check(maze3_board_keys(board, out uint keys)); return keys; }
        set { using var board = Handle.Write(); Check(maze3_board_set_keys(board, value)); }
    }

    /// <summary>The gems still to take.</summary>
    public uint Gems
    {
        get { using var board = Handle.Read(); Check(maze3_board_gems(board, out uint gems)); return gems; }
    }

    /// <summary>Whether Apply has won or lost the game. A load or a new Start begins play again.</summary>
    public GameStatus GameStatus
    {
        get { using var board = Handle.Read(); Check(maze3_board_game_status(board, out GameStatus status)); return status; }
    }

    public Edge Edge
    {
        get { using var board = Handle.Read(); Check(maze3_board_edge(board, out Edge edge)); return edge; }
    }

    public void SetEdge(Edge edge)
    {
        using var board = Handle.Write();
        Check(maze3_board_set_edge(board, edge), edge);
    }

    /// <summary>Adds a one-way portal, in place of any that `from` has.</summary>
    public void Link(Cell from, Cell to, Portal portal = Portal.Roll)
    {
        using var board = Handle.Write();
        var status = maze3_board_link(board, Frame.Row(from.Y), from.X, Frame.Row(to.Y), to.X, portal);
        if (status == Status.CellOutside) throw Frame.Error(status, Frame.Holds(from) ? to : from);
        Check(status, portal);
    }

    public void Unlink(Cell from)
    {
        using var board = Handle.Write();
        var status = maze3_board_unlink(board, Frame.Row(from.Y), from.X);
        if (status != Status.Ok) throw Frame.Error(status, from);
    }

    public PortalLink[] GetLinks()
    {
        using var board = Handle.Read();
        Check(maze3_board_links(board, ref Null<PortalLink>(), 0, out nuint count));
        var links = new PortalLink[count];
        Check(maze3_board_links(board, ref First<PortalLink>(links), count, out _));
        foreach (ref var link in links.AsSpan()) (link.From, link.To) = (Frame.FromRaw(link.From), Frame.FromRaw(link.To));
        return links;
    }

    internal static RawQuery OwnQuery(IntPtr board)
    {
        Check(maze3_board_query(board, out RawQuery query));
        return query;
    }
}
