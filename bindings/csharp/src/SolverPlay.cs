// ---- Moving the ball ----

public sealed partial class Solver
{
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
        if (status < Status.Ok) throw ask.Error(status, moves, ascii);
        outcome.At = board.Frame.FromRaw(outcome.At);
        trail = Trail(board.Frame, count);
        return outcome;
    }

    Span<Step> Room(nuint count)
    {
        Grow(ref steps, Math.Max(checked((int)count), 64));
        // Room to spare would lift the limit on a trail, which must not depend on earlier calls.
        return steps.AsSpan(0, Math.Max((int)count, Math.Min(steps.Length, (int)MaxTrail)));
    }

    ReadOnlySpan<Step> Trail(Frame frame, nuint count)
    {
        var trail = steps.AsSpan(0, (int)count);
        foreach (ref Step step in trail) step.At = frame.FromRaw(step.At);
        return trail;
    }

    internal static byte Ascii(char letter) => (byte)Math.Min(letter, (ushort)255);
}
