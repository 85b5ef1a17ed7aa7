// ---- Finding and calling the library ----

static partial class Native
{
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

    /// <summary>The start of a level that has none.</summary>
    public static Cell NoCell => new Cell(unchecked((int)Nowhere), unchecked((int)Nowhere));

    public static Cell GoalOf(in RawQuery query, int index) => new Cell(Marshal.ReadInt32(query.Goals, 8 * index), Marshal.ReadInt32(query.Goals, 8 * index + 4));
}
