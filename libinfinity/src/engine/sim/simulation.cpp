#include "engine/sim/simulation.hpp"

#include "engine/brain/observer.hpp"
#include "engine/collision/host_collision.hpp"
#include "engine/combat/named_boxes.hpp"
#include "engine/combat/rules.hpp"
#include "engine/navigation/host_navigator.hpp"
#include "engine/reload/carry.hpp"
#include "engine/sim/brains_only.hpp"
#include "engine/sim/describe.hpp"
#include "engine/sim/roster.hpp"
#include "engine/sim/step.hpp"

namespace infinity {
namespace {

/// The same world, whose answers the workspace's observer hears too.
HostWorld observed(const HostWorld& host, const Workspace& workspace) {
  HostWorld world{.trace = [trace = host.trace, &workspace](Vec3 from, Vec3 to) {
    const std::optional<HostHit> hit = trace(from, to);
    if (workspace.observer != nullptr) workspace.observer->host_traced(from, to, hit);
    return hit;
  }};
  if (!host.route) return world;
  world.route = [route = host.route, &workspace](Vec3 from, Vec3 to, double radius, std::span<Vec3> corners) {
    const std::size_t count = std::min(route(from, to, radius, corners), corners.size());
    if (workspace.observer != nullptr)
      workspace.observer->host_routed(from, to, radius, corners.first(count));
    return count;
  };
  return world;
}

}  // namespace

Simulation::Simulation(std::shared_ptr<const Model> model, CollisionBackend backend)
    : model_(std::move(model)), workspace_(std::make_unique<Workspace>()) {
  workspace_->collision = make_collision(*model_, backend);
  workspace_->navigator = make_navigator(*model_);
}

Simulation::Simulation(std::shared_ptr<const Model> model, const HostWorld& host)
    : model_(std::move(model)),
      workspace_(std::make_unique<Workspace>()),
      reports_(std::make_unique<Reports>()) {
  HostWorld world = observed(host, *workspace_);
  workspace_->collision = make_host_collision(std::move(world.trace));
  workspace_->navigator = make_host_navigator(*model_, std::move(world.route));
  workspace_->kits.host_owns_combat = true;
}

Simulation::~Simulation() = default;
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;

void Simulation::listen(bool enabled) {
  workspace_->events.enabled = enabled;
}

void Simulation::log_impacts(bool enabled) {
  workspace_->events.has_impacts = enabled;
}

void Simulation::watch(Observer* observer) {
  workspace_->observer = observer;
}

void Simulation::time_with(Stopwatch* stopwatch) {
  workspace_->stopwatch = stopwatch;
}

void Simulation::set_user(void* user) {
  workspace_->user = user;
}

void Simulation::start(std::uint64_t seed, bool swapped) {
  workspace_->events.clear();
  workspace_->events_tick = 0;
  start_match(*model_, state_, *workspace_, seed, swapped);
  if (reports_) reports_->clear();
}

void Simulation::restore(const State& state) {
  workspace_->events.clear();
  state_ = state;
  prepare(*model_, state_, *workspace_);
  for (Intent& intent : workspace_->intents) clear(intent);
  if (reports_) reports_->clear();
}

std::string Simulation::take_over(const Simulation& earlier) {
  const CarriedState carried =
      carry_state(*earlier.model_, earlier.state_, *model_, state_, reports_ != nullptr);
  if (!carried.error.empty()) return carried.error;
  workspace_->events_tick = state_.tick - 1;
  prepare(*model_, state_, *workspace_);
  World current = world();
  settle_carried(current, carried);
  return {};
}

World Simulation::world_as_is() {
  return world_of(*model_, state_, *workspace_);
}

std::vector<Vec3> Simulation::route(const RouteQuery& query) {
  if (workspace_->navigator) return workspace_->navigator->whole_route(query);
  if (!floor_navigator_) floor_navigator_ = make_mesh_navigator(*model_);
  return floor_navigator_->whole_route(query);
}

void Simulation::step(const Inputs& inputs) {
  workspace_->events.clear();
  if (over()) return;
  workspace_->events_tick = state_.tick;
  if (reports_) return step_brains(*model_, state_, *workspace_, inputs, *reports_);
  infinity::step(*model_, state_, *workspace_, inputs);
}

void Simulation::step_to_limit(const Inputs& inputs) {
  step(inputs);
  const bool is_endless = model_->rules.mode == Mode::Endless || reports_;
  if (is_endless && !over() && state_.tick >= time_limit_in_ticks(*model_)) {
    end_match(state_, workspace_->events, reports_ ? none : model_->objectives.on_time_limit,
              EndReason::TimeLimit);
  }
}

void Simulation::run() {
  while (!over()) step_to_limit();
}

std::span<const TickEvent> Simulation::events() const {
  return workspace_->events.entries;
}

Event Simulation::describe(const TickEvent& event) const {
  return describe_event(*model_, state_, event, workspace_->events_tick);
}

const Intent& Simulation::intent(Slot slot) const {
  return workspace_->intents[slot];
}

StateIndex Simulation::decided_in(Slot slot) const {
  return workspace_->decided_in[slot];
}

std::uint64_t Simulation::brain_ticks() const {
  return workspace_->brain_ticks;
}

World Simulation::world() {
  World world = world_of(*model_, state_, *workspace_);
  world.census.take(state_);
  return world;
}

MatchResult Simulation::result() const {
  return describe_match(*model_, state_);
}

}  // namespace infinity
