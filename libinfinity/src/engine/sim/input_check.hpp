#pragma once

#include <algorithm>
#include <cmath>

#include "engine/model/by_name.hpp"
#include "engine/sim/brains_only.hpp"
#include "engine/sim/refused_input.hpp"
#include "engine/sim/simulation.hpp"
#include "engine/state/names.hpp"

namespace infinity {

inline bool is_amount(double number) {
  return std::abs(number) <= largest_amount;
}

inline bool is_amount(Vec3 vector) {
  return length_squared(vector) <= largest_amount * largest_amount;
}

/// Whom an input is about.
struct Addressee {
  Reports::Who who;
  TypeIndex type = none;
};

/// Checks the arguments of one call. Each method returns whether they pass, and otherwise notes why.
class InputCheck {
 public:
  using Cause = RefusedInput::Cause;

  InputCheck(Simulation& simulation, const Inputs& inputs, RefusedInput& refused)
      : simulation_(simulation), inputs_(inputs), refused_(refused) {
    refused_.cause = Cause::None;
  }

  bool require(bool condition, Cause cause, std::string_view word = {}, TypeIndex type = none) const {
    if (!condition) [[unlikely]]
      refuse(cause, word, type);
    return condition;
  }

  bool number(bool is_valid, std::string_view argument) const {
    return require(is_valid, Cause::BadNumber, argument);
  }

  bool brains_only() const { return require(simulation_.reports() != nullptr, Cause::NotBrainsOnly); }
  bool has_level() const { return require(simulation_.reports() == nullptr, Cause::BrainsOnly); }

  bool body(const BodyReport& report) const {
    return number(is_amount(report.position), "position") && number(is_amount(report.velocity), "velocity") &&
           number(is_amount(report.yaw), "yaw") && number(is_amount(report.health), "health");
  }

  bool ammo(double rounds) const {
    return require(rounds >= 0, Cause::Negative, "ammo") &&
           number(rounds <= largest_amount || rounds == unlimited, "ammo");
  }

  bool pool(double amount) const {
    return number(is_amount(amount), "amount") && require(amount >= 0, Cause::Negative, "amount");
  }

  bool steering(Vec2 move, std::optional<double> yaw, Vec3 aim) const {
    return number(is_sane(with_z(move, 0)), "move") && number(is_sane(Vec3{0, 0, yaw.value_or(0)}), "yaw") &&
           number(is_sane(aim), "aim");
  }

  /// Whether the combatant in that slot will still be there in the next tick.
  bool stays(Slot slot) const {
    const std::vector<LifeId>& removals = inputs_.removals;
    return slot != none &&
           (removals.empty() || std::find(removals.begin(), removals.end(),
                                          life_of(simulation_.state(), slot)) == removals.end());
  }

  /// Who will have that name in the next tick; its type is `none` if nobody will.
  Addressee named(std::string_view name) const {
    const State& state = simulation_.state();
    const Slot slot = find_slot(state, name);
    if (stays(slot)) return {{life_of(state, slot)}, state.roster[slot].type};
    const std::int32_t arrival = index_named(inputs_.arrivals, name);
    if (arrival == none) return {};
    return {{.newcomer = std::string(name)}, inputs_.arrivals[arrival].type};
  }

  bool present(const Addressee& addressee, std::string_view name) const {
    if (addressee.type != none) return true;
    const bool is_known = find_slot(simulation_.state(), name) != none;
    return require(false, is_known ? Cause::Leaving : Cause::UnknownCombatant, name);
  }

  bool alive(const Addressee& addressee, std::string_view name) const {
    const LifeId id = addressee.who.id;
    return present(addressee, name) &&
           require(id.slot == none || living(simulation_.state(), id) != nullptr, Cause::Dead, name);
  }

  /// `none` if it lacks that action.
  ActionIndex action(const Addressee& owner, std::string_view name) const {
    const ActionIndex index = index_named(simulation_.model().types[owner.type].actions, name);
    require(index != none, Cause::UnknownAction, name, owner.type);
    return index;
  }

  /// `none` if the scenario has no character of that name.
  TypeIndex character(std::string_view name) const {
    const TypeIndex type = character_named(simulation_.model(), name);
    require(type != none, Cause::UnknownCharacter, name);
    return type;
  }

 private:
  void refuse(Cause cause, std::string_view word, TypeIndex type) const;

  Simulation& simulation_;
  const Inputs& inputs_;
  RefusedInput& refused_;
};

}  // namespace infinity
