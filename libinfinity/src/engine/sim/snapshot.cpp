#include "infinity/snapshot.hpp"

#include "engine/state/state.hpp"

namespace infinity {

Snapshot::Snapshot(Scenario scenario, const State& state)
    : scenario_(std::move(scenario)), state_(std::make_unique<State>(state)) {}

Snapshot::~Snapshot() = default;

Snapshot::Snapshot(const Snapshot& other) : Snapshot(other.scenario_, *other.state_) {}

Snapshot& Snapshot::operator=(const Snapshot& other) {
  if (this == &other) return *this;
  scenario_ = other.scenario_;
  *state_ = *other.state_;
  return *this;
}

std::int64_t Snapshot::ticks() const {
  return state_->tick;
}

}  // namespace infinity
