#pragma once

#include <span>

#include "engine/state/tick_event.hpp"
#include "tools/replay/state_details.hpp"

namespace infinity {

/// Writes down the details of a match, frame by frame. `who` gives each slot's place among the recording's
/// combatants.
class DetailRecorder {
 public:
  explicit DetailRecorder(const Model& model);

  void add_character(const Model& model, const CharacterType& type);

  /// `logged` is of the tick that led here.
  void add_frame(const Model& model, const State& state, std::span<const std::int32_t> who,
                 std::span<const TickDetail> logged);

  /// Forgets the frames after that one, which was of this state.
  void go_back(std::size_t frame, const Model& model, const State& state, std::span<const std::int32_t> who);

  std::size_t bytes() const { return bytes_; }

  /// Hands over the frames since the last call. Null if there has been nothing to show.
  std::shared_ptr<const StoredDetails> take();

 private:
  StoredDetails stored_;
  std::vector<std::vector<Reading>> goals_;  ///< what the terms of `stored_.goals` read
  DetailValues last_;
  std::size_t bytes_ = 0;  ///< in all frames, taken or not
};

}  // namespace infinity
