// ---- The caller's coordinates ----

static partial class Native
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
}
