using System;
using System.Runtime.InteropServices;

using Infinity.Native;

namespace Infinity {

/// <summary>Lasts until it or its context is disposed of, in either order.</summary>
/// <remarks>It has no finalizer, whose thread could not use the context safely.</remarks>
public abstract class Owned : IDisposable {
  internal readonly Context Context;
  ulong id;

  internal Owned(Context context, ulong id) {
    Context = context;
    this.id = id;
  }

  internal ContextHandle Handle => Context.Handle;

  internal ulong Id {
    get {
      if (id == 0) throw new ObjectDisposedException(GetType().Name);
      return id;
    }
  }

  public void Dispose() {
    if (id != 0 && !Handle.IsClosed) Context.Check(Destroy());
    id = 0;
  }

  /// <summary>Of bytes that the context owns.</summary>
  internal byte[] Copy(IntPtr source, UIntPtr size) {
    var bytes = new byte[(ulong)size];
    Marshal.Copy(source, bytes, 0, bytes.Length);
    GC.KeepAlive(Handle);
    return bytes;
  }

  internal abstract Status Destroy();
}

/// <summary>A loaded scenario. Its matches and snapshots outlive it.</summary>
public sealed unsafe class Scenario : Owned {
  internal Scenario(Context context, ulong id) : base(context, id) {}

  /// <summary>The warnings of its load, one a line.</summary>
  public string Warnings {
    get {
      byte* text;
      Context.Check(Api.inf_scenario_warnings(Handle, Id, &text));
      return Context.Name(text);
    }
  }

  public Match CreateMatch(MatchOptions options = default(MatchOptions)) {
    var def = new inf_match_def {
      size = (uint)sizeof(inf_match_def),
      has_seed = options.Seed.HasValue ? 1 : 0,
      seed = options.Seed.GetValueOrDefault(),
      swapped = options.Swapped ? 1 : 0,
      skip_events = options.SkipEvents ? 1 : 0,
      trace = options.Trace == null ? IntPtr.Zero : Callbacks.Trace,
      route = options.Route == null ? IntPtr.Zero : Callbacks.Route,
      impacts = options.Impacts ? 1 : 0,
      rollback_ticks = options.RollbackTicks
    };
    ulong match;
    Context.Check(Api.inf_match_create(Handle, Id, &def, out match));
    return new Match(Context, match, options);
  }

  internal override Status Destroy() => Api.inf_scenario_destroy(Handle, Id);
}

/// <summary>A moment of a match, for rollback and saved games.</summary>
public sealed class Snapshot : Owned {
  internal Snapshot(Context context, ulong id) : base(context, id) {}

  /// <summary>The snapshot with its scenario and level, for Context.LoadSnapshot on any machine.</summary>
  public byte[] ToBytes() {
    IntPtr source;
    UIntPtr size;
    Context.Check(Api.inf_snapshot_save(Handle, Id, out source, out size));
    return Copy(source, size);
  }

  internal override Status Destroy() => Api.inf_snapshot_destroy(Handle, Id);
}

}
