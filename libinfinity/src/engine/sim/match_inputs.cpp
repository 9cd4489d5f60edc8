// What a host gives a match for its next tick.

#include "engine/sim/brains_only.hpp"
#include "engine/sim/input_check.hpp"
#include "engine/sim/match_parts.hpp"
#include "engine/state/kit_stats.hpp"
#include "engine/state/names.hpp"

namespace infinity {
namespace {

using Cause = RefusedInput::Cause;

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
  reports->for_each_list([&](auto& entries) { std::erase_if(entries, is_about); });
}

}  // namespace

bool Match::set_intent(std::string_view who, const PlayerIntent& intent) {
  const InputCheck check = parts_->input_check();
  const Addressee self = check.named(who);
  if (!check.present(self, who) || !check.steering(intent.move, intent.yaw, intent.aim)) return false;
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
  const InputCheck check = parts_->input_check();
  const Model& model = parts_->simulation.model();
  const TypeIndex type = character_named(model, character);
  const TeamIndex side = index_named(model.teams, team);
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
  const InputCheck check = parts_->input_check();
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
  const InputCheck check = parts_->input_check();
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
  const InputCheck check = parts_->input_check();
  Addressee self = check.named(who);
  const bool is_valid = check.brains_only() && check.body(body) && check.present(self, who);
  if (is_valid) parts_->simulation.reports()->bodies.push_back({std::move(self.who), body});
  return is_valid;
}

bool Match::report(std::string_view who, std::string_view action, const ActionReport& status) {
  const InputCheck check = parts_->input_check();
  Addressee self = check.named(who);
  if (!check.brains_only() || !check.ammo(status.ammo.value_or(0)) || !check.present(self, who)) return false;
  const ActionIndex index = check.action(self, action);
  if (index != none) parts_->simulation.reports()->actions.push_back({std::move(self.who), index, status});
  return index != none;
}

bool Match::report_pool(std::string_view who, std::string_view pool, double amount) {
  const InputCheck check = parts_->input_check();
  Addressee self = check.named(who);
  if (!check.brains_only() || !check.pool(amount) || !check.present(self, who)) return false;
  const Model& model = parts_->simulation.model();
  const std::int32_t index = pool_index(model.types[self.type], index_named(model.kits.names.pools, pool));
  if (!check.require(index != none, Cause::UnknownPool, pool, self.type)) return false;
  parts_->simulation.reports()->pools.push_back({std::move(self.who), index, amount});
  return true;
}

bool Match::report_tag(std::string_view who, std::string_view tag, bool has_it) {
  const InputCheck check = parts_->input_check();
  Addressee self = check.named(who);
  const std::int32_t index = index_named(parts_->simulation.model().kits.names.tags, tag);
  const bool is_valid =
      check.brains_only() && check.present(self, who) && check.require(index != none, Cause::UnknownTag, tag);
  if (is_valid)
    parts_->simulation.reports()->tags.push_back({std::move(self.who), index, has_it ? 1.0 : 0.0});
  return is_valid;
}

bool Match::report_noise(std::string_view by, Vec3 at, double loudness) {
  const InputCheck check = parts_->input_check();
  Addressee maker = check.named(by);
  const bool is_valid = check.brains_only() && check.number(is_amount(at), "position") &&
                        check.number(is_amount(loudness), "loudness") &&
                        check.require(loudness >= 0, Cause::Negative, "loudness") &&
                        (by.empty() || check.present(maker, by));
  if (is_valid) parts_->simulation.reports()->noises.push_back({std::move(maker.who), at, loudness});
  return is_valid;
}

}  // namespace infinity
