#pragma once

#include <algorithm>
#include <vector>

#include "engine/state/anatomy.hpp"

namespace infinity {

struct Claimant {
  const Combatant* who = nullptr;
  const TokenClaim* claim = nullptr;
};

/// The claims on a token of the living in a combatant's team, itself included, against its target. The oldest
/// come first.
inline std::vector<Claimant> claims_beside(const Model& model, const State& state, const Combatant& self,
                                           const TokenSpec& token) {
  std::vector<Claimant> claimants;
  if (self.mind.target.slot == none) return claimants;
  for (const Slot slot : state.by_name) {
    const Combatant& other = state.roster[slot];
    if (!other.alive || other.team != self.team) continue;
    const std::vector<TokenSpec>& tokens = type_of(model, other).brain.tokens;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i].id == token.id && other.mind.tokens[i].against == self.mind.target)
        claimants.push_back({&other, &other.mind.tokens[i]});
    }
  }
  std::stable_sort(claimants.begin(), claimants.end(),
                   [](const Claimant& a, const Claimant& b) { return a.claim->since < b.claim->since; });
  return claimants;
}

}  // namespace infinity
