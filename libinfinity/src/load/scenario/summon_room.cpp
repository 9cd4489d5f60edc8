#include "load/scenario/summon_room.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "load/text/limits.hpp"

namespace infinity {
namespace {

/// Follows a type's outcomes through the effects that they apply and the characters that they summon.
class SummonSearch {
 public:
  SummonSearch(const Model& model, TypeIndex owner) : types_{owner} {
    while (!types_.empty() || !effects_.empty()) {
      std::vector<std::int32_t>& pending = types_.empty() ? effects_ : types_;
      const std::int32_t next = pending.back();
      pending.pop_back();
      if (&pending == &types_) {
        follow(model.types[next]);
      } else {
        const EffectSpec& effect = model.kits.effects[next];
        for (const Outcomes* outcomes : {&effect.on_start, &effect.on_tick, &effect.on_end})
          follow(*outcomes);
      }
    }
  }

  const std::map<TypeIndex, std::int32_t>& limits() const { return limits_; }
  std::size_t steps() const { return steps_; }

 private:
  void follow(const CharacterType& type) {
    for (const EffectIndex effect : type.kit.effects) note_effect(effect);
    for (const Outcomes& outcomes : type.kit.triggers) follow(outcomes);
    for (const ActionSpec& action : type.actions) {
      follow(action.on_use);
      follow(action.on_hit);
    }
    for (const BrainState& state : type.brain.states) {
      follow(state.on_enter);
      follow(state.on_exit);
    }
  }

  void follow(const Outcomes& outcomes) {
    steps_ += outcomes.size();
    for (const Outcome& outcome : outcomes) {
      if (outcome.verb == Verb::Apply) note_effect(outcome.subject);
      if (outcome.verb != Verb::Summon) continue;
      const auto [known, is_new] = limits_.emplace(outcome.subject, outcome.limit);
      known->second = std::max(known->second, outcome.limit);
      if (is_new) types_.push_back(outcome.subject);
    }
  }

  void note_effect(EffectIndex effect) {
    if (seen_effects_.insert(effect).second) effects_.push_back(effect);
  }

  std::vector<TypeIndex> types_;  ///< still to follow, as are `effects_`
  std::vector<EffectIndex> effects_;
  std::set<EffectIndex> seen_effects_;
  std::map<TypeIndex, std::int32_t> limits_;
  std::size_t steps_ = 0;
};

}  // namespace

void reserve_summons(const Cast& cast, Model& model, Reader& reader) {
  if (!reader.declared().has_summons) return;
  for (TypeIndex type = 0; type < std::ssize(model.types); ++type) {
    const Location& at = cast.notes[type].node->at;
    const SummonSearch search(model, type);
    reader.diagnostics().count_expansion(search.steps() / 16, at);
    std::int64_t room = 0;
    for (const auto& [summoned, limit] : search.limits()) {
      model.types[type].summons.push_back({summoned, limit});
      room += limit;
    }
    if (room > most_summons)
      reader.diagnostics().stop(
          at, fmt::format("{} could have {} summons at once, over the limit of {}; lower 'limit'",
                          in_quotes(model.types[type].name), room, most_summons));
  }
  for (MemberIndex owner = 0; owner < std::ssize(model.members); ++owner) {
    const Member& member = model.members[owner];
    const Location& at = cast.notes[member.type].node->at;
    for (Summon& summon : summons_of(model, member.type, member.name)) {
      if (index_in(reader.declared().members, summon.name) != none)
        reader.diagnostics().error(at, fmt::format("{} is a member's name, and that of a summon of {}",
                                                   in_quotes(summon.name), in_quotes(member.name)));
      summon.owner = owner;
      model.summons.push_back(std::move(summon));
    }
    if (model.members.size() + model.summons.size() > max_scenario_combatants)
      reader.diagnostics().stop(
          at, "over the limit of 10,000 combatants, with the room for summons; lower 'limit'");
  }
}

}  // namespace infinity
