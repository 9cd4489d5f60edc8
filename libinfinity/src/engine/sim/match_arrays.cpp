// A host's inputs for many combatants in one call, by handle.

#include <bit>

#include "engine/sim/input_check.hpp"
#include "engine/sim/match_parts.hpp"

namespace infinity {
namespace {

/// Finds whom each entry of an array is about.
class Addressing {
 public:
  Addressing(const InputCheck& check, const State& state, const HandleTable& handles, const Inputs& inputs)
      : check_(check), state_(state), handles_(handles), inputs_(inputs) {}

  /// Fills `who` and returns its type. That is `none`, with the cause noted, if nobody will have the handle.
  TypeIndex find(Handle handle, Reports::Who& who) const {
    const Slot slot = handles_.find(handle);
    if (!check_.stays(slot)) [[unlikely]]
      return find_arrival(handle, slot, who);
    who.id = life_of(state_, slot);
    return state_.roster[slot].type;
  }

 private:
  [[gnu::noinline]] TypeIndex find_arrival(Handle handle, Slot leaving, Reports::Who& who) const {
    for (const Inputs::Arrival& arrival : inputs_.arrivals) {
      if (handle_of(arrival.name) != handle) continue;
      who.newcomer = arrival.name;
      return arrival.type;
    }
    if (leaving != none) {
      check_.require(false, InputCheck::Cause::Leaving, state_.roster[leaving].name);
    } else {
      check_.require(false, InputCheck::Cause::UnknownHandle,
                     std::to_string(static_cast<std::uint64_t>(handle)));
    }
    return none;
  }

  const InputCheck& check_;
  const State& state_;
  const HandleTable& handles_;
  const Inputs& inputs_;
};

bool queue_intent(const InputCheck& check, const Addressing& addressing, const Model& model,
                  const AgentIntent& intent, Inputs& inputs) {
  Reports::Who who;
  const TypeIndex type = addressing.find(intent.who, who);
  if (type == none || !check.steering(intent.move, intent.yaw, intent.aim)) return false;
  const std::size_t actions = model.types[type].actions.size();
  if (!check.require(actions >= 64 || intent.press >> actions == 0, InputCheck::Cause::UnknownActionBit, {},
                     type))
    return false;
  Inputs::Command command{who.id, {.move = intent.move, .aim = intent.aim}, std::move(who.newcomer)};
  if (intent.yaw) command.intent.yaw = std::remainder(*intent.yaw, 360.0);
  for (std::uint64_t bits = intent.press; bits != 0; bits &= bits - 1)
    command.intent.presses.push_back({.action = std::countr_zero(bits)});
  inputs.commands.push_back(std::move(command));
  return true;
}

bool queue_report(const InputCheck& check, const Addressing& addressing, const Model& model,
                  const AgentReport& report, Reports& reports) {
  Reports::OfBody& entry = reports.bodies.emplace_back();
  const TypeIndex type = addressing.find(report.who, entry.who);
  if (type == none || !check.body(report.body)) return false;
  entry.body = report.body;
  entry.has_actions = true;
  entry.running = report.running;
  entry.ready = report.ready;
  const CharacterType& character = model.types[type];
  if (!report.ammo.empty()) {
    if (!check.require(report.ammo.size() == character.actions.size(), InputCheck::Cause::AmmoCount, {},
                       type))
      return false;
    entry.first_ammo = static_cast<std::int32_t>(reports.ammo.size());
    for (const double rounds : report.ammo) {
      if (!check.ammo(rounds)) return false;
      reports.ammo.push_back(rounds);
    }
  }
  if (report.pools.empty()) return true;
  if (!check.require(report.pools.size() == character.kit.pools.size(), InputCheck::Cause::PoolCount, {},
                     type))
    return false;
  for (std::int32_t pool = 0; pool < std::ssize(report.pools); ++pool) {
    if (!check.pool(report.pools[pool])) return false;
    reports.pools.push_back({entry.who, pool, report.pools[pool]});
  }
  return true;
}

}  // namespace

bool Match::set_intents(std::span<const AgentIntent> intents) {
  const InputCheck check = parts_->input_check();
  const Addressing addressing(check, parts_->simulation.state(), parts_->handles(), parts_->inputs);
  const std::size_t queued = parts_->inputs.commands.size();
  for (const AgentIntent& intent : intents) {
    if (queue_intent(check, addressing, parts_->simulation.model(), intent, parts_->inputs)) continue;
    parts_->refused.entry = &intent - intents.data();
    parts_->inputs.commands.resize(queued);
    return false;
  }
  return true;
}

bool Match::report(std::span<const AgentReport> agents) {
  const InputCheck check = parts_->input_check();
  if (!check.brains_only()) return false;
  const Addressing addressing(check, parts_->simulation.state(), parts_->handles(), parts_->inputs);
  const Model& model = parts_->simulation.model();
  Reports& reports = *parts_->simulation.reports();
  const std::size_t bodies = reports.bodies.size();
  const std::size_t pools = reports.pools.size();
  for (const AgentReport& agent : agents) {
    if (queue_report(check, addressing, model, agent, reports)) continue;
    parts_->refused.entry = &agent - agents.data();
    reports.bodies.resize(bodies);
    reports.pools.resize(pools);
    return false;
  }
  return true;
}

}  // namespace infinity
