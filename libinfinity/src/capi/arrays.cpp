// The calls that fill or take an array of structs.

#include "capi/arguments.hpp"
#include "capi/context.hpp"

namespace infinity::capi {
namespace {

static_assert(static_cast<int>(KitKind::Effect) == INF_KIT_EFFECT &&
                  static_cast<int>(ObjectKind::Box) == INF_OBJECT_BOX,
              "the kinds are numbered alike");

inf_combatant element_of(const CombatantView& view) {
  return to_c(view);
}

inf_decision element_of(const Decision& view) {
  return to_c(view);
}

inf_press element_of(const PressView& view) {
  return {.action_index = static_cast<std::uint32_t>(view.action_index),
          .who = to_c(view.who),
          .action = to_c(view.action),
          .target = to_c(view.target),
          .aim = to_c(view.aim)};
}

inf_kit_entry element_of(const KitView& view) {
  return {.kind = static_cast<std::int32_t>(view.kind),
          .name = to_c(view.name),
          .amount = view.amount,
          .capacity = view.capacity,
          .remaining = view.remaining,
          .source = to_c(view.source)};
}

inf_object element_of(const ObjectView& view) {
  return {.kind = static_cast<std::int32_t>(view.kind),
          .id = view.id,
          .owner = to_c(view.owner),
          .name = to_c(view.name),
          .position = to_c(view.position),
          .direction = to_c(view.direction),
          .velocity = to_c(view.velocity),
          .edges = to_c(view.size),
          .remaining = view.remaining,
          .length = view.length,
          .radius = view.radius,
          .arc = view.arc,
          .health = view.health,
          .active = view.active};
}

void convert(const inf_agent_intent& given, AgentIntent& intent) {
  intent = {Handle{given.who}, read_vector(given.move, "move"), std::nullopt, read_vector(given.aim, "aim"),
            given.press};
  if (given.has_yaw != 0) intent.yaw = read_number(given.yaw, "yaw");
}

void convert(const inf_agent_report& given, AgentReport& report) {
  report.who = Handle{given.who};
  report.body = {from_c(given.position), from_c(given.velocity), given.yaw, given.health,
                 given.grounded != 0};
  report.running = given.running;
  report.ready = given.ready;
  report.ammo = {given.ammo_count > 0 ? required(given.ammo, "ammo") : nullptr, given.ammo_count};
  report.pools = {given.pool_count > 0 ? required(given.pools, "pools") : nullptr, given.pool_count};
}

/// A host's array, whose elements may be of another release.
template <class Struct>
struct HostArray {
  Struct* first = nullptr;
  std::uint32_t capacity = 0;
  const char* name = nullptr;

  std::size_t stride() const {
    return capacity == 0 ? sizeof(Struct) : size_of(first, alignof(Struct), name);
  }
};

template <class View, class Struct, class Read>
void fill(HeldMatch& held, const HostArray<Struct>& array, std::uint32_t* count, const Read& read) {
  const std::size_t stride = array.stride();
  auto& views = std::get<std::vector<View>>(held.arrays);
  required(count, "count");
  read(held.match, views);
  *count = static_cast<std::uint32_t>(views.size());
  const std::size_t written = std::min(*count, array.capacity);
  if (stride == sizeof(Struct)) {
    for (std::size_t i = 0; i < written; ++i) {
      array.first[i] = element_of(views[i]);
      array.first[i].size = sizeof(Struct);
    }
    return;
  }
  for (std::size_t i = 0; i < written; ++i) {
    Struct known = element_of(views[i]);
    known.size = static_cast<std::uint32_t>(stride);
    std::memcpy(reinterpret_cast<char*>(array.first) + i * stride, &known, std::min(stride, sizeof known));
  }
}

template <class Input, class Struct>
std::span<const Input> take(HeldMatch& held, const HostArray<const Struct>& array) {
  const std::size_t stride = array.stride();
  auto& inputs = std::get<std::vector<Input>>(held.arrays);
  inputs.resize(array.capacity);
  if (stride == sizeof(Struct)) {
    for (std::size_t i = 0; i < array.capacity; ++i) convert(array.first[i], inputs[i]);
    return inputs;
  }
  for (std::size_t i = 0; i < array.capacity; ++i) {
    const char* given = reinterpret_cast<const char*>(array.first) + i * stride;
    check_tail(given, sizeof(Struct), stride, array.name);
    Struct known{};
    std::memcpy(&known, given, std::min(stride, sizeof known));
    convert(known, inputs[i]);
  }
  return inputs;
}

}  // namespace
}  // namespace infinity::capi

using namespace infinity;
using namespace infinity::capi;

inf_status inf_combatants_get(inf_context* context, inf_match match, inf_combatant* combatants,
                              uint32_t capacity, uint32_t* count) {
  return with_match(context, match, [&](HeldMatch& held) {
    fill<CombatantView, inf_combatant>(held, {combatants, capacity, "combatants"}, count,
                                       std::mem_fn(&Match::combatants));
  });
}

inf_status inf_decisions_get(inf_context* context, inf_match match, inf_decision* decisions,
                             uint32_t capacity, uint32_t* count) {
  return with_match(context, match, [&](HeldMatch& held) {
    fill<Decision, inf_decision>(held, {decisions, capacity, "decisions"}, count,
                                 std::mem_fn(&Match::decisions));
  });
}

inf_status inf_presses_get(inf_context* context, inf_match match, inf_press* presses, uint32_t capacity,
                           uint32_t* count) {
  return with_match(context, match, [&](HeldMatch& held) {
    fill<PressView, inf_press>(held, {presses, capacity, "presses"}, count, std::mem_fn(&Match::presses));
  });
}

inf_status inf_kit_get(inf_context* context, inf_match match, uint32_t index, inf_kit_entry* entries,
                       uint32_t capacity, uint32_t* count) {
  return with_match(context, match, [&](HeldMatch& held) {
    below(index, held.match.combatant_count(), "index");
    fill<KitView, inf_kit_entry>(
        held, {entries, capacity, "entries"}, count,
        [&](const Match& fight, std::vector<KitView>& views) { fight.kit(index, views); });
  });
}

inf_status inf_objects_get(inf_context* context, inf_match match, inf_object* objects, uint32_t capacity,
                           uint32_t* count) {
  return with_match(context, match, [&](HeldMatch& held) {
    fill<ObjectView, inf_object>(held, {objects, capacity, "objects"}, count, std::mem_fn(&Match::objects));
  });
}

inf_status inf_intents_set(inf_context* context, inf_match match, const inf_agent_intent* intents,
                           uint32_t count) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_taken(held.match, held.match.set_intents(
                                  take<AgentIntent, inf_agent_intent>(held, {intents, count, "intents"})));
  });
}

inf_status inf_agents_report(inf_context* context, inf_match match, const inf_agent_report* agents,
                             uint32_t count) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_taken(held.match,
                  held.match.report(take<AgentReport, inf_agent_report>(held, {agents, count, "agents"})));
  });
}
