// maze3 for C#: .NET Standard 2.1, with no unsafe code. MIT licence.
// Cells are (X, Y) as in the caller's own tiles[x, y]. The letter u is always up on the screen.

#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using static Maze3.Native;

namespace Maze3
{
    // ---- Values ------------------------------------------------------------------------------------

    public enum Status
    {
        Ok = 0, Impossible = 1,
        BufferTooSmall = -1, NullPointer = -2, EmptyGrid = -3, TooLarge = -4, OutOfMemory = -5,
        StartOutside = -6, StartBlocked = -7, GoalOutside = -8, GoalBlocked = -9, NoGoal = -10,
        CellOutside = -11, BadLayout = -12, BadTile = -13, NotInLegend = -14, BadRule = -15,
        BadLetter = -16, Internal = -17, ChangingBoard = -18, LimitReached = -19, NoStart = -20,
        BadText = -21, TrailTooLong = -22, BadRequest = -23, NoLevel = -24, BadSave = -25,
    }

    /// <summary>One kind, combined by | with any items and side flags.</summary>
    public enum Tile : ushort
    {
        Ice = 0, Wall = 1, Stop = 2, Pit = 3,
        ArrowDown = 4, ArrowLeft = 5, ArrowRight = 6, ArrowUp = 7, MirrorSlash = 8, MirrorBackslash = 9,
        Lock = 10, Gate = 11, Crack = 12, KindMask = 0x00f,
        NoExitBottom = 0x010, NoExitLeft = 0x020, NoExitRight = 0x040, NoExitTop = 0x080,
        NoEntryBottom = 0x100, NoEntryLeft = 0x200, NoEntryRight = 0x400, NoEntryTop = 0x800,
        Gem = 0x1000, Key = 0x2000,
    }

    public enum Edge : uint { Wall = 10, Fall = 11, Wrap = 12 }
    public enum Portal : uint { Roll = 20, Stop = 21 }
    public enum GoalRule : uint { Catch = 30, Rest = 31 }
    public enum CostRule : uint { Cells = 40, Moves = 41 }
    public enum GameStatus : uint { Playing = 0, Won = 1, Lost = 2 }
    public enum End : uint { Rest = 0, Goal = 1, Blocked = 2, Fell = 3, Endless = 4 }
    public enum StepKind : byte { Roll = 0, Wrap = 1, Portal = 2 }
    [Flags] public enum Mark : byte { Position = 1, SoftLock = 2, Optimal = 4 }
    [Flags] public enum PlayEvents : byte { Gem = 1, Key = 2, Unlock = 4, Close = 8, Collapse = 16 }
    [Flags] public enum TileFlips : uint { Diagonal = 1, Horizontal = 2, Vertical = 4 }
    [Flags] public enum DrawLayers : uint { Route = 1, SoftLocks = 2 }
    [Flags] public enum Demands : uint { OneRoute = 1, NoSoftLocks = 2, AllUsed = 4, Par = 8 }
    public enum SymbolRole : byte { None = 0, Start = 1, Goal = 2 }
    public enum GeneratorState : uint { Searching = 0, Found = 1, GaveUp = 2 }

    /// <summary>Which way Y grows on the screen: up in Unity, down in Godot's 2D.</summary>
    public enum YAxis { Down, Up }

    public static class TileExtensions
    {
        /// <summary>The tile as Tiled or Godot flips it: diagonally first.</summary>
        public static Tile Flip(this Tile tile, TileFlips flips) =>
            flips <= (TileFlips.Diagonal | TileFlips.Horizontal | TileFlips.Vertical) ? maze3_tile_flip(tile, flips) : throw new ArgumentOutOfRangeException(nameof(flips));
    }

    public class Maze3Exception : Exception
    {
        public Status Status { get; }

        internal Maze3Exception(Status status, string? details = null) : this(Describe(status) + (details == null ? "" : ": " + details), status) { }
        internal Maze3Exception(string message, Status status) : base(message) => Status = status;
        internal static string? Describe(Status status) => Marshal.PtrToStringAnsi(maze3_status_message(status));
    }

    /// <summary>A fault in a level's text. Lines and columns count from 1.</summary>
    public sealed class LevelTextException : Maze3Exception
    {
        public int Line { get; }
        public int Column { get; }

        internal LevelTextException(Status status, int line, int column, string cause)
            : base($"line {line}, column {column}: {cause}", status) => (Line, Column) = (line, column);
    }

    /// <summary>The generator spent its budget without meeting the request.</summary>
    public sealed class UnmetRequestException : Maze3Exception
    {
        public Board Nearest { get; }
        public Demands Unmet { get; }

