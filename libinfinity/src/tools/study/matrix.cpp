#include "tools/study/matrix.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "load/text/suggestion.hpp"
#include "load/yaml/writer.hpp"
#include "tools/study/batch.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/numerics/nash.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_entrants = 100;

/// How many are held in memory while they are played.
constexpr std::size_t pairings_at_once = 128;

std::string yaml_text(const std::string& text) {
  return write_flow(*make_scalar(text, {}, true));
}

std::string yaml_point(Vec3 point) {
  return fmt::format("[{}, {}, {}]", point.x, point.y, point.z);
}

/// `spawn: ..., `, or nothing if the team has none.
std::string spawn_entry(const Team& team) {
  if (team.spawn.empty()) return "";
  if (team.spawn.front().anywhere) return "spawn: anywhere, ";
  std::vector<std::string> areas;
  areas.reserve(team.spawn.size());
  for (const SpawnArea& area : team.spawn)
    areas.push_back(fmt::format("{{at: {}, radius: {}}}", yaml_point(area.at), area.radius));
  return fmt::format("spawn: [{}], ", fmt::join(areas, ", "));
}

/// The team's entry with one character in the place of its first member.
std::string team_of_one(const Model& model, TeamIndex index, const std::string& character) {
  const Team& team = model.teams[index];
  std::string member = "character: " + yaml_text(character);
  const auto first = std::find_if(model.members.begin(), model.members.end(),
                                  [&](const Member& it) { return it.team == index; });
  if (team.spawn.empty() && first != model.members.end() && first->start[0].at)
    member += ", at: " + yaml_point(*first->start[0].at);
  return fmt::format("{}: {{{}members: [{{{}}}]}}", yaml_text(team.name), spawn_entry(team), member);
}

/// Adds to `overrides` the removal of the ways to win that name a team other than these two, or a member who
/// is not kept.
std::vector<std::string> without_lost_objectives(std::vector<std::string> overrides, const Model& arena,
                                                 std::string_view first, std::string_view second,
                                                 bool keeps_members) {
  const auto is_gone = [&](TeamIndex team) {
    return arena.teams[team].name != first && arena.teams[team].name != second;
  };
  const auto reads_the_gone = [&](const Instruction& step) {
    const Reading& it = step.reading;
    if (it.fact == Fact::NamedDead)
      return it.subject < std::ssize(arena.members) &&
             (!keeps_members || is_gone(arena.members[it.subject].team));
    if (it.fact == Fact::Inside || it.fact == Fact::Held) return is_gone(it.second);
    return (it.fact == Fact::Alive || it.fact == Fact::Kills) && is_gone(it.subject);
  };
  const Objectives& objectives = arena.objectives;
  for (TeamIndex team = 0; team < std::ssize(objectives.win); ++team) {
    const Expression& guard = objectives.win[team];
    if (is_gone(team) || std::ranges::any_of(guard.code, reads_the_gone))
      overrides.push_back(fmt::format("match={{win: {{{}: null}}}}", yaml_text(arena.teams[team].name)));
  }
  if (objectives.on_time_limit != none && is_gone(objectives.on_time_limit))
    overrides.emplace_back("match.on_time_limit=null");
  return overrides;
}

/// Leaves two teams, which get the first two teams' spawn areas if two have any.
std::vector<std::string> team_overrides(const Model& arena, const std::string& first,
                                        const std::string& second) {
  std::vector<std::string> spawns;
  for (const Team& team : arena.teams)
    if (!team.spawn.empty()) spawns.push_back(spawn_entry(team));
  std::vector<std::string> entries;
  for (const Team& team : arena.teams) {
    if (team.name != first && team.name != second) {
      entries.push_back(yaml_text(team.name) + ": null");
    } else if (spawns.size() >= 2 && arena.teams.size() > 2) {
      entries.push_back(fmt::format("{}: {{{}}}", yaml_text(team.name), spawns[team.name == first ? 0 : 1]));
    }
  }
  return without_lost_objectives({"expect=[]", fmt::format("teams={{{}}}", fmt::join(entries, ", "))}, arena,
                                 first, second, true);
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

void add_nash(MatrixReport& report) {
  const std::size_t size = report.characters.size();
  std::vector<std::vector<double>> leads(size, std::vector<double>(size));
  for (const Pairing& pairing : report.pairings) {
    leads[pairing.first][pairing.second] = score_of(pairing.batch, 0).value - 0.5;
    leads[pairing.second][pairing.first] = -leads[pairing.first][pairing.second];
  }
  const std::vector<double> mix = max_entropy_nash(leads);
  for (Standing& standing : report.ranking) standing.nash = mix[standing.character];
}

/// They have no batches yet. A batch lists its teams by name, so of two teams the lower name is first.
std::vector<Pairing> all_pairings(const MatrixReport& report) {
  std::vector<Pairing> pairings;
  for (std::size_t first = 0; first < report.characters.size(); ++first) {
    for (std::size_t second = first + 1; second < report.characters.size(); ++second) {
      const bool turns = report.of_teams && report.characters[second] < report.characters[first];
      pairings.push_back({turns ? second : first, turns ? first : second});
    }
  }
  return pairings;
}

StudyResult<MatrixReport> guarded_matrix(const ScenarioSource& source,
                                         const std::vector<std::string>& entrants, bool of_teams,
                                         const BatchRequest& each, const Execution& execution) {
  return guarded_study([&] {
    return play_matrix(variants_of(source, Detail::Playable), entrants, of_teams, each,
                       local_player(execution));
  });
}

}  // namespace

