#pragma once

#include <cstdint>
#include <vector>

#include "engine/model/expression.hpp"

namespace infinity {

enum class Verb : std::uint8_t {
  Apply,
  RemoveEffect,
  RemoveTag,
  Damage,
  Heal,
  Gain,
  Set,
  Push,
  Reset,
  Summon
};

/// A pool that a `gain` names, or a stat that a `set` names.
struct Assignment {
  std::int32_t name = none;  ///< in KitNames; `none` for health
  Expression value;
};

struct Outcome {
  Verb verb = Verb::Apply;
  Party to = Party::Self;
  Expression when{.constant = 1};
  Expression chance{.constant = 1};
  std::int32_t subject = none;  ///< in KitNames: the effect, the tag, the type of damage or the action
  Expression amount;            ///< of `damage`, `heal` or `push`, or a summon's `count`
  std::vector<Assignment> assignments;

  // Of `summon`, whose `subject` is a TypeIndex.
  Expression duration{.constant = unlimited};
  std::int32_t limit = 0;
};

using Outcomes = std::vector<Outcome>;

}  // namespace infinity
