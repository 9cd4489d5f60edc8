#pragma once

#include <optional>
#include <string>
#include <vector>

#include "load/scenario/format.hpp"

namespace infinity {

struct Registry;

/// The facts and tasks that a scenario may name: the built-in ones, then a host's in the order of its
/// registry.
struct Vocabulary {
  /// The registry, which may be absent, must outlive this.
  Vocabulary(const Registry* host, const keys::Format& release);
  Vocabulary(const Vocabulary&) = delete;
  Vocabulary& operator=(const Vocabulary&) = delete;

  const Registry* registry;
  const keys::Format& format;
  std::vector<FactDescriptor> facts;
  std::vector<TaskDescriptor> tasks;                    ///< a host's have no `make`
  std::vector<std::vector<Parameter>> host_parameters;  ///< what those of `tasks` refer to
  std::vector<keys::Shape> task_shapes;                 ///< one for each of `tasks`
};

/// The index of the last of that name, so that a host's fact or task wins over a built-in one.
template <class Named>
std::optional<std::size_t> find_last(const std::vector<Named>& items, std::string_view name) {
  for (std::size_t i = items.size(); i-- > 0;) {
    if (items[i].name == name) return i;
  }
  return std::nullopt;
}

/// The first thing wrong with a registry.
std::optional<std::string> fault_of(const Registry& registry,
                                    const keys::Format& format = keys::current_format());

}  // namespace infinity
