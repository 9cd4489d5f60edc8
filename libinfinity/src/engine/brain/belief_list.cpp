#include "engine/brain/belief_list.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "engine/model/sense_spec.hpp"

namespace infinity {
namespace {

/// It reads them all, because a branch at the one that it finds would be mispredicted.
Belief* find_belief(Combatant& self, LifeId who) {
  const auto sought = std::bit_cast<std::uint64_t>(who);
  Belief* found = nullptr;
  for (Belief& belief : self.aware.beliefs)
    found = std::bit_cast<std::uint64_t>(belief.who) == sought ? &belief : found;
  return found;
}

}  // namespace

Belief& learn(Combatant& self, const Belief& news, Ticks tick) {
  std::vector<Belief>& beliefs = self.aware.beliefs;
  Belief* belief = find_belief(self, news.who);
  if (belief != nullptr && belief->sensed == tick) return *belief;
  const Ticks seen = belief != nullptr ? belief->seen : long_ago;
  if (belief == nullptr && beliefs.size() < most_beliefs) belief = &beliefs.emplace_back();
  if (belief == nullptr) {
    const auto worth = [&](const Belief& it) {
      return std::tuple(it.who == self.mind.target, it.sensed, it.seen == tick,
                        -length_squared(it.position - self.body.position));
    };
    belief = &*std::min_element(beliefs.begin(), beliefs.end(),
                                [&](const Belief& a, const Belief& b) { return worth(a) < worth(b); });
  }
  *belief = news;
  belief->sensed = tick;
  belief->seen = seen;
  return *belief;
}

void forget(const State& state, Awareness& aware, Time memory) {
  std::erase_if(aware.beliefs, [&](const Belief& belief) {
    return living(state, belief.who) == nullptr ||
           (belief.sensed < aware.looked && time_of(state.tick - belief.sensed) > memory);
  });
  aware.oldest = state.tick;
  for (const Belief& belief : aware.beliefs) aware.oldest = std::min(aware.oldest, belief.sensed);
}

void arrange_beliefs(Combatant& self) {
  std::vector<Belief>& beliefs = self.aware.beliefs;
  auto next = beliefs.begin();
  const auto bring_forward = [&](Belief& belief) {
    if (&belief != &*next) std::swap(belief, *next);
    ++next;
  };
  if (Belief* target = find_belief(self, self.mind.target)) bring_forward(*target);
  for (auto belief = next; belief != beliefs.end(); ++belief) {
    if (is_sighting(self.aware, *belief)) bring_forward(*belief);
  }
}

Belief* belief_about_target(Combatant& self) {
  std::vector<Belief>& beliefs = self.aware.beliefs;
  const auto is_first = [&] { return !beliefs.empty() && beliefs.front().who == self.mind.target; };
  if (!is_first()) arrange_beliefs(self);
  return is_first() ? &beliefs.front() : nullptr;
}

}  // namespace infinity
