/* The methods that change a match. library.c lists their arguments. */
#include "brains.h"

static double number(const Call* call, int index) {
  return api->godot_variant_as_real(call->arguments[index]);
}

static bool flag(const Call* call, int index) {
  return api->godot_variant_as_bool(call->arguments[index]);
}

inf_status brains_start(Call* call) {
  Brains* brains = call->brains;
  const inf_scenario_def source = {.size = sizeof source, .yaml = call->texts[0], .path = call->texts[1]};
  const inf_match_def options = {.size = sizeof options,
                                 .has_seed = 1,
                                 .seed = (uint64_t)api->godot_variant_as_int(call->arguments[2]),
                                 .user = brains,
                                 .trace = trace_world,
                                 .route = flag(call, 3) ? route_world : NULL};
  inf_scenario scenario = 0;
  inf_status status = inf_scenario_load(brains->context, &source, &scenario);
  if (status != INF_OK) return status;

  const char* warnings = "";
  inf_scenario_warnings(brains->context, scenario, &warnings);
  if (*warnings) api->godot_print_warning(warnings, "start", "InfinityBrains", 0);
  const inf_match previous = brains->match;
  status = inf_match_create(brains->context, scenario, &options, &brains->match);
  if (status == INF_OK && previous != 0) inf_match_destroy(brains->context, previous);
  inf_scenario_destroy(brains->context, scenario);
  return status;
}

inf_status brains_add(Call* call) {
  const inf_combatant_def def = {.size = sizeof def,
                                 .name = call->texts[0],
                                 .character = call->texts[1],
                                 .team = call->texts[2],
                                 .position = to_point(call->arguments[3]),
                                 .yaw = to_yaw(call->arguments[4])};
  return inf_combatant_add(call->brains->context, call->brains->match, &def);
}

inf_status brains_remove(Call* call) {
  return inf_combatant_remove(call->brains->context, call->brains->match, call->texts[0]);
}

inf_status brains_report_body(Call* call) {
  const inf_body body = {.size = sizeof body,
                         .position = to_point(call->arguments[1]),
                         .velocity = to_point(call->arguments[2]),
                         .yaw = to_yaw(call->arguments[3]),
                         .health = number(call, 4),
                         .grounded = flag(call, 5)};
  return inf_body_report(call->brains->context, call->brains->match, call->texts[0], &body);
}

inf_status brains_report_action(Call* call) {
  const inf_action_state state = {.size = sizeof state,
                                  .running = flag(call, 2),
                                  .ready = flag(call, 3),
                                  .has_ammo = number(call, 4) != -1,
                                  .ammo = number(call, 4)};
  return inf_action_report(call->brains->context, call->brains->match, call->texts[0], call->texts[1],
                           &state);
}

inf_status brains_damage(Call* call) {
  return inf_combatant_damage(call->brains->context, call->brains->match, call->texts[0], call->texts[1],
                              number(call, 2));
}

inf_status brains_step(Call* call) {
  Brains* brains = call->brains;
  godot_variant* outer = brains->world; /* a trace that steps is refused, and the outer step goes on */
  brains->world = call->arguments[0];
  const inf_status status = inf_match_step(brains->context, brains->match);
  brains->world = outer;
  return status;
}
