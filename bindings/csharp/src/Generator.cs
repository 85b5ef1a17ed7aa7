// ---- The generator ----

/// <summary>What level to make. Each property starts at the library's default.</summary>
public sealed class LevelRequest
{
    /// <summary>As a par: the greatest that can be found within the budget.</summary>
    public const uint Hardest = Native.Hardest;
    /// <summary>As a count of pieces: every cell left over.</summary>
    public const uint Fill = Native.Fill;

    internal RawRequest Raw;
    internal readonly Frame Frame;
    internal readonly Board? Template;

    public LevelRequest(int width, int height, YAxis yAxis, uint par)
    {
        Frame = new Frame(width, height, yAxis);
        Check(maze3_request_init(out Raw, Math.Max(height, 0), Math.Max(width, 0), par));
    }

    /// <summary>The template's tiles other than bare ice stay, as do its links, balls, goals and keys.</summary>
    public LevelRequest(Board template, uint par) : this(0, 0, YAxis.Down, par) => Template = Given(template, nameof(template));

    /// <summary>How many of each tile to place. Unless Tile.Wall is listed, the generator picks the number of walls.</summary>
    public IDictionary<Tile, uint> Pieces { get; } = new Dictionary<Tile, uint>();
    /// <summary>Cells that get nothing placed on them.</summary>
    public List<Cell> KeepBare { get; } = new List<Cell>();

    public uint Par { get => Raw.Par; set => Raw.Par = value; }
    /// <summary>If not 0, any par from Par to this will do.</summary>
    public uint MaxPar { get => Raw.MaxPar; set => Raw.MaxPar = value; }
    public ulong Seed { get => Raw.Seed; set => Raw.Seed = value; }
    public uint PortalPairs { get => Raw.PortalPairs; set => Raw.PortalPairs = value; }
    public Portal Portal { get => Raw.Portal; set => Raw.Portal = value; }
    /// <summary>How many players to place beside 'A'.</summary>
    public uint Players { get => Raw.Players; set => Raw.Players = value; }
    public uint Helpers { get => Raw.Helpers; set => Raw.Helpers = value; }
    /// <summary>Null is the template's, or without one One.</summary>
    public MoveRule? MoveRule { get => Raw.MoveRule == 0 ? null : (MoveRule?)Raw.MoveRule; set => Raw.MoveRule = value ?? 0; }
    /// <summary>Null is the template's, or without one All.</summary>
    public WinRule? WinRule { get => Raw.WinRule == 0 ? null : (WinRule?)Raw.WinRule; set => Raw.WinRule = value ?? 0; }
    /// <summary>Null is the template's, or without one Wall.</summary>
    public Edge? Edge { get => Raw.Edge == (Edge)Inherit ? null : (Edge?)Raw.Edge; set => Raw.Edge = value ?? (Edge)Inherit; }
    /// <summary>Null is the template's, or without one Catch.</summary>
    public GoalRule? GoalRule { get => Raw.GoalRule == (GoalRule)Inherit ? null : (GoalRule?)Raw.GoalRule; set => Raw.GoalRule = value ?? (GoalRule)Inherit; }
    public CostRule CostRule { get => Raw.CostRule; set => Raw.CostRule = value; }
    public Demands Demands { get => Raw.Demands; set => Raw.Demands = value; }
    public uint MinDecisions { get => Raw.MinDecisions; set => Raw.MinDecisions = value; }
    public Symmetry Symmetry { get => Raw.Symmetry; set => Raw.Symmetry = value; }
    /// <summary>Whether to place no goal.</summary>
    public bool LastGemWins { get => Raw.LastGemWins != 0; set => Raw.LastGemWins = value ? 1u : 0; }
    /// <summary>The work allowed in all. A unit is roughly a nanosecond.</summary>
    public ulong Budget { get => Raw.Budget; set => Raw.Budget = value; }
    /// <summary>A board that needs more work than this is passed over.</summary>
    public ulong BoardBudget { get => Raw.BoardBudget; set => Raw.BoardBudget = value; }
}

/// <summary>A search for a level that meets a request, to be run in slices by one thread at a time.</summary>
public sealed class LevelGenerator : IDisposable
{
    /// <summary>Work for about 2 ms.</summary>
    public const ulong Slice = Native.Slice;

    readonly Handle handle = new Handle(nameof(LevelGenerator), maze3_generator_new(), maze3_generator_free);
    readonly YAxis yAxis;

    /// <summary>Copies all that it needs of the request.</summary>
    public LevelGenerator(LevelRequest request)
    {
        var raw = Given(request, nameof(request)).Raw;
        using var generator = handle.Write();
        using var template = request.Template?.Handle.Read() ?? default;
        var frame = request.Template?.Frame ?? request.Frame;
        var pieces = new List<RawPiece>();
        foreach (var piece in request.Pieces) pieces.Add(new RawPiece { Tile = piece.Key, Count = piece.Value });
        var bare = frame.Inside(request.KeepBare.ToArray(), Status.CellOutside);
        using Pin pinnedPieces = new Pin(pieces.ToArray()), pinnedBare = new Pin(bare);
        (raw.Pieces, raw.PieceCount, raw.KeepBare, raw.KeepBareCount) = (pinnedPieces.Address, pieces.Count, pinnedBare.Address, bare.Length);
        (raw.TemplateBoard, yAxis) = ((IntPtr)template, frame.IsYUp ? YAxis.Up : YAxis.Down);
        var status = maze3_generator_start(generator, raw, out IntPtr cause);
        if (status < Status.Ok) throw new Maze3Exception(Marshal.PtrToStringAnsi(cause) ?? "", status);
        handle.Weigh(1 << 18);
    }

    public void Dispose() => handle.Dispose();

    /// <summary>Searches to the end. If the request is not met, it throws: UnmetRequestException has the nearest level.</summary>
    public static Board Generate(LevelRequest request)
    {
        using var generator = new LevelGenerator(request);
        var (progress, board) = (generator.Run(ulong.MaxValue), new Board());
        return generator.GetLevel(board) ? board : throw new UnmetRequestException(board, progress, generator.Advice);
    }

    /// <summary>Searches until so much more work is spent, or the search ends.</summary>
    public GeneratorProgress Run(ulong work = Slice)
    {
        using var generator = handle.Write();
        Check(maze3_generator_run(generator, work, out GeneratorProgress progress));
        return progress;
    }

    /// <summary>Why no level meets the request so far, and what would help. It is empty if a level does.</summary>
    public string Advice
    {
        get
        {
            using var generator = handle.Read();
            return AdviceOf(generator);
        }
    }

    static string AdviceOf(IntPtr generator)
    {
        Check(maze3_generator_advice(generator, out IntPtr advice));
        return Marshal.PtrToStringAnsi(advice) ?? "";
    }

    /// <summary>Copies the nearest level so far into a board, and says whether it meets the request.
    /// While there is none it throws, with Status.NoLevel.</summary>
    public bool GetLevel(Board into)
    {
        using var generator = handle.Read();
        using var board = Given(into, nameof(into)).Handle.Write();
        var status = maze3_generator_level(generator, board);
        if (status == Status.NoLevel) throw new Maze3Exception(status, AdviceOf(generator));
        Check(status);
        into.Loaded(board, yAxis);
        return status == Status.Ok;
    }
}
