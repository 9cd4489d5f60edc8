#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/model.hpp"
#include "infinity/matchups.hpp"
#include "tools/study/batch_jobs.hpp"
#include "tools/study/variants.hpp"

namespace infinity {

/// The overrides that turn the scenario into one pairing.
std::vector<std::string> duel_overrides(const Model& arena, const std::string& first,
                                        const std::string& second);

/// The same for a pairing of the report, whether of characters or of teams.
std::vector<std::string> pairing_overrides(const Model& arena, const MatrixReport& report,
                                           const Pairing& pairing);

/// Throws a Refusal unless there are from 2 to `most`, each known and named once. `noun` is what they are.
void check_entrants(const std::vector<std::string>& entrants, const Names& known, std::string_view noun,
                    std::size_t most);

MatrixReport play_matrix(const Variants& variants, const std::vector<std::string>& entrants, bool of_teams,
                         BatchRequest each, const JobPlayer& play);

/// Whether a score is above one half by more than chance.
inline bool beats(const std::optional<Rate>& score) {
  return score && score->low > 0.5;
}

/// The shortest cycle through each win, each once, beginning with its lowest member. `wins[a]` is those whom
/// `a` beats.
std::vector<Cycle> cycles_in(const std::vector<std::vector<std::size_t>>& wins);

}  // namespace infinity
