#pragma once

// `infinity diagnose`: watches many matches for AI faults, and counts what each brain uses.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/recording.hpp"
#include "infinity/shrink.hpp"
#include "infinity/study.hpp"

namespace infinity {

struct DiagnoseOptions {
  std::optional<std::uint64_t> seed;  ///< of the first match; without it, the scenario's
  std::uint64_t matches = 1000;

  /// Makes the findings of these kinds the faults, and all others notes. What the scenario accepts stays so.
  std::optional<std::vector<std::string>> fail_on;

  bool shrink = false;  ///< asks for `Diagnosis::shrunk`
};

/// Where to look: one combatant over an interval of one match, whose sides are not swapped.
struct FindingExample {
  std::uint64_t seed = 0;
  std::string who;  ///< empty if it is the whole match
  std::int64_t tick = 0;
  std::int64_t last_tick = 0;  ///< the same as `tick` for a single moment
  double time = 0;             ///< of `tick`, in seconds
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
  Note,      ///< true of this scenario, but not wrong in itself; or a `warning`
};

struct Finding {
  std::string kind;  ///< as in the manual, such as `stall`; later releases add kinds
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
  std::uint64_t matches = 0;  ///< how many show it
  bool per_match = false;     ///< each match shows it or not; otherwise it is about all the matches together
  std::optional<NearMiss> near_miss;
  std::optional<FindingExample> example;

  /// A note that tells of a fight gone wrong, such as `futile`. It is a fault only if `fail_on` names it.
  bool warning = false;
  std::string cause;  ///< of `futile`: geometry, range, arc, windup, gravity, lead or aim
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
  double seconds = 0;  ///< alive in it or inside it, over all combatants and matches
  std::vector<PatternCoverage> patterns;
  std::int32_t parent = -1;  ///< into the brain's `states`
};

struct RuleCoverage {
  std::int32_t from = -1;  ///< into the brain's `states`; -1 for an `any` rule
  std::int32_t to = 0;
  std::string guard;
  Usage usage;
};

struct ActionCoverage {
  std::string character;
  std::string name;
  Usage usage;
};

/// One brain, over all the combatants that have it.
struct BrainCoverage {
  std::string name;
  std::int32_t start = 0;
  std::vector<StateCoverage> states;    ///< in the brain's order
  std::vector<RuleCoverage> rules;      ///< the `any` rules, then each state's
  std::vector<ActionCoverage> actions;  ///< sorted by character and name
};

struct Diagnosis {
  std::string scenario;
  std::uint64_t seed = 0;  ///< of the first match
  std::uint64_t matches = 0;
  int tick_rate = 60;
  bool interrupted = false;
  std::vector<std::string> teams;     ///< sorted
  std::vector<BrainCoverage> brains;  ///< sorted by name; scripts and hosts have none
  std::vector<Finding> findings;      ///< sorted by grade, then kind; warnings lead the notes

  /// The places of the scenario's acceptances that matched no finding.
  std::vector<std::string> unmatched_acceptances;

  /// The first fault, or else warning, that one match shows.
  std::optional<Shrunk> shrunk;

  bool of_recording = false;
};

INFINITY_API StudyResult<Diagnosis> diagnose(const Scenario& scenario, const DiagnoseOptions& options = {},
                                             const Execution& execution = {});

/// Watches the one recorded match, so what never happens is only a note. It takes `fail_on` alone.
INFINITY_API StudyResult<Diagnosis> diagnose(const Recording& recording, const DiagnoseOptions& options = {},
                                             const Execution& execution = {});

/// From kinds with commas between them, `all` or `none`.
INFINITY_API StudyResult<std::vector<std::string>> parse_finding_kinds(std::string_view list);

INFINITY_API std::size_t count_graded(const Diagnosis& diagnosis, Grade grade);

/// The matches of the findings' examples, and the charts of a batch of the same seeds. Give it the scenario,
/// collision back end and `make_user` that the diagnosis had.
INFINITY_API StudyResult<Illustrations> illustrate(const Diagnosis& diagnosis, const Scenario& scenario,
                                                   const Execution& execution = {});
INFINITY_API StudyResult<Illustrations> illustrate(const Diagnosis& diagnosis, const Recording& recording,
                                                   const Execution& execution = {});

INFINITY_API std::string to_text(const Diagnosis& diagnosis, const ReportStyle& style = {});
INFINITY_API std::string to_json(const Diagnosis& diagnosis, const ReportStyle& style = {});
INFINITY_API std::string to_html(const Diagnosis& diagnosis, const ReportStyle& style = {},
                                 const Illustrations& illustrations = {});

}  // namespace infinity
