#include "tools/replay/rollback_check.hpp"

#include "engine/state/state_hash.hpp"

namespace infinity {

std::optional<Difference> RollbackCheck::check(const Simulation& simulation) {
  if (recent_.size() > depth) recent_.pop_front();
  recent_.push_back({simulation.state(), hash_of(simulation.state())});
  again_.restore(recent_.front().state);
  for (auto saved = recent_.begin() + 1; saved != recent_.end(); ++saved) {
    again_.step_to_limit();
    if (hash_of(again_.state()) != saved->hash)
      return difference_between(saved->state, again_.state(), simulation.model().clock);
  }
  return std::nullopt;
}

}  // namespace infinity
