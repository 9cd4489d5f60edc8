using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Infinity.Native {

/// <summary>An inf_context, and the native memory that holds the text of one call's arguments.</summary>
/// <remarks>As a SafeHandle it outlives any call in progress, even if a callback disposes of it.</remarks>
sealed unsafe class ContextHandle : SafeHandle {
  // Only the last block is filled. Earlier ones stay, because the call being prepared may point into them.
  readonly List<IntPtr> blocks = new List<IntPtr>();
  int used, capacity;

  public ContextHandle() : base(IntPtr.Zero, true) {
    Status status = Api.inf_context_create(out handle);
    if (status != Status.Ok) throw new InfinityException(status, "a context could not be created");
  }

  public override bool IsInvalid => handle == IntPtr.Zero;

  /// <summary>Gives up the text of earlier calls.</summary>
  public ContextHandle BeginCall() {
    if (IsClosed) throw new ObjectDisposedException(nameof(Context));
    used = 0;
    return this;
  }

  public byte* Text(string text) {
    if (text == null) return null;
    if (text.IndexOf('\0') >= 0) throw new InfinityException(Status.BadArgument, "text cannot hold U+0000");
    int length = Names.Utf8.GetByteCount(text);
    byte* bytes = Reserve(length + 1);
    fixed (char* characters = text) Names.Utf8.GetBytes(characters, text.Length, bytes, length);
    bytes[length] = 0;
    return bytes;
  }

  public byte** Texts(IReadOnlyList<string> texts) {
    if (texts == null) return null;
    var pointers = (byte**)Reserve(texts.Count * sizeof(byte*));
    for (int i = 0; i < texts.Count; ++i) pointers[i] = Text(texts[i]);
    return pointers;
  }

  /// <summary>Aligned for pointers and doubles.</summary>
  public byte* Reserve(int size) {
    size = checked(size + 7) & ~7;
    if (size >= capacity - used) {
      int larger = checked(2 * capacity + size + 256);
      blocks.Add(Marshal.AllocHGlobal(larger));
      capacity = larger;
      used = 0;
    }
    used += size;
    return (byte*)blocks[blocks.Count - 1] + used - size;
  }

  protected override bool ReleaseHandle() {
    foreach (IntPtr block in blocks) Marshal.FreeHGlobal(block);
    return Api.inf_context_destroy(ref handle) == Status.Ok;
  }
}

}
