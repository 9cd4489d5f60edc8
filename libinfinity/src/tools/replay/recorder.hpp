#pragma once

#include <map>
#include <memory>
#include <tuple>

#include "engine/collision/collision.hpp"
#include "engine/sim/simulation.hpp"
#include "infinity/match.hpp"
#include "tools/replay/detail_recorder.hpp"
#include "tools/replay/host_recorder.hpp"
#include "tools/replay/marks.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

/// Hashes and marks take most of the time of recording, and a match that is only to be shown needs neither.
enum class RecordFor : std::uint8_t { Replay, Page };

/// Writes down a match while its owner steps it. The simulation must be listening for events.
class Recorder {
 public:
  /// Begins where the simulation stands, with the events of its last `start` if no tick has run.
  Recorder(const Simulation& simulation, CollisionBackend collision, RecordFor purpose = RecordFor::Replay);

  /// What the simulation is to be watched by, so that its host's answers are kept; null if it has no host.
  Observer* observer() { return host_.get(); }

  /// Call after each tick.
  void add_tick(const Simulation& simulation, const Inputs& inputs = {});

  /// Call after a `restore`. If that went back to a recorded frame, it forgets what followed and returns
  /// true.
  bool go_back(const Simulation& simulation);

  /// What it holds in memory, counting everything as so many poses of about 100 bytes.
  std::size_t size() const;

  /// Hands over what it holds, as a part of a file that will go on. No rollback may reach into that.
  Recording take_part(const Simulation& simulation);

  /// The match so far, or since the last part.
  Recording recording(const Simulation& simulation) const&;
  Recording recording(const Simulation& simulation) &&;

 private:
  void add_frame(const Simulation& simulation);
  void add_events(const Simulation& simulation);
  void identify(const Model& model, const State& state);

  RecordFor purpose_;
  Recording recording_;
  DetailRecorder details_;
  std::unique_ptr<HostRecorder> host_;
  std::unique_ptr<Collision> collision_;  ///< finds where beams end
  std::size_t poses_ = 0;                 ///< and shots, since the last part
  std::size_t detail_bytes_taken_ = 0;
  Marks marks_;                    ///< of the last frame
  std::vector<std::int32_t> who_;  ///< by slot, into `combatants`
  std::map<TypeIndex, std::int32_t> characters_;
  std::map<std::tuple<std::string, TeamIndex, TypeIndex>, std::int32_t, std::less<>> combatants_;
};

/// Plays a match to its end or time limit.
Recording record(const Scenario& scenario, const MatchOptions& options = {});

}  // namespace infinity
