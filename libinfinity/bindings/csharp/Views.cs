// What a match shows besides its combatants. A handle is 0 for nobody.

using Infinity.Native;

namespace Infinity {

/// <summary>An action that was pressed in the last tick.</summary>
public struct Press {
  public readonly ulong Who, Target;
  public readonly int ActionIndex;
  public readonly string Action;
  /// <summary>A unit vector from the eye.</summary>
  public readonly Vec3 Aim;

  internal unsafe Press(Context context, inf_press* read) {
    Who = read->who;
    Target = read->target;
    ActionIndex = (int)read->action_index;
    Aim = read->aim;
    Action = context.Name(read->action);
  }
}

public enum KitKind { Pool, Tag, Effect }

/// <summary>A pool, a tag or an effect that a combatant has.</summary>
public struct KitEntry {
  public readonly KitKind Kind;
  public readonly string Name;
  /// <summary>A pool's amount, an effect's stacks, and 1 for a tag; and the most that it can be.</summary>
  public readonly double Amount, Capacity;
  /// <summary>Seconds; infinite except for an effect that ends.</summary>
  public readonly double Remaining;
  /// <summary>Who applied the effect.</summary>
  public readonly ulong Source;

  internal unsafe KitEntry(Context context, inf_kit_entry* read) {
    Kind = (KitKind)read->kind;
    Amount = read->amount;
    Capacity = read->capacity;
    Remaining = read->remaining;
    Source = read->source;
    Name = context.Name(read->name);
  }
}

/// <summary>infinity.h lists the fields that each kind fills. Later releases may add kinds.</summary>
public enum ObjectKind { Shot, Beam, Pull, Area, Barrier, Box }

/// <summary>Something to draw that is no combatant.</summary>
public struct MatchObject {
  public readonly ObjectKind Kind;
  /// <summary>False for an area that is winding up, and a box that is open or broken.</summary>
  public readonly bool Active;
  /// <summary>The same in every tick, and when a rollback makes it again.</summary>
  public readonly ulong Id;
  public readonly ulong Owner;
  /// <summary>Of its action or box.</summary>
  public readonly string Name;
  public readonly Vec3 Position, Direction, Velocity, Size;
  public readonly double Remaining, Length, Radius, Arc, Health;

  internal unsafe MatchObject(Context context, inf_object* read) {
    Kind = (ObjectKind)read->kind;
    Active = read->active != 0;
    Id = read->id;
    Owner = read->owner;
    Position = read->position;
    Direction = read->direction;
    Velocity = read->velocity;
    Size = read->edges;
    Remaining = read->remaining;
    Length = read->length;
    Radius = read->radius;
    Arc = read->arc;
    Health = read->health;
    Name = context.Name(read->name);
  }
}

/// <summary>Where a line meets the match's level.</summary>
public struct TraceHit {
  public readonly Vec3 At, Normal;
  public readonly double Distance;
  /// <summary>The named box there.</summary>
  public readonly string Box;

  internal unsafe TraceHit(Context context, inf_trace_hit* read) {
    At = read->at;
    Normal = read->normal;
    Distance = read->distance;
    Box = context.Name(read->box);
  }
}

}
