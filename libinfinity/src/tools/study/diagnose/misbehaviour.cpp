#include <fmt/format.h>

#include "load/scenario/guard_logic.hpp"
#include "tools/study/diagnose/batch_evidence.hpp"
#include "tools/study/statistics.hpp"
#include "tools/study/watch/wording.hpp"
#include "tools/study/why/rerun.hpp"

namespace infinity {
namespace {

/// Fewer attempts than this say little about a share.
constexpr std::uint64_t least_sample = 5;
constexpr std::uint64_t least_repeats = 20;

/// Cover that is found in a smaller share of the matches is hardly used in this scenario.
constexpr double rare_cover = 0.05;

/// Records one combatant's checks of one rule.
struct RuleObserver final : Observer {
  RuleObserver(std::string_view name, std::int32_t rule) : who(name), id(rule) {}

  void rule_checked(const Senses& senses, const Rule& rule, RuleOutcome outcome) override {
    if (rule.id != id || outcome == RuleOutcome::Spent || senses.self().name != who) return;
    guard = &rule.when;
    record_check(senses, rule.when, record);
  }

  std::string_view who;
  std::int32_t id;
  const Guard* guard = nullptr;
  GuardRecord record;
};

/// Puts one symptom into words. Each method returns whether it amounts to a finding.
class SymptomFinding {
 public:
  SymptomFinding(const BatchEvidence& batch, const Symptom& symptom, const SymptomCounts& counts,
                 Finding& finding)
      : batch_(batch),
        limits_(batch.model.diagnose.thresholds),
        symptom_(symptom),
        counts_(counts),
        worst_(counts.worst),
        finding_(finding) {}

  bool make() {
    finding_ = {.kind = std::string(name_of(symptom_.kind)),
                .matches = counts_.usage.matches,
                .per_match = true,
                .example = batch_.example(worst_.seed, worst_.who, worst_.tick, worst_.last_tick)};
    if (symptom_.brain != none) finding_.brain = role().brain->name;
    if (symptom_.state != none) finding_.state = role().brain->states[symptom_.state].name;
    if (symptom_.action != none) {
      finding_.character = role().actions[symptom_.action].type->name;
      finding_.action = spec().name;
    }
    if (is_warning(symptom_.kind)) return word_warning(batch_, symptom_, counts_, finding_);
    switch (symptom_.kind) {
      case FindingKind::Stall: return stall();
      case FindingKind::Flapping: return flapping();
      case FindingKind::Stuck: return stuck();
      case FindingKind::StunLock: return stun_lock();
      case FindingKind::BlindAttack: return blind_attack();
      case FindingKind::DroppedPresses: return dropped_presses();
      default: return exposed_cover();
    }
  }

 private:
  const BrainRole& role() const { return batch_.roles.brains[symptom_.brain]; }

  const ActionSpec& spec() const {
    const RoleAction& action = role().actions[symptom_.action];
    return action.type->actions[action.index];
  }

  const std::string& who() const { return finding_.example->who; }
  const Rule& rule(std::int32_t id) const { return *role().edges[id].rule; }
  double seconds() const { return batch_.model.clock.seconds(worst_.last_tick - worst_.tick + 1); }
  double share() const { return ratio(counts_.usage.times, counts_.chances); }
  std::string share_of_all() const { return share_text(counts_.usage.times, counts_.chances); }

  /// Recording every clause of every waiting brain would be slow, so the one stall shown is played again.
  bool stall() {
    const Rule& awaited = rule(worst_.rules.front());
    finding_.to = role().brain->states[awaited.to].name;
    finding_.message = fmt::format("`{}` has a target but waits in `{}` for {}, and does not get to `{}`.",
                                   who(), finding_.state, seconds_text(seconds()), finding_.to);
    finding_.advice = "Loosen the guard, give the state a task that makes it true, or add a timeout.";
    Execution to_the_end = batch_.execution;  // a stopped diagnosis still reports what it has
    to_the_end.stop = nullptr;
    RuleObserver observer(who(), awaited.id);
    // The first tick is left out: it may have checked the rule in an earlier stay.
    Rerun match = batch_.recording != nullptr ? Rerun(*batch_.recording, {}, to_the_end)
                                              : Rerun(batch_.scenario, {.seed = worst_.seed}, to_the_end);
    match.observe(worst_.tick + 1, worst_.last_tick, observer, [] {});
    if (observer.guard != nullptr)
      add_blocking_clause(batch_.model, *observer.guard, observer.record, finding_);
    if (finding_.near_miss && finding_.near_miss->fact == descriptor_of(Fact::Angle3d).name)
      finding_.advice =
          "Turning cannot take up a difference in height. Use `facing` or `angle`, which ignore it.";
    if (const auto why =
            why_impossible(guard_of_worst(awaited), {batch_.model.types[worst_.type], symptom_.state}))
      finding_.advice = fmt::format("Change the guard, which can never hold: {}.", *why);
    return true;
  }

