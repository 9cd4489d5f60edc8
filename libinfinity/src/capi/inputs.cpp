#include "capi/arguments.hpp"
#include "capi/context.hpp"

namespace infinity::capi {

void require_taken(const Match& match, bool taken) {
  if (taken) return;
  InputError error = match.input_error();
  const inf_status status = error.fault == InputFault::Name     ? INF_BAD_NAME
                            : error.fault == InputFault::Number ? INF_BAD_ARGUMENT
                                                                : INF_BAD_STATE;
  throw Refusal{status, std::move(error.message)};
}

}  // namespace infinity::capi

using namespace infinity;
using namespace infinity::capi;

inf_status inf_combatant_add(inf_context* context, inf_match match, const inf_combatant_def* def) {
  return with_match(context, match, [&](HeldMatch& held) {
    const auto given = read_struct<inf_combatant_def>(def, "def");
    if (given.reserved != 0) refuse_argument("reserved", "must be 0");
    require_taken(held.match,
                  held.match.add(required(given.name, "name"), required(given.character, "character"),
                                 required(given.team, "team"), read_vector(given.position, "position"),
                                 read_number(given.yaw, "yaw")));
  });
}

inf_status inf_combatant_remove(inf_context* context, inf_match match, const char* who) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_taken(held.match, held.match.remove(required(who, "who")));
  });
}

inf_status inf_intent_set(inf_context* context, inf_match match, const char* who, const inf_intent* intent) {
  return with_match(context, match, [&](HeldMatch& held) {
    const auto given = read_struct<inf_intent>(intent, "intent");
    PlayerIntent wanted{.move = read_vector(given.move, "move"),
                        .aim = read_vector(given.aim, "aim"),
                        .press = read_texts(given.press, given.press_count, "press")};
    if (given.has_yaw != 0) wanted.yaw = read_number(given.yaw, "yaw");
    require_taken(held.match, held.match.set_intent(required(who, "who"), wanted));
  });
}

inf_status inf_combatant_damage(inf_context* context, inf_match match, const char* who, const char* by,
                                double amount) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_taken(held.match, held.match.damage(required(who, "who"), by == nullptr ? "" : by, amount));
  });
}

inf_status inf_pool_report(inf_context* context, inf_match match, const char* who, const char* pool,
                           double amount) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_taken(held.match, held.match.report_pool(required(who, "who"), required(pool, "pool"), amount));
  });
}

inf_status inf_tag_report(inf_context* context, inf_match match, const char* who, const char* tag,
                          int32_t has_it) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_taken(held.match, held.match.report_tag(required(who, "who"), required(tag, "tag"), has_it != 0));
  });
}

inf_status inf_body_report(inf_context* context, inf_match match, const char* who, const inf_body* body) {
  return with_match(context, match, [&](HeldMatch& held) {
    const auto given = read_struct<inf_body>(body, "body");
    const BodyReport report{.position = read_vector(given.position, "position"),
                            .velocity = read_vector(given.velocity, "velocity"),
                            .yaw = read_number(given.yaw, "yaw"),
                            .health = read_number(given.health, "health"),
                            .grounded = given.grounded != 0};
    require_taken(held.match, held.match.report(required(who, "who"), report));
  });
}

inf_status inf_action_report(inf_context* context, inf_match match, const char* who, const char* action,
                             const inf_action_state* state) {
  return with_match(context, match, [&](HeldMatch& held) {
    const auto given = read_struct<inf_action_state>(state, "state");
    ActionReport report{.running = given.running != 0, .ready = given.ready != 0};
    if (given.has_ammo != 0) report.ammo = given.ammo;
    require_taken(held.match, held.match.report(required(who, "who"), required(action, "action"), report));
  });
}

inf_status inf_noise_report(inf_context* context, inf_match match, const char* by, inf_vec3 position,
                            double loudness) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_taken(held.match, held.match.report_noise(by == nullptr ? "" : by,
                                                      read_vector(position, "position"), loudness));
  });
}
