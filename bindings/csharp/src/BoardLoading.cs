// ---- Getting a level into a board ----

public sealed partial class Board
{
    /// <summary>Loads tiles[x, y] of integers, enums or bools in which 0 is ice and all else a wall.
    /// A load keeps the goal and cost rules, and resets all else.</summary>
    public void LoadWalls<T>(T[,] tiles, YAxis yAxis) where T : unmanaged => Load<T>(tiles, Frame.Of(tiles, yAxis), true, default);

    /// <summary>Loads tiles[x, y] whose values index the legend or, without one, are Tile values.</summary>
    public void LoadTiles<T>(T[,] tiles, YAxis yAxis, ReadOnlySpan<Tile> legend = default) where T : unmanaged =>
        Load<T>(tiles, Frame.Of(tiles, yAxis), false, legend);

    /// <summary>The same from tiles[y * width + x], which is the faster order to load.</summary>
    public void LoadWalls<T>(T[] tiles, int width, YAxis yAxis) where T : unmanaged =>
        Load<T>(tiles, Frame.Packed(Given(tiles).Length, width, yAxis), true, default);

    public void LoadTiles<T>(T[] tiles, int width, YAxis yAxis, ReadOnlySpan<Tile> legend = default) where T : unmanaged =>
        Load<T>(tiles, Frame.Packed(Given(tiles).Length, width, yAxis), false, legend);

    /// <summary>Loads a board of bare ice.</summary>
    public void LoadBlank(int width, int height, YAxis yAxis)
    {
        var frame = new Frame(width, height, yAxis);
        using var board = Handle.Write();
        var status = maze3_board_load_blank(board, (nuint)Math.Max(height, 0), (nuint)Math.Max(width, 0));
        if (status != Status.Ok) throw frame.Error(status);
        Loaded(frame);
    }

    /// <summary>Loads a level's text, whose first line is the top of the screen.</summary>
    public void LoadText(string text, YAxis yAxis, params LevelSymbol[] symbols)
    {
        var utf8 = Encoding.UTF8.GetBytes(Given(text, nameof(text)));
        _ = new Frame(0, 0, yAxis);
        using var board = Handle.Write();
        var status = maze3_board_read(board, in First<byte>(utf8), (nuint)utf8.Length, in First<LevelSymbol>(symbols), (nuint)symbols.AsSpan().Length, out var fault);
        if (status < Status.Ok && fault.Line > 0) throw new LevelTextException(status, (int)fault.Line, (int)fault.Column, fault.Message);
        Check(status);
        Loaded(board, yAxis);
    }

    void Load<T>(Array tiles, Frame frame, bool walls, ReadOnlySpan<Tile> legend) where T : unmanaged
    {
        using var board = Handle.Write();
        using var pin = new Pin(tiles);
        var grid = GridOf<T>(pin, frame, tiles.Rank);
        // A load reads integers as unsigned, so a narrow negative one could pass for a tile.
        bool isSigned = !walls && Type.GetTypeCode(typeof(T)) is (TypeCode.SByte or TypeCode.Int16);
        ref Tile entries = ref MemoryMarshal.GetReference(legend);
        var status = isSigned ? maze3_grid_check(grid, 1, entries, (nuint)legend.Length, out _) : Status.Ok;
        if (status == Status.Ok) status = walls ? maze3_board_load_walls(board, grid) : maze3_board_load_tiles(board, grid, entries, (nuint)legend.Length);
        if (status is Status.BadTile or Status.NotInLegend)
        {
            if (maze3_grid_check(grid, isSigned ? 1u : 0, entries, (nuint)legend.Length, out Cell raw) != status) throw BadLegend(legend.ToArray());
            Cell cell = frame.FromRaw(raw);
            throw frame.Error(status, cell, tiles.Rank == 2 ? tiles.GetValue(cell.X, cell.Y) : tiles.GetValue(cell.Y * frame.Width + cell.X));
        }
        if (status != Status.Ok) throw frame.Error(status);
        Loaded(frame);
    }

    static RawGrid GridOf<T>(Pin tiles, Frame frame, int rank) where T : unmanaged
    {
        nint size = ItemSize<T>.Bytes;
        if (size == 0) throw new Maze3Exception(Status.BadLayout, $"tiles are integers, enums or bools, not {typeof(T).Name}");
        var (xStep, yStep) = rank == 2 ? (frame.Height * size, size) : (size, frame.Width * size);
        return new RawGrid
        {
            Data = tiles.Address + frame.Row(0) * yStep, Rows = frame.Height, Cols = frame.Width, ItemSize = size,
            RowStride = frame.IsYUp ? -yStep : yStep, ColStride = xStep,
        };
    }

    static Maze3Exception BadLegend(Tile[] legend)
    {
        using var pin = new Pin(legend);
        var status = maze3_grid_check(GridOf<Tile>(pin, new Frame(legend.Length, 1, YAxis.Down), 1), 0, Null<Tile>(), 0, out Cell raw);
        return new Maze3Exception(Status.BadTile, status == Status.BadTile ? $"{legend[raw.Y]} at index {raw.Y} of the legend" : "in the legend");
    }

    internal void Loaded(IntPtr board, YAxis yAxis)
    {
        Check(maze3_board_size(board, out int rows, out int cols));
        Loaded(new Frame(cols, rows, yAxis));
    }

    void Loaded(Frame frame)
    {
        Frame = frame;
        Handle.Weigh(sizeof(Tile) * (long)frame.Cells);
    }

    static class ItemSize<T> where T : unmanaged
    {
        // 0 for what is not an integer.
        public static readonly int Bytes =
            Type.GetTypeCode(typeof(T)) is >= TypeCode.Boolean and <= TypeCode.UInt64 ? MemoryMarshal.AsBytes(new T[1].AsSpan()).Length : 0;
    }
}
