#include "engine/brain/target_scoring.hpp"

#include <algorithm>
#include <array>

#include "engine/brain/beliefs.hpp"
#include "engine/brain/candidates.hpp"
#include "engine/brain/guards.hpp"
#include "engine/brain/observer.hpp"
#include "engine/brain/values.hpp"

namespace infinity {
namespace {

static_assert(most_scored <= most_candidates);

/// Nearest first, and then an attacker that `scoring` asks about.
std::span<Candidate> scored_candidates(const Lookout& lookout, const TargetScoring& scoring,
                                       std::span<Candidate> buffer) {
  const auto nearest = nearest_candidates(lookout, scoring.allies, buffer.first(scoring.among));
  std::sort(nearest.begin(), nearest.end(), is_nearer);
  const LifeId by = lookout.self.wound.by;
  const Combatant* attacker = scoring.reads_attacker
                                  ? believed(lookout.world, lookout.self, living(lookout.world.state, by))
                                  : nullptr;
  if (attacker == nullptr || attacker == &lookout.self ||
      (attacker->team == lookout.self.team) != scoring.allies ||
      !lookout.has_in_range(center_of(lookout.world.model, *attacker)) ||
      std::any_of(nearest.begin(), nearest.end(), [&](const Candidate& it) { return it.slot == by.slot; }))
    return nearest;
  buffer[nearest.size()] = {by.slot, lookout.world.state.roster[by.slot].rank, 0};
  return buffer.first(nearest.size() + 1);
}

}  // namespace

[[gnu::noinline]] Slot best_scored_target(const World& world, Slot slot, const TargetScoring& scoring) {
  const Combatant& self = world.state.roster[slot];
  Lookout lookout(world, self);
  lookout.picks_allies = scoring.allies;
  std::array<Candidate, most_scored + 1> buffer;  // NOLINT(*-member-init)
  Slot best = none;
  double best_score = -unlimited;
  for (const Candidate& candidate : scored_candidates(lookout, scoring, buffer)) {
    const Senses senses(world, slot, &world.state.roster[candidate.slot]);
    const double bonus = life_of(world.state, candidate.slot) == self.mind.target ? scoring.stickiness : 0;
    if (world.observer != nullptr) [[unlikely]]
      world.observer->target_scored(senses, scoring, bonus);
    // The score comes first, because a `where` often needs a trace.
    const double score = sensed_number(senses, scoring.score) + bonus;
    if (score <= best_score || !holds(senses, scoring.where)) continue;
    best = candidate.slot;
    best_score = score;
  }
  return best;
}

}  // namespace infinity
