#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "tools/study/batch_report.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/variants.hpp"

namespace infinity {

/// Two characters, by their places in the list. The first plays for the batch's first team.
struct Pairing {
  std::size_t first = 0;
  std::size_t second = 0;
  BatchReport batch;
};

struct Standing {
  std::size_t character = 0;
  Rate score;  ///< its mean over its pairings, a draw counting as half a win
};

/// Each character beats the next, and the last beats the first.
using Cycle = std::vector<std::size_t>;

struct MatrixReport {
  std::string scenario;
  BatchPlan plan;
  std::vector<std::string> characters;
  std::vector<Pairing> pairings;
  std::vector<Standing> ranking;  ///< the best first; a tie goes to the lower name
  std::vector<Cycle> cycles;
  bool interrupted = false;  ///< if so, only finished pairings count
};

/// One against one in the places of the scenario's first two teams, always with sides swapped.
MatrixReport play_matrix(const Variants& variants, const std::vector<std::string>& characters, BatchPlan plan,
                         const Execution& execution);

/// What turns the scenario into one pairing.
std::vector<std::string> duel_overrides(const Model& arena, const std::string& first,
                                        const std::string& second);

/// How `character` scores against `opponent`, if they have met.
std::optional<Rate> score_against(const MatrixReport& report, std::size_t character, std::size_t opponent);

/// Whether a score is above one half by more than chance.
inline bool beats(const std::optional<Rate>& score) {
  return score && score->low > 0.5;
}

/// The shortest cycle through each win, each once, beginning with its lowest member. `wins[a]` is those whom
/// `a` beats.
std::vector<Cycle> cycles_in(const std::vector<std::vector<std::size_t>>& wins);

}  // namespace infinity
