#include <set>

#include <fmt/format.h>

#include "tools/study/diagnose/batch_evidence.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

/// How often a fair arena may be called biased.
constexpr double false_alarm_chance = 0.001;

bool is_mirror_match(const Model& model) {
  std::array<std::multiset<std::pair<std::string_view, std::string_view>>, 2> teams;
  for (const Member& member : model.members) {
    const CharacterType& type = model.types[member.type];
    teams[member.team].emplace(type.name, type.brain.name);
  }
  return teams[0] == teams[1];
}

}  // namespace

void find_side_bias(const BatchEvidence& batch, std::vector<Finding>& findings) {
  const Model& model = batch.model;
  const PairedSums& wins = batch.sides.wins;
  const std::uint64_t matches = 2 * wins.pairs;
  if (std::abs(z_score(wins)) < critical_z(false_alarm_chance) ||
      std::abs(wins.difference) <= model.diagnose.thresholds.side_bias * static_cast<double>(matches)) {
    return;
  }
  const std::size_t better = wins.difference > 0 ? 1 : 0;
  const auto share = [&](std::size_t side) {
    return share_text(static_cast<std::uint64_t>(side == 0 ? wins.first : wins.second), matches);
  };
  // Unlike teams may be given unlike places on purpose, as defenders and attackers are.
  findings.push_back(
      {.kind = std::string(name_of(FindingKind::SideBias)),
       .grade = is_mirror_match(model) ? Grade::Fault : Grade::Note,
       .message = fmt::format(
           "Whoever starts on the side of `{}` wins {}, against {} on the side of `{}`, when {} are "
           "played both ways.",
           model.teams[better].name, share(better), share(1 - better), model.teams[1 - better].name,
           count_text(wins.pairs, "seed")),
       .advice = "Move the spawn areas, or compare the teams with `batch --swap-sides`.",
       .matches = batch.matches,
       .example = batch.example(batch.sides.example[better].value_or(0), "", 0, 0)});
}

}  // namespace infinity
