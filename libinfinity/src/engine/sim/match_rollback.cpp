// Taking a match to another moment, or on to another scenario.

#include "engine/sim/match_parts.hpp"

namespace infinity {
namespace {

RestoreResult inside_subscriber(const char* done) {
  return {std::string("a match cannot be ") + done + " inside one of its subscribers"};
}

/// It is a template because `Match::Parts` is private.
RestoreResult go_to(auto& parts, const Snapshot& snapshot) {
  const Model& own = parts.simulation.model();
  const Model& other = *snapshot.scenario().model();
  if (parts.notifying) return inside_subscriber("restored");
  if (own.fingerprint != other.fingerprint) {
    return {own.name == other.name
                ? "the snapshot is of '" + own.name + "' with other settings than this match has"
                : "the snapshot is of the scenario '" + other.name + "', not of '" + own.name + "'"};
  }
  if (own.full_hash != other.full_hash) {
    // Another release saved it, and its state numbers the characters and brains that were built in then.
    Model then = other;
    then.name = own.name;
    then.seed = own.seed;
    parts.scenario = Scenario{std::make_shared<const Model>(std::move(then))};
    parts.simulation = simulation_of(parts.scenario, parts.options);
  }
  parts.restore(snapshot.state());
  return {};
}

}  // namespace

RestoreResult Match::restore(const Snapshot& snapshot) {
  RestoreResult result = go_to(*parts_, snapshot);
  if (!result) return result;
  if (snapshot.ticks() > 0) parts_->undelivered.clear();
  if (parts_->ledger) parts_->ledger->clear(snapshot.ticks());
  return result;
}

RestoreResult Match::roll_back(const Snapshot& snapshot) {
  if (!parts_->ledger) return {"only a match that was created with 'rollback_ticks' can roll back"};
  if (snapshot.ticks() < parts_->ledger->first_tick() || snapshot.ticks() > ticks()) {
    return {"the snapshot is of tick " + std::to_string(snapshot.ticks()) +
            ", and this match can roll back to the ticks from " +
            std::to_string(parts_->ledger->first_tick()) + " to " + std::to_string(ticks())};
  }
  RestoreResult result = go_to(*parts_, snapshot);
  if (result) parts_->ledger->go_back(snapshot.ticks());
  return result;
}

RestoreResult Match::reset(std::optional<std::uint64_t> seed, bool swapped) {
  if (parts_->notifying) return inside_subscriber("reset");
  parts_->start(seed.value_or(parts_->scenario.model()->seed), swapped);
  if (parts_->ledger) parts_->ledger->clear(0);
  parts_->jumped();
  return {};
}

RestoreResult Match::reload(const Scenario& scenario) {
  if (parts_->notifying) return inside_subscriber("reloaded");
  Simulation next = simulation_of(scenario, parts_->options);
  const State& state = parts_->simulation.state();
  const std::uint64_t seed = state.seed;
  const bool swapped = state.swapped;
  const bool has_begun = state.tick > 0;
  next.listen(true);
  if (has_begun) {
    if (std::string error = next.take_over(parts_->simulation); !error.empty()) return {std::move(error)};
  }
  parts_->scenario = scenario;
  parts_->simulation = std::move(next);
  if (has_begun) {
    parts_->collect();
  } else {
    parts_->start(seed, swapped);
  }
  if (parts_->ledger) parts_->ledger->forget_before(ticks());
  parts_->jumped();
  return {};
}

}  // namespace infinity
