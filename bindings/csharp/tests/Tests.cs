using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Maze3;

/// <summary>Runs every public method of the test classes. The argument is the repository's folder.</summary>
static class Tests
{
    public static string Root;

    static void Main(string[] args)
    {
#if NET
        if (args[0] == "--godot")
        {
            GodotLoader.Run(args[1]);
            return;
        }
#endif
        Root = args[0];
        var tests = new[] { typeof(Levels), typeof(Errors), typeof(Sharing), typeof(Vectors), typeof(Generating) }
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
        foreach (var test in tests)
        {
            if (test.GetParameters().Length == 0) test.Invoke(null, null);
            else foreach (var axis in new[] { YAxis.Down, YAxis.Up }) test.Invoke(null, new object[] { axis });
        }
        Console.WriteLine($"{tests.Length} passed, 0 failed");
    }

    public static void Check(bool passed, string what = "", [CallerLineNumber] int line = 0)
    {
        if (!passed) throw new Exception($"failed at line {line}: {what}");
    }

    public static T Throws<T>(Action call, [CallerLineNumber] int line = 0) where T : Exception
    {
        try { call(); }
        catch (T error) { return error; }
        throw new Exception($"failed at line {line}: no {typeof(T).Name}");
    }

    public static void Refuses(Status status, string words, Action call, [CallerLineNumber] int line = 0)
    {
        var error = Throws<Maze3Exception>(call, line);
        Check(error.Status == status && error.Message.Contains(words), $"{error.Status}: {error.Message}", line);
    }
}
