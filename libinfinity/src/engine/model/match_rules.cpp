#include "engine/model/match_rules.hpp"

namespace infinity {
namespace {

constexpr MatchRules usual_rules;
constexpr auto mode_words = words_of({"elimination", "deathmatch", "endless"});
constexpr std::array no_score_limit{Word{"unlimited", 0}};

constexpr auto rule_table = std::to_array<Field<MatchRules>>({
    field<&MatchRules::mode>(word_parameter(
        "mode", mode_words, "how the match is won; `endless` is for a host that ends it itself")),
    {&MatchRules::time_limit,
     {"time_limit", Unit::Duration, usual_rules.time_limit, shortest_period, 24 * 3600,
      "the longest it lasts"}},
    field<&MatchRules::score_limit>({"score_limit", Unit::Count, usual_rules.score_limit, 0, 1e9,
                                     "the kills that win a deathmatch", no_score_limit}),
    {&MatchRules::respawn,
     {"respawn", Unit::Duration, usual_rules.respawn, 0, longest_duration, "from a death to the next life"}},
    {&MatchRules::spawn_protection,
     {"spawn_protection", Unit::Duration, usual_rules.spawn_protection, 0, longest_duration,
      "without damage after a respawn"}},
    field<&MatchRules::friendly_fire>(
        flag_parameter("friendly_fire", usual_rules.friendly_fire, "whether shots hit teammates")),
    {&MatchRules::gravity,
     {"gravity", Unit::Acceleration, usual_rules.gravity, 0, 1e6, "how fast bodies fall"}},
    field<&MatchRules::fall_credit>(
        {"fall_credit", Unit::Duration, usual_rules.fall_credit, 0, longest_duration,
         "a death by falling this soon after an enemy's hit, push or pull is that enemy's kill; 0 for never"})
        .since(2),
});

}  // namespace

std::span<const Field<MatchRules>> match_fields() {
  return rule_table;
}

}  // namespace infinity
