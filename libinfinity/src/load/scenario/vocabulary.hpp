#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/model/task.hpp"

namespace infinity {

struct Registry;

/// The facts and tasks that a scenario may name: the built-in ones, then a host's in the order of its
/// registry.
struct Vocabulary {
  /// The registry, which may be absent, must outlive this.
  explicit Vocabulary(const Registry* host);
  Vocabulary(const Vocabulary&) = delete;
  Vocabulary& operator=(const Vocabulary&) = delete;

  const Registry* registry;
  std::vector<FactDescriptor> facts;
  std::vector<TaskDescriptor> tasks;                    ///< a host's have no `make`
  std::vector<std::vector<Parameter>> host_parameters;  ///< what those of `tasks` refer to
};

/// The first thing wrong with a registry.
std::optional<std::string> fault_of(const Registry& registry);

}  // namespace infinity
