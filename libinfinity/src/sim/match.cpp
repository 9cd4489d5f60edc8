#include "infinity/match.hpp"

#include <algorithm>
#include <list>

#include "sim/simulation.hpp"
#include "state/anatomy.hpp"
#include "state/names.hpp"

namespace infinity {
namespace {

/// The index of the item with that name, or `none`.
template <class Named>
std::int32_t index_of(std::span<const Named> items, std::string_view name) {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Named& item) { return item.name == name; });
  return found == items.end() ? none : static_cast<std::int32_t>(found - items.begin());
}

}  // namespace

struct Match::Parts {
  struct Subscription {
    std::optional<EventKind> kind;
    Subscriber call;
  };

  Simulation simulation;
  Inputs inputs;
  std::list<Subscription> subscriptions;  ///< a list, because a subscriber may subscribe another
  std::vector<Event> unheard;
  bool notifying = false;

  void collect() {
    for (const TickEvent& event : simulation.events()) {
      const auto wants = [&](const Subscription& s) { return !s.kind || s.kind == event.kind; };
      const bool is_opening = simulation.state().tick == 0;
      if (is_opening || std::any_of(subscriptions.begin(), subscriptions.end(), wants)) {
        unheard.push_back(simulation.describe(event));
      }
    }
  }

  void notify() {
    notifying = true;
    for (const Event& event : unheard) {
      for (const Subscription& subscription : subscriptions) {
        if (!subscription.kind || subscription.kind == event.kind) subscription.call(event);
      }
    }
    unheard.clear();
    notifying = false;
  }

  void tick(void (Simulation::*step)(const Inputs&)) {
    if (notifying) return;
    simulation.listen(!subscriptions.empty());
    (simulation.*step)(inputs);
    inputs.removals.clear();
    inputs.arrivals.clear();
    inputs.commands.clear();
    collect();
    notify();
  }

  void subscribe(std::optional<EventKind> kind, Subscriber subscriber) {
    if (subscriber) subscriptions.push_back({kind, std::move(subscriber)});
  }

  /// The present combatant of that name, unless it is about to be removed.
  LifeId find(std::string_view name) const {
    const Slot slot = find_slot(simulation.state(), name);
    if (slot == none) return {};
    const LifeId id = life_of(simulation.state(), slot);
    return std::count(inputs.removals.begin(), inputs.removals.end(), id) > 0 ? LifeId{} : id;
  }
};

Match::Match(const Scenario& scenario, const MatchOptions& options)
    : parts_(new Parts{Simulation(scenario.model(), options.collision)}) {
  parts_->simulation.listen(true);
  parts_->simulation.start(options.seed.value_or(scenario.model()->seed), options.swapped);
  parts_->collect();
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

bool Match::set_intent(std::string_view who, const PlayerIntent& intent) {
  const LifeId id = parts_->find(who);
  const Combatant* self = living(parts_->simulation.state(), id);
  if (self == nullptr || !is_sane(with_z(intent.move, intent.yaw.value_or(0))) || !is_sane(intent.aim))
    return false;
  Inputs::Command command{id, {.move = intent.move, .aim = intent.aim}};
  if (intent.yaw) command.intent.yaw = std::remainder(*intent.yaw, 360.0);
  for (const std::string& name : intent.press) {
    const ActionIndex action = index_of<ActionSpec>(type_of(parts_->simulation.model(), *self).actions, name);
    if (action == none) return false;
    add_press(command.intent, {.action = action});
  }
  parts_->inputs.commands.push_back(std::move(command));
  return true;
}

bool Match::add(std::string_view name, std::string_view character, std::string_view team, Vec3 at,
                double yaw) {
  const Model& model = parts_->simulation.model();
  std::vector<Inputs::Arrival>& arrivals = parts_->inputs.arrivals;
  const TypeIndex type = index_of(std::span(model.types).first(model.named_types), character);
  const TeamIndex side = index_of<Team>(model.teams, team);
  const bool is_taken = parts_->find(name).slot != none || index_of<Inputs::Arrival>(arrivals, name) != none;
  const bool is_in_world = is_sane(at) && overlaps(padded({{}, {}}, world_extent), {at, at});
  if (name.empty() || is_taken || type == none || side == none || !is_in_world || !std::isfinite(yaw))
    return false;
  arrivals.push_back({std::string(name), type, side, at, std::remainder(yaw, 360.0)});
  return true;
}

bool Match::remove(std::string_view who) {
  const LifeId id = parts_->find(who);
  if (id.slot != none) parts_->inputs.removals.push_back(id);
  const auto is_named = [&](const Inputs::Arrival& arrival) { return arrival.name == who; };
  return std::erase_if(parts_->inputs.arrivals, is_named) > 0 || id.slot != none;
}

}  // namespace infinity
