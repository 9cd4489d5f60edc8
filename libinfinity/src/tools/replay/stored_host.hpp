#pragma once

// What a recording keeps of its host's code, so that it can be simulated again without it.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "infinity/recording.hpp"
#include "infinity/registry.hpp"
#include "tools/replay/chunks.hpp"

namespace infinity {

struct StoredHost {
  bool owns_world = false;  ///< only the brains ran
  bool has_routes = false;
  Registry registry;  ///< a file keeps none of its callbacks
};

void add_host_chunks(const Recording& recording, std::vector<Chunk>& chunks);

/// Fills in `host` and each frame's `answers`, if there are such chunks. It throws BadBytes.
void read_host_chunks(const std::vector<Chunk>& chunks, Recording& recording);

/// Answers are kept under their questions and not in order, since the tools ask more than a plain tick does.
/// The high half says what is asked about, and the low half in which situation.
using Question = std::uint64_t;

Question trace_question(Vec3 from, Vec3 to);
Question route_question(Vec3 from, Vec3 to, double radius);

// A task may change what the host answers, so these take the number of tasks that have run in the tick.
Question fact_question(const Situation& now, std::size_t fact, std::size_t subject, std::size_t tasks_run);
Question task_question(const Situation& now, std::size_t task, std::size_t tasks_run);

}  // namespace infinity
