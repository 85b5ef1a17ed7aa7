// ---- Exceptions ----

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

    internal UnmetRequestException(Board nearest, GeneratorProgress progress, string advice)
        : base($"the nearest level found has par {progress.Par}, and misses: {progress.Unmet} ({advice})", Status.Impossible) => (Nearest, Unmet) = (nearest, progress.Unmet);
}
