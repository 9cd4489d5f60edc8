#include "infinity/match.hpp"

#include "engine/sim/brains_only.hpp"
#include "engine/sim/match_parts.hpp"

namespace infinity {

Simulation simulation_of(const Scenario& scenario, const MatchOptions& options) {
  Simulation simulation = options.host.trace ? Simulation(scenario.model(), options.host)
                                             : Simulation(scenario.model(), options.collision);
  simulation.set_user(options.user);
  simulation.log_impacts(options.impacts);
  return simulation;
}

Match::Match(const Scenario& scenario, const MatchOptions& options) : parts_(new Parts{scenario, options}) {
  parts_->start(options.seed.value_or(scenario.model()->seed), options.swapped);
}

Match::~Match() = default;
Match::Match(Match&&) noexcept = default;
Match& Match::operator=(Match&&) noexcept = default;

void Match::step() {
  parts_->tick(&Simulation::step);
}

MatchResult Match::run() {
  while (!over() && !parts_->notifying) parts_->tick(&Simulation::step_to_limit);
  return result();
}

bool Match::over() const {
  return parts_->simulation.over();
}
std::int64_t Match::ticks() const {
  return parts_->simulation.state().tick;
}
MatchResult Match::result() const {
  return parts_->simulation.result();
}

void Match::on_event(Subscriber subscriber) {
  parts_->subscribe(std::nullopt, std::move(subscriber));
}
void Match::on_kill(Subscriber subscriber) {
  parts_->subscribe(EventKind::Kill, std::move(subscriber));
}
void Match::on_damaged(Subscriber subscriber) {
  parts_->subscribe(EventKind::Damage, std::move(subscriber));
}
void Match::on_state(Subscriber subscriber) {
  parts_->subscribe(EventKind::State, std::move(subscriber));
}

Snapshot Match::save() const {
  return {parts_->scenario, parts_->simulation.state()};
}

void Match::save(Snapshot& snapshot) const {
  snapshot.scenario_ = parts_->scenario;
  *snapshot.state_ = parts_->simulation.state();
}

Match Match::fork() const {
  Match copy(parts_->scenario, parts_->options);
  copy.parts_->restore(parts_->simulation.state());
  if (copy.parts_->ledger) copy.parts_->ledger->clear(ticks());
  copy.parts_->inputs = parts_->inputs;
  if (const Reports* reports = parts_->simulation.reports()) *copy.parts_->simulation.reports() = *reports;
  return copy;
}

void Match::mute(bool muted) {
  parts_->muted = muted;
}

void Match::attach(std::unique_ptr<RecordingSink> recorder) {
  recorder->jumped(parts_->simulation, parts_->options);
  parts_->recorder = std::move(recorder);
}

std::string Match::recording() const {
  return parts_->recorder ? parts_->recorder->bytes(parts_->simulation) : "";
}

}  // namespace infinity
