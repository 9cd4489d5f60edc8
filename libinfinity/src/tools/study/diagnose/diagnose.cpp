#include "infinity/diagnose.hpp"

#include <algorithm>
#include <tuple>

#include "engine/model/by_name.hpp"
#include "infinity/text.hpp"
#include "tools/study/batch.hpp"
#include "tools/study/diagnose/batch_evidence.hpp"
#include "tools/study/diagnose/match_watch.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/illustrations.hpp"
#include "tools/study/in_order.hpp"
#include "tools/study/number_text.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/shrink/shrink.hpp"
#include "tools/study/why/rerun.hpp"

namespace infinity {
namespace {

/// So many of the first seeds are also played with the sides swapped, if there are two teams. That shows a
/// bias of about ten points, and keeps a long diagnosis from taking twice as long.
constexpr std::uint64_t most_swapped_seeds = 400;

struct SeedEvidence {
  Evidence evidence;
  std::optional<std::array<int, 2>> side_wins;  ///< over the match and its swapped twin
};

/// The simulation is at the end of the unswapped match.
std::array<int, 2> play_swapped(Simulation& simulation, const Execution& execution) {
  std::array<int, 2> wins{};
  const State& state = simulation.state();
  if (state.winner != none) ++wins[state.winner];
  simulation.listen(false);
  const auto user = start_with_user(simulation, execution, state.seed, true);
  while (!simulation.over() && !stopped(execution)) simulation.step_to_limit();
  if (state.winner != none) ++wins[1 - state.winner];
  return wins;
}

void add_sides(SideEvidence& sides, std::uint64_t seed, const std::array<int, 2>& wins) {
  sides.wins.add(wins[0], wins[1]);
  auto& example = sides.example[wins[1] > wins[0] ? 1 : 0];
  if (wins[0] != wins[1] && !example) example = seed;
}

void gather(BatchEvidence& batch, std::uint64_t seed, std::uint64_t matches, const Execution& execution) {
  const std::uint64_t swapped = batch.model.teams.size() == 2 ? most_swapped_seeds : 0;
  const auto make_player = [&] {
    return [&, simulation = Simulation(batch.scenario.model(), execution.collision),
            watch = MatchWatch(batch.model, batch.roles)](std::uint64_t match) mutable {
      SeedEvidence result{watch.play(simulation, seed + match, execution)};
      if (match < swapped) result.side_wins = play_swapped(simulation, execution);
      return result;
    };
  };
  play_in_order(matches, execution, make_player, [&](const SeedEvidence& result) {
    add_match(batch.evidence, result.evidence);
    if (result.side_wins) add_sides(batch.sides, seed + batch.matches, *result.side_wins);
    ++batch.matches;
    if (execution.progress) execution.progress(batch.matches, matches);
    return true;
  });
}

BrainCoverage coverage_of(const BrainRole& role, const BrainCounts& counts, Clock clock) {
  BrainCoverage out{role.brain->name, role.brain->start};
  for (std::size_t i = 0; i < counts.states.size(); ++i) {
    const BrainState& state = role.brain->states[i];
    out.states.push_back({state.name, counts.states[i].usage, clock.seconds(counts.states[i].ticks)});
    out.states.back().parent = state.parent();
    for (std::size_t k = 0; k < own_patterns(state).size(); ++k)
      out.states.back().patterns.push_back({state.patterns[k].name, counts.states[i].patterns[k]});
  }
  for (const Edge& edge : role.edges)
    out.rules.push_back({edge.from, edge.rule->to, edge.rule->when.text, counts.rules[edge.rule->id].usage});
  for (std::size_t i = 0; i < role.actions.size(); ++i) {
    const CharacterType& type = *role.actions[i].type;
    out.actions.push_back({type.name, type.actions[role.actions[i].index].name, counts.actions[i].usage});
  }
  return out;
}

void apply_acceptances(const std::vector<Acceptance>& accepted, Diagnosis& diagnosis) {
  const auto fits = [](const std::string& wanted, const std::string& name) {
    return wanted.empty() || wanted == name;
  };
  for (const Acceptance& acceptance : accepted) {
    bool is_used = false;
    for (Finding& finding : diagnosis.findings) {
      if (finding.kind != name_of(acceptance.kind) || !fits(acceptance.brain, finding.brain) ||
          !fits(acceptance.state, finding.state) || !fits(acceptance.action, finding.action)) {
        continue;
      }
      finding.grade = Grade::Accepted;
      is_used = true;
    }
    if (!is_used) diagnosis.unmatched_acceptances.push_back(acceptance.place);
  }
}

void mark_and_sort(std::vector<Finding>& findings) {
  for (Finding& finding : findings) {
    const auto kind = std::ranges::find(finding_kind_names, finding.kind) - finding_kind_names.begin();
    finding.warning = finding.grade == Grade::Note && is_warning(static_cast<FindingKind>(kind));
  }
  const auto rank = [](const Finding& it) {
    return std::tuple(it.grade, !it.warning, std::ranges::find(finding_kind_names, it.kind));
  };
  std::stable_sort(findings.begin(), findings.end(),
                   [&](const Finding& a, const Finding& b) { return rank(a) < rank(b); });
}

/// Each word is a kind, `all` or `none`.
std::vector<std::string> kinds_named(const auto& words) {
  std::vector<std::string_view> known(finding_kind_names.begin(), finding_kind_names.end());
  known.insert(known.end(), {"all", "none"});
  std::vector<std::string> kinds;
  for (const std::string_view word : words) {
    if (std::ranges::find(known, word) == known.end()) throw Refusal(unknown_name("finding", word, known));
    for (const std::string_view kind : finding_kind_names)
      if (word == "all" || word == kind) kinds.emplace_back(kind);
  }
  return kinds;
}

void regrade(std::vector<Finding>& findings, const std::vector<std::string>& faults) {
  for (Finding& finding : findings) {
    const bool is_fault = std::ranges::find(faults, finding.kind) != faults.end();
    if (finding.grade != Grade::Accepted) finding.grade = is_fault ? Grade::Fault : Grade::Note;
  }
  mark_and_sort(findings);
}

Diagnosis conclude(const BatchEvidence& batch, std::uint64_t seed, bool interrupted) {
  const Model& model = batch.model;
  Diagnosis diagnosis{model.name, seed, batch.matches, model.clock.tick_rate(), interrupted};
  diagnosis.of_recording = batch.recording != nullptr;
  for (const Team& team : model.teams) diagnosis.teams.push_back(team.name);
  for (std::size_t i = 0; i < batch.roles.brains.size(); ++i)
    diagnosis.brains.push_back(coverage_of(batch.roles.brains[i], batch.evidence.brains[i], model.clock));
  if (batch.matches == 0) return diagnosis;
  find_unused(batch, diagnosis.findings);
  // That something did not happen in one match is no fault.
  if (diagnosis.of_recording) {
    for (Finding& finding : diagnosis.findings) finding.grade = Grade::Note;
  }
  find_misbehaviour(batch, diagnosis.findings);
  find_side_bias(batch, diagnosis.findings);
  apply_acceptances(model.diagnose.accepted, diagnosis);
  if (diagnosis.of_recording) diagnosis.unmatched_acceptances.clear();
  mark_and_sort(diagnosis.findings);
  return diagnosis;
}

Diagnosis diagnose_seeds(const Scenario& scenario, std::uint64_t seed, std::uint64_t matches,
                         const Execution& execution) {
  const Model& model = *scenario.model();
  check_plan({.seed = seed, .matches = matches}, model.teams.size());
  BatchEvidence batch{scenario, model, execution, brain_roles_of(model, types_in_play(model))};
  batch.evidence = blank_evidence(batch.roles);
  gather(batch, seed, matches, execution);
  return conclude(batch, seed, batch.matches < matches);
}

Diagnosis diagnose_recorded(const Recording& recording, const Execution& execution) {
  Rerun match(recording, {}, execution);
  Simulation& simulation = match.simulation();
  const Model& model = simulation.model();
  std::vector<TypeIndex> types = types_in_play(model);
  for (const Recording::Character& character : recording.characters) {
    if (const TypeIndex added = character_named(model, character.name); added != none) types.push_back(added);
  }
  BatchEvidence batch{match.recorded_scenario(), model, execution, brain_roles_of(model, types)};
  MatchWatch watch(model, batch.roles);
  watch.begin(simulation);
  while (match.step()) watch.after_tick(simulation, simulation.state().tick == recording.result.ticks);
  batch.evidence = blank_evidence(batch.roles);
  add_match(batch.evidence, watch.finish(simulation));
  batch.matches = 1;
  batch.recording = &recording;
  return conclude(batch, recording.result.seed, false);
}

}  // namespace

StudyResult<Diagnosis> diagnose(const Recording& recording, const DiagnoseOptions& options,
                                const Execution& execution) {
  return guarded_study([&] {
    if (options.seed) throw Refusal("a recording has its own seed");
    if (options.shrink) throw Refusal("a recording cannot be shrunk; give its scenario");
    const std::vector<std::string> faults = kinds_named(options.fail_on.value_or(std::vector<std::string>()));
    Diagnosis diagnosis = diagnose_recorded(recording, execution);
    if (options.fail_on) regrade(diagnosis.findings, faults);
    return diagnosis;
  });
}

StudyResult<Illustrations> illustrate(const Diagnosis& /*diagnosis*/, const Recording& recording,
                                      const Execution& /*execution*/) {
  return guarded_study([&] {
    const auto data = std::make_shared<IllustrationData>();
    data->matches.push_back({"the recording", {.seed = recording.result.seed}, {}, recording, true});
    return Illustrations{data};
  });
}

StudyResult<Diagnosis> diagnose(const Scenario& scenario, const DiagnoseOptions& options,
                                const Execution& execution) {
  return guarded_study([&] {
    const std::vector<std::string> faults = kinds_named(options.fail_on.value_or(std::vector<std::string>()));
    Diagnosis diagnosis =
        diagnose_seeds(scenario, options.seed.value_or(scenario.seed()), options.matches, execution);
    if (options.fail_on) regrade(diagnosis.findings, faults);
    if (options.shrink) diagnosis.shrunk = shrink_finding(scenario, diagnosis, options, execution);
    return diagnosis;
  });
}

StudyResult<Illustrations> illustrate(const Diagnosis& diagnosis, const Scenario& scenario,
                                      const Execution& execution) {
  return guarded_study([&] {
    if (diagnosis.matches == 0) return Illustrations();
    const auto data = std::make_shared<IllustrationData>();
    data->batch = play_batch(scenario, {.seed = diagnosis.seed, .matches = diagnosis.matches}, execution);
    const PlayedBatch played{scenario, *data->batch};
    // Faults and warnings come first among the findings, so their matches are the ones that fit on the page.
    for (const Finding& finding : diagnosis.findings) {
      if (!finding.example || data->matches.size() == most_shown_matches || stopped(execution)) continue;
      const MatchId id{.seed = finding.example->seed};
      if (std::ranges::count(data->matches, id, &ShownMatch::id) == 0)
        data->matches.push_back(record_shown(played, id, finding.kind, execution));
    }
    if (data->matches.empty()) data->matches = record_worth_watching(played, execution);
    data->heat = measure_heat({&played, 1}, execution);
    return Illustrations{data};
  });
}

StudyResult<std::vector<std::string>> parse_finding_kinds(std::string_view list) {
  return guarded_study([&] { return kinds_named(split_list(list, ',')); });
}

std::size_t count_graded(const Diagnosis& diagnosis, Grade grade) {
  return std::count_if(diagnosis.findings.begin(), diagnosis.findings.end(),
                       [&](const Finding& finding) { return finding.grade == grade; });
}

}  // namespace infinity
