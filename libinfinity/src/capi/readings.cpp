#include "capi/arguments.hpp"
#include "capi/context.hpp"
#include "load/text/suggestion.hpp"

namespace infinity::capi {
namespace {

static_assert(static_cast<int>(EventKind::Box) == INF_EVENT_BOX, "the kinds are numbered alike");
static_assert(static_cast<int>(EventKind::Impact) == INF_EVENT_IMPACT);

inf_event event_to_c(const HeldEvent& held) {
  const Event& event = held.event;
  return {.kind = static_cast<std::int32_t>(event.kind),
          .tick = event.tick,
          .time = event.time,
          .who = event.who.c_str(),
          .team = event.team.c_str(),
          .character = event.character.c_str(),
          .from = event.from.c_str(),
          .to = event.to.c_str(),
          .because = event.because.c_str(),
          .target = event.target.c_str(),
          .pattern = event.pattern.c_str(),
          .action = event.action.c_str(),
          .ally = event.ally.c_str(),
          .by = event.by.c_str(),
          .by_team = event.by_team.c_str(),
          .winner = event.winner.c_str(),
          .reason = event.reason.c_str(),
          .at = to_c(event.at),
          .origin = to_c(event.origin),
          .direction = to_c(event.direction),
          .amount = event.amount,
          .health = event.health,
          .by_kills = event.by_kills,
          .by_deaths = event.by_deaths,
          .found = event.found,
          .headshot = event.headshot,
          .raw = event.raw,
          .absorbed = event.absorbed,
          .type = event.type.c_str(),
          .effect = event.effect.c_str(),
          .crit = event.crit,
          .stacks = event.stacks,
          .box = event.box.c_str(),
          .solid = event.solid,
          .retracted = event.retracted,
          .normal = to_c(event.normal),
          .path = held.path.c_str()};
}

}  // namespace

std::size_t index_of(const Match& match, std::string_view who) {
  if (const auto index = match.find(who)) return *index;
  Names names;
  for (std::size_t i = 0; i < match.combatant_count(); ++i) names.push_back(match.combatant(i).name);
  throw Refusal{INF_BAD_NAME, unknown_name("combatant", who, names)};
}

}  // namespace infinity::capi

using namespace infinity;
using namespace infinity::capi;

inf_status inf_combatant_find(inf_context* context, inf_match match, const char* who, uint32_t* index) {
  return with_match(context, match, [&](const HeldMatch& held) {
    *required(index, "index") = static_cast<std::uint32_t>(index_of(held.match, required(who, "who")));
  });
}

inf_handle inf_handle_of(const char* name) {
  return name == nullptr ? 0 : to_c(handle_of(name));
}

inf_status inf_handle_find(inf_context* context, inf_match match, inf_handle who, uint32_t* index) {
  return with_match(context, match, [&](const HeldMatch& held) {
    const std::optional<std::size_t> found = held.match.find(Handle{who});
    if (!found) throw Refusal{INF_BAD_NAME, "no combatant has the handle " + std::to_string(who)};
    *required(index, "index") = static_cast<std::uint32_t>(*found);
  });
}

inf_status inf_combatant_get(inf_context* context, inf_match match, uint32_t index,
                             inf_combatant* combatant) {
  return with_match(context, match, [&](const HeldMatch& held) {
    const CombatantView view = held.match.combatant(below(index, held.match.combatant_count(), "index"));
    write_struct(combatant, to_c(view), "combatant");
  });
}

inf_status inf_decision_get(inf_context* context, inf_match match, uint32_t index, inf_decision* decision) {
  return with_match(context, match, [&](const HeldMatch& held) {
    const Decision view = held.match.decision(below(index, held.match.combatant_count(), "index"));
    write_struct(decision, to_c(view), "decision");
  });
}

inf_status inf_action_get(inf_context* context, inf_match match, uint32_t index, uint32_t action_index,
                          inf_action* action) {
  return with_match(context, match, [&](const HeldMatch& held) {
    const CombatantView owner = held.match.combatant(below(index, held.match.combatant_count(), "index"));
    const ActionView view = held.match.action(index, below(action_index, owner.action_count, "action_index"));
    write_struct(action,
                 {.running = view.running,
                  .name = to_c(view.name),
                  .ammo = view.ammo,
                  .ready = view.ready,
                  .pressed = view.pressed,
                  .target = to_c(view.target),
                  .aim = to_c(view.aim)},
                 "action");
  });
}

inf_status inf_event_get(inf_context* context, inf_match match, uint64_t index, inf_event* event) {
  return with_match(context, match, [&](const HeldMatch& held) {
    write_struct(event, event_to_c(held.events[below(index, held.events.size(), "index")]), "event");
  });
}
