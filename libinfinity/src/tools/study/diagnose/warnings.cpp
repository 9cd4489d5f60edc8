// Puts into words the findings that warn of a fight gone wrong, without failing.

#include <fmt/format.h>

#include "tools/study/diagnose/batch_evidence.hpp"
#include "tools/study/diagnose/choice_watch.hpp"
#include "tools/study/diagnose/deadlock.hpp"
#include "tools/study/diagnose/futile.hpp"
#include "tools/study/diagnose/ignored_attacker.hpp"
#include "tools/study/statistics.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

struct Explanation {
  std::string text;
  std::string advice;
};

std::string length_text(double length) {
  return amount_text(length, Unit::Length);
}

Explanation explain_misses(MissCause cause, const Episode& run, const ActionSpec& spec, const Stats& stats) {
  const std::string at = place_text(run.at);
  const bool is_strike = hit_shape_of(spec.kind) == HitShape::Arc;
  const bool is_area = spec.kind == ActionKind::Area;
  if (is_area && cause == MissCause::OutOfRange)
    return {fmt::format("the target is {} away, beyond the area's reach", length_text(run.value)),
            "Attack from nearer, or raise `radius` or, with `at: target`, `range`."};
  if (is_area && cause == MissCause::Escaped)
    return {
        fmt::format("the target walks out of the area during the windup of {}", seconds_text(spec.windup)),
        "Shorten `windup` or raise `radius`. If it is there to be dodged, accept the finding."};
  switch (cause) {
    case MissCause::Wall:
      return {"the level is in the way, at " + at,
              "Add `target_visible` to the guard of the attack, and give it a way round or another target."};
    case MissCause::LowWall:
      return {fmt::format("the shots strike the level at {}, though the target's head shows", at),
              "Set `aim_at: head`, or move to where the target's centre is in sight."};
    case MissCause::Clipped:
      return {fmt::format("the target is in sight, but a shot of radius {} clips the level at {}",
                          length_text(spec.radius), at),
              "Move until the shot is clear, as `approach` does, or lower the weapon's `radius`."};
    case MissCause::Overhead:
      return {"the target is in sight, but the shot's arc meets the level at " + at,
              "Flatten the arc with `aim: low`, more `speed` or less `gravity`."};
    case MissCause::OutOfRange:
      return {fmt::format("the target is {} away, and the weapon's `range` is {}",
                          amount_text(run.value, Unit::Length, spec.range), length_text(spec.range)),
              fmt::format("Attack only when `{} <= {}`, {}or raise `range`.", is_strike ? "gap" : "distance",
                          spec.range, stats.attack_range > spec.range ? "lower `attack_range`, " : "")};
    case MissCause::OutOfArc:
      return {"the target is outside the weapon's `arc`",
              "Turn first: add `face`, and `facing` to the guard of the attack."};
    case MissCause::Escaped:
      return {fmt::format("the target leaves its reach during the windup of {}", seconds_text(spec.windup)),
              "Keep `face` and `approach` running during the strike, begin it nearer, or shorten `windup`."};
    case MissCause::FallsShort:
      return {fmt::format("gravity brings the shots down short of a target {} away", length_text(run.value)),
              "Aim on the arc with `aim: low`, or attack from nearer."};
    case MissCause::TooSlow:
      return {fmt::format("no arc reaches a target {} away at the shot's `speed`", length_text(run.value)),
              "Attack from nearer, raise `speed` or lower `gravity`."};
    case MissCause::Moving:
      return {fmt::format("the target moves on during the {} that a shot flies",
                          seconds_text(run.value / spec.speed)),
              fmt::format("{} the shot's `speed`, or attack from nearer.",
                          stats.lead < 1 ? "Raise `lead` or" : "Raise")};
    case MissCause::Scatter: break;
  }
  if (is_strike || is_area || stats.aim_error + spec.spread == 0)
    return {"it is in range and nothing is in the way, but it does no damage",
            "Check that the target can be hurt."};
  return {fmt::format("at {}, an `aim_error` of {} and a `spread` of {} scatter the shots too widely",
                      length_text(run.value), amount_text(stats.aim_error, Unit::Angle),
                      amount_text(spec.spread, Unit::Angle)),
          "Lower them, or attack from nearer."};
}

