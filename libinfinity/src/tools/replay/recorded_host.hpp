#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/sim/brains_only.hpp"
#include "tools/replay/stored_host.hpp"

namespace infinity {

/// Stands in for the host of a recording. The recording must outlive it.
class RecordedHost : public std::enable_shared_from_this<RecordedHost> {
 public:
  explicit RecordedHost(const StoredHost& stored) : stored_(stored) {}

  // Their callbacks give the recorded answers.
  Registry registry();
  HostWorld world();

  /// Takes up the `answers` of the frame that the next tick leads to, and returns that tick's reports. It
  /// throws BadBytes unless they suit the match and the inputs.
  Reports begin_tick(std::string_view answers, const Model& model, const State& state, const Inputs& inputs);

 private:
  struct Answer {
    Question question = 0;
    std::string_view bytes;
    bool was_given = false;
  };

  /// For a question that was not asked in this very situation, it is another about the same thing.
  template <class T>
  T answer(Question question, T unknown);

  const StoredHost& stored_;
  std::vector<Answer> answers_;
  std::size_t tasks_run_ = 0;
};

}  // namespace infinity
