#pragma once

// What `shrink` in TestOptions and DiagnoseOptions gives. See docs/testing-ai.md.

#include <cstddef>
#include <cstdint>
#include <string>

namespace infinity {

struct ScenarioSize {
  std::size_t members = 0;
  std::size_t boxes = 0;    ///< under `arena.boxes`
  std::size_t actions = 0;  ///< of the members, each character's counted once
  double time_limit = 0;    ///< seconds
};

/// A failure with as little around it as could be found.
struct Shrunk {
  std::string failure;  ///< the expectation, or the finding's kind and subject
  std::uint64_t seed = 0;
  ScenarioSize before;
  ScenarioSize after;
  std::string yaml;          ///< a scenario without includes or tables, which fails on that seed
  std::uint64_t trials = 0;  ///< the smaller scenarios that were tried
  bool interrupted = false;  ///< it is the smallest so far
};

}  // namespace infinity
