/* The methods that read a match, into dictionaries. */
#include "brains.h"

inf_status brains_combatant(Call* call) {
  const Brains* brains = call->brains;
  uint32_t index = 0;
  inf_combatant read = {.size = sizeof read};
  inf_status status = inf_combatant_find(brains->context, brains->match, call->texts[0], &index);
  if (status == INF_OK) status = inf_combatant_get(brains->context, brains->match, index, &read);
  if (status != INF_OK) return status;

  const double radians_per_degree = 3.14159265358979323846 / 180;
  godot_dictionary out;
  api->godot_dictionary_new(&out);
  put(&out, "alive", of_flag(read.alive));
  put(&out, "state", of_text(read.state));
  put(&out, "target", of_text(read.target));
  put(&out, "position", of_point(read.position));
  put(&out, "yaw", of_yaw(read.yaw));
  put(&out, "max_health", of_number(read.max_health));
  put(&out, "radius", of_length(read.radius));
  put(&out, "half_height", of_length(read.half_height));
  put(&out, "move_speed", of_length(read.move_speed));
  put(&out, "turn_rate", of_number(read.turn_rate * radians_per_degree));
  call->result = of_dictionary(&out);
  return INF_OK;
}

static godot_variant presses_of(const Brains* brains, uint32_t index) {
  godot_dictionary presses;
  api->godot_dictionary_new(&presses);
  inf_combatant owner = {.size = sizeof owner};
  inf_combatant_get(brains->context, brains->match, index, &owner);
  for (uint32_t i = 0; i < owner.action_count; ++i) {
    inf_action action = {.size = sizeof action};
    if (inf_action_get(brains->context, brains->match, index, i, &action) != INF_OK || !action.pressed)
      continue;
    godot_dictionary press;
    api->godot_dictionary_new(&press);
    put(&press, "target", of_text(action.target));
    put(&press, "aim", of_direction(action.aim));
    put(&presses, action.name, of_dictionary(&press));
  }
  return of_dictionary(&presses);
}

inf_status brains_decision(Call* call) {
  const Brains* brains = call->brains;
  uint32_t index = 0;
  inf_decision read = {.size = sizeof read};
  inf_status status = inf_combatant_find(brains->context, brains->match, call->texts[0], &index);
  if (status == INF_OK) status = inf_decision_get(brains->context, brains->match, index, &read);
  if (status != INF_OK) return status;

  godot_dictionary out;
  api->godot_dictionary_new(&out);
  put(&out, "yaw", read.has_yaw ? of_yaw(read.yaw) : nil());
  put(&out, "move", of_direction((inf_vec3){read.move.x, read.move.y, 0}));
  put(&out, "displacement", of_point((inf_vec3){read.displacement.x, read.displacement.y, 0}));
  put(&out, "aim", of_direction(read.aim));
  put(&out, "presses", presses_of(brains, index));
  call->result = of_dictionary(&out);
  return INF_OK;
}

static godot_variant of_event(const inf_event* event) {
  static const char* const kinds[] = {"spawn", "state",  "target", "pattern", "action", "reaction",
                                      "cover", "damage", "heal",   "kill",    "end"};
  const bool is_known = (size_t)event->kind < sizeof kinds / sizeof *kinds;
  const char* const names[][2] = {
      {"who", event->who},       {"team", event->team},       {"character", event->character},
      {"from", event->from},     {"to", event->to},           {"because", event->because},
      {"target", event->target}, {"pattern", event->pattern}, {"action", event->action},
      {"ally", event->ally},     {"by", event->by},           {"by_team", event->by_team}};
  godot_dictionary out;
  api->godot_dictionary_new(&out);
  put(&out, "kind", of_text(is_known ? kinds[event->kind] : "unknown"));
  put(&out, "time", of_number(event->time));
  for (size_t i = 0; i < sizeof names / sizeof *names; ++i) put(&out, names[i][0], of_text(names[i][1]));
  put(&out, "at", of_point(event->at));
  put(&out, "found", of_flag(event->found));
  put(&out, "amount", of_number(event->amount));
  return of_dictionary(&out);
}

inf_status brains_events(Call* call) {
  const Brains* brains = call->brains;
  inf_match_info info = {.size = sizeof info};
  inf_status status = inf_match_get(brains->context, brains->match, &info);
  godot_array events;
  api->godot_array_new(&events);
  for (uint64_t i = 0; i < info.event_count && status == INF_OK; ++i) {
    inf_event event = {.size = sizeof event};
    status = inf_event_get(brains->context, brains->match, i, &event);
    if (status == INF_OK) append(&events, of_event(&event));
  }
  call->result = of_array(&events);
  return status;
}

inf_status brains_tick_rate(Call* call) {
  inf_match_info info = {.size = sizeof info};
  const inf_status status = inf_match_get(call->brains->context, call->brains->match, &info);
  call->result = of_integer(info.tick_rate);
  return status;
}