Explanation explain_distraction(Distraction distraction) {
  constexpr const char* turn = "Set `targeting: attacker`, so that it turns on whoever hurts it";
  switch (distraction) {
    case Distraction::BeyondSight:
      return {"the attacker is beyond its `sight_range`",
              "Raise `sight_range`, or add a rule on `hit` that moves it."};
    case Distraction::NoTarget: return {"it has no target", fmt::format("{}, or widen `sight_angle`.", turn)};
    case Distraction::HiddenTarget:
      return {"it keeps a target that it cannot see", fmt::format("{}, or shorten `retarget`.", turn)};
    case Distraction::OtherTarget: break;
  }
  return {"it keeps a target that it does not fight", fmt::format("{}, or let it `approach`.", turn)};
}

std::string target_text(const Occupation& one) {
  constexpr auto between =
      std::to_array({"", " beyond an obstacle", " and out of sight", " and no route to it"});
  if (one.target.empty()) return "";
  return fmt::format(", with `{}` {} away{}", one.target, length_text(std::round(one.distance)),
                     between[static_cast<std::size_t>(one.separation)]);
}

Explanation explain_occupation(const Occupation& one) {
  const std::string where = place_text(one.at) + target_text(one);
  const auto unless_apart = [&](const char* advice) {
    if (one.separation == Separation::NoRoute)
      return "Open a way that its body fits through, or give it a weapon that reaches.";
    return one.separation == Separation::Open
               ? advice
               : "To get round the level it needs `approach`, which follows routes.";
  };
  switch (one.doing) {
    case Doing::OutOfAmmunition:
      return {"is out of ammunition", "Raise `reserve`, waste fewer shots, or add a weapon that needs none."};
    case Doing::ChangesTarget:
      return {
          fmt::format("changes target {} and never attacks", count_text(one.times, "time")),
          "Lengthen `retarget`, or choose another `targeting`, so that it keeps a target until it arrives."};
    case Doing::Misses:
      return {fmt::format("attacks {} in vain and ends at {}", count_text(one.times, "time"), where),
              fmt::format("A `futile` finding says why the attacks miss, if they share a cause. {}",
                          unless_apart("If it must get nearer, let it `approach`."))};
    case Doing::Walks:
      return {"keeps walking, never attacks and ends at " + where,
              unless_apart("Check that it can catch its target, and that the guard of its attack can hold.")};
    case Doing::Stands:
      return {"stands at " + where, unless_apart("Let it `approach`, or loosen the guard of its attack.")};
    case Doing::HasNoTarget:
      return {"has no target", "Raise `sight_range` or `sight_angle`, or let it `patrol` to find one."};
    case Doing::WalksUnarmed:
    case Doing::StandsUnarmed: break;
  }
  return {one.doing == Doing::WalksUnarmed ? "walks unarmed" : "stands unarmed",
          "No survivor has a weapon. Give one a weapon, or accept `no_progress`."};
}

/// Each method returns whether the symptom amounts to a finding.
struct WarningWriter {
  const BatchEvidence& batch;
  const Symptom& symptom;
  const SymptomCounts& counts;
  Finding& finding;
  const Episode& worst = counts.worst;
  const Thresholds& limits = batch.model.diagnose.thresholds;

  std::string duration() const {
    return seconds_text(batch.model.clock.seconds(worst.last_tick - worst.tick + 1));
  }

