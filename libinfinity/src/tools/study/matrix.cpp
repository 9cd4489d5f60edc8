#include "tools/study/matrix.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

#include <fmt/format.h>

#include "load/text/suggestion.hpp"
#include "load/yaml/writer.hpp"
#include "tools/study/batch.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_characters = 100;

std::string yaml_text(const std::string& text) {
  return write_flow(*make_scalar(text, {}, true));
}

std::string yaml_point(Vec3 point) {
  return fmt::format("[{}, {}, {}]", point.x, point.y, point.z);
}

/// The team's entry with one character in the place of its first member.
std::string team_of_one(const Model& model, TeamIndex index, const std::string& character) {
  const Team& team = model.teams[index];
  std::vector<std::string> areas;
  areas.reserve(team.spawn.size());
  for (const SpawnArea& area : team.spawn)
    areas.push_back(fmt::format("{{at: {}, radius: {}}}", yaml_point(area.at), area.radius));
  std::string member = "character: " + yaml_text(character);
  const auto first = std::find_if(model.members.begin(), model.members.end(),
                                  [&](const Member& it) { return it.team == index; });
  if (areas.empty() && first != model.members.end() && first->start[0].at)
    member += ", at: " + yaml_point(*first->start[0].at);
  std::string spawn = areas.empty() ? "" : fmt::format("spawn: [{}], ", fmt::join(areas, ", "));
  if (!areas.empty() && team.spawn.front().anywhere) spawn = "spawn: anywhere, ";
  return fmt::format("{}: {{{}members: [{{{}}}]}}", yaml_text(team.name), spawn, member);
}

void check_characters(const Model& model, const std::vector<std::string>& characters) {
  if (characters.size() < 2 || characters.size() > most_characters)
    throw Refusal(fmt::format("a matrix needs from 2 to {} characters", most_characters));
  const Names known = names_of(std::span(model.types).first(model.named_types));
  for (const std::string& name : characters) {
    if (std::find(known.begin(), known.end(), name) == known.end())
      throw Refusal(unknown_name("character", name, known));
    if (std::count(characters.begin(), characters.end(), name) > 1)
      throw Refusal(fmt::format("the character '{}' is named twice", name));
  }
}

// Every pairing plays the same seeds, so a character's results on one seed are one sample, not several.
std::vector<Standing> ranking_of(const MatrixReport& report) {
  std::vector<Standing> ranking;
  for (std::size_t character = 0; character < report.characters.size(); ++character) {
    double sum = 0;
    std::size_t pairings = 0;
    std::uint64_t samples = most_matches;
    for (const Pairing& pairing : report.pairings) {
      if (pairing.first != character && pairing.second != character) continue;
      sum += score_of(pairing.batch, pairing.first == character ? 0 : 1).value;
      samples = std::min(samples, samples_of(pairing.batch));
      ++pairings;
    }
    if (pairings > 0) ranking.push_back({character, wilson(ratio(sum, pairings), samples)});
  }
  std::sort(ranking.begin(), ranking.end(), [&](const Standing& a, const Standing& b) {
    return std::tie(b.score.value, report.characters[a.character]) <
           std::tie(a.score.value, report.characters[b.character]);
  });
  return ranking;
}

std::vector<Cycle> cycles_of(const MatrixReport& report) {
  std::vector<std::vector<std::size_t>> wins(report.characters.size());
  for (const Pairing& pairing : report.pairings) {
    if (beats(score_of(pairing.batch, 0))) wins[pairing.first].push_back(pairing.second);
    if (beats(score_of(pairing.batch, 1))) wins[pairing.second].push_back(pairing.first);
  }
  return cycles_in(wins);
}

MatrixReport play_matrix(const Variants& variants, const std::vector<std::string>& characters,
                         BatchRequest each, const Execution& execution) {
  const Scenario arena = load_variant(variants, {});
  check_characters(*arena.model(), characters);
  each.swap_sides = true;
  const BatchPlan plan = variant_plan(each, arena);

  MatrixReport report{.scenario = arena.name(), .plan = plan, .characters = characters};
  std::size_t left = characters.size() * (characters.size() - 1) / 2;
  std::uint64_t played = 0;
  for (std::size_t first = 0; first < characters.size(); ++first) {
    for (std::size_t second = first + 1; second < characters.size() && !report.interrupted; ++second) {
      const Scenario duel =
          load_variant(variants, duel_overrides(*arena.model(), characters[first], characters[second]));
      BatchReport batch = play_batch(duel, plan, one_of_several(execution, played, --left));
      played += batch.matches;
      report.interrupted = batch.interrupted;
      if (!batch.interrupted) report.pairings.push_back({first, second, std::move(batch)});
    }
  }
  report.ranking = ranking_of(report);
  report.cycles = cycles_of(report);
  return report;
}

}  // namespace

std::vector<std::string> duel_overrides(const Model& arena, const std::string& first,
                                        const std::string& second) {
  const std::string teams = arena.teams.size() >= 2
                                ? team_of_one(arena, 0, first) + ", " + team_of_one(arena, 1, second)
                                : fmt::format("blue: {{members: [{}]}}, red: {{members: [{}]}}",
                                              yaml_text(first), yaml_text(second));
  // Expectations name members who are no longer there.
  return {"expect=[]", "teams=null", "teams={" + teams + "}"};
}

std::vector<Cycle> cycles_in(const std::vector<std::vector<std::size_t>>& wins) {
  std::set<Cycle> cycles;
  for (std::size_t start = 0; start < wins.size(); ++start) {
    // Breadth first, so that each chain of wins from `start` is a shortest one.
    std::vector<Cycle> chains{{start}};
    std::set<std::size_t> reached{start};
    for (std::size_t i = 0; i < chains.size(); ++i) {
      const std::size_t last = chains[i].back();
      for (const std::size_t loser : wins[last]) {
        Cycle chain = chains[i];
        if (loser == start) {
          std::rotate(chain.begin(), std::min_element(chain.begin(), chain.end()), chain.end());
          cycles.insert(chain);
        } else if (reached.insert(loser).second) {
          chains.emplace_back(chain).push_back(loser);
        }
      }
    }
  }
  std::vector<Cycle> sorted(cycles.begin(), cycles.end());
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Cycle& a, const Cycle& b) { return a.size() < b.size(); });
  return sorted;
}

std::optional<Rate> score_against(const MatrixReport& report, std::size_t character, std::size_t opponent) {
  for (const Pairing& pairing : report.pairings) {
    if (pairing.first == character && pairing.second == opponent) return score_of(pairing.batch, 0);
    if (pairing.second == character && pairing.first == opponent) return score_of(pairing.batch, 1);
  }
  return std::nullopt;
}

StudyResult<MatrixReport> study_matrix(const ScenarioSource& source,
                                       const std::vector<std::string>& characters, const BatchRequest& each,
                                       const Execution& execution) {
  return guarded_study([&] { return play_matrix(variants_of(source), characters, each, execution); });
}

}  // namespace infinity
