// ---- Owning and sharing objects of the library ----

static partial class Native
{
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
}
