#pragma once

#include <memory>

#include "infinity/collision_backend.hpp"
#include "tools/study/diagnose/evidence.hpp"
#include "tools/study/paired.hpp"

namespace infinity {

/// Wins by the side that they were won from, over swapped pairs.
struct SideEvidence {
  PairedSums wins;                                      ///< of the first team's side, and of the second's
  std::array<std::optional<std::uint64_t>, 2> example;  ///< for each side, a seed that shows it winning more
};

/// All that findings are drawn from.
struct BatchEvidence {
  std::shared_ptr<const Model> model;
  CollisionBackend collision = CollisionBackend::Native;
  BrainRoles roles;
  Evidence evidence;
  SideEvidence sides;
  std::uint64_t matches = 0;

  Sighting sighting(std::uint64_t seed, Slot slot, Ticks tick, Ticks last_tick) const {
    return {seed, slot == none ? "" : model->members[slot].name, tick, last_tick, model->clock.seconds(tick)};
  }
};

/// States, patterns, transitions and actions that were never used.
void find_unused(const BatchEvidence& batch, std::vector<Finding>& findings);

/// What went wrong in the matches.
void find_misbehaviour(const BatchEvidence& batch, std::vector<Finding>& findings);

void find_side_bias(const BatchEvidence& batch, std::vector<Finding>& findings);

/// Ends a finding's message with the clause that blocked a guard, and notes its near miss, which it returns.
const NearestCheck& blame_clause(const Guard& guard, const GuardRecord& record, Finding& finding);

}  // namespace infinity
