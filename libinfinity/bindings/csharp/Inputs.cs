using System.Collections.Generic;

namespace Infinity {

/// <summary>Where a line meets the level.</summary>
public struct Hit {
  /// <summary>Of the way, 0 to 1.</summary>
  public double Fraction;
  public Vec3 Normal;
}

/// <summary>Whether level geometry lies between the points. It must ignore the combatants.</summary>
public delegate bool TraceCallback(Vec3 from, Vec3 to, out Hit hit);

/// <summary>Adds the corners of a walk, without `from` and with `to`, or none if there is no way.</summary>
public delegate void RouteCallback(Vec3 from, Vec3 to, double radius, List<Vec3> corners);

public struct MatchOptions {
  /// <summary>Null for the scenario's.</summary>
  public ulong? Seed;
  /// <summary>The two teams exchange their starting places.</summary>
  public bool Swapped;
  /// <summary>Keep no events, which is faster.</summary>
  public bool SkipEvents;
  /// <summary>If set, only the brains run: the game owns the level, movement, actions and health.</summary>
  public TraceCallback Trace;
  /// <summary>Optional with Trace. Without it the brains walk straight.</summary>
  public RouteCallback Route;
  /// <summary>For facts and tasks, as Situation.User.</summary>
  public object User;
  /// <summary>Keep events of the kind Impact too.</summary>
  public bool Impacts;
  /// <summary>How far RollBack can go.</summary>
  public uint RollbackTicks;
}

/// <summary>What a player wants for one tick.</summary>
public struct Intent {
  /// <summary>Clamped to length 1.</summary>
  public Vec2 Move;
  /// <summary>To turn toward.</summary>
  public double? Yaw;
  /// <summary>A direction; zero for forward.</summary>
  public Vec3 Aim;
  /// <summary>The actions held, or null.</summary>
  public IReadOnlyList<string> Press;
}

/// <summary>The same, by handle. Bit `a` of Press holds its action number `a`.</summary>
public struct AgentIntent {
  public ulong Who;
  public Vec2 Move;
  public double? Yaw;
  public Vec3 Aim;
  public ulong Press;
}

/// <summary>A body and its actions at once. Bit `a` of a mask is its action number `a`.</summary>
public struct AgentReport {
  public ulong Who;
  public Body Body;
  public ulong Running, Ready;
  /// <summary>Null, or a number for each of its actions.</summary>
  public double[] Ammo;
  /// <summary>Null, or an amount for each of its pools, in the order written.</summary>
  public double[] Pools;
}

/// <summary>A body that the game moves.</summary>
public struct Body {
  /// <summary>Between the feet.</summary>
  public Vec3 Position;
  public Vec3 Velocity;
  public double Yaw;
  /// <summary>At 0 or below it dies; above 0 the dead begin a new life.</summary>
  public double Health;
  public bool Grounded;
}

/// <summary>An action that the game runs.</summary>
public struct ActionState {
  public bool Running;
  /// <summary>A press would start it.</summary>
  public bool Ready;
  /// <summary>Null leaves it as it was.</summary>
  public double? Ammo;
}

}
