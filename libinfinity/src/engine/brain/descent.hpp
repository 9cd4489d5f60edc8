#pragma once

// Finds the leaf at which entering a state would end.

#include "engine/brain/observer.hpp"

namespace infinity {

/// A child's `score`, without stickiness.
double score_of(const Senses& senses, StateIndex child);

/// Each method gives a leaf, or `none` if there is no way in. It enters nothing, but it draws for `random`,
/// and queues for a token that alone is in the way.
class Descent {
 public:
  Descent(World& world, const Senses& senses) : world_(world), senses_(senses), brain_(senses.type().brain) {}

  /// Through the path of `state`, whose first `kept` states stay active and so need no checking.
  StateIndex into(StateIndex state, std::size_t kept);

  /// From within `state`, which is itself if it is a leaf.
  StateIndex below(StateIndex state) { return below(state, 1); }

  /// From within an active parent, whose `current` child has its stickiness. It gives `current` if that wins.
  StateIndex again(StateIndex parent, StateIndex current) { return choose(parent, current, 1); }

 private:
  /// `patience` is the most ticks until this choice is made again.
  StateIndex below(StateIndex state, Ticks patience);
  StateIndex choose(StateIndex parent, StateIndex current, Ticks patience);
  StateIndex past_when(StateIndex state, Ticks patience);
  bool is_open(StateIndex state) const;
  bool when_holds(StateIndex state) const;
  bool gets_token(StateIndex state, Ticks patience);
  void refuse(StateIndex state, Refused why) const;

  World& world_;
  const Senses& senses_;
  const Brain& brain_;
};

}  // namespace infinity