void check_entrants(const std::vector<std::string>& entrants, const Names& known, std::string_view noun,
                    std::size_t most) {
  if (entrants.size() < 2 || entrants.size() > most)
    throw Refusal(fmt::format("this study needs from 2 to {} {}s", most, noun));
  for (const std::string& name : entrants) {
    if (std::find(known.begin(), known.end(), name) == known.end())
      throw Refusal(unknown_name(noun, name, known));
    if (std::count(entrants.begin(), entrants.end(), name) > 1)
      throw Refusal(fmt::format("the {} '{}' is named twice", noun, name));
  }
}

MatrixReport play_matrix(const Variants& variants, const std::vector<std::string>& entrants, bool of_teams,
                         BatchRequest each, const JobPlayer& play) {
  const Scenario arena = load_variant(variants, {});
  const Model& model = *arena.model();
  check_entrants(entrants,
                 of_teams ? names_of(model.teams) : names_of(std::span(model.types).first(model.named_types)),
                 of_teams ? "team" : "character", most_entrants);
  each.swap_sides = true;
  MatrixReport report{.scenario = arena.name(),
                      .plan = variant_plan(each, arena),
                      .characters = entrants,
                      .of_teams = of_teams};
  check_plan(report.plan, 2);

  std::vector<Pairing> pairings = all_pairings(report);
  while (report.pairings.size() < pairings.size() && !report.interrupted) {
    const std::size_t done = report.pairings.size();
    const std::size_t end = std::min(done + pairings_at_once, pairings.size());
    std::vector<BatchJob> jobs;
    for (std::size_t i = done; i < end; ++i)
      jobs.push_back({load_variant(variants, pairing_overrides(model, report, pairings[i])), report.plan});
    for (BatchReport& batch : play(jobs, (pairings.size() - end) * report.plan.matches)) {
      const Pairing& pairing = pairings[report.pairings.size()];
      report.pairings.push_back({pairing.first, pairing.second, std::move(batch)});
    }
    report.interrupted = report.pairings.size() < end;
  }
  report.ranking = ranking_of(report);
  report.cycles = cycles_of(report);
  if (!report.interrupted) add_nash(report);
  return report;
}

std::vector<std::string> pairing_overrides(const Model& arena, const MatrixReport& report,
                                           const Pairing& pairing) {
  return (report.of_teams ? team_overrides : duel_overrides)(arena, report.characters[pairing.first],
                                                             report.characters[pairing.second]);
}

std::vector<std::string> duel_overrides(const Model& arena, const std::string& first,
                                        const std::string& second) {
  const std::string teams = arena.teams.size() >= 2
                                ? team_of_one(arena, 0, first) + ", " + team_of_one(arena, 1, second)
                                : fmt::format("blue: {{members: [{}]}}, red: {{members: [{}]}}",
                                              yaml_text(first), yaml_text(second));
  // Expectations name members who are no longer there.
  const bool has_two = arena.teams.size() >= 2;
  return without_lost_objectives({"expect=[]", "teams=null", "teams={" + teams + "}"}, arena,
                                 has_two ? arena.teams[0].name : "blue",
                                 has_two ? arena.teams[1].name : "red", false);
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
  return guarded_matrix(source, characters, false, each, execution);
}

StudyResult<MatrixReport> study_team_matrix(const ScenarioSource& source,
                                            const std::vector<std::string>& teams, const BatchRequest& each,
                                            const Execution& execution) {
  return guarded_matrix(source, teams, true, each, execution);
}

}  // namespace infinity
