#pragma once

// Time to kill against range: `infinity ttk`. See docs/time-to-kill.md.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/export.h"
#include "infinity/study.hpp"

namespace infinity {

struct TtkRequest {
  std::vector<std::string> characters;  ///< the attackers; if empty, the characters on the scenario's teams
  std::vector<std::string> targets;     ///< if empty, the attackers
  std::vector<double> ranges;           ///< cm between the centres, seen from above; if empty, 5, 20 and 50 m
  std::string target_brain;             ///< if empty, the target does nothing
  std::optional<std::uint64_t> seed;    ///< of each row's first match; the scenario's if absent
  std::uint64_t matches = 200;          ///< for each row
};

/// Centimetres, from lengths with commas between them or from `FROM:TO:STEP`.
INFINITY_API StudyResult<std::vector<double>> read_ranges(std::string_view text);

struct TtkRow {
  std::string attacker;
  std::string target;
  double range = 0;   ///< cm
  double killed = 0;  ///< the share of the matches

  // Seconds from the start of the first action to the kill. These are percentiles of all the matches, so one
  // is absent if fewer than that share ended in a kill.
  std::optional<double> p5;
  std::optional<double> p50;
  std::optional<double> p95;

  double shots = 0;           ///< the mean of all the matches
  std::optional<double> dps;  ///< damage over time in the matches with a kill; absent if that time is 0
  std::uint64_t seed = 0;     ///< of a match that took the median time; without a median, of the first
};

struct TtkReport {
  std::string scenario;
  TtkRequest request;                ///< with its defaults filled in
  double time_limit = 0;             ///< seconds after which a match has no kill
  std::vector<std::string> unarmed;  ///< the attackers that have no weapon
  std::vector<TtkRow> rows;          ///< by attacker, then target, then range; at most 10,000
  bool interrupted = false;          ///< if so, only finished rows are there
};

/// Each attacker stands on an open floor and holds all its weapons on each target, at each range.
INFINITY_API StudyResult<TtkReport> study_ttk(const ScenarioSource& source, const TtkRequest& request = {},
                                              const Execution& execution = {});

INFINITY_API StudyResult<Illustrations> illustrate(const TtkReport& report, const ScenarioSource& source,
                                                   const Execution& execution = {});
INFINITY_API std::string to_text(const TtkReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const TtkReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_csv(const TtkReport& report);
INFINITY_API std::string to_html(const TtkReport& report, const ReportStyle& style = {},
                                 const Illustrations& illustrations = {});

}  // namespace infinity
