// A match says only that it refuses an input. Each function here then works out why.

#include <algorithm>

#include "capi/arguments.hpp"
#include "capi/context.hpp"
#include "engine/model/model.hpp"
#include "load/text/diagnostics.hpp"
#include "load/text/suggestion.hpp"

namespace infinity::capi {
namespace {

void require_known(std::string_view what, std::string_view name, const Names& known) {
  if (std::find(known.begin(), known.end(), name) == known.end())
    throw Refusal{INF_BAD_NAME, unknown_name(what, name, known)};
}

void require_action(const Match& match, std::size_t index, std::string_view action) {
  Names names;
  for (std::size_t i = 0; i < match.combatant(index).action_count; ++i)
    names.push_back(match.action(index, i).name);
  require_known("action", action, names);
}

void require_brains_only(const HeldMatch& held) {
  if (!held.brains_only)
    throw Refusal{INF_BAD_STATE, "only a match that was created with a 'trace' takes reports"};
}

[[noreturn]] void refuse_absent(const Match& match, std::string_view who) {
  const bool is_alive = match.combatant(index_of(match, who)).alive;
  throw Refusal{INF_BAD_STATE,
                in_quotes(who) + (is_alive ? " is being removed" : " is dead or being removed")};
}

[[noreturn]] void refuse_arrival(const Model& model, const inf_combatant_def& def) {
  require_known("character", def.character, names_of(std::span(model.types).first(model.named_types)));
  require_known("team", def.team, names_of(model.teams));
  if (*def.name == 0) throw Refusal{INF_BAD_NAME, "a combatant needs a name"};
  throw Refusal{INF_BAD_NAME, "the name " + in_quotes(def.name) + " is taken"};
}

}  // namespace
}  // namespace infinity::capi

using namespace infinity;
using namespace infinity::capi;

inf_status inf_combatant_add(inf_context* context, inf_match match, const inf_combatant_def* def) {
  return with_match(context, match, [&](HeldMatch& held) {
    const auto given = read_struct<inf_combatant_def>(def, "def");
    if (given.reserved != 0) refuse_argument("reserved", "must be 0");
    const Vec3 at = read_vector(given.position, "position");
    if (!held.brains_only && std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)}) > world_extent)
      refuse_argument("position", "is outside the world, which reaches 2 km each way");
    if (!held.match.add(required(given.name, "name"), required(given.character, "character"),
                        required(given.team, "team"), at, read_number(given.yaw, "yaw"))) {
      refuse_arrival(*held.scenario.model(), given);
    }
  });
}

inf_status inf_combatant_remove(inf_context* context, inf_match match, const char* who) {
  return with_match(context, match, [&](HeldMatch& held) {
    if (!held.match.remove(required(who, "who"))) refuse_absent(held.match, who);
  });
}

inf_status inf_intent_set(inf_context* context, inf_match match, const char* who, const inf_intent* intent) {
  return with_match(context, match, [&](HeldMatch& held) {
    const auto given = read_struct<inf_intent>(intent, "intent");
    PlayerIntent wanted{.move = read_vector(given.move, "move"),
                        .aim = read_vector(given.aim, "aim"),
                        .press = read_texts(given.press, given.press_count, "press")};
    if (given.has_yaw != 0) wanted.yaw = read_number(given.yaw, "yaw");
    if (held.match.set_intent(required(who, "who"), wanted)) return;
    for (const std::string& action : wanted.press)
      require_action(held.match, index_of(held.match, who), action);
    refuse_absent(held.match, who);
  });
}

inf_status inf_combatant_damage(inf_context* context, inf_match match, const char* who, const char* by,
                                double amount) {
  return with_match(context, match, [&](HeldMatch& held) {
    const std::string_view author = by == nullptr ? "" : by;
    if (held.match.damage(required(who, "who"), author, read_number(amount, "amount"))) return;
    if (!author.empty()) index_of(held.match, author);
    refuse_absent(held.match, who);
  });
}

inf_status inf_body_report(inf_context* context, inf_match match, const char* who, const inf_body* body) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_brains_only(held);
    const auto given = read_struct<inf_body>(body, "body");
    const BodyReport report{.position = read_vector(given.position, "position"),
                            .velocity = read_vector(given.velocity, "velocity"),
                            .yaw = read_number(given.yaw, "yaw"),
                            .health = read_number(given.health, "health"),
                            .grounded = given.grounded != 0};
    if (!held.match.report(required(who, "who"), report)) refuse_absent(held.match, who);
  });
}

inf_status inf_action_report(inf_context* context, inf_match match, const char* who, const char* action,
                             const inf_action_state* state) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_brains_only(held);
    const auto given = read_struct<inf_action_state>(state, "state");
    ActionReport report{.running = given.running != 0, .ready = given.ready != 0};
    if (given.has_ammo != 0) report.ammo = given.ammo;
    if (report.ammo && !(given.ammo >= 0)) refuse_argument("ammo", "must be 0 or more");
    if (held.match.report(required(who, "who"), required(action, "action"), report)) return;
    if (!held.match.find(who)) {
      throw Refusal{INF_BAD_NAME, "nobody named " + in_quotes(who) + " has the action " + in_quotes(action)};
    }
    require_action(held.match, index_of(held.match, who), action);
    refuse_absent(held.match, who);
  });
}
