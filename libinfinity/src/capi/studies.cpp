#include <algorithm>
#include <atomic>

#include "capi/ai_studies.hpp"
#include "capi/study_call.hpp"
#include "infinity/bench.hpp"
#include "infinity/exploit.hpp"
#include "infinity/matchups.hpp"
#include "infinity/text.hpp"
#include "infinity/ttk.hpp"
#include "infinity/tune.hpp"

namespace infinity::capi {
namespace {

using Texts = std::vector<std::string>;

BatchRequest batch_request(const StudyCall& call) {
  return {.seed = call.option<std::uint64_t>("seed"),
          .matches = call.option<std::uint64_t>("matches"),
          .swap_sides = call.option<bool>("swap_sides").value_or(false),
          .precision = call.option<double>("precision").value_or(0),
          .metrics = call.option<Texts>("metrics").value_or(Texts())};
}

std::string batch_study(const StudyCall& call) {
  return to_json(value_of(study_batch(scenario_of(call.source), batch_request(call), call.execution)),
                 call.style());
}

std::string sweep_study(const StudyCall& call) {
  SweepRequest sweep;
  for (const std::string& text : call.needed<Texts>("vary"))
    sweep.axes.push_back(value_of(read_sweep_axis(text)));
  return to_json(value_of(study_sweep(call.source, sweep, batch_request(call), call.execution)));
}

std::string matrix_study(const StudyCall& call) {
  const bool of_teams = call.option<Texts>("teams").has_value();
  if (of_teams && call.option<Texts>("characters"))
    refuse_argument("teams", "cannot be given with characters");
  return to_json(value_of((of_teams ? study_team_matrix : study_matrix)(
      call.source, call.needed<Texts>(of_teams ? "teams" : "characters"), batch_request(call),
      call.execution)));
}

std::string balance_study(const StudyCall& call) {
  BalanceGoal goal{
      value_of(read_search_range(call.needed<std::string>("vary"))),
  };
  goal.metric = call.option<std::string>("metric").value_or("");
  if (goal.metric.empty()) goal.team = call.needed<std::string>("team");
  goal.target = goal.metric.empty() ? call.option<double>("target").value_or(goal.target)
                                    : call.needed<double>("target");
  return to_json(value_of(study_balance(call.source, goal, batch_request(call), call.execution)));
}

std::string bench_study(const StudyCall& call) {
  const BenchRequest request{.seed = call.option<std::uint64_t>("seed"),
                             .seconds = call.option<double>("seconds"),
                             .matches = call.option<std::uint64_t>("matches"),
                             .decisions = call.option<bool>("decisions").value_or(false)};
  return to_json(value_of(study_speed(scenario_of(call.source), request, call.execution)));
}

std::string tune_study(const StudyCall& call) {
  TuneRequest request{.characters = call.needed<Texts>("characters"),
                      .seed = call.option<std::uint64_t>("seed"),
                      .matches = call.option<std::uint64_t>("matches")};
  for (const std::string& text : call.needed<Texts>("vary"))
    request.vary.push_back(value_of(read_search_range(text)));
  if (const auto band = call.options.find("band"); band != call.options.end() && !band->is_null()) {
    if (!band->is_array() || band->size() != 2 || !band->front().is_number() || !band->back().is_number())
      refuse_argument("band", "must be a list of two numbers, such as [0.45, 0.55]");
    request.band = {band->front().get<double>(), band->back().get<double>()};
  }
  return to_json(value_of(study_tune(call.source, request, call.execution)));
}

std::string ttk_study(const StudyCall& call) {
  TtkRequest request{.characters = call.option<Texts>("characters").value_or(Texts()),
                     .targets = call.option<Texts>("targets").value_or(Texts()),
                     .target_brain = call.option<std::string>("target_brain").value_or(""),
                     .seed = call.option<std::uint64_t>("seed")};
  request.matches = call.option<std::uint64_t>("matches").value_or(request.matches);
  for (const std::string& list : call.option<Texts>("ranges").value_or(Texts()))
    for (const double range : value_of(read_ranges(list))) request.ranges.push_back(range);
  return to_json(value_of(study_ttk(call.source, request, call.execution)));
}

std::string exploit_study(const StudyCall& call) {
  ExploitRequest request{.who = call.needed<std::string>("who"),
                         .seed = call.option<std::uint64_t>("seed"),
                         .max_win_rate = call.option<double>("max_win_rate")};
  request.matches = call.option<std::uint64_t>("matches").value_or(request.matches);
  request.budget = call.option<std::uint64_t>("budget").value_or(request.budget);
  return to_json(value_of(study_exploit(call.source, request, call.execution)));
}

struct Study {
  std::string_view name;
  std::string (*run)(const StudyCall&);
  std::vector<std::string_view> keys;  ///< of its options, besides `collision`
};

Study study_named(std::string_view name) {
  const std::vector<Study> studies{
      {"balance",
       balance_study,
       {"vary", "team", "metric", "target", "seed", "matches", "swap_sides", "precision"}},
      {"batch", batch_study, {"metrics", "seed", "matches", "swap_sides", "precision"}},
      {"bench", bench_study, {"seed", "matches", "seconds", "decisions"}},
      {"diagnose", diagnose_study, {"seed", "matches", "fail_on", "shrink", "recording"}},
      {"diff", diff_study, {"b", "set_b", "seed", "matches", "recording"}},
      {"exploit", exploit_study, {"who", "budget", "max_win_rate", "seed", "matches"}},
      {"matrix", matrix_study, {"characters", "teams", "seed", "matches", "swap_sides", "precision"}},
      {"probe", probe_study, {"rays", "paths"}},
      {"replay", replay_study, {"recording"}},
      {"sweep", sweep_study, {"vary", "metrics", "seed", "matches", "swap_sides", "precision"}},
      {"test", test_study, {"seed", "matches", "shrink"}},
      {"ttk", ttk_study, {"characters", "targets", "ranges", "target_brain", "seed", "matches"}},
      {"tune", tune_study, {"characters", "vary", "band", "seed", "matches"}},
      {"why", why_study, {"who", "tick", "last_tick", "seed", "swapped", "recording"}},
  };
  std::vector<std::string_view> names;
  for (const Study& study : studies) {
    if (study.name == name) return study;
    names.push_back(study.name);
  }
  throw Refusal{INF_BAD_NAME, unknown_name("study", name, names)};
}

nlohmann::json read_options(const char* text, std::vector<std::string_view> keys) {
  nlohmann::json options;
  try {
    options = nlohmann::json::parse(text != nullptr ? text : "{}");
  } catch (const nlohmann::json::exception& error) {
    refuse_argument("options", std::string("is not JSON: ") + error.what());
  }
  if (!options.is_object()) refuse_argument("options", "must be a JSON object");
  keys.emplace_back("collision");
  for (const auto& item : options.items()) {
    if (std::ranges::find(keys, item.key()) == keys.end())
      throw Refusal{INF_BAD_ARGUMENT, unknown_name("option", item.key(), keys)};
  }
  return options;
}

CollisionBackend collision_in(const StudyCall& call) {
  const std::string name = call.option<std::string>("collision").value_or("native");
  if (name != "native" && name != "bullet") refuse_argument("collision", "must be native or bullet");
  return name == "native" ? CollisionBackend::Native : CollisionBackend::Bullet;
}

/// Both arguments must outlive the result.
Execution execution_of(const inf_study_def& def, std::atomic<bool>& stop) {
  constexpr std::uint32_t most_threads = 1024;
  if (def.threads > most_threads) refuse_argument("threads", "must be at most 1024");
  Execution execution{.threads = def.threads, .stop = &stop};
  if (def.progress != nullptr) {
    execution.progress = [&def, &stop](std::uint64_t done, std::uint64_t expected) {
      if (def.progress(def.user, done, expected) != 0) stop = true;
    };
  }
  if (def.make_match_user != nullptr) {
    execution.make_user = [&def](std::uint64_t seed, bool swapped) {
      return std::shared_ptr<void>(def.make_match_user(def.user, seed, swapped ? 1 : 0), [&def](void* made) {
        if (def.free_match_user != nullptr) def.free_match_user(def.user, made);
      });
    };
  }
  return execution;
}

}  // namespace
}  // namespace infinity::capi

using namespace infinity::capi;

inf_status inf_study_run(inf_context* context, const inf_study_def* def, const char** json) {
  return guarded(context, [&] {
    required(json, "json");
    const auto given = read_struct<inf_study_def>(def, "def");
    const Study study = study_named(required(given.name, "name"));
    std::atomic<bool> stop = false;
    StudyCall call{.execution = execution_of(given, stop),
                   .options = read_options(given.options, study.keys)};
    call.source = call.options.contains("recording")
                      ? infinity::ScenarioSource{.options = {.registry = registry_of(*context)}}
                      : source_of(*context, given.scenario, "scenario");
    call.execution.collision = collision_in(call);
    context->study_json = study.run(call);
    *json = context->study_json.c_str();
  });
}
