#pragma once

// What `diagnose` finds, as plain data for any report to draw.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/time.hpp"
#include "engine/model/diagnose_settings.hpp"
#include "engine/model/index.hpp"

namespace infinity {

/// Where to look: one combatant over a stretch of one match, whose sides are not swapped.
struct Sighting {
  std::uint64_t seed = 0;
  std::string who;  ///< empty if it is the whole match
  Ticks tick = 0;
  Ticks last_tick = 0;  ///< the same as `tick` for a single moment
  double time = 0;      ///< of `tick`, in seconds
};

/// The clause that kept a rule from firing.
struct NearMiss {
  std::string clause;             ///< as written
  std::string fact;               ///< what `nearest` measures: `angle` for `facing`
  std::optional<double> nearest;  ///< absent for a flag, or if there never was a target
  double needed = 0;              ///< what the clause compares with
};

enum class Grade : std::uint8_t {
  Fault,
  Accepted,  ///< the scenario knows of it
  Note,      ///< merely so in this scenario
};

struct Finding {
  FindingKind kind = FindingKind::UnreachableState;
  Grade grade = Grade::Fault;

  // What it is about. Those that do not apply are empty.
  std::string brain;
  std::string state;
  std::string to;  ///< of a transition
  std::string pattern;
  std::string character;  ///< whose action
  std::string action;

  std::string message;
  std::string advice;
  std::uint64_t matches = 0;  ///< how many show it; all of them for what never happens
  std::optional<NearMiss> near_miss;
  std::optional<Sighting> sighting;
};

/// How often something was entered, taken or started, over all matches.
struct Usage {
  std::uint64_t times = 0;
  std::uint64_t matches = 0;
};

struct PatternCoverage {
  std::string name;
  Usage usage;
};

struct StateCoverage {
  std::string name;
  Usage usage;
  double seconds = 0;  ///< alive in it, over all combatants and matches
  std::vector<PatternCoverage> patterns;
};

struct RuleCoverage {
  StateIndex from = none;  ///< `none` for an `any` rule
  StateIndex to = 0;
  std::string guard;
  Usage usage;
};

struct ActionCoverage {
  std::string character;
  std::string name;
  Usage usage;
};

/// One brain, over all the members that have it.
struct BrainCoverage {
  std::string name;
  StateIndex start = 0;
  std::vector<StateCoverage> states;    ///< in the brain's order
  std::vector<RuleCoverage> rules;      ///< by Rule::id
  std::vector<ActionCoverage> actions;  ///< sorted by character and name
};

struct Diagnosis {
  std::string scenario;
  std::uint64_t seed = 0;  ///< of the first match
  std::uint64_t matches = 0;
  int tick_rate = 60;
  bool interrupted = false;
  std::vector<BrainCoverage> brains;  ///< sorted by name; scripts and hosts have none
  std::vector<Finding> findings;      ///< sorted by grade, then kind

  /// The places of the scenario's acceptances that matched no finding.
  std::vector<std::string> idle_acceptances;
};

}  // namespace infinity
