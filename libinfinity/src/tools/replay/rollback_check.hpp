#pragma once

#include <deque>
#include <optional>

#include "engine/sim/simulation.hpp"
#include "tools/replay/difference.hpp"

namespace infinity {

/// Finds state that a snapshot misses. After each tick of a match without inputs, a second simulation goes
/// back a few ticks and plays them again, with whatever its caches held from the future.
class RollbackCheck {
 public:
  /// As deep as a rollback over a poor connection.
  static constexpr std::size_t depth = 8;

  RollbackCheck(std::shared_ptr<const Model> model, CollisionBackend collision, void* user = nullptr)
      : again_(std::move(model), collision) {
    again_.set_user(user);
  }

  /// Call after the match's start and after each `step_to_limit`.
  std::optional<Difference> check(const Simulation& simulation);

 private:
  struct Saved {
    State state;
    std::uint64_t hash = 0;
  };

  Simulation again_;
  std::deque<Saved> recent_;
};

}  // namespace infinity