  bool futile() const {
    const CharacterType& type = batch.model.types[worst.type];
    const auto spec = std::ranges::find(type.actions, finding.action, &ActionSpec::name);
    const ActionCounts& total = batch.evidence.brains[symptom.brain].actions[symptom.action];
    const auto cause = static_cast<MissCause>(symptom.cause);
    const BrainState& state = type.brain.states[worst.state];
    const Explanation why = explain_misses(cause, worst, *spec, state.stats);
    constexpr auto names = std::to_array({"geometry", "geometry", "geometry", "geometry", "range", "arc",
                                          "windup", "gravity", "gravity", "lead", "aim"});
    static_assert(names.size() == miss_cause_count);
    finding.cause = names[static_cast<std::size_t>(cause)];
    finding.state = state.name;
    finding.message = fmt::format(
        "`{}` uses `{}` on `{}` {} times without a hit: {}. Such runs are {} of the {} that `{}` makes with "
        "it, "
        "and {} hit.",
        worst.who, finding.action, worst.other, worst.size, why.text,
        share_text(counts.chances, total.attacks), count_text(total.attacks, "attack"), type.name,
        share_text(total.hits, total.attacks));
    finding.advice = why.advice;
    return ratio(counts.chances, total.attacks) > limits.futile_share &&
           (!is_chance(cause) || ratio(total.hits, total.attacks) < limits.futile_hits);
  }

  bool no_progress() const {
    constexpr std::size_t most_named = 4;
    finding.message = fmt::format("Time runs out with enemies alive, and nobody is hurt in {} {}.",
                                  worst.tick == 0 ? "all its" : "the last", duration());
    std::uint64_t unnamed = 0;
    for (std::size_t i = 0; i < worst.occupations.size(); ++i) {
      const Occupation& one = worst.occupations[i];
      if (i >= most_named) {
        unnamed += 1 + one.others;
        continue;
      }
      finding.message +=
          fmt::format(" `{}`, in `{}`, {}{}.", one.who,
                      batch.model.types[one.type].brain.states[one.state].name, explain_occupation(one).text,
                      one.others > 0 ? fmt::format(" (and {} more like it)", one.others) : "");
    }
    if (unnamed > 0) finding.message += fmt::format(" That leaves {}.", count_text(unnamed, "other"));
    finding.advice = explain_occupation(worst.occupations.front()).advice;
    if (const CharacterType& type = batch.model.types[worst.type]; type.control == Control::Brain) {
      finding.brain = type.brain.name;
      finding.state = type.brain.states[worst.state].name;
    }
    return ratio(counts.usage.matches, batch.matches) > limits.progress_share;
  }

  bool deadlock() const {
    const bool is_mutual = static_cast<Blockage>(symptom.cause) == Blockage::Mutual;
    finding.message = fmt::format(
        "{} for {} at {}. It keeps walking in `{}`, and stays within {}.",
        is_mutual ? fmt::format("`{}` and `{}` block each other", worst.who, worst.other)
                  : fmt::format("`{}` cannot get past `{}`, which stands idle,", worst.who, worst.other),
        duration(), place_text(worst.at), finding.state, length_text(limits.stuck_distance));
    finding.advice = is_mutual
                         ? "Widen the way, give them separate routes or a larger `stop`, or let one give "
                           "way after a while."
                         : "Move the idle one, widen the way, or give a patrol a larger `stop`.";
    return true;
  }

  bool ignored_attacker() const {
    const Explanation why = explain_distraction(static_cast<Distraction>(symptom.cause));
    finding.message = fmt::format("`{}` takes {} hits in {}, the last from `{}`, and does not answer: {}.",
                                  worst.who, worst.value, duration(), worst.other, why.text);
    finding.advice = why.advice;
    return true;
  }
};

}  // namespace

bool word_warning(const BatchEvidence& batch, const Symptom& symptom, const SymptomCounts& counts,
                  Finding& finding) {
  finding.grade = Grade::Note;
  const WarningWriter writer{batch, symptom, counts, finding};
  switch (symptom.kind) {
    case FindingKind::Futile: return writer.futile();
    case FindingKind::NoProgress: return writer.no_progress();
    case FindingKind::Deadlock: return writer.deadlock();
    case FindingKind::FlappingChoice:
    case FindingKind::TokenStarvation:
      word_choice_warning(batch.model, symptom, counts.worst, finding);
      return true;
    default: return writer.ignored_attacker();
  }
}

}  // namespace infinity
