#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/index.hpp"
#include "model/parameter.hpp"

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
  Host,  ///< one of `Model::registry`, which has no place in `fact_descriptors()`
};

/// What follows the dot in a fact such as `since.attack`.
enum class Subject : std::uint8_t { None, State, Action, ActionKind, Word };

struct FactDescriptor {
  std::string_view name;
  bool is_flag = false;  ///< true or false, as opposed to a number that needs a comparison
  Unit unit = Unit::Number;
  Subject subject = Subject::None;
  bool about_target = false;  ///< without a target, a clause on it is false before `not` applies
  std::string_view doc;
};

std::span<const FactDescriptor> fact_descriptors();

/// All of a host's facts share one descriptor, of a plain number.
const FactDescriptor& descriptor_of(Fact fact);

enum class Comparison : std::uint8_t { Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual };

/// `[not] fact op value`. A flag is 0 or 1, so the defaults make the bare clause `fact`.
struct Clause {
  Fact fact = Fact::HasTarget;
  Comparison comparison = Comparison::NotEqual;
  bool negated = false;
  std::uint8_t host_subject = 0;  ///< into the subjects of a host's fact
  /// A StateIndex, an ActionKind, an ActionIndex (`none` if it lacks that one), or the index of a host's
  /// fact.
  std::int32_t subject = none;
  double value = 0;  ///< with stats resolved, in the fact's unit
  std::string text;  ///< as written
};

/// Holds when all its clauses do, so an empty one always holds.
struct Guard {
  std::vector<Clause> clauses;
  std::string text;  ///< the clauses as written, joined by ", "; "always" if there are none
};

}  // namespace infinity
