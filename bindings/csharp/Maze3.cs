// maze3 for C#: .NET Standard 2.1, with no unsafe code. MIT licence.
// Cells are (X, Y) as in the caller's own tiles[x, y]. The letter u is always up on the screen.

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Maze3
{
    public enum Status
    {
        Ok = 0, Impossible = 1,
        BufferTooSmall = -1, NullPointer = -2, EmptyGrid = -3, TooLarge = -4, OutOfMemory = -5,
        StartOutside = -6, StartBlocked = -7, GoalOutside = -8, GoalBlocked = -9, NoGoal = -10,
        CellOutside = -11, BadLayout = -12, BadTile = -13, NotInLegend = -14, BadRule = -15,
        BadLetter = -16, Internal = -17,
    }

    /// <summary>One kind, combined by | with any side flags.</summary>
    public enum Tile : ushort
    {
        Ice = 0, Wall = 1, Stop = 2, Pit = 3,
        ArrowDown = 4, ArrowLeft = 5, ArrowRight = 6, ArrowUp = 7, MirrorSlash = 8, MirrorBackslash = 9,
        KindMask = 0x00f,
        NoExitBottom = 0x010, NoExitLeft = 0x020, NoExitRight = 0x040, NoExitTop = 0x080,
        NoEntryBottom = 0x100, NoEntryLeft = 0x200, NoEntryRight = 0x400, NoEntryTop = 0x800,
    }

    public enum Edge : uint { Wall = 10, Fall = 11, Wrap = 12 }
    public enum Portal : uint { Roll = 20, Stop = 21 }
    public enum GoalRule : uint { Catch = 30, Rest = 31 }
    public enum CostRule : uint { Cells = 40, Moves = 41 }
    public enum End : uint { Rest = 0, Goal = 1, Blocked = 2, Fell = 3, Endless = 4 }
    public enum StepKind : byte { Roll = 0, Wrap = 1, Portal = 2 }
    [Flags] public enum Mark : byte { Position = 1, SoftLock = 2, Optimal = 4 }

    /// <summary>Which way Y grows on the screen: up in Unity, down in Godot's 2D.</summary>
    public enum YAxis { Down, Up }

    public sealed class Maze3Exception : Exception
    {
        public Status Status { get; }

        internal Maze3Exception(Status status) : base(Marshal.PtrToStringAnsi(Native.maze3_status_message(status))) => Status = status;
    }

    public readonly struct Cell : IEquatable<Cell>
    {
        public readonly int X, Y;

        public Cell(int x, int y) => (X, Y) = (x, y);
        public static implicit operator Cell((int X, int Y) cell) => new Cell(cell.X, cell.Y);
        public static bool operator ==(Cell a, Cell b) => a.Equals(b);
        public static bool operator !=(Cell a, Cell b) => !a.Equals(b);
        public bool Equals(Cell other) => X == other.X && Y == other.Y;
        public override bool Equals(object other) => other is Cell cell && Equals(cell);
        public override int GetHashCode() => X << 16 ^ Y;
        public override string ToString() => $"({X}, {Y})";
    }

    /// <summary>Where the ball starts, where it should go, and by which rules.</summary>
    public readonly ref struct Query
    {
        public readonly Cell Start;
        public readonly GoalRule GoalRule;
        public readonly CostRule CostRule;
        internal readonly Cell? Goal;
        internal readonly ReadOnlySpan<Cell> Goals;

        public Query(Cell start, Cell goal, GoalRule goalRule = GoalRule.Catch, CostRule costRule = CostRule.Cells)
            : this(start, ReadOnlySpan<Cell>.Empty, goalRule, costRule) => Goal = goal;

        public Query(Cell start, ReadOnlySpan<Cell> goals, GoalRule goalRule = GoalRule.Catch, CostRule costRule = CostRule.Cells)
        {
            (Start, GoalRule, CostRule, Goal) = (start, goalRule, costRule, null);
            Goals = goals;
        }
    }

    /// <summary>A replay wins if End is Goal and Moves is its length.</summary>
    public struct Outcome
    {
        public Cell At { get; internal set; }
        public readonly uint Moves, Cells;
        public readonly End End;
        readonly byte heading;
        public char Heading => (char)heading;
    }

    public struct Step
    {
        public Cell At { get; internal set; }
        readonly byte heading;
        public readonly StepKind How;
        public char Heading => (char)heading;
    }

    public readonly struct Report
    {
        public readonly ulong OptimalRoutes;
        /// <summary>Maze.Unreachable if the level cannot be solved.</summary>
        public readonly uint Cost;
        public readonly uint Positions, SoftLocks;
    }

    /// <summary>A value for each cell, by [x, y]. Keep one and pass it again: it only grows.</summary>
    public sealed class Table<T> where T : struct
    {
        T[] items = Array.Empty<T>();
        Frame frame;

        public int Width => frame.Width;
        public int Height => frame.Height;
        public T this[Cell cell] => this[cell.X, cell.Y];
        public T this[int x, int y] =>
            (uint)x < Width && (uint)y < Height ? items[frame.Row(y) * Width + x] : throw new Maze3Exception(Status.CellOutside);

        internal static Span<T> Fit(Table<T> table, Frame frame)
        {
            if (table == null) return default;
            if (table.items.Length < frame.Cells) table.items = new T[frame.Cells];
            table.frame = frame;
            return table.items.AsSpan(0, frame.Cells);
        }
    }

    /// <summary>The Maze I, II and III, on packed rows in which 0 is open. X is the column and Y the row.</summary>
    public static class Maze
    {
        public const uint Unreachable = uint.MaxValue;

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
            var status = Native.maze3_solve(
                in MemoryMarshal.GetReference(grid), Rows(grid, width), (nuint)width, (nuint)ball.Y, (nuint)ball.X, (nuint)hole.Y, (nuint)hole.X,
                ref MemoryMarshal.GetReference(letters), (nuint)letters.Length, out nuint written);
            length = status == Status.Ok ? (int)written : 0;
            return Native.Solved(status);
        }

        /// <summary>The Maze II: the fewest cells rolled to rest on the goal. Null answers The Maze I.</summary>
        public static uint? StopDistance(ReadOnlySpan<int> grid, int width, Cell ball, Cell goal)
        {
            var status = Native.maze3_stop_distance(
                in MemoryMarshal.GetReference(grid), Rows(grid, width), (nuint)width, (nuint)ball.Y, (nuint)ball.X, (nuint)goal.Y, (nuint)goal.X, out uint cells);
            return Native.Solved(status) ? cells : (uint?)null;
        }

        static nuint Rows(ReadOnlySpan<int> grid, int width) =>
            width > 0 && grid.Length % width == 0 ? (nuint)(grid.Length / width) : throw new Maze3Exception(Status.BadLayout);
    }

    /// <summary>A level. Many threads may read one; a thread that changes it must be alone.</summary>
    public sealed class Board : IDisposable
    {
        internal readonly Native.BoardHandle Handle = Native.Present(Native.maze3_board_new());
        internal Frame Frame;

        public int Width => Frame.Width;
        public int Height => Frame.Height;

        public Tile this[int x, int y]
        {
            get
            {
                Native.Solved(Native.maze3_board_get(Handle, Frame.Row(y), x, out Tile tile));
                return tile;
            }
            set => Native.Solved(Native.maze3_board_set(Handle, Frame.Row(y), x, value));
        }

        /// <summary>Loads tiles[x, y] of integers, enums or bools in which 0 is ice and all else a wall.
        /// A load resets the edge to a wall and the links to none.</summary>
        public void LoadWalls<T>(T[,] tiles, YAxis yAxis) where T : unmanaged => Load(tiles, yAxis, true, default);

        /// <summary>Loads tiles[x, y] whose values index the legend or, without one, are Tile values.</summary>
        public void LoadTiles<T>(T[,] tiles, YAxis yAxis, ReadOnlySpan<Tile> legend = default) where T : unmanaged => Load(tiles, yAxis, false, legend);

        public void SetEdge(Edge edge) => Native.Solved(Native.maze3_board_set_edge(Handle, edge));

        /// <summary>Adds a one-way portal, in place of any that `from` has.</summary>
        public void Link(Cell from, Cell to, Portal portal = Portal.Roll) =>
            Native.Solved(Native.maze3_board_link(Handle, Frame.Row(from.Y), from.X, Frame.Row(to.Y), to.X, portal));

        public void Unlink(Cell from) => Native.Solved(Native.maze3_board_unlink(Handle, Frame.Row(from.Y), from.X));

        public void Dispose() => Handle.Dispose();

        void Load<T>(T[,] tiles, YAxis yAxis, bool walls, ReadOnlySpan<Tile> legend) where T : unmanaged
        {
            var frame = new Frame { Width = tiles.GetLength(0), Height = tiles.GetLength(1), IsYUp = yAxis == YAxis.Up };
            nint size = ItemSize<T>.Bytes;
            var pin = GCHandle.Alloc(tiles, GCHandleType.Pinned);
            try
            {
                var grid = new Native.Grid
                {
                    Data = pin.AddrOfPinnedObject() + frame.Row(0) * size,
                    Rows = frame.Height, Cols = frame.Width, ItemSize = size,
                    RowStride = frame.IsYUp ? -size : size, ColStride = frame.Height * size,
                };
                Native.Solved(walls
                    ? Native.maze3_board_load_walls(Handle, in grid)
                    : Native.maze3_board_load_tiles(Handle, in grid, in MemoryMarshal.GetReference(legend), (nuint)legend.Length));
                Frame = frame;
            }
            finally
            {
                pin.Free();
            }
        }

        static class ItemSize<T> where T : unmanaged
        {
            // 0, which a load refuses, for what is not an integer.
            public static readonly int Bytes =
                Type.GetTypeCode(typeof(T)) is >= TypeCode.Boolean and <= TypeCode.UInt64 ? MemoryMarshal.AsBytes(new T[1].AsSpan()).Length : 0;
        }
    }

    /// <summary>Scratch memory for questions: one for each thread. Once warm, it makes no garbage.</summary>
    public sealed class Solver : IDisposable
    {
        readonly Native.SolverHandle handle = Native.Present(Native.maze3_solver_new());
        readonly Native.GoalMemory goals = new Native.GoalMemory();
        byte[] bytes = Array.Empty<byte>();
        char[] letters = Array.Empty<char>();
        Step[] steps = new Step[64];

        /// <summary>Finds the route, if there is one. Its letters last until this solver's next route.</summary>
        public bool TryRoute(Board board, in Query query, out ReadOnlySpan<char> route, out uint cost)
        {
            var buffer = Room(ref bytes, board.Frame.Cells + 1);
            bool solved = Solved(Native.maze3_solver_route(handle, board.Handle, Raw(board, query), ref buffer[0], (nuint)buffer.Length, out nuint length, out cost));
            var found = Room(ref letters, (int)length);
            for (int i = 0; i < found.Length; i++) found[i] = (char)buffer[i];
            route = found;
            return solved;
        }

        /// <summary>The route's cost alone, which is faster to find.</summary>
        public uint? Cost(Board board, in Query query) =>
            Solved(Native.maze3_solver_route(handle, board.Handle, Raw(board, query), ref Native.Null<byte>(), 0, out Native.Null<nuint>(), out uint cost)) ? cost : (uint?)null;

        /// <summary>For each cell, the cost if it were the only goal.</summary>
        public void CostsFromStart(Board board, in Query query, Table<uint> costs) =>
            Solved(Native.maze3_solver_costs_from_start(handle, board.Handle, Raw(board, query), ref Fit(costs, board), (nuint)board.Frame.Cells));

        /// <summary>For each cell, the cost if it were the start, and that route's first letter in ASCII, else 0.
        /// Either table may be null.</summary>
        public void CostsToGoal(Board board, in Query query, Table<uint> costs, Table<byte> hints = null) =>
            Solved(Native.maze3_solver_costs_to_goal(handle, board.Handle, Raw(board, query), ref Fit(costs, board), ref Fit(hints, board), (nuint)board.Frame.Cells));

        public Report Analyze(Board board, in Query query, Table<Mark> marks = null)
        {
            Solved(Native.maze3_solver_analyze(handle, board.Handle, Raw(board, query), out Report report, ref Fit(marks, board), (nuint)board.Frame.Cells));
            return report;
        }

        /// <summary>Plays letters until they run out or one ends in anything but a plain rest.</summary>
        public Outcome Play(Board board, in Query query, ReadOnlySpan<char> moves)
        {
            Solved(Play(board, query, moves, out Outcome outcome, default, out Native.Null<nuint>()));
            return outcome;
        }

        /// <summary>The same, with the ball's steps. They last until this solver's next trail.</summary>
        public Outcome Play(Board board, in Query query, ReadOnlySpan<char> moves, out ReadOnlySpan<Step> trail)
        {
            var status = Play(board, query, moves, out Outcome outcome, steps, out nuint count);
            if (status == Status.BufferTooSmall) status = Play(board, query, moves, out outcome, Room(ref steps, checked((int)count)), out count);
            Solved(status);
            for (int i = 0; i < (int)count; i++) steps[i].At = board.Frame.FromRaw(steps[i].At);
            trail = steps.AsSpan(0, (int)count);
            return outcome;
        }

        public void Dispose()
        {
            handle.Dispose();
            goals.Dispose();
        }

        Status Play(Board board, in Query query, ReadOnlySpan<char> moves, out Outcome outcome, Span<Step> trail, out nuint count)
        {
            var ascii = Room(ref bytes, moves.Length);
            for (int i = 0; i < ascii.Length; i++) ascii[i] = (byte)Math.Min(moves[i], (ushort)255);
            var status = Native.maze3_board_play(
                board.Handle, Raw(board, query), in MemoryMarshal.GetReference(ascii), (nuint)ascii.Length,
                out outcome, ref MemoryMarshal.GetReference(trail), (nuint)trail.Length, out count);
            outcome.At = board.Frame.FromRaw(outcome.At);
            return status;
        }

        Native.Query Raw(Board board, in Query query)
        {
            int count = query.Goal.HasValue ? 1 : query.Goals.Length;
            IntPtr cells = goals.Room(count);
            for (int i = 0; i < count; i++)
            {
                Cell goal = board.Frame.ToRaw(query.Goal ?? query.Goals[i]);
                Marshal.WriteInt32(cells, 8 * i, goal.X);
                Marshal.WriteInt32(cells, 8 * i + 4, goal.Y);
            }
            return new Native.Query { Start = board.Frame.ToRaw(query.Start), Goals = cells, GoalCount = count, GoalRule = query.GoalRule, CostRule = query.CostRule };
        }

        bool Solved(Status status)
        {
            GC.KeepAlive(goals);
            return Native.Solved(status);
        }

        static ref T Fit<T>(Table<T> table, Board board) where T : struct => ref MemoryMarshal.GetReference(Table<T>.Fit(table, board.Frame));

        static Span<T> Room<T>(ref T[] array, int length)
        {
            if (array.Length < length) array = new T[Math.Max(length, 2 * array.Length)];
            return array.AsSpan(0, length);
        }
    }

    /// <summary>Maps the caller's coordinates to rows and columns. A raw Cell holds the row, then the column.</summary>
    struct Frame
    {
        public int Width, Height;
        public bool IsYUp;

        public int Cells => Width * Height;
        public int Row(int y) => IsYUp ? Height - 1 - y : y;
        public Cell ToRaw(Cell cell) => new Cell(Row(cell.Y), cell.X);
        public Cell FromRaw(Cell raw) => new Cell(raw.Y, Row(raw.X));
    }

    static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "maze3";
