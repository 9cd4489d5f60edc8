#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/vector.hpp"
#include "engine/model/expression.hpp"
#include "engine/model/index.hpp"
#include "engine/model/parameter.hpp"

namespace infinity {

/// In the order of `fact_descriptors()`.
enum class Fact : std::uint8_t {
  HasTarget,
  TargetVisible,
  Distance,
  Gap,
  Angle,
  Facing,
  Angle3d,
  Health,
  HealthFraction,
  TargetHealth,
  TargetHealthFraction,
  Dead,
  Grounded,
  Hit,
  StateTime,
  Since,
  InCover,
  Arrived,
  Roll,
  Ready,
  Running,
  Ammo,
  AllyRunning,
  Allies,
  Enemies,
  GoodShot,
  MatchTime,
  Alive,
  Kills,
  Inside,
  Held,
  ClearShot,
  TargetAge,
  Heard,
  WindingUp,
  Reachable,
  AlliesWithin,
  EnemiesWithin,
  Walk,
  Flank,
  In,
  HurtByTarget,
  Threatened,
  Host,  ///< one of `Model::registry`, which has no place in `fact_descriptors()`

  Formula,  ///< a clause that is more than a fact and a constant

  // Only expressions read these. The `subject` is an index into `stat_fields()` or KitNames.
  Stat,
  OwnStat,
  Pool,
  PoolMax,
  PoolFraction,
  Tag,
  Stacks,
  Amount,
  DamageType,
  NamedDead,  ///< `dead.NAME`; its `subject` counts the members and then the named boxes
  Measured,   ///< a name that only a metric has
};

/// What follows the dot in a fact such as `since.attack`.
enum class Subject : std::uint8_t { None, State, Action, ActionKind, Word, Team, Zone };

struct FactDescriptor {
  std::string_view name;
  bool is_flag = false;  ///< true or false, as opposed to a number that needs a comparison
  Unit unit = Unit::Number;
  Subject subject = Subject::None;
  bool about_target = false;  ///< without a target, a clause on it is false before `not` applies
  std::string_view doc;
  int release = 1;                 ///< the first that has it. A host's name wins over a later one.
  Subject second = Subject::None;  ///< what follows a second dot
  std::optional<Unit> argument;    ///< of the value that it takes in parentheses, if it takes one
  bool about_match = false;        ///< it can be read where there is no `self`
  bool about_place = false;        ///< it can be read only of a place that `go_to` tries
};

std::span<const FactDescriptor> fact_descriptors();

/// All of a host's facts share one descriptor, of a plain number, and all formulas one of a flag.
const FactDescriptor& descriptor_of(Fact fact);

enum class Comparison : std::uint8_t { Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual };

struct Formula;

/// `[not] fact op value`. A flag is 0 or 1, so the defaults make the bare clause `fact`.
struct Clause {
  Fact fact = Fact::HasTarget;
  Comparison comparison = Comparison::NotEqual;
  bool negated = false;
  std::uint8_t host_subject = 0;  ///< into the subjects of a host's fact
  /// A StateIndex, an ActionKind, an ActionIndex (`none` if it lacks that one), or the index of a host's
  /// fact. For `state_time` and `roll` it is the state whose they are, or `none` for the leaf.
  std::int32_t subject = none;
  std::int32_t second = none;  ///< what follows a second dot
  double value = 0;  ///< with stats resolved, in the fact's unit; for a fact that takes an argument, that
  std::string text;  ///< as written
  std::shared_ptr<const Formula> formula;  ///< of Fact::Formula, which is a flag
};

/// A clause as an expression, with the pieces that explain it.
struct Formula {
  Expression whole;

  // If it is a comparison:
  std::string left_text;
  Expression left;
  Expression right;
  Unit unit = Unit::Number;

  std::vector<Clause> parts;  ///< if it is an `and` or an `or`
};

/// Holds when all its clauses do, so an empty one always holds.
struct Guard {
  std::vector<Clause> clauses;
  std::string text;  ///< the clauses as written, joined by ", "; "always" if there are none

  // What its commonest clauses ask for. Most guards fail on these, before any clause is read.

  std::uint32_t flags_asked = 0;      ///< the `quick_flag_of` each fact that a clause is about
  std::uint32_t flags_wanted = 0;     ///< those of them that must be true
  double within_squared = unlimited;  ///< it fails if the squared `distance` is more
};

/// A bit for each of the three flags that most guards test, and 0 for any other fact. None of them changes
/// during a combatant's turn.
constexpr std::uint32_t quick_flag_of(Fact fact) {
  switch (fact) {
    case Fact::HasTarget: return 1;
    case Fact::Dead: return 2;
    case Fact::Hit: return 4;
    default: return 0;
  }
}

void add_clause(Guard& guard, Clause clause);

}  // namespace infinity