        internal UnmetRequestException(Board nearest, GeneratorProgress progress)
            : base($"the nearest level found has par {progress.Par}, and misses: {progress.Unmet}", Status.Impossible) => (Nearest, Unmet) = (nearest, progress.Unmet);
    }

    public readonly struct Cell : IEquatable<Cell>
    {
        public readonly int X, Y;

        public Cell(int x, int y) => (X, Y) = (x, y);
        public static implicit operator Cell((int X, int Y) cell) => new Cell(cell.X, cell.Y);
        public static bool operator ==(Cell a, Cell b) => a.Equals(b);
        public static bool operator !=(Cell a, Cell b) => !a.Equals(b);
        public bool Equals(Cell other) => X == other.X && Y == other.Y;
        public override bool Equals(object? other) => other is Cell cell && Equals(cell);
        public override int GetHashCode() => X << 16 ^ Y;
        public override string ToString() => $"({X}, {Y})";
        internal long Bits => (long)Y << 32 | X & 0xffffffffL;
    }

    /// <summary>Where the ball starts, where it should go, and by which rules. What it leaves out is the board's own.</summary>
    public readonly ref struct Query
    {
        public readonly Cell? Start;
        public readonly GoalRule? GoalRule;
        public readonly CostRule? CostRule;
        internal readonly Cell? Goal;
        internal readonly ReadOnlySpan<Cell> Goals;
        internal readonly bool HasGoals;

        public Query(Cell? start = null, GoalRule? goalRule = null, CostRule? costRule = null)
        {
            this = default;
            (Start, GoalRule, CostRule) = (start, goalRule, costRule);
        }

        public Query(Cell? start, Cell goal, GoalRule? goalRule = null, CostRule? costRule = null)
            : this(start, goalRule, costRule) => (Goal, HasGoals) = (goal, true);

        public Query(Cell? start, ReadOnlySpan<Cell> goals, GoalRule? goalRule = null, CostRule? costRule = null) : this(start, goalRule, costRule)
        {
            Goals = goals;
            HasGoals = true;
        }
    }

    public struct PortalLink
    {
        public Cell From { get; internal set; }
        public Cell To { get; internal set; }
        public readonly Portal Portal;
    }

    /// <summary>What a character of level text means, in place of its usual meaning.</summary>
    public readonly struct LevelSymbol
    {
        /// <summary>A char, or any Unicode code point.</summary>
        public readonly int Character;
        public readonly Tile Tile;
        public readonly SymbolRole Role;

        public LevelSymbol(int character, Tile tile, SymbolRole role = SymbolRole.None) => (Character, Tile, Role) = (character, tile, role);
    }

    /// <summary>A replay wins if End is Goal and Moves is its length.</summary>
    public struct Outcome
    {
        public Cell At { get; internal set; }
        public readonly uint Moves, Cells;
        public readonly End End;
        readonly byte heading;
        public readonly PlayEvents Events;
        public char Heading => (char)heading;
    }

    public struct Step
    {
        public Cell At { get; internal set; }
        readonly byte heading;
        public readonly StepKind How;
        public readonly PlayEvents Events;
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
        public T this[int x, int y] => frame.Holds((x, y)) ? items[frame.Row(y) * Width + x] : throw frame.Error(Status.CellOutside, (x, y));

        /// <summary>Room for an answer. The table is empty until Filled, so a failed question leaves nothing stale.</summary>
        internal static ref T Room(Table<T>? table, Frame frame)
        {
            if (table == null) return ref Null<T>();
            table.frame = default;
            return ref First(Grow(ref table.items, frame.Cells));
        }

        internal void Filled(Frame of) => frame = of;
    }

    // ---- One call ----------------------------------------------------------------------------------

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

    // ---- Boards ------------------------------------------------------------------------------------

