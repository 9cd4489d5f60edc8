#pragma once

// `infinity run` and `infinity replay`: one whole match, played or recorded. To step a match, use Match.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/event.hpp"
#include "infinity/recording.hpp"
#include "infinity/result.hpp"
#include "infinity/study.hpp"

namespace infinity {

/// A combatant that was alive when a tick began. Its names last until the callback returns.
struct TraceRow {
  std::int64_t tick = 0;
  double time = 0;
  std::string_view who;
  Vec3 at;  ///< this and the next two are as the tick began
  double yaw = 0;
  double health = 0;
  std::string_view state;  ///< as the tick ended
  Vec2 move;               ///< what it decided in the tick
};

struct RunOptions {
  std::optional<std::uint64_t> seed;  ///< without it, the scenario's
  bool swapped = false;
  bool timeline = true;
  bool full = false;    ///< leave nothing out of the timeline and the scoreboard
  bool record = false;  ///< keep `MatchReport::recording`
  bool page = false;    ///< keep what `to_html` shows

  /// After every tick a second match, with its own `user`, goes back 8 ticks and plays them again.
  bool check_rollback = false;

  // If one of these throws, the match ends and its message is the study's error.
  std::function<void(const Event&)> on_event;
  std::function<void(const TraceRow&)> on_trace;

  /// Takes a recording's file piece by piece. Unless `record` keeps it too, memory does not grow with the
  /// match.
  std::function<void(std::string_view bytes)> on_recording;
};

/// The kills and state changes of a match, for a person. Unless it is `full`, it has as much as fits a few
/// screens: every change, or else each combatant's first entry into each state, or else each team's first for
/// each character; and every kill, or else the first ones with a count of the rest.
struct Timeline {
  struct Entry {
    double time = 0;
    std::string who;  ///< a combatant, or a team whose losses are summed up
    std::string team;
    std::string what;
    std::string why;
    bool is_kill = false;
  };

  bool full = false;
  std::vector<Entry> entries;
  std::vector<std::string> omissions;  ///< a sentence for each thing that is left out
};

struct MatchReport {
  MatchResult result;  ///< without a `reason` if the match was stopped or a rollback differed
  Timeline timeline;
  std::optional<Recording> recording;
  std::optional<Difference> rollback_difference;

  std::shared_ptr<const Recording> page;  ///< for the library; of a very long match it has only the opening
};

INFINITY_API StudyResult<MatchReport> run_match(const Scenario& scenario, const RunOptions& options = {},
                                                const Execution& execution = {});

INFINITY_API std::string to_text(const MatchReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const MatchResult& result, const ReportStyle& style = {});

/// Unless the match was run with `page`, it has only the outcome.
INFINITY_API std::string to_html(const MatchReport& report, const ReportStyle& style = {});

/// One line of an event log.
INFINITY_API std::string to_json(const Event& event);

/// The first line of a trace file, and each further one.
INFINITY_API std::string trace_header();
INFINITY_API std::string to_csv(const TraceRow& row);

struct ReplayOptions {
  bool full = false;  ///< as in RunOptions

  /// Takes each recorded event. If it throws, the replay ends and its message is the study's error.
  std::function<void(const Event&)> on_event;
};

struct ReplayReport {
  RecordingSummary recording;
  Timeline timeline;  ///< of the fight as recorded

  /// False if it is of another simulation version, or needs its host and was read without a registry.
  bool simulated = false;

  std::optional<Difference> difference;  ///< with the recorded side first
};

/// Simulates a recording again and compares every tick. Of the execution, only `make_user` applies.
INFINITY_API StudyResult<ReplayReport> replay(const Recording& recording, const ReplayOptions& options = {},
                                              const Execution& execution = {});

/// Like `load_recording` and then `replay`, but it holds only a part of the file at a time.
INFINITY_API StudyResult<ReplayReport> replay_file(const std::string& path, const ReplayOptions& options = {},
                                                   const Execution& execution = {},
                                                   const Registry* registry = nullptr);

INFINITY_API std::string to_text(const ReplayReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const ReplayReport& report, const ReportStyle& style = {});

}  // namespace infinity
