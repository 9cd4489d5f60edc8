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

using Cause = RefusedInput::Cause;

/// Whom an input is about.
struct Addressee {
  Reports::Who who;
  TypeIndex type = none;
};

/// Checks the arguments of one call. Each method returns whether they pass, and otherwise notes why.
class InputCheck {
 public:
  InputCheck(Simulation& simulation, const Inputs& inputs, RefusedInput& refused)
      : simulation_(simulation), inputs_(inputs), refused_(refused) {
    refused_.cause = Cause::None;
  }

  bool require(bool condition, Cause cause, std::string_view word = {}, TypeIndex type = none) const {
    if (!condition) refused_ = {cause, std::string(word), type};
    return condition;
  }

  bool number(bool is_valid, std::string_view argument) const {
    return require(is_valid, Cause::BadNumber, argument);
  }

  bool brains_only() const { return require(simulation_.reports() != nullptr, Cause::NotBrainsOnly); }

  /// Who will have that name in the next tick; its type is `none` if nobody will.
  Addressee named(std::string_view name) const {
    const State& state = simulation_.state();
    const Slot slot = find_slot(state, name);
    if (slot != none &&
        std::count(inputs_.removals.begin(), inputs_.removals.end(), life_of(state, slot)) == 0)
      return {{life_of(state, slot)}, state.roster[slot].type};
    const std::int32_t arrival = index_of<Inputs::Arrival>(inputs_.arrivals, name);
    if (arrival == none) return {};
    return {{.newcomer = std::string(name)}, inputs_.arrivals[arrival].type};
  }

  bool present(const Addressee& addressee, std::string_view name) const {
    if (addressee.type != none) return true;
    const bool is_known = find_slot(simulation_.state(), name) != none;
    return require(false, is_known ? Cause::Leaving : Cause::UnknownCombatant, name);
  }

  bool alive(const Addressee& addressee, std::string_view name) const {
    const LifeId id = addressee.who.id;
    return present(addressee, name) &&
           require(id.slot == none || living(simulation_.state(), id) != nullptr, Cause::Dead, name);
  }

  /// `none` if it lacks that action.
  ActionIndex action(const Addressee& owner, std::string_view name) const {
    const ActionIndex index = index_of<ActionSpec>(simulation_.model().types[owner.type].actions, name);
    require(index != none, Cause::UnknownAction, name, owner.type);
    return index;
  }

 private:
  Simulation& simulation_;
  const Inputs& inputs_;
  RefusedInput& refused_;
};

/// Drops an arrival and all that is queued about it.
void cancel_arrival(std::string_view name, Inputs& inputs, Reports* reports) {
  std::erase_if(inputs.arrivals, [&](const Inputs::Arrival& arrival) { return arrival.name == name; });
  const auto is_for = [&](const auto& entry) { return entry.newcomer == name; };
  std::erase_if(inputs.commands, is_for);
  std::erase_if(inputs.damage, is_for);
  for (Inputs::Damage& damage : inputs.damage) {
    if (damage.by_newcomer == name) damage.by_newcomer.clear();
  }
  if (reports == nullptr) return;
  const auto is_about = [&](const auto& report) { return is_for(report.who); };
  std::erase_if(reports->bodies, is_about);
  std::erase_if(reports->actions, is_about);
}

}  // namespace

bool Match::set_intent(std::string_view who, const PlayerIntent& intent) {
  const InputCheck check(parts_->simulation, parts_->inputs, parts_->refused);
  const Addressee self = check.named(who);
  if (!check.present(self, who) || !check.number(is_sane(with_z(intent.move, 0)), "move") ||
      !check.number(is_sane(Vec3{0, 0, intent.yaw.value_or(0)}), "yaw") ||
      !check.number(is_sane(intent.aim), "aim")) {
    return false;
  }
  Inputs::Command command{self.who.id, {.move = intent.move, .aim = intent.aim}, self.who.newcomer};
  if (intent.yaw) command.intent.yaw = std::remainder(*intent.yaw, 360.0);
  for (const std::string& name : intent.press) {
    const ActionIndex action = check.action(self, name);
    if (action == none) return false;
    add_press(command.intent, {.action = action});
  }
  if (!check.alive(self, who)) return false;
  parts_->inputs.commands.push_back(std::move(command));
  return true;
}

