// A game's own facts and tasks, for use in a scenario's brains.

using System.Collections.Generic;

using Infinity.Native;

namespace Infinity {

/// <summary>What a number measures, which decides the suffixes that it may carry in a file.</summary>
public enum Unit { Number, Count, Share, Length, Duration, Angle, Speed, Acceleration, TurnRate }

/// <summary>What a fact or a task knows of the combatant that it serves.</summary>
public struct Situation {
  public readonly long Tick;
  public readonly int TickRate;
  /// <summary>Seconds since it entered its state.</summary>
  public readonly double StateTime;
  /// <summary>Random in [0, 1), drawn on entering the state.</summary>
  public readonly double Roll;
  public readonly Combatant Self;
  public readonly Combatant? Target;
  /// <summary>MatchOptions.User.</summary>
  public readonly object User;

  internal unsafe Situation(Match match, inf_situation* read) {
    Tick = read->tick;
    TickRate = (int)read->tick_rate;
    StateTime = read->state_time;
    Roll = read->roll;
    Self = new Combatant(match.Context, read->self);
    Target = read->target == null ? (Combatant?)null : new Combatant(match.Context, read->target);
    User = match.Options.User;
  }
}

/// <summary>`subject` indexes the fact's subjects. NaN means no value.</summary>
public delegate double FactCallback(Situation now, int subject);

public struct HostFact {
  public string Name;
  public FactCallback Read;
  /// <summary>True unless 0, as opposed to a number that needs a comparison.</summary>
  public bool IsFlag;
  public Unit Unit;
  /// <summary>Without a target it has no value, and Read is not called.</summary>
  public bool AboutTarget;
  /// <summary>The words that may follow a dot, as in carrying.key.</summary>
  public IReadOnlyList<string> Subjects;
}

/// <summary>What a task wants in this tick. A field left alone keeps what earlier tasks wanted.</summary>
public struct Steering {
  public Vec2? Move;
  /// <summary>With Move: the fact of that name.</summary>
  public bool Arrived;
  public double? Yaw;
  /// <summary>Centimetres to slide in this tick.</summary>
  public Vec2 Displacement;
  /// <summary>An action to hold.</summary>
  public string Press;
  /// <summary>Of the press; zero for the target.</summary>
  public Vec3 Aim;
  /// <summary>It walks a route there, unless Move is set.</summary>
  public Vec3? GoTo;
}

/// <summary>Both arrays are lent for the call. What it writes to `state` is there in the next tick.</summary>
public delegate Steering TaskCallback(Situation now, double[] parameters, double[] state);

public struct HostParameter {
  public string Name;
  public Unit Unit;
  public double Default;
  /// <summary>The inclusive range; both 0 for any.</summary>
  public double Low, High;
}

public struct HostTask {
  public string Name;
  public TaskCallback Run;
  public IReadOnlyList<HostParameter> Parameters;
  /// <summary>How many numbers it remembers, at most 512. Snapshots and the hash cover them.</summary>
  public int StateLength;
}

}
