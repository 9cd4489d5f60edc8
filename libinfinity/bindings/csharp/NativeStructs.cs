// The structs of infinity.h under their C names, by which a test checks every offset against the header.

using System;

#pragma warning disable 649  // the library assigns them

namespace Infinity.Native {

unsafe struct inf_scenario_def {
  public uint size, override_count;
  public byte** overrides;
  public byte* path, yaml;
}

struct inf_hit {
  public double fraction;
  public Vec3 normal;
}

struct inf_match_def {
  public uint size;
  public int has_seed;
  public ulong seed;
  public int swapped, skip_events;
  public IntPtr user, trace, route;
  public int impacts;
  public uint rollback_ticks;
}

unsafe struct inf_match_info {
  public uint size;
  public int over;
  public long ticks;
  public double time;
  public ulong seed;
  public uint tick_rate, combatant_count;
  public ulong event_count;
  public byte* winner, reason;
}

unsafe struct inf_combatant {
  public uint size;
  public int alive;
  public byte* name, team, character, state, target;
  public Vec3 position, velocity;
  public double yaw, health, max_health, radius, half_height, move_speed, turn_rate;
  public int grounded, kills, deaths;
  public uint action_count;
  public ulong handle;
  public double damage_dealt, damage_taken, overkill;
}

unsafe struct inf_action {
  public uint size;
  public int running;
  public byte* name;
  public double ammo;
  public int ready, pressed;
  public byte* target;
  public Vec3 aim;
}

struct inf_decision {
  public uint size;
  public int has_yaw;
  public double yaw;
  public Vec2 move;
  public Vec3 aim;
  public Vec2 displacement;
  public ulong who;
}

unsafe struct inf_press {
  public uint size, action_index;
  public ulong who;
  public byte* action;
  public ulong target;
  public Vec3 aim;
}

unsafe struct inf_kit_entry {
  public uint size;
  public int kind;
  public byte* name;
  public double amount, capacity, remaining;
  public ulong source;
}

unsafe struct inf_object {
  public uint size;
  public int kind;
  public ulong id, owner;
  public byte* name;
  public Vec3 position, direction, velocity, edges;
  public double remaining, length, radius, arc, health;
  public int active, reserved;
}

unsafe struct inf_trace_hit {
  public uint size;
  public int found;
  public Vec3 at, normal;
  public double distance;
  public byte* box;
}

unsafe struct inf_event {
  public uint size;
  public int kind;
  public long tick;
  public double time;
  public byte* who, team, character, from, to, because, target, pattern, action, ally, by, by_team;
  public byte* winner, reason;
  public Vec3 at, origin, direction;
  public double amount, health;
  public int by_kills, by_deaths, found, headshot;
  public double raw, absorbed;
  public byte* type, effect;
  public int crit, stacks;
  public byte* box;
  public int solid, retracted;
  public Vec3 normal;
  public byte* path;
}

unsafe struct inf_combatant_def {
  public uint size, reserved;
  public byte* name, character, team;
  public Vec3 position;
  public double yaw;
}

unsafe struct inf_intent {
  public uint size;
  public int has_yaw;
  public double yaw;
  public Vec2 move;
  public Vec3 aim;
  public byte** press;
  public ulong press_count;
}

struct inf_agent_intent {
  public uint size;
  public int has_yaw;
  public ulong who;
  public double yaw;
  public Vec2 move;
  public Vec3 aim;
  public ulong press;
}

unsafe struct inf_agent_report {
  public uint size;
  public int grounded;
  public ulong who;
  public Vec3 position, velocity;
  public double yaw, health;
  public ulong running, ready;
  public double* ammo, pools;
  public uint ammo_count, pool_count;
}

struct inf_body {
  public uint size;
  public int grounded;
  public Vec3 position, velocity;
  public double yaw, health;
}

struct inf_action_state {
  public uint size;
  public int running, ready, has_ammo;
  public double ammo;
}

unsafe struct inf_situation {
  public uint size, tick_rate;
  public long tick;
  public double state_time, roll;
  public inf_combatant* self, target;
  public IntPtr match_user;
}

unsafe struct inf_fact_def {
  public uint size;
  public int is_flag;
  public byte* name;
  public int unit, about_target;
  public byte** subjects;
  public ulong subject_count;
  public IntPtr read, user;
}

unsafe struct inf_steering {
  public uint size;
  public int has_move;
  public Vec2 move;
  public int arrived, has_yaw;
  public double yaw;
  public Vec2 displacement;
  public byte* press;
  public Vec3 aim;
  public int has_go_to;
  public Vec3 go_to;
}

unsafe struct inf_parameter_def {
  public uint size;
  public int unit;
  public byte* name;
  public double fallback, low, high;
}

unsafe struct inf_task_def {
  public uint size, state_size;
  public byte* name;
  public inf_parameter_def* parameters;
  public ulong parameter_count;
  public IntPtr run, user;
}

struct inf_pacer {
  public uint size, tick_rate;
  public ulong most_ticks;
  public double alpha;
}

}
