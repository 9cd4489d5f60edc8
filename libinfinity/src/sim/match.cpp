#include "infinity/match.hpp"

#include <algorithm>
#include <list>

#include "core/trigonometry.hpp"
#include "sim/brains_only.hpp"
#include "sim/simulation.hpp"
#include "sim/witness.hpp"
#include "state/anatomy.hpp"
#include "state/names.hpp"
#include "state/state_hash.hpp"
#include "state/view.hpp"

namespace infinity {
namespace {

/// The index of the item with that name, or `none`.
template <class Named>
std::int32_t index_of(std::span<const Named> items, std::string_view name) {
  const auto found =
      std::find_if(items.begin(), items.end(), [&](const Named& item) { return item.name == name; });
  return found == items.end() ? none : static_cast<std::int32_t>(found - items.begin());
}

bool is_amount(double number) {
  return std::abs(number) <= largest_amount;
}

Simulation simulation_of(const Scenario& scenario, const MatchOptions& options) {
  Simulation simulation = options.host.trace ? Simulation(scenario.model(), options.host)
                                             : Simulation(scenario.model(), options.collision);
  simulation.set_user(options.user);
  return simulation;
}

}  // namespace

struct Match::Parts {
  struct Subscription {
    std::optional<EventKind> kind;
    Subscriber call;
  };

  Scenario scenario;
  MatchOptions options;
  Simulation simulation = simulation_of(scenario, options);
  Inputs inputs;
  std::list<Subscription> subscriptions;  ///< a list, because a subscriber may subscribe another
  std::vector<Event> unheard;
  bool notifying = false;
  bool muted = false;
  std::unique_ptr<Witness> witness;

  void start(std::uint64_t seed, bool swapped) {
    simulation.listen(true);
    simulation.start(seed, swapped);
    collect();
  }

  void drop_inputs() {
    inputs.removals.clear();
    inputs.arrivals.clear();
    inputs.commands.clear();
    inputs.damage.clear();
  }

  void restore(const State& state) {
    drop_inputs();
    unheard.clear();
    simulation.restore(state);
    // Before the first tick the spawns are still to be heard, and only starting again logs them.
    if (state.tick == 0) start(state.seed, state.swapped);
    if (witness) witness->jumped(simulation, options);
  }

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
    const bool is_witnessed = witness && !simulation.over();
    simulation.listen(is_witnessed || (!muted && !subscriptions.empty()));
    (simulation.*step)(inputs);
    if (is_witnessed) witness->stepped(simulation, inputs);
    drop_inputs();
    if (muted) return unheard.clear();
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

  /// Whom a report is about, with its type; that is `none` if nobody of that name will be there.
  std::pair<Reports::Who, TypeIndex> subject_of(std::string_view name) const {
    const LifeId id = find(name);
    if (id.slot != none) return {{id}, simulation.state().roster[id.slot].type};
    const std::int32_t arrival = index_of<Inputs::Arrival>(inputs.arrivals, name);
    return {{.newcomer = std::string(name)}, arrival == none ? none : inputs.arrivals[arrival].type};
  }
};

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
  const double extent = parts_->simulation.reports() != nullptr ? largest_amount : world_extent;
  const bool is_in_world = is_sane(at) && overlaps(padded({{}, {}}, extent), {at, at});
  if (name.empty() || is_taken || type == none || side == none || !is_in_world || !std::isfinite(yaw))
    return false;
  arrivals.push_back({std::string(name), type, side, at, std::remainder(yaw, 360.0)});
  return true;
}

bool Match::remove(std::string_view who) {
  const LifeId id = parts_->find(who);
  if (id.slot != none) parts_->inputs.removals.push_back(id);
  if (Reports* reports = parts_->simulation.reports()) {
    const auto is_about = [&](const auto& entry) {
      return entry.who.id.slot == none && entry.who.newcomer == who;
    };
    std::erase_if(reports->bodies, is_about);
    std::erase_if(reports->actions, is_about);
  }
  const auto is_named = [&](const Inputs::Arrival& arrival) { return arrival.name == who; };
  return std::erase_if(parts_->inputs.arrivals, is_named) > 0 || id.slot != none;
}

bool Match::damage(std::string_view who, std::string_view by, double amount) {
  const State& state = parts_->simulation.state();
  const LifeId victim = parts_->find(who);
  const Slot author = find_slot(state, by);
  if (living(state, victim) == nullptr || (author == none && !by.empty()) || !is_amount(amount)) return false;
  parts_->inputs.damage.push_back({victim, author == none ? LifeId{} : life_of(state, author), amount});
  return true;
}

bool Match::report(std::string_view who, const BodyReport& body) {
  Reports* reports = parts_->simulation.reports();
  auto [subject, type] = parts_->subject_of(who);
  const bool is_valid = is_amount(length(body.position)) && is_amount(length(body.velocity)) &&
                        is_amount(body.yaw) && is_amount(body.health);
  if (reports == nullptr || type == none || !is_valid) return false;
  reports->bodies.push_back({std::move(subject), body});
  return true;
}

