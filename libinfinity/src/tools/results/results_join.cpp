#include "tools/results/results_join.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "tools/results/numbers.hpp"
#include "tools/results/results_reader.hpp"
#include "tools/results/results_writer.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

using Shards = std::map<std::uint64_t, ResultsReader>;

/// Why rows under `theirs` cannot stand beside rows under `ours`; empty if they can.
std::string conflict(const ResultsHeading& theirs, const ResultsHeading& ours) {
  if (theirs.origin.simulation != ours.origin.simulation)
    return fmt::format("simulation version {}, not {}", theirs.origin.simulation, ours.origin.simulation);
  if (theirs.layout.scenario != ours.layout.scenario)
    return fmt::format("the scenario '{}', not '{}'", theirs.layout.scenario, ours.layout.scenario);
  if (theirs.plan.metrics != ours.plan.metrics) return "other --metric flags";
  if (theirs.origin.fingerprint != ours.origin.fingerprint || theirs.layout != ours.layout) {
    return fmt::format(
        "another version of the scenario, or other --set or --collision flags (it was given as: {})",
        theirs.origin.scenario_arguments);
  }
  if (theirs.plan.seed != ours.plan.seed)
    return fmt::format("--seed {}, not {}", theirs.plan.seed, ours.plan.seed);
  if (theirs.plan.swap_sides != ours.plan.swap_sides)
    return theirs.plan.swap_sides ? "--swap-sides" : "no --swap-sides";
  if (theirs.plan.shard.count != ours.plan.shard.count)
    return fmt::format("{}, not {}", counted(theirs.plan.shard.count, "shard", "shards"),
                       ours.plan.shard.count);
  return "";
}

void add_shard(Shards& shards, ResultsReader reader) {
  const ResultsHeading& heading = *reader.heading();
  if (!shards.empty()) {
    const ResultsReader& other = shards.begin()->second;
    const BatchPlan& plan = other.heading()->plan;
    std::string why = conflict(heading, *other.heading());
    if (why.empty() && heading.plan.matches != plan.matches)
      why = fmt::format("--matches {}, not {}", heading.plan.matches, plan.matches);
    if (!why.empty())
      throw Refusal(
          fmt::format("{} does not belong with {}: it was made with {}", reader.path(), other.path(), why));
  }
  const Shard shard = heading.plan.shard;
  if (const auto twin = shards.find(shard.number); twin != shards.end()) {
    throw Refusal(fmt::format("shard {} of {} is given twice, as {} and {}", shard.number, shard.count,
                              twin->second.path(), reader.path()));
  }
  shards.emplace(shard.number, std::move(reader));
}

Shards open_shards(std::span<const std::string> paths) {
  if (paths.empty()) throw Refusal("there is no results file to merge");
  Shards shards;
  std::string rowless;
  for (const std::string& path : paths) {
    ResultsReader reader(path);
    if (reader.heading()) {
      add_shard(shards, std::move(reader));
    } else {
      rowless = path;
    }
  }
  if (shards.empty()) throw Refusal(rowless + " holds no match");

  // With more shards than samples, the last have nothing to play.
  const BatchPlan& plan = shards.begin()->second.heading()->plan;
  for (std::uint64_t number = 1;
       number <= std::min(plan.shard.count, plan.matches / matches_per_sample(plan)); ++number) {
    if (shards.contains(number)) continue;
    throw Refusal(fmt::format("shard {} of {} is missing{}", number, plan.shard.count,
                              rowless.empty() ? "" : ", and " + rowless + " holds no match"));
  }
  return shards;
}

}  // namespace

void resume_results(const std::string& path, const ResultsHeading& heading, BatchTally& tally,
                    const LineSink& sink) {
  ResultsReader reader(path);
  if (!reader.heading()) return;
  std::string why = conflict(*reader.heading(), heading);
  const Shard shard = reader.heading()->plan.shard;
  if (why.empty() && shard != heading.plan.shard)
    why = fmt::format("--shard {}/{}", shard.number, shard.count);
  if (!why.empty()) throw Refusal(fmt::format("cannot resume {}: it was made with {}", path, why));

  std::vector<MatchRow> sample;
  while (std::optional<MatchRow> row = reader.next()) {
    if (tally.finished()) {
      throw Refusal(
          fmt::format("cannot resume {}: it holds more than the {} asked for, and they would be lost", path,
                      counted(tally.matches(), "match", "matches")));
    }
    sample.push_back(std::move(*row));
    if (sample.size() < matches_per_sample(heading.plan)) continue;
    for (const MatchRow& whole : sample) {
      tally.add(whole);
      sink(results_row(heading, whole));
    }
    sample.clear();
  }
}

MergedBatch merge_results(std::span<const std::string> paths, const LineSink& sink) {
  Shards shards = open_shards(paths);
  ResultsHeading whole = *shards.begin()->second.heading();
  const std::uint64_t count = std::exchange(whole.plan.shard, {}).count;
  BatchTally tally(whole.layout, whole.plan);
  if (sink) sink(results_header(whole.layout));
  while (!tally.finished()) {
    ResultsReader& reader = shards.at(tally.matches() / matches_per_sample(whole.plan) % count + 1);
    const std::optional<MatchRow> row = reader.next();
    if (!row) {
      throw Refusal(fmt::format("{} is unfinished: match {} is missing; run its batch again with --resume",
                                reader.path(), tally.matches()));
    }
    tally.add(*row);
    if (sink) sink(results_row(whole, *row));
  }
  for (auto& [number, reader] : shards)
    if (reader.next()) throw Refusal(reader.path() + " goes on after its batch's last match");
  return {tally.report(), whole.origin.simulation, whole.origin.scenario_arguments};
}

}  // namespace infinity
