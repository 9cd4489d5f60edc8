#pragma once

// The smallest change that makes every pairing of a roster even: `infinity tune`. See docs/matchups.md.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "infinity/export.h"
#include "infinity/matchups.hpp"
#include "infinity/study.hpp"

namespace infinity {

/// The scores that count as even. It holds one half, and both characters' scores must lie in it.
struct Band {
  double low = 0.45;
  double high = 0.55;
};

struct TuneRequest {
  std::vector<std::string> characters;  ///< 2 to 32

  /// In a path, `*` stands for each of the characters. A range in `%` is relative to the present value,
  /// unless that is a share itself. They come to at most 128 dials.
  std::vector<SearchRange> vary;

  Band band;
  std::optional<std::uint64_t> seed;  ///< the first; the scenario's if absent

  /// The most to play in all. If absent, 20,000 for each pairing with the default band, and more with a
  /// narrower one.
  std::optional<std::uint64_t> matches;
};

/// One number that may change. Its values are in the unit of its range.
struct Dial {
  SearchRange range;  ///< with no `*`, and not relative
  double before = 0;
  double after = 0;
};

enum class TuneStatus {
  Solved,       ///< on fresh seeds, every pairing's score is in the band
  Closest,      ///< these values came nearest
  Interrupted,  ///< these values were the best so far
};

struct TuneReport {
  TuneStatus status = TuneStatus::Interrupted;
  Band band;
  std::vector<Dial> dials;
  MatrixReport before;  ///< with the present values
  MatrixReport after;   ///< with the new ones, on seeds that the search did not see

  /// Into `after.pairings`: those outside the band, the furthest first.
  std::vector<std::size_t> outside;

  /// Those of `after.cycles` that stand in the way: each win is outside the band, or their mean is twice as
  /// far from even as its edge.
  std::vector<Cycle> cycles;

  std::uint64_t matches = 0;  ///< played in all
};

INFINITY_API StudyResult<TuneReport> study_tune(const ScenarioSource& source, const TuneRequest& request,
                                                const Execution& execution = {});

/// The dials that the request comes to, with nothing changed. It plays no match.
INFINITY_API StudyResult<std::vector<Dial>> dials_of(const ScenarioSource& source,
                                                     const TuneRequest& request);

/// The YAML of a file in `folder` that includes the source's file, and applies its overrides and the dials.
/// If the source is not the text of a file, as with a shipped scenario, the YAML has all that it had.
INFINITY_API StudyResult<std::string> tuned_scenario(const ScenarioSource& source,
                                                     const std::vector<Dial>& dials,
                                                     const std::string& folder = ".");

struct TunedTable {
  std::string file;                   ///< that it is a copy of
  std::string bytes;                  ///< in that file's format and encoding
  std::vector<std::string> left_out;  ///< for each change that no cell can hold, its path and why
};

/// A copy of the table that the dials' values come from, in which only their cells differ. It is an error if
/// they come from no table, or from several.
INFINITY_API StudyResult<TunedTable> tuned_table(const ScenarioSource& source,
                                                 const std::vector<Dial>& dials);

INFINITY_API StudyResult<Illustrations> illustrate(const TuneReport& report, const ScenarioSource& source,
                                                   const Execution& execution = {});
INFINITY_API std::string to_text(const TuneReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const TuneReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_html(const TuneReport& report, const ReportStyle& style = {},
                                 const Illustrations& illustrations = {});

}  // namespace infinity
