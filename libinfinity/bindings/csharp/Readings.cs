// What a match shows. Each is a copy that may be kept. A name is "" for none, never null.

using Infinity.Native;

namespace Infinity {

/// <summary>A match as a whole.</summary>
public struct MatchInfo {
  public readonly bool Over;
  public readonly long Ticks;
  public readonly double Time;
  public readonly ulong Seed;
  public readonly int TickRate;
  /// <summary>The dead included.</summary>
  public readonly int CombatantCount;
  /// <summary>Of the latest Step or Run.</summary>
  public readonly int EventCount;
  public readonly string Winner, Reason;

  internal unsafe MatchInfo(Context context, inf_match_info* read) {
    Over = read->over != 0;
    Ticks = read->ticks;
    Time = read->time;
    Seed = read->seed;
    TickRate = (int)read->tick_rate;
    CombatantCount = (int)read->combatant_count;
    EventCount = (int)read->event_count;
    Winner = context.Name(read->winner);
    Reason = context.Name(read->reason);
  }
}

/// <summary>A body and the state of its brain.</summary>
public struct Combatant {
  public readonly string Name, Team, Character, State, Target;
  public readonly bool Alive, Grounded;
  /// <summary>Between the feet.</summary>
  public readonly Vec3 Position;
  public readonly Vec3 Velocity;
  public readonly double Yaw, Health, MaxHealth, Radius, HalfHeight, MoveSpeed, TurnRate;
  public readonly int Kills, Deaths, ActionCount;
  public readonly ulong Handle;
  public readonly double DamageDealt, DamageTaken;
  /// <summary>The part of DamageDealt beyond its victims' health.</summary>
  public readonly double Overkill;

  internal unsafe Combatant(Context context, inf_combatant* read) {
    Name = context.Name(read->name);
    Team = context.Name(read->team);
    Character = context.Name(read->character);
    State = context.Name(read->state);
    Target = context.Name(read->target);
    Alive = read->alive != 0;
    Grounded = read->grounded != 0;
    Position = read->position;
    Velocity = read->velocity;
    Yaw = read->yaw;
    Health = read->health;
    MaxHealth = read->max_health;
    Radius = read->radius;
    HalfHeight = read->half_height;
    MoveSpeed = read->move_speed;
    TurnRate = read->turn_rate;
    Kills = read->kills;
    Deaths = read->deaths;
    ActionCount = (int)read->action_count;
    Handle = read->handle;
    DamageDealt = read->damage_dealt;
    DamageTaken = read->damage_taken;
    Overkill = read->overkill;
  }
}

/// <summary>One of a combatant's actions, and whether it was pressed in the last tick.</summary>
public struct CombatantAction {
  public readonly string Name;
  public readonly bool Running, Ready, Pressed;
  /// <summary>In the magazine; infinite without one.</summary>
  public readonly double Ammo;
  /// <summary>Of the press.</summary>
  public readonly string Target;
  /// <summary>Of the press: a unit vector from the eye.</summary>
  public readonly Vec3 Aim;

  internal unsafe CombatantAction(Context context, inf_action* read) {
    Name = context.Name(read->name);
    Running = read->running != 0;
    Ready = read->ready != 0;
    Pressed = read->pressed != 0;
    Ammo = read->ammo;
    Target = context.Name(read->target);
    Aim = read->aim;
  }
}

/// <summary>What a combatant decided in the last tick.</summary>
public struct Decision {
  /// <summary>To turn toward, at TurnRate.</summary>
  public readonly double? Yaw;
  /// <summary>A share of MoveSpeed: at most 1 long.</summary>
  public readonly Vec2 Move;
  public readonly Vec3 Aim;
  /// <summary>Centimetres to slide in this tick, such as a knockback.</summary>
  public readonly Vec2 Displacement;
  public readonly ulong Who;

  internal unsafe Decision(inf_decision* read) {
    Yaw = read->has_yaw != 0 ? read->yaw : (double?)null;
    Move = read->move;
    Aim = read->aim;
    Displacement = read->displacement;
    Who = read->who;
  }
}

/// <summary>infinity.h lists the fields that each kind fills. Later releases may add kinds.</summary>
public enum EventKind {
  Spawn, State, Target, Pattern, Action, Reaction, Cover, Damage, Heal, Kill, End, Effect, Box, Impact = 64
}

/// <summary>Something that happened in a tick.</summary>
public struct MatchEvent {
  public readonly EventKind Kind;
  public readonly long Tick;
  public readonly double Time;
  public readonly string Who, Team, Character, From, To, Because, Target, Pattern, Action, Ally;
  public readonly string By, ByTeam, Winner, Reason;
  public readonly Vec3 At, Origin, Direction;
  public readonly double Amount, Health;
  public readonly int ByKills, ByDeaths;
  public readonly bool Found, Headshot, Crit;
  public readonly double Raw, Absorbed;
  public readonly string Type, Effect;
  public readonly int Stacks;
  public readonly string Box;
  public readonly bool Solid;
  public readonly Vec3 Normal;
  /// <summary>It was announced before, and a rollback has undone it.</summary>
  public readonly bool Retracted;
  /// <summary>The active states, from the outermost to To, with a / between them.</summary>
  public readonly string Path;

  internal unsafe MatchEvent(Context context, inf_event* read) {
    Kind = (EventKind)read->kind;
    Tick = read->tick;
    Time = read->time;
    Who = context.Name(read->who);
    Team = context.Name(read->team);
    Character = context.Name(read->character);
    From = context.Name(read->from);
    To = context.Name(read->to);
    Because = context.Name(read->because);
    Target = context.Name(read->target);
    Pattern = context.Name(read->pattern);
    Action = context.Name(read->action);
    Ally = context.Name(read->ally);
    By = context.Name(read->by);
    ByTeam = context.Name(read->by_team);
    Winner = context.Name(read->winner);
    Reason = context.Name(read->reason);
    At = read->at;
    Origin = read->origin;
    Direction = read->direction;
    Amount = read->amount;
    Health = read->health;
    ByKills = read->by_kills;
    ByDeaths = read->by_deaths;
    Found = read->found != 0;
    Headshot = read->headshot != 0;
    Crit = read->crit != 0;
    Raw = read->raw;
    Absorbed = read->absorbed;
    Type = context.Name(read->type);
    Effect = context.Name(read->effect);
    Stacks = read->stacks;
    Box = context.Name(read->box);
    Solid = read->solid != 0;
    Normal = read->normal;
    Retracted = read->retracted != 0;
    Path = context.Name(read->path);
  }
}

}
