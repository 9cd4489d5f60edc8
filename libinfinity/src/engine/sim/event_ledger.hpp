#pragma once

#include <deque>
#include <vector>

#include "engine/core/time.hpp"
#include "infinity/event.hpp"

namespace infinity {

/// What subscribers have been told of the ticks that a rollback can still reach.
class EventLedger {
 public:
  /// Forgets everything. No rollback then reaches before `now`.
  void clear(Ticks now);

  /// The earliest tick of which it has every event.
  Ticks first_tick() const { return first_tick_; }

  /// Puts in doubt the events of `tick` and later.
  void go_back(Ticks tick);

  /// Turns the events of the ticks before `end` into news: retractions of those in doubt that did not happen
  /// again, latest first, and then those that subscribers have not heard.
  void reconcile(std::vector<Event>& events, Ticks end);

  /// For ticks that nobody hears: what was told of those before `end` stands.
  void confirm(Ticks end);

  void forget_before(Ticks tick);

 private:
  std::deque<Event> standing_;  ///< by tick, and all earlier than those in `doubted_`
  std::deque<Event> doubted_;   ///< by tick
  Ticks first_tick_ = 0;
};

}  // namespace infinity
