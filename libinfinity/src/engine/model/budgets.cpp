#include "engine/model/budgets.hpp"

#include <algorithm>
#include <cmath>

#include "engine/model/model.hpp"

namespace infinity {

Ticks longest_rewind(const CharacterType& type, const Clock& clock) {
  Ticks longest = none;
  for (const ActionSpec& spec : type.actions) {
    if (spec.kind == ActionKind::Rewind)
      longest = std::max(longest, first_tick_from(clock.duration(spec.seconds)));
  }
  return longest;
}

HistoryPlan plan_history(const CharacterType& type, const Model& model) {
  constexpr Ticks moments_of_a_match = 4'000'000;  // 128 MB
  constexpr Ticks moments_of_one = 16'000;
  Ticks reach = longest_rewind(type, model.clock);
  if (reach == none) return {};
  if (model.rules.mode != Mode::Endless)
    reach = std::min(reach, first_tick_from(model.clock.duration(model.rules.time_limit)));
  const Ticks share =
      std::min(moments_of_one, moments_of_a_match /
                                   std::max<Ticks>(std::ssize(model.members) + std::ssize(model.summons), 1));
  const Ticks stride = reach / (share - 1) + 1;
  return {static_cast<std::size_t>((reach + stride - 1) / stride + 1), stride};
}

double most_shots_in(const ActionSpec& spec, double seconds, const Clock& clock, Pace pace) {
  const auto least = [&](double estimate, const Expression& live) {
    return pace == Pace::Fastest && !live.is_constant() ? 0 : estimate;
  };
  const double cooldown = least(spec.cooldown, spec.live.cooldown);
  const double busy = least(spec.windup, spec.live.windup) + spec.burst.every * (spec.burst.count - 1);
  double starts = seconds / std::max(cooldown > 0 ? cooldown : clock.dt(), busy) + 1 + spec.charges;
  if (spec.magazine > 0) {
    starts = std::min(starts, spec.magazine + spec.reserve);
    if (spec.reload > 0) starts = std::min(starts, spec.magazine * (std::floor(seconds / spec.reload) + 2));
  }
  return spec.pellets * spec.burst.count * starts;
}

double longest_flight(const ActionSpec& spec) {
  double flight = spec.range / spec.speed;
  // A lobbed shot is slow near its peak.
  if (spec.gravity > 0) flight += std::min(spec.speed / spec.gravity, 2 * flight);
  if (is_high_lob(spec)) flight += 2 * spec.speed / spec.gravity;
  if (spec.return_after > 0)
    flight += 2 * spec.range / (spec.return_speed > 0 ? spec.return_speed : spec.speed);
  return flight + spec.fuse;
}

}  // namespace infinity