bool Match::report(std::string_view who, std::string_view action, const ActionReport& status) {
  Reports* reports = parts_->simulation.reports();
  auto [subject, type] = parts_->subject_of(who);
  const double ammo = status.ammo.value_or(0);
  if (reports == nullptr || type == none || ammo < 0 || (!is_amount(ammo) && ammo != unlimited)) return false;
  const ActionIndex index = index_of<ActionSpec>(parts_->simulation.model().types[type].actions, action);
  if (index != none) reports->actions.push_back({std::move(subject), index, status});
  return index != none;
}

namespace {

const Combatant* combatant_at(const State& state, std::size_t index) {
  return index < state.by_name.size() ? &state.roster[state.by_name[index]] : nullptr;
}

/// Null if it is dead, or has not yet had a tick in this life.
const Intent* intent_at(const Simulation& simulation, std::size_t index) {
  const State& state = simulation.state();
  const Combatant* self = combatant_at(state, index);
  if (self == nullptr || !self->alive || self->born >= state.tick) return nullptr;
  return &simulation.intent(state.by_name[index]);
}

Vec3 unit_aim(const Combatant& self, Vec3 aim) {
  return unit_or(aim, with_z(direction_of(self.body.yaw), 0));
}

Vec3 aim_of(const Simulation& simulation, const Combatant& self, const Intent& intent, const Press& press) {
  if (const Combatant* target = living(simulation.state(), press.target))
    return unit_aim(self, center_of(simulation.model(), *target) - eye_of(simulation.model(), self));
  return unit_aim(self, press.aim == Vec3{} ? intent.aim : press.aim);
}

}  // namespace

std::uint64_t Match::hash() const {
  return hash_of(parts_->simulation.state());
}

std::size_t Match::combatant_count() const {
  return parts_->simulation.state().by_name.size();
}

std::optional<std::size_t> Match::find(std::string_view who) const {
  const State& state = parts_->simulation.state();
  const Slot slot = find_slot(state, who);
  if (slot == none) return std::nullopt;
  return state.roster[slot].rank;
}

CombatantView Match::combatant(std::size_t index) const {
  const Simulation& simulation = parts_->simulation;
  const Combatant* self = combatant_at(simulation.state(), index);
  if (self == nullptr) return {};
  return view_of(simulation.model(), simulation.state(), *self, self->mind.state);
}

Decision Match::decision(std::size_t index) const {
  const Intent* intent = intent_at(parts_->simulation, index);
  if (intent == nullptr) return {};
  return {.move = at_most(intent->move, 1),
          .yaw = intent->yaw,
          .aim = unit_aim(*combatant_at(parts_->simulation.state(), index), intent->aim),
          .displacement = intent->displacement};
}

ActionView Match::action(std::size_t index, std::size_t action_index) const {
  const Simulation& simulation = parts_->simulation;
  const Combatant* self = combatant_at(simulation.state(), index);
  if (self == nullptr || action_index >= self->actions.size()) return {};
  const ActionSpec& spec = type_of(simulation.model(), *self).actions[action_index];
  const ActionStatus& status = self->actions[action_index];
  const Time now = time_of(simulation.state().tick);
  ActionView view{
      .name = spec.name,
      .ammo = rounds_at(spec, status, now),
      .running = status.phase != Phase::Idle,
      .ready = self->alive && obstacle_to(spec, status, self->body.grounded, now) == Obstacle::None};
  const Intent* intent = intent_at(simulation, index);
  if (intent == nullptr) return view;
  for (const Press& press : intent->presses) {
    if (press.action != static_cast<ActionIndex>(action_index)) continue;
    view.pressed = true;
    view.target = name_of(simulation.state(), press.target);
    view.aim = aim_of(simulation, *self, *intent, press);
  }
  return view;
}

Snapshot Match::save() const {
  return {parts_->scenario, parts_->simulation.state()};
}

void Match::save(Snapshot& snapshot) const {
  snapshot.scenario_ = parts_->scenario;
  *snapshot.state_ = parts_->simulation.state();
}

RestoreResult Match::restore(const Snapshot& snapshot) {
  const Model& own = parts_->simulation.model();
  const Model& other = *snapshot.scenario().model();
  if (parts_->notifying) return {"a match cannot be restored inside one of its subscribers"};
  if (own.fingerprint != other.fingerprint) {
    return {own.name == other.name
                ? "the snapshot is of '" + own.name + "' with other settings than this match has"
                : "the snapshot is of the scenario '" + other.name + "', not of '" + own.name + "'"};
  }
  parts_->restore(snapshot.state());
  return {};
}

Match Match::fork() const {
  Match copy(parts_->scenario, parts_->options);
  copy.parts_->restore(parts_->simulation.state());
  copy.parts_->inputs = parts_->inputs;
  if (const Reports* reports = parts_->simulation.reports()) *copy.parts_->simulation.reports() = *reports;
  return copy;
}

void Match::mute(bool muted) {
  parts_->muted = muted;
}

void Match::attach(std::unique_ptr<Witness> witness) {
  witness->jumped(parts_->simulation, parts_->options);
  parts_->witness = std::move(witness);
}

std::string Match::recording() const {
  return parts_->witness ? parts_->witness->bytes(parts_->simulation) : "";
}

}  // namespace infinity
