#include "engine/brain/descent.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "engine/brain/guards.hpp"
#include "engine/brain/tokens.hpp"
#include "engine/brain/values.hpp"

namespace infinity {
namespace {

/// A child whose `when` holds. It has no default values, so that a buffer of them costs nothing to make.
struct Contender {
  StateIndex state;
  double score;
};

/// In proportion to the scores above 0; the first if there is none.
Contender* draw_contender(std::span<Contender> contenders, RandomStreams& random) {
  const auto add = [](double sum, const Contender& it) { return sum + std::max(it.score, 0.0); };
  double left =
      std::accumulate(contenders.begin(), contenders.end(), 0.0, add) * draw_uniform(random, Purpose::Choice);
  Contender* drawn = contenders.data();
  for (Contender& contender : contenders) {
    if (contender.score <= 0) continue;
    drawn = &contender;
    left -= contender.score;
    if (left < 0) break;
  }
  return drawn;
}

Contender* pick_contender(Choose rule, std::span<Contender> contenders, RandomStreams& random) {
  if (rule == Choose::Random) return draw_contender(contenders, random);
  return &*std::max_element(contenders.begin(), contenders.end(),
                            [](const Contender& a, const Contender& b) { return a.score < b.score; });
}

}  // namespace

double score_of(const Senses& senses, StateIndex child) {
  return sensed_number(senses, senses.type().brain.states[child].score);
}

[[gnu::noinline]] StateIndex Descent::into(StateIndex state, std::size_t kept) {
  const auto entering = std::span(brain_.states[state].path).subspan(kept);
  if (!std::all_of(entering.begin(), entering.end(), [&](StateIndex it) { return when_holds(it); }))
    return none;
  const StateIndex leaf = below(state);
  const auto has_token = [&](StateIndex it) { return gets_token(it, 1); };
  return leaf != none && std::all_of(entering.begin(), entering.end(), has_token) ? leaf : none;
}

[[gnu::noinline]] StateIndex Descent::below(StateIndex state, Ticks patience) {
  const BrainState& parent = brain_.states[state];
  if (parent.children.empty()) return state;
  StateIndex leaf = none;
  if (parent.start == none) {
    leaf = choose(state, none, patience);
  } else if (when_holds(parent.start)) {
    leaf = past_when(parent.start, patience);
  }
  if (leaf == none) refuse(state, Refused::Children);
  return leaf;
}

[[gnu::noinline]] StateIndex Descent::choose(StateIndex parent, StateIndex current, Ticks patience) {
  const BrainState& chooser = brain_.states[parent];
  if (chooser.rethink > 0) patience = first_tick_from(world_.model.clock.duration(chooser.rethink));
  std::array<Contender, most_children> buffer;  // NOLINT(*-member-init)
  Contender* end = buffer.data();
  for (const StateIndex child : chooser.children) {
    if (!when_holds(child)) {
      world_.events.add_detail({TickDetail::Kind::FailedWhen, senses_.slot(), child});
      continue;
    }
    const double bonus = child == current ? chooser.stickiness : 0;
    const double score = chooser.choose == Choose::First ? 0 : score_of(senses_, child) + bonus;
    world_.events.add_detail({TickDetail::Kind::Scored, senses_.slot(), child, score});
    *end++ = {child, score};
  }
  StateIndex chosen = none;
  StateIndex leaf = none;
  while (leaf == none && end != buffer.data()) {
    Contender* best =
        pick_contender(chooser.choose, {buffer.data(), end}, world_.state.roster[senses_.slot()].random);
    chosen = best->state;
    leaf = chosen == current && is_open(current) ? current : past_when(chosen, patience);
    if (leaf == none) {
      const std::int32_t token = brain_.states[chosen].token;
      const bool lacks_token = token != none && !can_have_token(senses_, token);
      world_.events.add_detail({lacks_token ? TickDetail::Kind::NoToken : TickDetail::Kind::NoChild,
                                senses_.slot(), chosen, best->score});
    }
    end = std::move(best + 1, end, best);
  }
  if (world_.observer != nullptr) [[unlikely]]
    world_.observer->child_chosen(senses_, parent, current, leaf == none ? none : chosen);
  return leaf;
}

StateIndex Descent::past_when(StateIndex state, Ticks patience) {
  const StateIndex leaf = below(state, patience);
  return leaf != none && gets_token(state, patience) ? leaf : none;
}

/// Whether `past_when` would give a leaf.
[[gnu::noinline]] bool Descent::is_open(StateIndex state) const {
  const BrainState& it = brain_.states[state];
  if (it.token != none && !can_have_token(senses_, it.token)) return false;
  return it.children.empty() || std::any_of(it.children.begin(), it.children.end(), [&](StateIndex child) {
           return holds(senses_, brain_.states[child].when) && is_open(child);
         });
}

bool Descent::when_holds(StateIndex state) const {
  if (holds(senses_, brain_.states[state].when)) return true;
  refuse(state, Refused::When);
  return false;
}

bool Descent::gets_token(StateIndex state, Ticks patience) {
  const std::int32_t token = brain_.states[state].token;
  if (token == none || can_have_token(senses_, token)) return true;
  wait_for_token(world_, senses_, token, patience);
  refuse(state, Refused::Token);
  return false;
}

void Descent::refuse(StateIndex state, Refused why) const {
  if (world_.observer != nullptr) [[unlikely]]
    world_.observer->state_refused(senses_, state, why);
}

}  // namespace infinity
