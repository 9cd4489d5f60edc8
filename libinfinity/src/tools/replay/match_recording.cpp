#include <utility>

#include "engine/sim/recording_sink.hpp"
#include "infinity/match.hpp"
#include "tools/replay/recorder.hpp"
#include "tools/replay/recording_file.hpp"

namespace infinity {
namespace {

class MatchRecorder final : public RecordingSink {
 public:
  void jumped(Simulation& simulation, const MatchOptions& options) override {
    if (std::exchange(model_hash_, simulation.model().full_hash) != simulation.model().full_hash)
      recorder_.reset();
    if (!recorder_ || !recorder_->go_back(simulation)) recorder_.emplace(simulation, options.collision);
    simulation.watch(recorder_->observer());
  }

  void stepped(const Simulation& simulation, const Inputs& inputs) override {
    recorder_->add_tick(simulation, inputs);
  }

  std::string bytes(const Simulation& simulation) const override {
    return write_recording(recorder_->recording(simulation));
  }

 private:
  std::optional<Recorder> recorder_;
  std::uint64_t model_hash_ = 0;  ///< a snapshot from another release brings its own built-ins
};

}  // namespace

void Match::start_recording() {
  attach(std::make_unique<MatchRecorder>());
}

}  // namespace infinity
