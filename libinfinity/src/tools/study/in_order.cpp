#include "tools/study/in_order.hpp"

#include <algorithm>
#include <chrono>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

namespace infinity {
namespace {

/// Enough that one long match does not leave the other threads idle while it holds up the fold.
constexpr std::size_t buffers_per_thread = 16;

/// A chunk should outlast the microseconds it takes to hand over, yet waste little at the end of a batch.
constexpr std::chrono::microseconds chunk_time{500};
constexpr std::uint64_t largest_chunk = 32;

std::uint64_t next_chunk_size(const WorkChunk& chunk, std::chrono::steady_clock::duration took) {
  const std::uint64_t size = chunk.end - chunk.first;
  return std::clamp<std::uint64_t>(took < chunk_time ? size * 2 : size / 2, 1, largest_chunk);
}

void flow(const ChunkPipeline& pipeline) {
  std::atomic<bool> wanted = true;
  std::atomic<std::uint64_t> chunk_size = 1;
  WorkChunk last;

  // Chunks leave in the order they enter, and at most `buffers` are in flight, so a ring of buffers is safe.
  const auto cut = [&](tbb::flow_control& control) {
    if (last.end == pipeline.count || !wanted) control.stop();
    last = {(last.buffer + 1) % pipeline.buffers, last.end,
            last.end + std::min(chunk_size.load(), pipeline.count - last.end)};
    return last;
  };
  const auto play = [&](WorkChunk chunk) {
    if (!wanted) return chunk;
    const auto start = std::chrono::steady_clock::now();
    pipeline.play(tbb::this_task_arena::current_thread_index(), chunk);
    chunk_size = next_chunk_size(chunk, std::chrono::steady_clock::now() - start);
    return chunk;
  };
  const auto fold = [&](WorkChunk chunk) {
    if (wanted && !pipeline.fold(chunk)) wanted = false;
  };
  tbb::parallel_pipeline(pipeline.buffers,
                         tbb::make_filter<void, WorkChunk>(tbb::filter_mode::serial_in_order, cut) &
                             tbb::make_filter<WorkChunk, WorkChunk>(tbb::filter_mode::parallel, play) &
                             tbb::make_filter<WorkChunk, void>(tbb::filter_mode::serial_in_order, fold));
}

}  // namespace

ChunkPipeline pipeline_for(std::uint64_t count, unsigned threads) {
  const std::uint64_t asked = threads > 0 ? threads : tbb::info::default_concurrency();
  const std::size_t used = std::clamp<std::uint64_t>(count, 1, asked);
  return {.count = count, .threads = used, .buffers = used * buffers_per_thread};
}

void run_pipeline(const ChunkPipeline& pipeline) {
  const int threads = static_cast<int>(pipeline.threads);
  // The limit holds for the whole process, so it is touched only to go beyond the number of cores.
  std::optional<tbb::global_control> limit;
  if (threads > tbb::info::default_concurrency())
    limit.emplace(tbb::global_control::max_allowed_parallelism, pipeline.threads);
  tbb::task_arena(threads).execute([&] { flow(pipeline); });
}

}  // namespace infinity
