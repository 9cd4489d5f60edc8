#pragma once

// What all studies share. A study plays matches and returns a StudyResult of plain data; it never throws.
// `to_text(x, style)`, `to_json(x, style)` and `to_html(x, style)` format that data, as the command line
// does.

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/collision_backend.hpp"
#include "infinity/export.h"
#include "infinity/scenario.hpp"

namespace infinity {

/// How a study's matches are played, as opposed to which.
struct Execution {
  unsigned threads = 0;  ///< 0 for every core; no result depends on it
  CollisionBackend collision = CollisionBackend::Native;

  /// Once this is set, the study returns what it has.
  const std::atomic<bool>* stop = nullptr;

  /// Told how many matches are done, of how many expected. It is called often, by one thread at a time.
  std::function<void(std::uint64_t done, std::uint64_t expected)> progress;

  /// Makes what a host's facts and tasks get as `Situation::user` in one match, and is kept until that match
  /// ends. It is called on the thread that plays the match, so on several at once. A study may play a match
  /// more than once, and each time asks for a new one, which must behave as the first did.
  std::function<std::shared_ptr<void>(std::uint64_t seed, bool swapped)> make_user;
};

/// One match of a study.
struct MatchId {
  std::uint64_t number = 0;  ///< in the whole batch, from 0
  std::uint64_t seed = 0;
  bool swapped = false;

  friend bool operator==(const MatchId&, const MatchId&) = default;
};

/// What a study found, or why it could not be done.
template <class Value>
struct StudyResult {
  std::optional<Value> value;
  std::string error;  ///< the cause; empty if there is a value
  std::vector<Diagnostic>
      diagnostics;  ///< of the scenario or variant that did not load, if that is the cause

  explicit operator bool() const { return value.has_value(); }
  const Value& operator*() const { return *value; }
  const Value* operator->() const { return &*value; }
};

struct SourceCache;

/// Where a scenario comes from, for a study that loads it many times with further overrides.
struct ScenarioSource {
  std::string path;                 ///< a file or a shipped name; with `text`, the name that the text goes by
  std::optional<std::string> text;  ///< YAML to use in place of the file's
  LoadOptions options;              ///< its registry must outlive the study

  /// Set by `read_source`. A study then goes on from the last `load_source`, and reads no file again.
  std::shared_ptr<SourceCache> cache;
};

/// A source that holds the file's text as it is now, so that the file may be a pipe or be edited later. It
/// has no text if the file cannot be read; loading it then says why.
INFINITY_API ScenarioSource read_source(std::string_view path_or_shipped_name,
                                        const LoadOptions& options = {});

INFINITY_API LoadResult load_source(const ScenarioSource& source);

/// What a report needs besides the data.
struct ReportStyle {
  bool colour = false;  ///< ANSI colours in text

  /// The scenario and the flags that change it, as shell words, for the commands that a report offers to play
  /// a match again. If it is empty, the scenario's name stands there.
  std::string scenario_words;

  std::string command;  ///< that makes a page again; the page shows it
};

struct IllustrationData;

/// What a study's page shows besides its charts: heat maps and a few recorded matches. `illustrate` plays
/// matches again to make them. A page without them has only the charts.
struct Illustrations {
  std::shared_ptr<const IllustrationData> data;
};

/// One word for a POSIX shell, quoted only if it must be. It holds no control character.
INFINITY_API std::string shell_word(std::string_view word);

}  // namespace infinity
