using Infinity.Native;

namespace Infinity {

/// <summary>Turns frames of any length into whole ticks.</summary>
public sealed unsafe class Pacer {
  inf_pacer state;

  /// <summary>A frame drops time beyond mostTicks, or beyond a quarter of a second if that is 0.</summary>
  public Pacer(int tickRate, int mostTicks = 0) {
    state.size = (uint)sizeof(inf_pacer);
    state.tick_rate = unchecked((uint)tickRate);
    state.most_ticks = unchecked((ulong)mostTicks);
    int ticks;
    if (mostTicks < 0 || Api.inf_pacer_advance(ref state, 0, out ticks) != Status.Ok)
      throw new InfinityException(Status.BadArgument, "tickRate must be 1 to 1000, and mostTicks 0 or more");
  }

  /// <summary>How far into the next tick the frame is, in [0, 1): blend the last two ticks by it.</summary>
  public double Alpha => state.alpha;

  /// <summary>Adds a frame's time, and gives the number of ticks to run now.</summary>
  public int Advance(double frameSeconds) {
    int ticks;
    Status status = Api.inf_pacer_advance(ref state, frameSeconds, out ticks);
    if (status != Status.Ok) throw new InfinityException(status, "frameSeconds must be finite and 0 or more");
    return ticks;
  }
}

}
