using System;
using System.IO;
using System.Linq;
using Maze3;
using static Tests;

/// <summary>Runs tests/vectors/vectors.txt, whose head gives its format, with Y growing either way.</summary>
static class Vectors
{
    public static void EveryAnswer(YAxis axis)
    {
        Board board = new Board(), spare = new Board(), reread = new Board();
        using var solver = new Solver();
        var (costs, hints, marks, asked) = (new Table<uint>(), new Table<byte>(), new Table<Mark>(), 0);

        int Flip(int y) => axis == YAxis.Up ? board.Height - 1 - y : y;
        Cell At(int row, int col) => (col, Flip(row));
        string Place(Cell cell) => $"{Flip(cell.Y)} {cell.X}";
        string Each<T>(string separator, Func<Cell, T> word) =>
            string.Join(separator, Enumerable.Range(0, board.Width * board.Height).Select(i => word(At(i / board.Width, i % board.Width))));
        string Costs() => Each(" ", cell => (int)costs[cell]);
        char Letter(char letter) => letter == 0 ? '-' : letter;
        string Steps(ReadOnlySpan<Step> steps) =>
            steps.Length + string.Concat(steps.ToArray().Select(step => $" {Place(step.At)} {step.Heading} {step.How:d} {step.Events:d} {step.Ball}"));

        string Route(Query query)
        {
            solver.TryRoute(board, query, out var route, out uint cost);
            return $"{(int)cost} {(route.IsEmpty ? "-" : route.ToString())}";
        }

        void Step(string verb, string text, int[] n)
        {
            if (verb == "new") (board = new Board()).LoadBlank(1, 1, axis);
            else if (verb == "read") board.LoadText(text.Replace('~', '\n'), axis);
            else if (verb == "set") board[n[1], Flip(n[0])] = (Tile)n[2];
            else if (verb == "copy") board.CopyFrom(spare);
            else if (verb == "swap") (board, spare) = (spare, board);
            else if (verb == "clone" || verb == "save") spare = board.Clone();
            else if (verb == "reread") spare.LoadText(board.ToText(), axis);
            else if (verb == "generate")
            {
                var request = new LevelRequest(n[1], n[0], axis, (uint)n[2]) { Seed = (ulong)n[3], Players = (uint)n[4], Helpers = (uint)n[5], MoveRule = (MoveRule)n[6], WinRule = (WinRule)n[7] };
                (request.Demands, request.MinDecisions, request.Symmetry) = ((Demands)n[8], (uint)n[9], (Symmetry)n[10]);
                for (int i = 11; i < n.Length; i += 2) request.Pieces[(Tile)n[i]] = (uint)n[i + 1];
                spare = LevelGenerator.Generate(request);
            }
            else if (verb == "level")
            {
                board.LoadBlank(n[1], n[0], axis);
                var tiles = new int[n[1], n[0]];
                for (int i = 0; i < n.Length - 2; i++) tiles[i % n[1], Flip(i / n[1])] = n[i + 2];
                board.LoadTiles(tiles, axis);
            }
            else if (verb == "edge") board.SetEdge((Edge)n[0]);
            else if (verb == "link") board.Link(At(n[0], n[1]), At(n[2], n[3]), (Portal)n[4]);
            else if (verb == "keys") board.Keys = (uint)n[0];
            else if (verb == "rules") (board.GoalRule, board.CostRule) = ((GoalRule)n[0], (CostRule)n[1]);
            else if (verb == "ball_rules") (board.MoveRule, board.WinRule) = ((MoveRule)n[0], (WinRule)n[1]);
            else if (verb == "place_ball") board.PlaceBall(At(n[0], n[1]), (SymbolRole)n[2], text[0]);
            else if (verb == "remove_ball") board.RemoveBall(text[0]);
            else if (verb == "start") board.Start = At(n[0], n[1]);
            else if (verb == "goals") board.SetGoals(Enumerable.Range(0, n.Length / 2).Select(i => At(n[2 * i], n[2 * i + 1])).ToArray());
            else throw new Exception(verb);
        }

        string Answer(string verb, string letters, int[] n)
        {
            switch (verb)
            {
                case "route":
                    bool solved = solver.TryRoute(board, out _, out uint cost);
                    reread.LoadText(board.ToText(), axis);
                    Check(solver.Par(reread) == (solved ? cost : (uint?)null) && reread.Start == board.Start);
                    return Route(default);
                case "route_from": return Route(new Query(At(n[0], n[1])));
                case "route_to": return Route(new Query(null, At(n[0], n[1])));
                case "route_by": return Route(new Query(goalRule: (GoalRule)n[0], costRule: (CostRule)n[1]));
                case "balls": return $"{board.MoveRule:d} {board.WinRule:d}" + string.Concat(board.GetBalls().Select(it => $" {it.Name} {Place(it.At)} {it.Role:d}"));
                case "add_ball": return board.PlaceBall(At(n[0], n[1]), (SymbolRole)n[2]).ToString();
                case "draw": return solver.Draw(board).TrimEnd().Replace('\n', '~');
                case "from_start":
                    solver.CostsFromStart(board, default, costs);
                    return Costs();
                case "to_goal":
                    solver.CostsToGoal(board, default, costs, hints);
                    return $"{Each("", cell => Letter((char)hints[cell]))} {Costs()}";
                case "out_of_reach":
                    var missed = solver.OutOfReach(board);
                    return string.Join(" ", missed.Select(Place).OrderBy(place => place).Prepend($"{missed.Length}"));
                case "analyze":
                    var report = n.Length == 0 ? solver.Analyze(board, marks: marks) : solver.Analyze(board, default, marks, (AnalysisParts)n[0]);
                    return $"{(int)report.Cost} {report.OptimalRoutes} {report.Positions} {report.SoftLocks} {report.Decisions} {Each("", cell => (int)marks[cell])}";
                case "play":
                case "apply":
                    var o = verb == "play" ? solver.Play(board, letters) : solver.Apply(board, letters);
                    return $"{Place(o.At)} {o.Moves} {o.Cells} {o.End:d} {Letter(o.Heading)} {o.Events:d} {o.Ball}";
                case "trail":
                    solver.Play(board, letters, out var trail);
                    return Steps(trail);
                case "lap":
                    string lap = Steps(solver.Lap(board, letters[0], out int loopStart));
                    return $"{loopStart} {lap}";
                case "state":
                    var tiles = board.GetTiles();
                    return $"{board.GameStatus:d} {board.GoalRule:d} {board.CostRule:d} {board.Edge:d} {Place(board.Start.Value)} {board.Keys} {board.Gems} {Each(" ", cell => (int)tiles[cell.X, cell.Y])}";
                default: throw new Exception(verb);
            }
        }

        foreach (string line in File.ReadLines(Root + "/tests/vectors/vectors.txt").Where(line => line != "" && line[0] != '#'))
        {
            string[] sides = line.Split(" = "), words = sides[0].Split(' ');
            int[] numbers = words.Where(word => char.IsDigit(word[0])).Select(int.Parse).ToArray();
            if (sides.Length == 1)
            {
                Step(words[0], string.Join(" ", words.Skip(1)), numbers);
                continue;
            }
            string answer;
            try { answer = Answer(words[0], words.Last().Trim('-'), numbers); }
            catch (Maze3Exception error) { answer = $"error {error.Status:d}"; }
            Check(answer == sides[1], $"{line}\ngot {answer}");
            asked++;
        }
        Check(asked > 1000);
    }
}
