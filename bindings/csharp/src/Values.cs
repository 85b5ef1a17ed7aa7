// ---- Cells, queries and tables ----

/// <summary>Which way Y grows on the screen: up in Unity, down in Godot's 2D.</summary>
public enum YAxis { Down, Up }

public static class TileExtensions
{
    /// <summary>The tile as Tiled or Godot flips it: diagonally first.</summary>
    public static Tile Flip(this Tile tile, TileFlips flips) =>
        flips <= (TileFlips.Diagonal | TileFlips.Horizontal | TileFlips.Vertical) ? maze3_tile_flip(tile, flips) : throw new ArgumentOutOfRangeException(nameof(flips));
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

public readonly partial struct LevelSymbol
{
    /// <summary>The character is a char, or any Unicode code point.</summary>
    public LevelSymbol(int character, Tile tile, SymbolRole role = SymbolRole.None) => (Character, Tile, Role) = (character, tile, role);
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
