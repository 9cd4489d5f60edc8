#include "engine/model/guard.hpp"

#include <array>

namespace infinity {
namespace {

constexpr FactDescriptor flag(std::string_view name, std::string_view doc, Subject subject = Subject::None) {
  return {.name = name, .is_flag = true, .subject = subject, .doc = doc};
}

constexpr FactDescriptor number(std::string_view name, Unit unit, std::string_view doc,
                                Subject subject = Subject::None) {
  return {.name = name, .unit = unit, .subject = subject, .doc = doc};
}

constexpr FactDescriptor of_target(FactDescriptor fact) {
  fact.about_target = true;
  return fact;
}

constexpr FactDescriptor since_release(int release, FactDescriptor fact) {
  fact.release = release;
  return fact;
}

constexpr FactDescriptor of_match(FactDescriptor fact, Subject second = Subject::None) {
  fact.second = second;
  fact.about_match = true;
  return since_release(2, fact);
}

constexpr FactDescriptor count_in_range(std::string_view name, std::string_view doc) {
  return {.name = name, .doc = doc, .release = 2, .argument = Unit::Length};
}

constexpr FactDescriptor of_place(FactDescriptor fact) {
  fact.about_place = true;
  return since_release(2, fact);
}

constexpr std::array facts{
    of_target(flag("has_target", "it has a target")),
    of_target(flag("target_visible", "no geometry lies between its eye and the target's centre")),
    of_target(number("distance", Unit::Length, "from its centre to the target's")),
    of_target(number("gap", Unit::Length, "between the two capsules' surfaces, seen from above")),
    of_target(number("angle", Unit::Angle, "from forward to the target, seen from above")),
    of_target(flag("facing", "angle is below rotate_threshold")),
    of_target(number("angle_3d", Unit::Angle, "from forward to the target's centre, height included")),
    number("health", Unit::Number, "its health"),
    number("health_fraction", Unit::Share, "its health as a share of the maximum"),
    of_target(number("target_health", Unit::Number, "the target's health")),
    of_target(number("target_health_fraction", Unit::Share, "the target's health as a share of the maximum")),
    flag("dead", "it has died; `dead.NAME` asks that of a member, or whether a box is broken"),
    flag("grounded", "it stands on the ground"),
    flag("hit", "it took damage in the previous tick"),
    number("state_time", Unit::Duration, "since it entered the current state"),
    number("since", Unit::Duration, "since it left that state: 0 while in it, endless if never",
           Subject::State),
    of_target(flag("in_cover", "geometry hides its centre from the target's eye")),
    flag("arrived", "the current move task has reached its goal"),
    number("roll", Unit::Share, "a random number from 0 up to 1, drawn on entering a state"),
    flag("ready", "that action would start if pressed", Subject::Action),
    flag("running", "that action is winding up or in progress", Subject::Action),
    number("ammo", Unit::Number, "rounds in that action's magazine", Subject::Action),
    flag("ally_running", "a living teammate is running an action of that kind", Subject::ActionKind),
    number("allies", Unit::Number, "living teammates"),
    number("enemies", Unit::Number, "living enemies"),
    since_release(2, of_target(flag("good_shot", "that weapon's shot is clear, in range and worth a round",
                                    Subject::Action))),
    of_match(number("time", Unit::Duration, "since the match began")),
    of_match(number("alive", Unit::Number, "that team's living, without summons", Subject::Team)),
    of_match(number("kills", Unit::Number, "that team's kills", Subject::Team)),
    of_match(number("inside", Unit::Number, "how many of a team are in a zone", Subject::Zone),
             Subject::Team),
    of_match(number("held", Unit::Duration, "how long in all a team has been alone in a zone", Subject::Zone),
             Subject::Team),
    since_release(2, of_target(flag("clear_shot", "that weapon is in range, and nothing is in its way",
                                    Subject::Action))),
    since_release(2, of_target(number("target_age", Unit::Duration, "since it last sensed its target"))),
    since_release(2, flag("heard", "it remembers a sound")),
    since_release(2, flag("winding_up", "one of its actions is in its windup")),
    since_release(2, of_target(flag("reachable", "a route leads to within reach of the target"))),
    count_in_range("allies_within", "living teammates within that distance"),
    count_in_range("enemies_within", "living enemies that it knows to be within that distance"),
    of_place(number("walk", Unit::Length, "the length of the route to the place")),
    of_place(of_target(number("flank", Unit::Angle, "from the target's forward to the place"))),
    since_release(2, flag("in", "that state is active", Subject::State)),
    since_release(2, of_target(flag("hurt_by_target", "the target is who last hurt it in this life"))),
    since_release(2,
                  flag("threatened", "it stands where an enemy's windup, area or resting grenade will hit")),
};
static_assert(facts.size() == static_cast<std::size_t>(Fact::Host));

}  // namespace

std::span<const FactDescriptor> fact_descriptors() {
  return facts;
}

const FactDescriptor& descriptor_of(Fact fact) {
  static constexpr FactDescriptor host = number("host", Unit::Number, "a fact of the host's");
  static constexpr FactDescriptor formula = flag("formula", "an expression");
  if (fact == Fact::Formula) return formula;
  return fact >= Fact::Host ? host : facts[static_cast<std::size_t>(fact)];
}

void add_clause(Guard& guard, Clause clause) {
  if (clause.comparison == Comparison::NotEqual && clause.value == 0) {
    guard.flags_asked |= quick_flag_of(clause.fact);
    if (!clause.negated) guard.flags_wanted |= quick_flag_of(clause.fact);
  }
  if (clause.fact == Fact::Distance && clause.comparison <= Comparison::LessOrEqual && !clause.negated) {
    // The allowance is far above what rounding can make of a square root.
    const double within = clause.value * (1 + 1e-9) + 1e-9;
    guard.within_squared = std::min(guard.within_squared, within * within);
  }
  guard.clauses.push_back(std::move(clause));
}

}  // namespace infinity