  /// The copy of a rule's guard that has the numbers of the combatant in the worst episode.
  const Guard& guard_of_worst(const Rule& any_copy) const {
    const std::vector<Rule>& rules = batch_.model.types[worst_.type].brain.states[symptom_.state].rules;
    return std::ranges::find(rules, any_copy.id, &Rule::id)->when;
  }

  bool flapping() {
    std::string round;
    for (const std::int32_t id : worst_.rules) {
      round += fmt::format("{}to `{}` on `{}`", round.empty() ? "" : ", ",
                           role().brain->states[rule(id).to].name, rule(id).when.text);
    }
    finding_.message = fmt::format("`{}` goes round the same states {} times in {}: {}.", who(), worst_.value,
                                   seconds_text(seconds()), round);
    finding_.advice =
        "Leave a gap between the two thresholds, or add a least `state_time` to one of the rules.";
    return true;
  }

  bool stuck() {
    finding_.message = fmt::format("`{}` walks against the level in `{}` for {}, and stays within {} of {}.",
                                   who(), finding_.state, seconds_text(seconds()),
                                   amount_text(limits_.stuck_distance, Unit::Length), place_text(worst_.at));
    finding_.advice = "Open a way there, or leave the state after a while.";
    return true;
  }

  bool stun_lock() {
    finding_.message = fmt::format(
        "`{}` cannot act for {}: {} hits in a row put it in `{}` or keep it there, on `{}`.", who(),
        seconds_text(seconds()), worst_.value, finding_.state, rule(worst_.rules.front()).when.text);
    finding_.advice =
        reads_any(rule(worst_.rules.front()).when, {Fact::Since})
            ? "Lengthen the time in which hits do not stagger, or shorten the stagger."
            : fmt::format("Add `since.{} >= stagger_immunity` to the guard, or shorten the stagger.",
                          finding_.state);
    return true;
  }

  bool blind_attack() {
    finding_.message = fmt::format(
        "`{}` begins `{}` with its target outside the arc in {} of {}: at worst {} from forward, against {}.",
        finding_.character, finding_.action, share_of_all(), count_text(counts_.chances, "attack"),
        amount_text(worst_.value, Unit::Angle, spec().arc), amount_text(spec().arc, Unit::Angle));
    finding_.advice = "Turn first: add `facing` to the guard that leads to the attack.";
    return share() > limits_.blind_attacks;
  }

  /// A tap that repeats is a way to say "whenever it is ready"; one that does not gets no second chance.
  bool dropped_presses() {
    const bool repeats = any_task(role().brain->states[symptom_.state], [&](const Task& task) {
      const auto* press = std::get_if<task::Press>(&task);
      return press != nullptr && press->action_name == finding_.action && press->every > 0;
    });
    const auto commonest = std::max_element(counts_.obstacles.begin(), counts_.obstacles.end());
    const Miss miss{.obstacle = static_cast<Obstacle>(commonest - counts_.obstacles.begin())};
    finding_.message =
        fmt::format("`{}` taps `{}` in vain in {} of {} in `{}`, {}because {}.", finding_.character,
                    finding_.action, share_of_all(), count_text(counts_.chances, "tap"), finding_.state,
                    *commonest == counts_.usage.times ? "" : "mostly ", reason_text(miss));
    finding_.advice =
        fmt::format("Hold the action instead of tapping it, or wait for `ready.{}`.", finding_.action);
    if (!repeats) return counts_.usage.times >= least_sample && share() > limits_.dropped_taps;
    return counts_.usage.times >= least_repeats &&
           std::min(share(), share_in_all_states()) > limits_.dropped_repeats;
  }

  /// A state's taps may all fail only because another state has just used the action.
  double share_in_all_states() const {
    std::uint64_t times = 0;
    std::uint64_t chances = 0;
    for (const auto& [symptom, counts] : batch_.evidence.symptoms) {
      if (symptom != Symptom{symptom_.kind, symptom_.brain, symptom.state, symptom_.action}) continue;
      times += counts.usage.times;
      chances += counts.chances;
    }
    return ratio(times, chances);
  }

  bool exposed_cover() {
    finding_.message = fmt::format(
        "The target can see {} of the {} that `take_cover` finds in `{}`, such as {}.", share_of_all(),
        count_text(counts_.chances, "spot"), finding_.state, place_text(worst_.at));
    finding_.advice =
        "Use `take_cover: {search: hidden}`; the plain search stops on the threat's side of a wall.";
    if (ratio(counts_.usage.matches, batch_.matches) < rare_cover) finding_.grade = Grade::Note;
    return share() > limits_.exposed_cover;
  }

  const BatchEvidence& batch_;
  const Thresholds& limits_;
  const Symptom& symptom_;
  const SymptomCounts& counts_;
  const Episode& worst_;
  Finding& finding_;
};

}  // namespace

void find_misbehaviour(const BatchEvidence& batch, std::vector<Finding>& findings) {
  for (const auto& [symptom, counts] : batch.evidence.symptoms) {
    Finding finding;
    if (counts.usage.times > 0 && SymptomFinding(batch, symptom, counts, finding).make())
      findings.push_back(std::move(finding));
  }
}

}  // namespace infinity
