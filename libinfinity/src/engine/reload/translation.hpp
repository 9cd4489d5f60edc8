#pragma once

// A state holds indices into its model. Carrying it over to another model translates each by its name.

#include <vector>

#include "engine/model/by_name.hpp"
#include "engine/state/anatomy.hpp"

namespace infinity {

/// Stands for a member of any type.
struct AnyField {
  template <class T>
  operator T() const;  // NOLINT(google-explicit-constructor)
};

template <class Struct, class... Fields>
constexpr std::size_t count_fields() {
  if constexpr (requires { Struct{Fields{}..., AnyField{}}; }) {
    return count_fields<Struct, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

/// Stops the build when a struct of State gains a field, until someone has decided what a reload does with
/// it.
#define INFINITY_CARRIES(Struct, count)                                                           \
  static_assert(count_fields<Struct>() == (count),                                                \
                "a reload copies the fields of " #Struct                                          \
                ": if the new one holds a slot or an index, or its size or range depends on the " \
                "model, translate it in the code below; then correct this count")

/// The index in `now` of the item that `index` is in `was`; `none` if there is none.
std::int32_t translated(std::int32_t index, const auto& was, const auto& now) {
  return index == none ? none : index_named(now, name_in_list(was[index]));
}

/// The same share of a new maximum.
inline double rescaled(double amount, double old_max, double max) {
  return old_max == max || old_max == 0 ? amount : amount / old_max * max;
}

struct Translation {
  const Model& old_model;
  const State& old_state;
  const Model& model;
  State& state;             ///< its roster is enlisted
  std::vector<Slot> slots;  ///< by old slot; `none` for those who do not go on
  bool brains_only = false;

  Slot slot(Slot old) const { return old == none ? none : slots[old]; }

  LifeId life(LifeId old) const {
    return slot(old.slot) == none ? LifeId{} : LifeId{slots[old.slot], old.generation};
  }

  /// These two take the old slot of one who goes on.
  const CharacterType& old_type(Slot old) const { return type_of(old_model, old_state.roster[old]); }
  const CharacterType& type(Slot old) const { return type_of(model, state.roster[slots[old]]); }

  /// `none` unless its owner goes on, with an action of that name and kind.
  ActionIndex action(Slot old_owner, ActionIndex old) const {
    if (slot(old_owner) == none) return none;
    const std::vector<ActionSpec>& was = old_type(old_owner).actions;
    const std::vector<ActionSpec>& now = type(old_owner).actions;
    const ActionIndex index = translated(old, was, now);
    return index != none && now[index].kind == was[old].kind ? index : none;
  }
};

INFINITY_CARRIES(LifeId, 2);

/// These fill in the new combatant from the old one in that slot. A mind whose state is gone is left in
/// `none`, and a magnitude that is still to be worked out is NaN.
void carry_combatant(const Translation& translation, Slot old);
Mind carried_mind(const Translation& translation, Slot old, const Mind& fresh);
KitState carried_kit(const Translation& translation, Slot old, const KitState& fresh);

/// Fills in all of the state but the roster.
void carry_match(const Translation& translation);

}  // namespace infinity
