// The functions of infinity.h. All arguments but the context are blittable, so a call leaves no garbage.

using System;
using System.Runtime.InteropServices;

namespace Infinity.Native {

static unsafe class Api {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
  const string Library = "__Internal";  // these players link plugins statically
#else
  const string Library = "infinity";
#endif
  public const CallingConvention Cdecl = CallingConvention.Cdecl;

  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte* inf_version_string();
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern int inf_version_simulation();
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_context_create(out IntPtr context);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_context_destroy(ref IntPtr context);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte* inf_context_message(ContextHandle context);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_scenario_load(
      ContextHandle context, inf_scenario_def* def, out ulong scenario);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_scenario_warnings(ContextHandle context, ulong scenario, byte** text);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_scenario_destroy(ContextHandle context, ulong scenario);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_create(
      ContextHandle context, ulong scenario, inf_match_def* def, out ulong match);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_destroy(ContextHandle context, ulong match);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_step(ContextHandle context, ulong match);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_run(ContextHandle context, ulong match);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_get(ContextHandle context, ulong match, inf_match_info* info);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_hash(ContextHandle context, ulong match, out ulong hash);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_combatant_find(
      ContextHandle context, ulong match, byte* who, out int index);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_combatant_get(
      ContextHandle context, ulong match, int index, inf_combatant* combatant);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_decision_get(
      ContextHandle context, ulong match, int index, inf_decision* decision);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_action_get(
      ContextHandle context, ulong match, int index, int actionIndex, inf_action* action);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_event_get(ContextHandle context, ulong match, long index, inf_event* read);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_combatant_add(ContextHandle context, ulong match, inf_combatant_def* def);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_combatant_remove(ContextHandle context, ulong match, byte* who);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_intent_set(
      ContextHandle context, ulong match, byte* who, inf_intent* intent);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_combatant_damage(
      ContextHandle context, ulong match, byte* who, byte* by, double amount);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_body_report(ContextHandle context, ulong match, byte* who, inf_body* body);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_action_report(
      ContextHandle context, ulong match, byte* who, byte* action, inf_action_state* state);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern ulong inf_handle_of(byte* name);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_handle_find(ContextHandle context, ulong match, ulong who, out int index);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_reset(ContextHandle context, ulong match, ulong* seed, int swapped);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_reload(ContextHandle context, ulong match, ulong scenario);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_roll_back(ContextHandle context, ulong match, ulong snapshot);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_combatants_get(
      ContextHandle context, ulong match, byte* array, int capacity, out int count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_decisions_get(
      ContextHandle context, ulong match, byte* array, int capacity, out int count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_presses_get(
      ContextHandle context, ulong match, byte* array, int capacity, out int count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_kit_get(
      ContextHandle context, ulong match, int index, byte* array, int capacity, out int count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_objects_get(
      ContextHandle context, ulong match, byte* array, int capacity, out int count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_level_trace(
      ContextHandle context, ulong match, Vec3* from, Vec3* to, inf_trace_hit* hit);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_level_route(
      ContextHandle context, ulong match, byte* character, Vec3* from, Vec3* to,
      Vec3* points, int capacity, out int count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_box_set_solid(ContextHandle context, ulong match, byte* box, int solid);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_intents_set(
      ContextHandle context, ulong match, inf_agent_intent* intents, int count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_agents_report(
      ContextHandle context, ulong match, inf_agent_report* agents, int count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_pool_report(
      ContextHandle context, ulong match, byte* who, byte* pool, double amount);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_tag_report(
      ContextHandle context, ulong match, byte* who, byte* tag, int hasIt);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_noise_report(
      ContextHandle context, ulong match, byte* by, Vec3 position, double loudness);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_snapshot_create(ContextHandle context, ulong match, out ulong snapshot);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_snapshot_destroy(ContextHandle context, ulong snapshot);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_match_restore(ContextHandle context, ulong match, ulong snapshot);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_snapshot_save(
      ContextHandle context, ulong snapshot, out IntPtr bytes, out UIntPtr size);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_snapshot_load(
      ContextHandle context, byte[] bytes, UIntPtr size, out ulong snapshot, out ulong scenario);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_recording_start(ContextHandle context, ulong match);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_recording_save(
      ContextHandle context, ulong match, out IntPtr bytes, out UIntPtr size);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_fact_register(ContextHandle context, inf_fact_def* def);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_task_register(ContextHandle context, inf_task_def* def);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status inf_pacer_advance(ref inf_pacer pacer, double frameSeconds, out int ticks);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Vec3 inf_point_to_host(int axes, Vec3 point);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Vec3 inf_point_from_host(int axes, Vec3 point);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Vec3 inf_direction_to_host(int axes, Vec3 direction);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Vec3 inf_direction_from_host(int axes, Vec3 direction);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern double inf_yaw_to_host(int axes, double yaw);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern double inf_yaw_from_host(int axes, double yaw);
}

}
