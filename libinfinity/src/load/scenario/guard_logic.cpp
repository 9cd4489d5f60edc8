#include "load/scenario/guard_logic.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "engine/brain/guards.hpp"
#include "load/text/diagnostics.hpp"

namespace infinity {
namespace {

/// The search for a value is quadratic, so further clauses of a guard count as not understood.
constexpr std::size_t most_understood_clauses = 16;

/// Every value that a fact can have lies in here.
struct FactRange {
  double low = 0;
  double high = unlimited;
  bool whole = false;
};

/// Nothing for a clause that is not understood. A bound that is taken from the character is sound only if
/// nothing can raise it during a match.
std::optional<FactRange> range_of(const Clause& clause, const GuardSite& site) {
  constexpr FactRange flag{0, 1, true};
  switch (clause.fact) {
    case Fact::HasTarget:
    case Fact::TargetVisible:
    case Fact::Facing:
    case Fact::Dead:
    case Fact::Grounded:
    case Fact::Hit:
    case Fact::InCover:
    case Fact::Arrived:
    case Fact::In:
    case Fact::AllyRunning: return flag;
    case Fact::Distance:
    case Fact::TargetHealth:
    case Fact::StateTime: return FactRange{};
    case Fact::Gap: return FactRange{-unlimited};
    case Fact::Angle:
    case Fact::Angle3d: return FactRange{0, 180};
    case Fact::Health:
      return FactRange{0, site.type.kit.can_gain_max_health ? unlimited : site.type.stats.health};
    case Fact::HealthFraction:
    case Fact::TargetHealthFraction: return FactRange{0, 1};
    case Fact::Roll: return FactRange{0, std::nextafter(1.0, 0.0)};
    case Fact::Since: return FactRange{0, clause.subject == site.state ? 0 : unlimited};
    case Fact::Allies:
    case Fact::Enemies: return FactRange{.whole = true};
    case Fact::Ready:
    case Fact::Running:
    case Fact::Ammo: {
      if (clause.subject == none) return std::nullopt;  // a missing action has a warning of its own
      if (clause.fact != Fact::Ammo) return flag;
      // A host that runs only the brains may report rounds for a weapon without a magazine.
      const double magazine = site.type.actions[clause.subject].magazine;
      return magazine > 0 ? FactRange{0, magazine, true} : FactRange{};
    }
    default: return std::nullopt;
  }
}

using Clauses = std::vector<const Clause*>;

Clauses understood_clauses(const Guard& guard, const GuardSite& site) {
  Clauses clauses;
  for (const Clause& clause : guard.clauses) {
    if (clauses.size() < most_understood_clauses && range_of(clause, site)) clauses.push_back(&clause);
  }
  return clauses;
}

/// Whether some value of the fact of `about` satisfies every clause on that fact. If one does, so does an end
/// of the range or a value at or next to one that a clause names.
bool has_value(const Clause& about, const Clauses& clauses, bool has_target, const GuardSite& site) {
  const auto satisfies = [&](std::optional<double> value) {
    return std::all_of(clauses.begin(), clauses.end(), [&](const Clause* clause) {
      return clause->fact != about.fact || clause->subject != about.subject || clause_holds(*clause, value);
    });
  };
  if (about.fact == Fact::HasTarget) return satisfies(has_target ? 1 : 0);
  if (!has_target && descriptor_of(about.fact).about_target) return satisfies(std::nullopt);
  const FactRange range = range_of(about, site).value_or(FactRange{-unlimited});
  const auto fits = [&](double value) { return satisfies(std::clamp(value, range.low, range.high)); };
  return fits(range.low) || fits(range.high) ||
         std::any_of(clauses.begin(), clauses.end(), [&](const Clause* clause) {
           const double value = range.whole ? std::round(clause->value) : clause->value;
           return fits(value) || fits(range.whole ? value - 1 : std::nextafter(value, -unlimited)) ||
                  fits(range.whole ? value + 1 : std::nextafter(value, unlimited));
         });
}

/// Different facts count as independent, except that those of the target all need one.
bool can_all_hold(const Clauses& clauses, const GuardSite& site) {
  const auto can_hold_if = [&](bool has_target) {
    return std::all_of(clauses.begin(), clauses.end(),
                       [&](const Clause* clause) { return has_value(*clause, clauses, has_target, site); });
  };
  return can_hold_if(true) || can_hold_if(false);
}

bool is_ungated(const BrainState& state) {
  return state.when.clauses.empty() && state.token == none;
}

bool always_has_child(const Brain& brain, const BrainState& state) {
  return state.children.empty() ||
         std::any_of(state.children.begin(), state.children.end(), [&](StateIndex child) {
           return (state.start == none || state.start == child) && is_ungated(brain.states[child]) &&
                  always_has_child(brain, brain.states[child]);
         });
}

std::string range_text(const Clause& clause, const GuardSite& site) {
  const FactRange range = range_of(clause, site).value_or(FactRange{});
  const FactDescriptor& fact = descriptor_of(clause.fact);
  if (clause.fact == Fact::Since && range.high == 0) return "'since' is 0 while in that state";
  if (clause.fact == Fact::Roll) return "'roll' is at least 0 and below 1";
  const std::string bounds = range.high == unlimited ? "from 0 up" : fmt::format("from 0 to {}", range.high);
  const bool is_own = clause.fact == Fact::Health || clause.fact == Fact::Ammo;
  return fmt::format("{}{} is a {}number {}", in_quotes(fact.name),
                     is_own ? " of " + in_quotes(site.type.name) : "", range.whole ? "whole " : "", bounds);
}

}  // namespace

bool can_hold(const Guard& guard, const GuardSite& site) {
  return can_all_hold(understood_clauses(guard, site), site);
}

std::optional<std::string> why_impossible(const Guard& guard, const GuardSite& site) {
  Clauses clauses = understood_clauses(guard, site);
  if (can_all_hold(clauses, site)) return std::nullopt;
  // Only the clauses that the contradiction needs are named.
  for (std::size_t i = clauses.size(); i-- > 0;) {
    Clauses others = clauses;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    if (!can_all_hold(others, site)) clauses = others;
  }
  std::string text = in_quotes(clauses[0]->text);
  if (clauses.size() == 1)
    return fmt::format("{} is always false, as {}", text, range_text(*clauses[0], site));
  for (std::size_t i = 1; i < clauses.size(); ++i) text += " and " + in_quotes(clauses[i]->text);
  return text + " rule each other out";
}

bool implies(const Guard& premise, const Guard& consequence, const GuardSite& site) {
  if (understood_clauses(consequence, site).size() < consequence.clauses.size()) return false;
  return std::all_of(consequence.clauses.begin(), consequence.clauses.end(), [&](const Clause& clause) {
    Clause opposite = clause;
    opposite.negated = !clause.negated;
    Clauses exception = understood_clauses(premise, site);
    exception.push_back(&opposite);
    return !can_all_hold(exception, site);
  });
}

bool always_enters(const Brain& brain, StateIndex from, StateIndex to) {
  const auto is_open = [&](StateIndex state) {
    return (state != to && brain.contains(state, from)) || is_ungated(brain.states[state]);
  };
  const BrainState& goal = brain.states[to];
  return std::all_of(goal.path.begin(), goal.path.end(), is_open) && always_has_child(brain, goal);
}

bool shadows(const Rule& earlier, const Rule& later, const GuardSite& site) {
  const Brain& brain = site.type.brain;
  // A rule that holds the brain in a parent lets it move within that.
  const bool lets_it_through = later.to != earlier.to && brain.contains(earlier.to, later.to) &&
                               brain.contains(earlier.to, site.state);
  return earlier.once == none && !lets_it_through && always_enters(brain, site.state, earlier.to) &&
         implies(later.when, earlier.when, site);
}

}  // namespace infinity
