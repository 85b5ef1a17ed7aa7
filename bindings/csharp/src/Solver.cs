// ---- Questions ----

/// <summary>Scratch memory for questions. Once warm, it makes no garbage. Keep one for each thread:
/// two threads in it at once get InvalidOperationException.</summary>
public sealed partial class Solver : IDisposable
{
    public const ulong DefaultWorkLimit = Native.DefaultWorkLimit, DefaultMemoryLimit = Native.DefaultMemoryLimit;

    readonly Handle handle = new Handle(nameof(Solver), maze3_solver_new(), maze3_solver_free);
    byte[] bytes = new byte[256];
    char[] letters = Array.Empty<char>();
    Step[] steps = Array.Empty<Step>();
    int lastThread;

    public void Dispose() => handle.Dispose();

    /// <summary>Caps each question on a board that changes or has several balls. One that needs more throws, with Status.LimitReached.</summary>
    public void SetLimit(ulong work = DefaultWorkLimit, ulong bytes = DefaultMemoryLimit)
    {
        using var solver = handle.Write();
        Check(maze3_solver_set_limit(solver, work, bytes));
    }

    /// <summary>The least cost by the board's own start, goals and rules, or null if there is no route.</summary>
    public uint? Par(Board board) => Cost(board, default);

    /// <summary>Finds the route, if there is one. Its letters last until this solver's next route.</summary>
    public bool TryRoute(Board board, in Query query, out ReadOnlySpan<char> route, out uint cost) => Route(board, query, out route, out cost);
    public bool TryRoute(Board board, out ReadOnlySpan<char> route, out uint cost) => Route(board, default, out route, out cost);

    bool Route(Board board, Query query, out ReadOnlySpan<char> route, out uint cost)
    {
        using var ask = new Question(this, board, query);
        var status = maze3_solver_route(ask.Solver, ask.Board, ask.Query, ref bytes[0], (nuint)bytes.Length, out nuint length, out cost);
        if (status == Status.BufferTooSmall) status = maze3_solver_last_route(ask.Solver, ref Grow(ref bytes, checked((int)length + 1))[0], length + 1, out length);
        bool solved = ask.Solved(status);
        LeaveOthersResults();
        var found = Grow(ref letters, (int)length);
        for (int i = 0; i < found.Length; i++) found[i] = (char)bytes[i];
        route = found;
        return solved;
    }

    /// <summary>The route's cost alone, which is faster to find.</summary>
    public uint? Cost(Board board, in Query query)
    {
        using var ask = new Question(this, board, query);
        return ask.Solved(maze3_solver_route(ask.Solver, ask.Board, ask.Query, ref Null<byte>(), 0, out Null<nuint>(), out uint cost)) ? cost : (uint?)null;
    }

    /// <summary>For each cell, the cost if it were the only goal.</summary>
    public void CostsFromStart(Board board, in Query query, Table<uint>? costs)
    {
        using var ask = new Question(this, board, query);
        ask.Solved(maze3_solver_costs_from_start(ask.Solver, ask.Board, ask.Query, ref Table<uint>.Room(costs, board.Frame), (nuint)board.Frame.Cells));
        costs?.Filled(board.Frame);
    }

    /// <summary>For each cell, the cost if it were the start, and that route's first letter in ASCII, else 0.
    /// Either table may be null.</summary>
    public void CostsToGoal(Board board, in Query query, Table<uint>? costs, Table<byte>? hints = null)
    {
        using var ask = new Question(this, board, query);
        ask.Solved(maze3_solver_costs_to_goal(
            ask.Solver, ask.Board, ask.Query, ref Table<uint>.Room(costs, board.Frame), ref Table<byte>.Room(hints, board.Frame), (nuint)board.Frame.Cells));
        costs?.Filled(board.Frame);
        hints?.Filled(board.Frame);
    }

    /// <summary>Finds all the parts of an analysis, or only some, which can take far less work.</summary>
    public Report Analyze(Board board, in Query query = default, Table<Mark>? marks = null,
        AnalysisParts parts = AnalysisParts.Routes | AnalysisParts.SoftLocks | AnalysisParts.Positions | AnalysisParts.Decisions)
    {
        using var ask = new Question(this, board, query);
        ask.Solved(maze3_solver_analyze_parts(ask.Solver, ask.Board, ask.Query, parts, out Report report, ref Table<Mark>.Room(marks, board.Frame), (nuint)board.Frame.Cells));
        marks?.Filled(board.Frame);
        return report;
    }

