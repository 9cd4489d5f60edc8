using System.Collections.Generic;
using System.Text;

namespace Infinity.Native {

/// <summary>Turns the library's text into strings, and allocates only for one that it has not seen.</summary>
sealed unsafe class Names {
  /// <summary>It refuses half a surrogate pair, which would otherwise become another name.</summary>
  public static readonly Encoding Utf8 = new UTF8Encoding(false, true);

  // An endless game may never stop inventing names, so the table starts afresh at this size.
  const int MostNames = 1 << 16;

  struct Entry {
    public byte[] Bytes;
    public string Text;
  }

  readonly Dictionary<long, Entry> byHash = new Dictionary<long, Entry>();

  public static string Decode(byte* text) => Encoding.UTF8.GetString(text, Length(text));

  public string Of(byte* text) {
    if (*text == 0) return "";
    long hash = Fnv1a(text);
    Entry entry;
    if (byHash.TryGetValue(hash, out entry) && Equal(entry.Bytes, text)) return entry.Text;

    if (byHash.Count == MostNames) byHash.Clear();
    entry = new Entry { Bytes = new byte[Length(text)], Text = Decode(text) };
    for (int i = 0; i < entry.Bytes.Length; ++i) entry.Bytes[i] = text[i];
    byHash[hash] = entry;
    return entry.Text;
  }

  static int Length(byte* text) {
    int length = 0;
    while (text[length] != 0) ++length;
    return length;
  }

  static long Fnv1a(byte* text) {
    ulong hash = 0xcbf29ce484222325;
    for (; *text != 0; ++text) hash = unchecked((hash ^ *text) * 0x100000001b3);
    return unchecked((long)hash);
  }

  static bool Equal(byte[] bytes, byte* text) {
    for (int i = 0; i < bytes.Length; ++i) {
      if (bytes[i] != text[i]) return false;
    }
    return text[bytes.Length] == 0;
  }
}

}