    /// <summary>A level. Many threads may read one; changing it meanwhile throws InvalidOperationException.</summary>
    public sealed class Board : IDisposable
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
            var (utf8, fault) = (Encoding.UTF8.GetBytes(Given(text, nameof(text))), new byte[TextErrorSize]);
            _ = new Frame(0, 0, yAxis);
            using var board = Handle.Write();
            var status = maze3_board_read(board, in First<byte>(utf8), (nuint)utf8.Length, in First<LevelSymbol>(symbols), (nuint)symbols.AsSpan().Length, ref fault[0]);
            var (line, column) = (BitConverter.ToInt32(fault, 0), BitConverter.ToInt32(fault, 4));
            if (status < Status.Ok && line > 0) throw new LevelTextException(status, line, column, Encoding.UTF8.GetString(fault, 8, Array.IndexOf(fault, (byte)0, 8) - 8));
            Check(status);
            Loaded(board, yAxis);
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
                return start == Nowhere ? (Cell?)null : Frame.FromRaw(start);
            }
            set
            {
                using var board = Handle.Write();
                Cell start = value is Cell cell ? Frame.Inside(cell, Status.StartOutside) : Nowhere;
                Check(maze3_board_set_start(board, start.X, start.Y));
            }
        }

        public Cell[] GetGoals()
        {
            using var board = Handle.Read();
            var query = OwnQuery(board);
            var goals = new Cell[query.GoalCount];
            for (int i = 0; i < goals.Length; i++) goals[i] = Frame.FromRaw(query.Goal(i));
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

        void Load<T>(Array tiles, Frame frame, bool walls, ReadOnlySpan<Tile> legend) where T : unmanaged
        {
            nint size = ItemSize<T>.Bytes;
            if (size == 0) throw new Maze3Exception(Status.BadLayout, $"tiles are integers, enums or bools, not {typeof(T).Name}");
            var (xStep, yStep) = tiles.Rank == 2 ? (frame.Height * size, size) : (size, frame.Width * size);
            using var board = Handle.Write();
            using var pin = new Pin(tiles);
            var grid = new Grid
            {
                Data = pin.Address + frame.Row(0) * yStep, Rows = frame.Height, Cols = frame.Width, ItemSize = size,
                RowStride = frame.IsYUp ? -yStep : yStep, ColStride = xStep,
            };
            // The library reads integers as unsigned, so a narrow negative one could pass for a tile.
            int negative = walls || Type.GetTypeCode(typeof(T)) is not (TypeCode.SByte or TypeCode.Int16) ? -1 : FirstNegative(grid, frame);
            if (negative >= 0) throw frame.Error(legend.IsEmpty ? Status.BadTile : Status.NotInLegend, (negative % frame.Width, negative / frame.Width), "a negative number");
            var status = walls ? maze3_board_load_walls(board, grid) : LoadTiles(board, grid, legend);
            if (status is Status.BadTile or Status.NotInLegend) throw BadValue(status, tiles, frame, grid, legend);
            if (status != Status.Ok) throw frame.Error(status);
            Loaded(frame);
        }

        static int FirstNegative(Grid grid, Frame frame)
        {
            for (int i = 0; i < frame.Cells; i++)
                if (Marshal.ReadByte(grid.Data + frame.Row(i / frame.Width) * grid.RowStride + i % frame.Width * grid.ColStride + grid.ItemSize - 1) > 127) return i;
            return -1;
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

        static Status LoadTiles(IntPtr board, in Grid grid, ReadOnlySpan<Tile> legend) =>
            maze3_board_load_tiles(board, grid, in MemoryMarshal.GetReference(legend), (nuint)legend.Length);

        /// <summary>Finds the value that a load refused, by trying each alone.</summary>
        static Maze3Exception BadValue(Status status, Array tiles, Frame frame, Grid grid, ReadOnlySpan<Tile> legend)
        {
            using var spare = new Board();
            spare.LoadBlank(1, 1, YAxis.Down);
            using var probe = spare.Handle.Write();
            for (int i = 0; i < legend.Length; i++)
                if (maze3_board_set(probe, 0, 0, legend[i]) != Status.Ok) return new Maze3Exception(Status.BadTile, $"{legend[i]} at index {i} of the legend");
            for (int i = 0; i < frame.Cells; i++)
            {
                var (one, x, y) = (grid, i % frame.Width, i / frame.Width);
                (one.Data, one.Rows, one.Cols) = (grid.Data + frame.Row(y) * grid.RowStride + x * grid.ColStride, 1, 1);
                if (LoadTiles(probe, one, legend) == status) return frame.Error(status, (x, y), tiles.Rank == 2 ? tiles.GetValue(x, y) : tiles.GetValue(i));
            }
            return frame.Error(status);
        }

        static class ItemSize<T> where T : unmanaged
        {
            // 0 for what is not an integer.
            public static readonly int Bytes =
                Type.GetTypeCode(typeof(T)) is >= TypeCode.Boolean and <= TypeCode.UInt64 ? MemoryMarshal.AsBytes(new T[1].AsSpan()).Length : 0;
        }
    }

    // ---- Questions ---------------------------------------------------------------------------------

    /// <summary>Scratch memory for questions. Once warm, it makes no garbage. Keep one for each thread:
    /// two threads in it at once get InvalidOperationException.</summary>
    public sealed class Solver : IDisposable
    {
        public const ulong DefaultWorkLimit = 3000000000, DefaultMemoryLimit = 234881024;

        readonly Handle handle = new Handle(nameof(Solver), maze3_solver_new(), maze3_solver_free);
        byte[] bytes = new byte[256];
        char[] letters = Array.Empty<char>();
        Step[] steps = Array.Empty<Step>();
        int lastThread;

        public void Dispose() => handle.Dispose();

        /// <summary>Caps each question on a board that changes. One that needs more throws, with Status.LimitReached.</summary>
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

        public Report Analyze(Board board, in Query query = default, Table<Mark>? marks = null)
        {
            using var ask = new Question(this, board, query);
            ask.Solved(maze3_solver_analyze(ask.Solver, ask.Board, ask.Query, out Report report, ref Table<Mark>.Room(marks, board.Frame), (nuint)board.Frame.Cells));
            marks?.Filled(board.Frame);
            return report;
        }

        /// <summary>A picture of the level for people.</summary>
        public string Draw(Board board, in Query query = default, DrawLayers layers = DrawLayers.Route)
        {
            using var ask = new Question(this, board, query);
            var text = Grow(ref bytes, board.Height * (board.Width + 1) + 1);
            ask.Solved(maze3_solver_draw(ask.Solver, ask.Board, ask.Query, layers, ref text[0], (nuint)text.Length, out nuint length));
            return Encoding.UTF8.GetString(bytes, 0, (int)length);
        }

        /// <summary>Plays letters until they run out or one ends in anything but a plain rest. The board does not change.</summary>
        public Outcome Play(Board board, in Query query, ReadOnlySpan<char> moves) => Roll(board, query, moves, false, false, out _);
        public Outcome Play(Board board, ReadOnlySpan<char> moves) => Play(board, default, moves);

        /// <summary>The same, with the ball's steps. They last until this solver's next trail or lap.</summary>
        public Outcome Play(Board board, in Query query, ReadOnlySpan<char> moves, out ReadOnlySpan<Step> trail) => Roll(board, query, moves, false, true, out trail);
        public Outcome Play(Board board, ReadOnlySpan<char> moves, out ReadOnlySpan<Step> trail) => Roll(board, default, moves, false, true, out trail);

        /// <summary>As Play, and leaves the board's tiles, keys and start as the letters did.</summary>
        public Outcome Apply(Board board, ReadOnlySpan<char> moves, Query query = default) => Roll(board, query, moves, true, false, out _);
        public Outcome Apply(Board board, ReadOnlySpan<char> moves, out ReadOnlySpan<Step> trail, Query query = default) => Roll(board, query, moves, true, true, out trail);

        /// <summary>One lap of an endless move, whose steps repeat from loopStart. It is empty if the move ends.</summary>
        public ReadOnlySpan<Step> Lap(Board board, char letter, out int loopStart, Query query = default)
        {
            using var ask = new Question(this, board, query);
            LeaveOthersResults();
            Status status;
            nuint count = 0, first;
            do status = maze3_board_lap(ask.Board, ask.Query, Ascii(letter), ref Room(count)[0], (nuint)Room(count).Length, out count, out first);
            while (status == Status.BufferTooSmall);
            if (status == Status.BadLetter) throw new Maze3Exception(status, $"'{letter}'");
            ask.Solved(status);
            loopStart = (int)first;
            return Trail(board.Frame, count);
        }

        Outcome Roll(Board board, Query query, ReadOnlySpan<char> moves, bool applies, bool wantsTrail, out ReadOnlySpan<Step> trail)
        {
            using var ask = new Question(this, board, query, applies);
            var ascii = Grow(ref bytes, moves.Length);
            for (int i = 0; i < ascii.Length; i++) ascii[i] = Ascii(moves[i]);
            if (wantsTrail) LeaveOthersResults();
            Status status;
            Outcome outcome;
            nuint count = 0;
            do
            {
                var room = wantsTrail ? Room(count) : default;
                ref nuint length = ref wantsTrail ? ref count : ref Null<nuint>();
                status = applies
                    ? maze3_board_apply(ask.Board, ask.Query, in bytes[0], (nuint)moves.Length, out outcome, ref First(room), (nuint)room.Length, out length)
                    : maze3_board_play(ask.Board, ask.Query, in bytes[0], (nuint)moves.Length, out outcome, ref First(room), (nuint)room.Length, out length);
            } while (status == Status.BufferTooSmall);
            if (status == Status.BadLetter) throw BadLetter(moves);
            ask.Solved(status);
            outcome.At = board.Frame.FromRaw(outcome.At);
            trail = Trail(board.Frame, count);
            return outcome;
        }

        Span<Step> Room(nuint count)
        {
            Grow(ref steps, Math.Max(checked((int)count), 64));
            // Room to spare would lift the limit on a trail, which must not depend on earlier calls.
            return steps.AsSpan(0, Math.Max((int)count, Math.Min(steps.Length, MaxTrail)));
        }

        ReadOnlySpan<Step> Trail(Frame frame, nuint count)
        {
            var trail = steps.AsSpan(0, (int)count);
            foreach (ref Step step in trail) step.At = frame.FromRaw(step.At);
            return trail;
        }

        /// <summary>Another thread may still be reading the route or trail that it was given.</summary>
        void LeaveOthersResults()
        {
            int thread = Environment.CurrentManagedThreadId;
            if (thread != lastThread) (letters, steps, lastThread) = (Array.Empty<char>(), Array.Empty<Step>(), thread);
        }

        static byte Ascii(char letter) => (byte)Math.Min(letter, (ushort)255);

        static Maze3Exception BadLetter(ReadOnlySpan<char> moves)
        {
            int index = moves.Length - moves.TrimStart("dlru".AsSpan()).Length;
            return new Maze3Exception(Status.BadLetter, $"'{moves[index]}' at index {index}");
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

            Maze3Exception Error(Status status)
            {
                // C takes one cell outside the board for no start at all.
                if (status == Status.NoStart && givesStart) status = Status.StartOutside;
                if (status is Status.StartOutside or Status.StartBlocked) return frame.Error(status, frame.FromRaw(Query.Start));
                if (status == Status.BadRule) return new Maze3Exception(status, $"goal rule {Query.GoalRule}, cost rule {Query.CostRule}");
                if (status is not (Status.GoalOutside or Status.GoalBlocked)) return new Maze3Exception(status);
                // The start is set aside, since a question may have ignored it.
                var goals = Query;
                goals.Start = Nowhere;
                maze3_board_check(Board, goals, out Cell goal);
                return frame.Error(status, frame.FromRaw(goal));
            }
        }
    }

    // ---- The generator -----------------------------------------------------------------------------

    /// <summary>What level to make. Each property starts at the library's default.</summary>
    public sealed class LevelRequest
    {
        /// <summary>As a par: the greatest that can be found within the budget.</summary>
        public const uint Hardest = uint.MaxValue;
        /// <summary>As a count of pieces: every cell left over.</summary>
        public const uint Fill = uint.MaxValue;

        internal RawRequest Raw;
        internal readonly Frame Frame;
        internal readonly Board? Template;

        public LevelRequest(int width, int height, YAxis yAxis, uint par)
        {
            Frame = new Frame(width, height, yAxis);
            Check(maze3_request_init(out Raw, Math.Max(height, 0), Math.Max(width, 0), par));
        }

        /// <summary>The template's tiles other than bare ice stay, as do its links, start, goals and keys.</summary>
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
        /// <summary>Null is the template's, or without one Wall.</summary>
        public Edge? Edge { get => Raw.Edge == Inherit ? null : (Edge?)Raw.Edge; set => Raw.Edge = (uint?)value ?? Inherit; }
        /// <summary>Null is the template's, or without one Catch.</summary>
        public GoalRule? GoalRule { get => Raw.GoalRule == Inherit ? null : (GoalRule?)Raw.GoalRule; set => Raw.GoalRule = (uint?)value ?? Inherit; }
        public CostRule CostRule { get => Raw.CostRule; set => Raw.CostRule = value; }
        public Demands Demands { get => Raw.Demands; set => Raw.Demands = value; }
        /// <summary>Whether to place no goal.</summary>
        public bool LastGemWins { get => Raw.LastGemWins != 0; set => Raw.LastGemWins = value ? 1u : 0; }
        /// <summary>The work allowed in all. A unit is roughly a nanosecond.</summary>
        public ulong Budget { get => Raw.Budget; set => Raw.Budget = value; }
        /// <summary>A board that changes and needs more work than this is passed over.</summary>
        public ulong BoardBudget { get => Raw.BoardBudget; set => Raw.BoardBudget = value; }
    }

    public readonly struct GeneratorProgress
    {
        public readonly ulong Work, Budget, Boards;
        public readonly GeneratorState State;
        /// <summary>Of the nearest level so far; 0 while there is none.</summary>
        public readonly uint Par;
        public readonly Demands Unmet;
    }

    /// <summary>A search for a level that meets a request, to be run in slices by one thread at a time.</summary>
    public sealed class LevelGenerator : IDisposable
    {
        /// <summary>Work for about 2 ms.</summary>
        public const ulong Slice = 2000000;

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
            (raw.Template, yAxis) = ((IntPtr)template, frame.IsYUp ? YAxis.Up : YAxis.Down);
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
            return generator.GetLevel(board) ? board : throw new UnmetRequestException(board, progress);
        }

        /// <summary>Searches until so much more work is spent, or the search ends.</summary>
        public GeneratorProgress Run(ulong work = Slice)
        {
            using var generator = handle.Write();
            Check(maze3_generator_run(generator, work, out GeneratorProgress progress));
            return progress;
        }

        /// <summary>Copies the nearest level so far into a board, and says whether it meets the request.
        /// While there is none it throws, with Status.NoLevel.</summary>
        public bool GetLevel(Board into)
        {
            using var generator = handle.Read();
            using var board = Given(into, nameof(into)).Handle.Write();
            var status = maze3_generator_level(generator, board);
            Check(status);
            into.Loaded(board, yAxis);
            return status == Status.Ok;
        }
    }

    // ---- The C library -----------------------------------------------------------------------------

    static class Native
    {
        /// <summary>Maps the caller's coordinates to rows and columns. A raw Cell holds the row, then the column.</summary>
        public readonly struct Frame
        {
            public readonly int Width, Height;
            public readonly bool IsYUp;

            public Frame(int width, int height, YAxis yAxis) =>
                (Width, Height, IsYUp) = yAxis is YAxis.Down or YAxis.Up ? (width, height, yAxis == YAxis.Up) : throw new ArgumentOutOfRangeException(nameof(yAxis));

            public static Frame Of(Array tiles, YAxis yAxis) => Given(tiles).GetLowerBound(0) == 0 && tiles.GetLowerBound(1) == 0
                ? new Frame(tiles.GetLength(0), tiles.GetLength(1), yAxis)
                : throw new Maze3Exception(Status.BadLayout, "the array's indices must start at 0");

            public static Frame Packed(int cells, int width, YAxis yAxis) => width > 0 && cells % width == 0
                ? new Frame(width, cells / width, yAxis)
                : throw new Maze3Exception(Status.BadLayout, $"{cells} cells do not make rows of width {width}");

            public int Cells => Width * Height;
            public bool Holds(Cell cell) => cell.X >= 0 && cell.X < Width && cell.Y >= 0 && cell.Y < Height;
            public int Row(int y) => IsYUp ? Height - 1 - y : y;
            public Cell ToRaw(Cell cell) => new Cell(Row(cell.Y), cell.X);
            public Cell FromRaw(Cell raw) => new Cell(raw.Y, Row(raw.X));

            /// <summary>The raw form of a cell that must be on the board.</summary>
            public Cell Inside(Cell cell, Status otherwise) => Holds(cell) ? ToRaw(cell) : throw Error(otherwise, cell);

            public Cell[] Inside(Cell[] cells, Status otherwise)
            {
                var raw = new Cell[cells.Length];
                for (int i = 0; i < raw.Length; i++) raw[i] = Inside(cells[i], otherwise);
                return raw;
            }

            public Maze3Exception Error(Status status) => new Maze3Exception(status, $"the grid is {Width} wide and {Height} high");

            public Maze3Exception Error(Status status, Cell cell, object? value = null) =>
                new Maze3Exception(status, $"{(value == null ? "" : $"{value} at ")}(x, y) = {cell}, in a grid {Width} wide and {Height} high");
        }

        /// <summary>Owns a C object, and lets in many readers or one writer. It refuses the rest rather than wait.</summary>
        public sealed class Handle : IDisposable
        {
            const int Idle = 0, Writing = -1;
            readonly string name;
            readonly IntPtr pointer;
            readonly Action<IntPtr> free;
            int users;
            volatile bool isDisposed;
            long weight;
            IntPtr cells;
            int cellCapacity;

            public Handle(string name, IntPtr pointer, Action<IntPtr> free)
            {
                (this.name, this.pointer, this.free) = (name, pointer, free);
                if (pointer == IntPtr.Zero) throw new Maze3Exception(Status.OutOfMemory);
                if (maze3_version() < 200) throw new DllNotFoundException("The maze3 library that was found is older than Maze3.cs, which needs 0.2.");
                // Binds the function now: a finalizer may run too late to find the library.
                free(IntPtr.Zero);
            }

            ~Handle() => Dispose();

            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            public Lease Write() =>
                !isDisposed && Interlocked.CompareExchange(ref users, Writing, Idle) == Idle ? new Lease(this, pointer) : throw Refusal();

            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            public Lease Read()
            {
                for (int seen = Volatile.Read(ref users); seen != Writing && !isDisposed; seen = Volatile.Read(ref users))
                    if (Interlocked.CompareExchange(ref users, seen + 1, seen) == seen) return new Lease(this, pointer);
                throw Refusal();
            }

            public void Leave()
            {
                if (users == Writing) Volatile.Write(ref users, Idle);
                else Interlocked.Decrement(ref users);
            }

            /// <summary>Frees the object now or, if another thread is using it, leaves that to the finalizer.</summary>
            public void Dispose()
            {
                isDisposed = true;
                if (Interlocked.CompareExchange(ref users, Writing, Idle) != Idle) return;
                free(pointer);
                Marshal.FreeHGlobal(cells);
                if (weight > 0) GC.RemoveMemoryPressure(weight);
                GC.SuppressFinalize(this);
            }

            /// <summary>Tells the collector of C memory that it cannot see, so that dropped objects are freed in time.</summary>
            public void Weigh(long bytes)
            {
                if (bytes <= weight) return;
                GC.AddMemoryPressure(bytes - weight);
                weight = bytes;
            }

            /// <summary>Room for a query's goals, which must be where the collector cannot move them.</summary>
            public IntPtr Cells(int count)
            {
                if (cellCapacity >= count) return cells;
                IntPtr old = cells;
                (cells, cellCapacity) = (Marshal.AllocHGlobal(checked(8 * count)), count);
                Marshal.FreeHGlobal(old);
                return cells;
            }

            Exception Refusal() => isDisposed
                ? new ObjectDisposedException(name)
                : new InvalidOperationException($"Another thread is using this {name}. Threads may share only a Board, and only while none changes it.");
        }

        /// <summary>The use of a C object, which also keeps it from being finalized.</summary>
        public readonly struct Lease : IDisposable
        {
            readonly Handle? handle;
            readonly IntPtr pointer;

            public Lease(Handle handle, IntPtr pointer) => (this.handle, this.pointer) = (handle, pointer);
            public static implicit operator IntPtr(Lease lease) => lease.pointer;
            public void Dispose() => handle?.Leave();
        }

        public readonly struct Pin : IDisposable
        {
            readonly GCHandle pin;

            public Pin(Array array) => pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            public nint Address => pin.AddrOfPinnedObject();
            public void Dispose() => pin.Free();
        }

        public static T Given<T>(T? argument, string name = "tiles") where T : class => argument ?? throw new ArgumentNullException(name);

        public static void Check(Status status)
        {
            if (status < Status.Ok) throw new Maze3Exception(status);
        }

        public static void Check<T>(Status status, T rule) where T : Enum => Check(status == Status.BadRule ? throw new Maze3Exception(status, rule.ToString()) : status);

        public static Span<T> Grow<T>(ref T[] array, int length)
        {
            if (array.Length < length) array = new T[Math.Max(length, 2 * array.Length)];
            return array.AsSpan(0, length);
        }

        public static ref T First<T>(Span<T> items) => ref MemoryMarshal.GetReference(items);

        /// <summary>Passed by reference, it reaches C as NULL: an output that is not wanted.</summary>
        public static ref T Null<T>() => ref First<T>(default);

#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "maze3";
#endif

#if NET5_0_OR_GREATER
        // Godot loads a game's assembly from memory, so the runtime cannot look beside it. This event
        // leaves the assembly's one DllImportResolver to the game.
        static Native()
        {
            var context = System.Runtime.Loader.AssemblyLoadContext.GetLoadContext(typeof(Native).Assembly)!;
            context.ResolvingUnmanagedDll += Find;
            context.Unloading += unloading => unloading.ResolvingUnmanagedDll -= Find;
        }

        static IntPtr Find(System.Reflection.Assembly assembly, string name)
        {
            string file = OperatingSystem.IsWindows() ? "maze3.dll" : OperatingSystem.IsMacOS() ? "libmaze3.dylib" : "libmaze3.so";
            string path = System.IO.Path.Combine(AppContext.BaseDirectory, file);
            return name == Library && System.IO.File.Exists(path) ? NativeLibrary.Load(path) : IntPtr.Zero;
        }
#endif

        public struct Grid { public nint Data, Rows, Cols, ItemSize, RowStride, ColStride; }
        public struct RawPiece { public Tile Tile; public uint Count; }

        public struct RawQuery
        {
            public Cell Start;
            public nint Goals, GoalCount;
            public GoalRule GoalRule;
            public CostRule CostRule;

            public readonly Cell Goal(int index) => new Cell(Marshal.ReadInt32(Goals, 8 * index), Marshal.ReadInt32(Goals, 8 * index + 4));
        }

        public struct RawRequest
        {
            public uint Rows, Cols, Par, MaxPar;
            public ulong Seed;
            public nint Pieces, PieceCount;
            public uint PortalPairs;
            public Portal Portal;
            public uint Edge, GoalRule;
            public CostRule CostRule;
            public Demands Demands;
            public uint LastGemWins;
            public nint Template, KeepBare, KeepBareCount;
            public ulong Budget, BoardBudget, Reserved0, Reserved1, Reserved2, Reserved3;
        }

        /// <summary>A maze3_text_error is a line, a column and 160 bytes of message.</summary>
        public const int TextErrorSize = 168, MaxTrail = 1048576;
        public const uint Inherit = uint.MaxValue;
        public static Cell Nowhere => new Cell(int.MinValue, int.MinValue);

        const CallingConvention C = CallingConvention.Cdecl;
        [DllImport(Library, CallingConvention = C)] public static extern uint maze3_version();
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr maze3_status_message(Status status);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solve(in int grid, nuint m, nuint n, nuint ballRow, nuint ballCol, nuint holeRow, nuint holeCol, ref byte letters, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_stop_distance(in int grid, nuint m, nuint n, nuint ballRow, nuint ballCol, nuint goalRow, nuint goalCol, out uint cells);
        [DllImport(Library, CallingConvention = C)] public static extern Tile maze3_tile_flip(Tile tile, TileFlips flips);
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr maze3_board_new();
        [DllImport(Library, CallingConvention = C)] public static extern void maze3_board_free(IntPtr board);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_load_walls(IntPtr board, in Grid grid);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_load_tiles(IntPtr board, in Grid grid, in Tile legend, nuint legendLength);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_get(IntPtr board, int row, int col, out Tile tile);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_set(IntPtr board, int row, int col, Tile tile);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_set_edge(IntPtr board, Edge edge);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_link(IntPtr board, int fromRow, int fromCol, int toRow, int toCol, Portal portal);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_unlink(IntPtr board, int fromRow, int fromCol);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_play(IntPtr board, in RawQuery query, in byte moves, nuint moveCount, out Outcome outcome, ref Step trail, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_load_blank(IntPtr board, nuint rows, nuint cols);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_copy(IntPtr to, IntPtr from);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_clone(IntPtr to, IntPtr from);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_game_status(IntPtr board, out GameStatus status);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_save(IntPtr board, ref byte bytes, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_restore(IntPtr board, in byte bytes, nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_read(IntPtr board, in byte text, nuint length, in LevelSymbol symbols, nuint symbolCount, ref byte error);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_write(IntPtr board, ref byte text, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_size(IntPtr board, out int rows, out int cols);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_tiles(IntPtr board, ref Tile tiles, nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_links(IntPtr board, ref PortalLink links, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_edge(IntPtr board, out Edge edge);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_gems(IntPtr board, out uint gems);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_keys(IntPtr board, out uint keys);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_set_keys(IntPtr board, uint keys);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_query(IntPtr board, out RawQuery query);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_set_start(IntPtr board, int row, int col);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_set_goals(IntPtr board, in Cell goals, nuint count);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_set_rules(IntPtr board, GoalRule goalRule, CostRule costRule);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_check(IntPtr board, in RawQuery query, out Cell cell);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_apply(IntPtr board, in RawQuery query, in byte moves, nuint moveCount, out Outcome outcome, ref Step trail, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_board_lap(IntPtr board, in RawQuery query, byte letter, ref Step trail, nuint capacity, out nuint length, out nuint loopStart);
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr maze3_solver_new();
        [DllImport(Library, CallingConvention = C)] public static extern void maze3_solver_free(IntPtr solver);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_route(IntPtr solver, IntPtr board, in RawQuery query, ref byte letters, nuint capacity, out nuint length, out uint cost);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_costs_from_start(IntPtr solver, IntPtr board, in RawQuery query, ref uint costs, nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_costs_to_goal(IntPtr solver, IntPtr board, in RawQuery query, ref uint costs, ref byte hints, nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_analyze(IntPtr solver, IntPtr board, in RawQuery query, out Report report, ref Mark marks, nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_set_limit(IntPtr solver, ulong work, ulong bytes);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_last_route(IntPtr solver, ref byte letters, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_solver_draw(IntPtr solver, IntPtr board, in RawQuery query, DrawLayers layers, ref byte text, nuint capacity, out nuint length);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_request_init(out RawRequest request, int rows, int cols, uint par);
        [DllImport(Library, CallingConvention = C)] public static extern IntPtr maze3_generator_new();
        [DllImport(Library, CallingConvention = C)] public static extern void maze3_generator_free(IntPtr generator);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_generator_start(IntPtr generator, in RawRequest request, out IntPtr cause);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_generator_run(IntPtr generator, ulong work, out GeneratorProgress progress);
        [DllImport(Library, CallingConvention = C)] public static extern Status maze3_generator_level(IntPtr generator, IntPtr board);
    }
}
