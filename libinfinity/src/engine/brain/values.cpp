#include "engine/brain/values.hpp"

#include <algorithm>

#include "engine/brain/guards.hpp"
#include "engine/brain/match_facts.hpp"
#include "engine/expression/evaluate.hpp"
#include "engine/state/kit_scratch.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

/// What the evaluator reads names from.
struct MatchFacts {
  const World& world;
  const Parties& parties;
  const Senses* senses = nullptr;  ///< those of `self`, during its turn

  std::optional<double> read(const Reading& reading, double argument) const {
    // These are about no combatant.
    if (reading.fact == Fact::Amount) return parties.amount;
    if (reading.fact == Fact::DamageType) return as_flag(parties.type == reading.subject);

    if (is_about_match(reading.fact))
      return match_fact({world.model, world.state, world.census, world.state.tick}, reading);
    const Slot slot = reading.of == Party::Self     ? parties.self
                      : reading.of == Party::Target ? parties.target
                                                    : parties.source;
    if (slot == none) return std::nullopt;
    const Combatant& who = world.state.roster[slot];
    if (parties.as_believed && must_sense(world, self(), who)) [[unlikely]] {
      const Combatant* known = recall(world, self(), who);
      if (known == nullptr) return std::nullopt;
      if (reading.fact == Fact::AlliesWithin || reading.fact == Fact::EnemiesWithin)
        return count_within(world, self(), *known, reading.fact == Fact::AlliesWithin, argument);
      if (known != &who) return remembered(*known, reading);
    }
    switch (reading.fact) {
      case Fact::Stat: return stat(slot, {StatId::Kind::BuiltIn, reading.subject});
      case Fact::OwnStat: return stat(slot, {StatId::Kind::Own, reading.subject});
      case Fact::PoolMax: return pool_max(world.model, who, reading.subject);
      case Fact::Pool: return pool(who, reading.subject);
      case Fact::PoolFraction:
        return arithmetic(Op::Divide, pool(who, reading.subject),
                          pool_max(world.model, who, reading.subject));
      case Fact::Tag: return as_flag(has_tag(world.model, who, reading.subject));
      case Fact::Stacks: return stacks_of(who, reading.subject);
      case Fact::Health: return who.health;
      default: return sensed(slot, reading, argument);
    }
  }

  const Combatant& self() const { return world.state.roster[parties.self]; }

  /// What a belief does not keep has no value.
  std::optional<double> remembered(const Combatant& image, const Reading& reading) const {
    const BrainState& state = brain_state_of(world.model, image);
    switch (reading.fact) {
      case Fact::Stat: return state.stats.*stat_fields()[reading.subject].member;
      case Fact::OwnStat: {
        const std::int32_t own = own_stat_index(type_of(world.model, image), reading.subject);
        return own == none ? 0 : state.own_stats[own].value;
      }
      case Fact::Tag: return as_flag(has_tag(world.model, image, reading.subject));
      case Fact::Health: return image.health;
      case Fact::HealthFraction: return image.health / state.stats.health;
      case Fact::Grounded: return as_flag(image.body.grounded);
      default: return std::nullopt;
    }
  }

  /// The senses of one of the parties, about a target as the asker knows it.
  Senses senses_of(Slot slot, const Combatant* target) const {
    if (parties.as_believed) target = believed(world, self(), target);
    return {world, slot, target, Senses::AsGiven{}};
  }

  double draw() const { return draw_uniform(world.state.roster[parties.self].random, Purpose::Outcome); }

  double stat(Slot slot, StatId id) const {
    const Combatant& who = world.state.roster[slot];
    const bool may_have_decided = senses != nullptr && slot != parties.self;
    return stat_value(world.model, who, id, may_have_decided ? who.mind.opening_state : who.mind.state);
  }

  double pool(const Combatant& who, std::int32_t name) const {
    const std::int32_t index = pool_index(type_of(world.model, who), name);
    return index == none ? 0 : who.kit.pools[index].amount;
  }

  std::optional<double> sensed(Slot slot, const Reading& reading, double argument) const {
    const CharacterType& type = type_of(world.model, world.state.roster[slot]);
    const Clause clause{
        .fact = reading.fact,
        .host_subject = reading.host_subject,
        .subject = reading.names_action ? action_index(world.model, type, reading.subject) : reading.subject,
        .second = reading.second,
        .value = argument};
    if (reading.of != Party::Self)
      return fact_value(senses_of(slot, living(world.state, world.state.roster[slot].mind.target)), clause);
    if (senses != nullptr) return fact_value(*senses, clause);
    const Combatant* target = parties.target == none ? nullptr : &world.state.roster[parties.target];
    return fact_value(senses_of(slot, target), clause);
  }
};

[[gnu::noinline]] Operand run_in_range(const Expression& expression, const MatchFacts& facts) {
  const Operand result = evaluate(expression.code, facts);
  return {std::clamp(result.value, expression.low, expression.high), result.is_missing};
}

Operand run_sensed(const Senses& senses, const Expression& expression) {
  if (expression.is_constant()) return {expression.constant, false};
  const Combatant* target = senses.target();
  Parties parties{.self = senses.slot(), .as_believed = true};
  if (target != nullptr) parties.target = slot_of(senses.world().state, *target);
  return run_in_range(expression, {senses.world(), parties, &senses});
}

}  // namespace

std::optional<double> read_name(const World& world, const Reading& reading, double argument,
                                const Parties& parties) {
  return MatchFacts{world, parties}.read(reading, argument);
}

[[gnu::noinline]] double run_expression(const World& world, const Expression& expression,
                                        const Parties& parties) {
  return run_in_range(expression, {world, parties}).value;
}

[[gnu::noinline]] std::optional<double> sensed_value(const Senses& senses, const Expression& expression) {
  const Operand result = run_sensed(senses, expression);
  return result.is_missing ? std::nullopt : std::optional(result.value);
}

[[gnu::noinline]] double sensed_number(const Senses& senses, const Expression& expression) {
  return run_sensed(senses, expression).value;
}

[[gnu::noinline]] void update_state_stats(World& world, Slot slot) {
  Combatant& self = world.state.roster[slot];
  const std::vector<LiveStat>& live = brain_state_of(world.model, self).live_stats;
  for (std::size_t i = 0; i < live.size(); ++i)
    self.kit.live_stats[i] = run_sensed(Senses(world, slot), live[i].value).value;
  refresh_stats(world.model, self);
}

[[gnu::noinline]] const Task& current_task(const Senses& senses, const Task& task, std::int32_t pattern,
                                           std::size_t position) {
  const std::vector<LiveTask>& live = senses.state().live_tasks;
  for (std::size_t i = 0; i < live.size(); ++i) {
    if (live[i].pattern != pattern || live[i].position != position) continue;
    Task& copy = senses.world().kits->tasks[senses.self().type][senses.self().mind.state][i];
    for (const LiveTask::Setting& setting : live[i].settings)
      set_parameter(copy, setting.parameter, run_sensed(senses, setting.value).value);
    return copy;
  }
  return task;  // NOLINT(bugprone-return-const-ref-from-parameter): tasks live in the model
}

}  // namespace infinity