#endif

        public struct Grid { public nint Data, Rows, Cols, ItemSize, RowStride, ColStride; }
        public struct Query { public Cell Start; public nint Goals, GoalCount; public GoalRule GoalRule; public CostRule CostRule; }

        public abstract class Handle : SafeHandle
        {
            protected Handle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;
        }

        public sealed class BoardHandle : Handle
        {
            protected override bool ReleaseHandle() { maze3_board_free(handle); return true; }
        }

        public sealed class SolverHandle : Handle
        {
            protected override bool ReleaseHandle() { maze3_solver_free(handle); return true; }
        }

        /// <summary>A query points to its goals, so they must be where the collector cannot move them.</summary>
        public sealed class GoalMemory : Handle
        {
            int capacity;

            public IntPtr Room(int count)
            {
                if (IsClosed) throw new ObjectDisposedException(nameof(Solver));
                if (capacity < count)
                {
                    IntPtr old = handle;
                    (handle, capacity) = (Marshal.AllocHGlobal(checked(8 * count)), count);
                    Marshal.FreeHGlobal(old);
                }
                return handle;
            }

            protected override bool ReleaseHandle() { Marshal.FreeHGlobal(handle); return true; }
        }

        public static bool Solved(Status status) => status >= 0 ? status == Status.Ok : throw new Maze3Exception(status);
        public static T Present<T>(T handle) where T : Handle => handle.IsInvalid ? throw new Maze3Exception(Status.OutOfMemory) : handle;

        /// <summary>Passed by reference, it reaches C as NULL: an output that is not wanted.</summary>
        public static ref T Null<T>() => ref MemoryMarshal.GetReference(default(Span<T>));

        const CallingConvention C = CallingConvention.Cdecl;
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr maze3_status_message(Status status);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solve(in int grid, nuint m, nuint n, nuint ballRow, nuint ballCol, nuint holeRow, nuint holeCol, ref byte letters, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_stop_distance(in int grid, nuint m, nuint n, nuint ballRow, nuint ballCol, nuint goalRow, nuint goalCol, out uint cells);
        [DllImport(Library, CallingConvention = C)] public static extern BoardHandle maze3_board_new();
        [DllImport(Library, CallingConvention = C)] public static extern void maze3_board_free(IntPtr board);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_load_walls(BoardHandle board, in Grid grid);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_load_tiles(BoardHandle board, in Grid grid, in Tile legend, nuint legendLength);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_get(BoardHandle board, int row, int col, out Tile tile);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_set(BoardHandle board, int row, int col, Tile tile);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_set_edge(BoardHandle board, Edge edge);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_link(BoardHandle board, int fromRow, int fromCol, int toRow, int toCol, Portal portal);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_unlink(BoardHandle board, int fromRow, int fromCol);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_play(BoardHandle board, in Query query, in byte moves, nuint moveCount, out Outcome outcome, ref Step trail, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern SolverHandle maze3_solver_new();
        [DllImport(Library, CallingConvention = C)] public static extern void maze3_solver_free(IntPtr solver);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_route(SolverHandle solver, BoardHandle board, in Query query, ref byte letters, nuint capacity, out nuint length, out uint cost);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_costs_from_start(SolverHandle solver, BoardHandle board, in Query query, ref uint costs, nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_costs_to_goal(SolverHandle solver, BoardHandle board, in Query query, ref uint costs, ref byte hints, nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_analyze(SolverHandle solver, BoardHandle board, in Query query, out Report report, ref Mark marks, nuint length);
    }
}
