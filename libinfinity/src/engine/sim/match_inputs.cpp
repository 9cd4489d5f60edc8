// What a host gives a match for its next tick.

#include "engine/sim/brains_only.hpp"
#include "engine/sim/match_parts.hpp"
#include "engine/state/anatomy.hpp"
#include "engine/state/names.hpp"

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

/// The present combatant of that name, unless it is about to be removed.
LifeId find_staying(const Simulation& simulation, const Inputs& inputs, std::string_view name) {
  const Slot slot = find_slot(simulation.state(), name);
  if (slot == none) return {};
  const LifeId id = life_of(simulation.state(), slot);
  return std::count(inputs.removals.begin(), inputs.removals.end(), id) > 0 ? LifeId{} : id;
}

/// Whom a report is about, with its type; that is `none` if nobody of that name will be there.
std::pair<Reports::Who, TypeIndex> subject_of(const Simulation& simulation, const Inputs& inputs,
                                              std::string_view name) {
  const LifeId id = find_staying(simulation, inputs, name);
  if (id.slot != none) return {{id}, simulation.state().roster[id.slot].type};
  const std::int32_t arrival = index_of<Inputs::Arrival>(inputs.arrivals, name);
  return {{.newcomer = std::string(name)}, arrival == none ? none : inputs.arrivals[arrival].type};
}

}  // namespace

bool Match::set_intent(std::string_view who, const PlayerIntent& intent) {
  const LifeId id = find_staying(parts_->simulation, parts_->inputs, who);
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
  const bool is_taken = find_staying(parts_->simulation, parts_->inputs, name).slot != none ||
                        index_of<Inputs::Arrival>(arrivals, name) != none;
  const double extent = parts_->simulation.reports() != nullptr ? largest_amount : world_extent;
  const bool is_in_world = is_sane(at) && overlaps(padded({{}, {}}, extent), {at, at});
  if (name.empty() || is_taken || type == none || side == none || !is_in_world || !std::isfinite(yaw))
    return false;
  arrivals.push_back({std::string(name), type, side, at, std::remainder(yaw, 360.0)});
  return true;
}

bool Match::remove(std::string_view who) {
  const LifeId id = find_staying(parts_->simulation, parts_->inputs, who);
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
  const LifeId victim = find_staying(parts_->simulation, parts_->inputs, who);
  const Slot author = find_slot(state, by);
  if (living(state, victim) == nullptr || (author == none && !by.empty()) || !is_amount(amount)) return false;
  parts_->inputs.damage.push_back({victim, author == none ? LifeId{} : life_of(state, author), amount});
  return true;
}

bool Match::report(std::string_view who, const BodyReport& body) {
  Reports* reports = parts_->simulation.reports();
  auto [subject, type] = subject_of(parts_->simulation, parts_->inputs, who);
  const bool is_valid = is_amount(length(body.position)) && is_amount(length(body.velocity)) &&
                        is_amount(body.yaw) && is_amount(body.health);
  if (reports == nullptr || type == none || !is_valid) return false;
  reports->bodies.push_back({std::move(subject), body});
  return true;
}

bool Match::report(std::string_view who, std::string_view action, const ActionReport& status) {
  Reports* reports = parts_->simulation.reports();
  auto [subject, type] = subject_of(parts_->simulation, parts_->inputs, who);
  const double ammo = status.ammo.value_or(0);
  if (reports == nullptr || type == none || ammo < 0 || (!is_amount(ammo) && ammo != unlimited)) return false;
  const ActionIndex index = index_of<ActionSpec>(parts_->simulation.model().types[type].actions, action);
  if (index != none) reports->actions.push_back({std::move(subject), index, status});
  return index != none;
}

}  // namespace infinity
