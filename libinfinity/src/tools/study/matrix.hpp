#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/model.hpp"
#include "infinity/matchups.hpp"

namespace infinity {

/// The overrides that turn the scenario into one pairing.
std::vector<std::string> duel_overrides(const Model& arena, const std::string& first,
                                        const std::string& second);

/// Whether a score is above one half by more than chance.
inline bool beats(const std::optional<Rate>& score) {
  return score && score->low > 0.5;
}

/// The shortest cycle through each win, each once, beginning with its lowest member. `wins[a]` is those whom
/// `a` beats.
std::vector<Cycle> cycles_in(const std::vector<std::vector<std::size_t>>& wins);

}  // namespace infinity
