#include "engine/sim/event_ledger.hpp"

#include <algorithm>
#include <iterator>

namespace infinity {

void EventLedger::clear(Ticks now) {
  standing_.clear();
  doubted_.clear();
  first_tick_ = now;
}

void EventLedger::go_back(Ticks tick) {
  for (; !standing_.empty() && standing_.back().tick >= tick; standing_.pop_back())
    doubted_.push_front(std::move(standing_.back()));
}

void EventLedger::reconcile(std::vector<Event>& events, Ticks end) {
  standing_.insert(standing_.end(), events.begin(), events.end());
  const auto is_due = [&](const Event& event) { return event.tick < end; };
  auto due = std::partition_point(doubted_.begin(), doubted_.end(), is_due) - doubted_.begin();
  // Two pellets can give equal events, so each one that was told answers for only one.
  std::erase_if(events, [&](const Event& event) {
    const auto told = std::find(doubted_.begin(), doubted_.begin() + due, event);
    if (told == doubted_.begin() + due) return false;
    doubted_.erase(told);
    --due;
    return true;
  });
  const auto last = doubted_.begin() + due;
  for (auto event = doubted_.begin(); event != last; ++event) event->retracted = true;
  events.insert(events.begin(), std::make_reverse_iterator(last), doubted_.rend());
  doubted_.erase(doubted_.begin(), last);
}

void EventLedger::confirm(Ticks end) {
  for (; !doubted_.empty() && doubted_.front().tick < end; doubted_.pop_front())
    standing_.push_back(std::move(doubted_.front()));
}

void EventLedger::forget_before(Ticks tick) {
  first_tick_ = std::max(first_tick_, tick);
  while (!standing_.empty() && standing_.front().tick < first_tick_) standing_.pop_front();
}

}  // namespace infinity
