// seedbed for C#. Copy this file into a Unity or Godot project, with the native library seedbed_c.
//
//     using (var dungeons = new Seedbed.Generator("dungeon", "{\"dungeon\": {\"columns\": 7}}"))
//     {
//         string json = dungeons.Run("78GH21J9");
//     }

using System;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace Seedbed
{
    public enum Status
    {
        Ok,
        /// <summary>This seed gave no sound result. Another may.</summary>
        Failed,
        /// <summary>The content or an argument is wrong.</summary>
        BadInput,
        OutOfMemory,
    }

    /// <summary>Why there is no result. The message names the cause and the way out.</summary>
    public sealed class SeedbedException : Exception
    {
        public Status Status { get; }

        public SeedbedException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>A generator with its content checked. It may run on many threads at once.</summary>
    public sealed class Generator : IDisposable
    {
        readonly Native.Handle handle;

        /// <param name="content">The text of a content file, or null for the built-in content.</param>
        /// <param name="edition">0 for the latest.</param>
        public Generator(string name, string content = null, int edition = 0)
            : this(Native.seedbed_open(Native.Utf8(name), Native.Utf8(content), edition)) {}

        Generator(Native.Handle opened)
        {
            handle = opened;
            if (Native.seedbed_problem(handle) == IntPtr.Zero) return;
            if (handle.IsInvalid) throw new SeedbedException(Status.OutOfMemory, "there is not enough memory");
            using (handle) Run(null); // A generator with a problem gives it for any seed, so this throws.
        }

        public string Run(string seed, string format = "json") =>
            Native.Take(Native.seedbed_run(handle, Native.Utf8(seed), Native.Utf8(format)));

        /// <summary>Numbers by which to choose among seeds, as a JSON object.</summary>
        public string Metrics(string seed) => Native.Take(Native.seedbed_metrics(handle, Native.Utf8(seed)));

        /// <summary>A second generator, with another version of one stage and the same stages before it.</summary>
        public Generator Reroll(string stage, int count = 1) =>
            new Generator(Native.seedbed_reroll(handle, Native.Utf8(stage), count));

        public void Dispose() => handle.Dispose();
    }

    /// <summary>What needs no generator. Each of these gives JSON.</summary>
    public static class Library
    {
        /// <summary>The versions, and each generator's name and formats.</summary>
        public static string Describe() => Native.Take(Native.seedbed_describe());

        /// <summary>The content of one generator, or of all, after a content file is applied.</summary>
        public static string Content(string name = null, string content = null) =>
            Native.Take(Native.seedbed_content(Native.Utf8(name), Native.Utf8(content)));

        /// <summary>Proves levels again, with one line of verdict and walk for each.</summary>
        public static string Check(string documents) => Native.Take(Native.seedbed_check(Native.Utf8(documents)));
    }

    static class Native
    {
        const string Name = "seedbed_c";
        const CallingConvention C = CallingConvention.Cdecl;

        // The runtime keeps this open during each call, so a Dispose on another thread cannot pull it away.
        internal sealed class Handle : SafeHandleZeroOrMinusOneIsInvalid
        {
            public Handle() : base(true) {}

            protected override bool ReleaseHandle()
            {
                seedbed_close(handle);
                return true;
            }
        }

        // As bytes, since a string would be passed in the system's code page on Windows.
        internal static byte[] Utf8(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new SeedbedException(Status.BadInput, "text cannot hold a zero byte");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        // Frees a result, and gives its text or throws its error.
        internal static string Take(IntPtr result)
        {
            try
            {
                var bytes = new byte[(ulong)seedbed_size(result)];
                Marshal.Copy(seedbed_data(result), bytes, 0, bytes.Length);
                string text = Encoding.UTF8.GetString(bytes);
                Status status = seedbed_status(result);
                if (status != Status.Ok) throw new SeedbedException(status, text);
                return text;
            }
            finally
            {
                seedbed_free(result);
            }
        }

        [DllImport(Name, CallingConvention = C)] static extern Status seedbed_status(IntPtr result);
        [DllImport(Name, CallingConvention = C)] static extern IntPtr seedbed_data(IntPtr result);
        [DllImport(Name, CallingConvention = C)] static extern UIntPtr seedbed_size(IntPtr result);
        [DllImport(Name, CallingConvention = C)] static extern void seedbed_free(IntPtr result);
        [DllImport(Name, CallingConvention = C)] static extern void seedbed_close(IntPtr generator);

        [DllImport(Name, CallingConvention = C)]
        internal static extern Handle seedbed_open(byte[] name, byte[] content, int edition);
        [DllImport(Name, CallingConvention = C)]
        internal static extern IntPtr seedbed_problem(Handle generator);
        [DllImport(Name, CallingConvention = C)]
        internal static extern IntPtr seedbed_run(Handle generator, byte[] seed, byte[] format);
        [DllImport(Name, CallingConvention = C)]
        internal static extern IntPtr seedbed_metrics(Handle generator, byte[] seed);
        [DllImport(Name, CallingConvention = C)]
        internal static extern Handle seedbed_reroll(Handle generator, byte[] stage, int count);
        [DllImport(Name, CallingConvention = C)]
        internal static extern IntPtr seedbed_describe();
        [DllImport(Name, CallingConvention = C)]
        internal static extern IntPtr seedbed_content(byte[] name, byte[] content);
        [DllImport(Name, CallingConvention = C)]
        internal static extern IntPtr seedbed_check(byte[] documents);
    }
}