    /// <summary>The gems that the ball can never take and the goals on which it can never win, where that is plain.</summary>
    public Cell[] OutOfReach(Board board, in Query query = default)
    {
        using var ask = new Question(this, board, query);
        ask.Solved(maze3_solver_out_of_reach(ask.Solver, ask.Board, ask.Query, ref Null<Cell>(), 0, out nuint count));
        var cells = new Cell[count];
        ask.Solved(maze3_solver_out_of_reach(ask.Solver, ask.Board, ask.Query, ref First<Cell>(cells), count, out _));
        foreach (ref var cell in cells.AsSpan()) cell = board.Frame.FromRaw(cell);
        return cells;
    }

    /// <summary>A picture of the level for people.</summary>
    public string Draw(Board board, in Query query = default, DrawLayers layers = DrawLayers.Route)
    {
        using var ask = new Question(this, board, query);
        var text = Grow(ref bytes, board.Height * (board.Width + 1) + 1);
        ask.Solved(maze3_solver_draw(ask.Solver, ask.Board, ask.Query, layers, ref text[0], (nuint)text.Length, out nuint length));
        return Encoding.UTF8.GetString(bytes, 0, (int)length);
    }

    /// <summary>Another thread may still be reading the route or trail that it was given.</summary>
    void LeaveOthersResults()
    {
        int thread = Environment.CurrentManagedThreadId;
        if (thread != lastThread) (letters, steps, lastThread) = (Array.Empty<char>(), Array.Empty<Step>(), thread);
    }

    /// <summary>Holds a solver and a board for one question, with the query as C reads it.</summary>
    readonly ref struct Question
    {
        public readonly Lease Solver, Board;
        public readonly RawQuery Query;
        readonly Frame frame;
        readonly bool givesStart;

        public Question(Solver solver, Board board, in Query query, bool changesBoard = false)
        {
            this = default;
            try
            {
                Solver = solver.handle.Write();
                var owner = Given(board, nameof(board)).Handle;
                Board = changesBoard ? owner.Write() : owner.Read();
                frame = board.Frame;
                // An estimate: the cheapest searches keep about this much for each cell.
                solver.handle.Weigh(8L * frame.Cells);
                Query = Maze3.Board.OwnQuery(Board);
                (Query.GoalRule, Query.CostRule) = (query.GoalRule ?? Query.GoalRule, query.CostRule ?? Query.CostRule);
                if (query.Start is Cell start) (Query.Start, givesStart) = (frame.ToRaw(start), true);
                if (!query.HasGoals) return;
                Query.GoalCount = query.Goal.HasValue ? 1 : query.Goals.Length;
                Query.Goals = solver.handle.Cells((int)Query.GoalCount);
                for (int i = 0; i < Query.GoalCount; i++) Marshal.WriteInt64(Query.Goals, 8 * i, frame.ToRaw(query.Goal ?? query.Goals[i]).Bits);
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        public bool Solved(Status status) => status >= Status.Ok ? status == Status.Ok : throw Error(status);

        public void Dispose()
        {
            Board.Dispose();
            Solver.Dispose();
        }

        public Maze3Exception Error(Status status, ReadOnlySpan<char> moves = default, ReadOnlySpan<byte> ascii = default)
        {
            // C takes one cell outside the board for no start at all.
            if (status == Status.NoStart && givesStart) return frame.Error(Status.StartOutside, frame.FromRaw(Query.Start));
            if (status == Status.BadRule) return new Maze3Exception(status, $"goal rule {Query.GoalRule}, cost rule {Query.CostRule}");
            maze3_board_explain(Board, Query, in MemoryMarshal.GetReference(ascii), (nuint)ascii.Length, status, out var fault);
            if (fault.Letter > 0) return new Maze3Exception(status, $"'{moves[(int)fault.Letter - 1]}' at index {fault.Letter - 1}");
            if (fault.Ball != 0) return new Maze3Exception(status, $"ball {(char)fault.Ball} at {frame.FromRaw(fault.Cell)}");
            return fault.Cell == NoCell ? new Maze3Exception(status) : frame.Error(status, frame.FromRaw(fault.Cell));
        }
    }
}
