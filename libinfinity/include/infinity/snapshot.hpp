#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "infinity/export.h"
#include "infinity/scenario.hpp"

namespace infinity {

struct State;

/// A match between two ticks. `Match::save` and `read_snapshot` make one.
class INFINITY_API Snapshot {
 public:
  /// For the library, as `state` is.
  Snapshot(Scenario scenario, const State& state);
  ~Snapshot();
  Snapshot(const Snapshot& other);
  Snapshot& operator=(const Snapshot& other);

  /// What to make a match of, to restore this into.
  const Scenario& scenario() const { return scenario_; }

  /// The number of ticks that had run.
  std::int64_t ticks() const;

  const State& state() const { return *state_; }

 private:
  friend class Match;

  Scenario scenario_;
  std::unique_ptr<State> state_;
};

/// True if the match was restored, rolled back, reset or reloaded. Otherwise it is as it was, and `error`
/// says why.
struct [[nodiscard]] RestoreResult {
  std::string error;

  explicit operator bool() const { return error.empty(); }
};

struct SnapshotResult {
  std::optional<Snapshot> snapshot;
  std::string error;  ///< why there is none
};

/// The snapshot with its scenario and level, for any machine and any later release.
INFINITY_API std::string write_snapshot(const Snapshot& snapshot);

/// Checks the bytes and loads their scenario, with a host's own facts and tasks if it has any. It never
/// throws.
INFINITY_API SnapshotResult read_snapshot(std::string_view bytes, const Registry* registry = nullptr);

}  // namespace infinity
