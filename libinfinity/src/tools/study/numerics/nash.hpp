#pragma once

#include <vector>

namespace infinity {

/// Of the mixes of entrants that no entrant beats, the one of greatest entropy. `leads[a][b]` is a's score
/// against b less one half, and so is `-leads[b][a]`. Shares below a millionth are given as 0.
std::vector<double> max_entropy_nash(const std::vector<std::vector<double>>& leads);

}  // namespace infinity
