#pragma once

#include <optional>

#include "engine/brain/senses.hpp"

namespace infinity {

/// The value of a clause whose fact is a host's.
std::optional<double> host_fact(const Senses& senses, const Clause& clause);

/// The size of `Mind::host_bytes` for a brain: an equal share for each of the `tasks` that can run at once.
std::size_t host_bytes_of(const Brain& brain, std::size_t tasks);

}  // namespace infinity