bool Match::add(std::string_view name, std::string_view character, std::string_view team, Vec3 at,
                double yaw) {
  const InputCheck check(parts_->simulation, parts_->inputs, parts_->refused);
  const Model& model = parts_->simulation.model();
  const TypeIndex type = index_of(std::span(model.types).first(model.named_types), character);
  const TeamIndex side = index_of<Team>(model.teams, team);
  const bool is_kept = find_kept_slot(parts_->simulation.state(), name) != none;
  const double extent = parts_->simulation.reports() != nullptr ? largest_amount : world_extent;
  const bool is_valid = check.number(is_sane(at), "position") && check.number(std::isfinite(yaw), "yaw") &&
                        check.require(overlaps(padded({{}, {}}, extent), {at, at}), Cause::OutsideWorld) &&
                        check.require(type != none, Cause::UnknownCharacter, character) &&
                        check.require(side != none, Cause::UnknownTeam, team) &&
                        check.require(!name.empty(), Cause::NoName) &&
                        check.require(check.named(name).type == none && !is_kept, Cause::NameTaken, name);
  if (is_valid)
    parts_->inputs.arrivals.push_back({std::string(name), type, side, at, std::remainder(yaw, 360.0)});
  return is_valid;
}

bool Match::remove(std::string_view who) {
  const InputCheck check(parts_->simulation, parts_->inputs, parts_->refused);
  const Addressee self = check.named(who);
  if (!check.present(self, who)) return false;
  if (self.who.id.slot == none) {
    cancel_arrival(self.who.newcomer, parts_->inputs, parts_->simulation.reports());
  } else {
    parts_->inputs.removals.push_back(self.who.id);
  }
  return true;
}

bool Match::damage(std::string_view who, std::string_view by, double amount) {
  const InputCheck check(parts_->simulation, parts_->inputs, parts_->refused);
  const Addressee victim = check.named(who);
  const Addressee attacker = check.named(by);
  // The hit of an attacker who is being removed still lands, as nobody's.
  const bool is_known = by.empty() || attacker.type != none || find(by).has_value();
  const bool is_valid = check.number(is_amount(amount), "amount") &&
                        check.require(is_known, Cause::UnknownCombatant, by) && check.alive(victim, who);
  if (is_valid) {
    parts_->inputs.damage.push_back(
        {victim.who.id, attacker.who.id, amount, victim.who.newcomer, attacker.who.newcomer});
  }
  return is_valid;
}

bool Match::report(std::string_view who, const BodyReport& body) {
  const InputCheck check(parts_->simulation, parts_->inputs, parts_->refused);
  Addressee self = check.named(who);
  const bool is_valid = check.brains_only() && check.number(is_amount(length(body.position)), "position") &&
                        check.number(is_amount(length(body.velocity)), "velocity") &&
                        check.number(is_amount(body.yaw), "yaw") &&
                        check.number(is_amount(body.health), "health") && check.present(self, who);
  if (is_valid) parts_->simulation.reports()->bodies.push_back({std::move(self.who), body});
  return is_valid;
}

bool Match::report(std::string_view who, std::string_view action, const ActionReport& status) {
  const InputCheck check(parts_->simulation, parts_->inputs, parts_->refused);
  Addressee self = check.named(who);
  const double ammo = status.ammo.value_or(0);
  if (!check.brains_only() || !check.require(ammo >= 0, Cause::Negative, "ammo") ||
      !check.number(is_amount(ammo) || ammo == unlimited, "ammo") || !check.present(self, who)) {
    return false;
  }
  const ActionIndex index = check.action(self, action);
  if (index != none) parts_->simulation.reports()->actions.push_back({std::move(self.who), index, status});
  return index != none;
}

bool Match::report_noise(std::string_view by, Vec3 at, double loudness) {
  const InputCheck check(parts_->simulation, parts_->inputs, parts_->refused);
  Addressee maker = check.named(by);
  const bool is_valid = check.brains_only() && check.number(is_amount(length(at)), "position") &&
                        check.number(is_amount(loudness), "loudness") &&
                        check.require(loudness >= 0, Cause::Negative, "loudness") &&
                        (by.empty() || check.present(maker, by));
  if (is_valid) parts_->simulation.reports()->noises.push_back({std::move(maker.who), at, loudness});
  return is_valid;
}

}  // namespace infinity
