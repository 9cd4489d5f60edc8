#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

#include "tools/study/execution.hpp"

namespace infinity {

/// Consecutive items that one thread plays into one buffer.
struct WorkChunk {
  std::size_t buffer = 0;
  std::uint64_t first = 0;
  std::uint64_t end = 0;
};

/// The part of `play_in_order` that does not depend on its types.
struct ChunkPipeline {
  std::uint64_t count = 0;
  std::size_t threads = 1;
  std::size_t buffers = 1;
  std::function<void(std::size_t thread, const WorkChunk&)> play;
  std::function<bool(const WorkChunk&)> fold;  ///< in order; it is not called again once it returns false
};

ChunkPipeline pipeline_for(std::uint64_t count, unsigned threads);
void run_pipeline(const ChunkPipeline& pipeline);

/// Plays items 0 to `count` - 1 in parallel, and hands their results to `fold` strictly in that order, so
/// that what is folded never depends on the number of threads. Memory does not grow with `count`.
///
/// `make_player()` is called once on each thread. It returns a function from an item's number to its result,
/// which owns whatever that thread reuses, such as a Simulation. `fold(result)` returns whether to go on;
/// what was played beyond that is discarded. Nothing is folded after `execution.stop` is set, so a player
/// that sees it may return half a result. An exception from either ends the run and is thrown on.
template <class MakePlayer, class Fold>
void play_in_order(std::uint64_t count, const Execution& execution, const MakePlayer& make_player,
                   const Fold& fold) {
  using Player = std::invoke_result_t<MakePlayer>;
  using Result = std::invoke_result_t<Player&, std::uint64_t>;
  struct alignas(64) PerThread {  // a cache line of its own, since each thread writes to its player
    std::optional<Player> player;
  };

  ChunkPipeline pipeline = pipeline_for(count, execution.threads);
  std::vector<PerThread> players(pipeline.threads);
  std::vector<std::vector<Result>> buffers(pipeline.buffers);
  pipeline.play = [&](std::size_t thread, const WorkChunk& chunk) {
    std::optional<Player>& player = players[thread].player;
    if (!player) player.emplace(make_player());
    std::vector<Result>& results = buffers[chunk.buffer];
    results.clear();
    for (std::uint64_t item = chunk.first; item < chunk.end && !stopped(execution); ++item)
      results.push_back((*player)(item));
  };
  pipeline.fold = [&](const WorkChunk& chunk) {
    if (stopped(execution)) return false;
    for (auto&& result : buffers[chunk.buffer])
      if (!fold(result)) return false;
    return true;
  };
  run_pipeline(pipeline);
}

}  // namespace infinity
