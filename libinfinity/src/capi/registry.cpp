#include "capi/arguments.hpp"
#include "capi/context.hpp"
#include "load/scenario/vocabulary.hpp"

namespace infinity::capi {
namespace {

static_assert(static_cast<int>(Unit::TurnRate) == INF_UNIT_TURN_RATE, "the units are numbered alike");

template <class Call>
auto with_c_situation(const Situation& situation, Call call) {
  const inf_combatant self = to_c(situation.self);
  const inf_combatant target = situation.target ? to_c(*situation.target) : inf_combatant{};
  const inf_situation converted{.size = sizeof(inf_situation),
                                .tick_rate = static_cast<std::uint32_t>(situation.tick_rate),
                                .tick = situation.tick,
                                .state_time = situation.state_time,
                                .roll = situation.roll,
                                .self = &self,
                                .target = situation.target ? &target : nullptr,
                                .match_user = situation.user};
  return call(&converted);
}

Steering steering_of(const inf_steering& given) {
  Steering steering{
      .arrived = given.arrived != 0, .displacement = from_c(given.displacement), .aim = from_c(given.aim)};
  if (given.has_move != 0) steering.move = from_c(given.move);
  if (given.has_go_to != 0) steering.go_to = from_c(given.go_to);
  if (given.has_yaw != 0) steering.yaw = given.yaw;
  if (given.press != nullptr) steering.press = given.press;
  return steering;
}

HostFact fact_of(const inf_fact_def& def) {
  const auto read = [call = required(def.read, "read"), user = def.user](const Situation& situation,
                                                                         std::size_t subject) {
    return with_c_situation(situation, [&](const inf_situation* seen) {
      return call(user, seen, static_cast<std::uint32_t>(subject));
    });
  };
  return {.name = required(def.name, "name"),
          .read = read,
          .is_flag = def.is_flag != 0,
          .unit = static_cast<Unit>(def.unit),
          .about_target = def.about_target != 0,
          .subjects = read_texts(def.subjects, def.subject_count, "subjects")};
}

/// The array's elements are as long as the host's release has them.
std::vector<HostParameter> parameters_of(const inf_task_def& def) {
  std::vector<HostParameter> parameters;
  const auto* next = reinterpret_cast<const unsigned char*>(def.parameters);
  for (std::uint64_t i = 0; i < def.parameter_count; ++i) {
    const auto given = read_struct<inf_parameter_def>(next, "parameters");
    next += given.size;
    HostParameter parameter{required(given.name, "parameters.name"), static_cast<Unit>(given.unit),
                            given.fallback};
    if (given.low != 0 || given.high != 0) {
      parameter.low = given.low;
      parameter.high = given.high;
    }
    parameters.push_back(std::move(parameter));
  }
  return parameters;
}

HostTask task_of(const inf_task_def& def) {
  const auto run = [call = required(def.run, "run"), user = def.user](const Situation& situation,
                                                                      std::span<const double> parameters,
                                                                      std::span<std::uint8_t> state) {
    inf_steering steering{.size = sizeof steering};
    with_c_situation(situation, [&](const inf_situation* seen) {
      call(user, seen, parameters.data(), state.data(), &steering);
    });
    return steering_of(steering);
  };
  return {.name = required(def.name, "name"),
          .run = run,
          .parameters = parameters_of(def),
          .state_size = def.state_size};
}

template <class Item>
void enter(const Registry& registry, std::vector<Item>& items, Item item) {
  items.push_back(std::move(item));
  if (const auto fault = fault_of(registry)) {
    items.pop_back();
    throw Refusal{INF_BAD_DATA, *fault};
  }
}

}  // namespace
}  // namespace infinity::capi

using namespace infinity::capi;

inf_status inf_fact_register(inf_context* context, const inf_fact_def* def) {
  return guarded(context, [&] {
    enter(context->registry, context->registry.facts, fact_of(read_struct<inf_fact_def>(def, "def")));
  });
}

inf_status inf_task_register(inf_context* context, const inf_task_def* def) {
  return guarded(context, [&] {
    enter(context->registry, context->registry.tasks, task_of(read_struct<inf_task_def>(def, "def")));
  });
}
