#include "load/scenario/settings.hpp"

#include <set>

#include <fmt/core.h>

#include "load/text/limits.hpp"

namespace infinity {
namespace {

constexpr MatchRules usual;
constexpr std::array no_limit{Word{"unlimited", 0}};

constexpr Parameter time_limit{"time_limit", Unit::Duration, usual.time_limit, shortest_period,
                               max_match_seconds};
constexpr Parameter score_limit{"score_limit", Unit::Count, usual.score_limit, 0, 1e9, "", no_limit};
constexpr Parameter respawn{"respawn", Unit::Duration, usual.respawn, 0, longest_duration};
constexpr Parameter protection{"spawn_protection", Unit::Duration, usual.spawn_protection, 0,
                               longest_duration};
constexpr Parameter gravity{"gravity", Unit::Acceleration, usual.gravity, 0, 1e6};
constexpr Parameter seed_count{"seeds", Unit::Count, 0, 1, 1e9};

double read_time_limit(const Node* match, Reader& reader) {
  const Node* node = find(match, time_limit.name);
  const std::optional<Quantity> given = node != nullptr ? parse_quantity(node->text) : std::nullopt;
  if (!given || !measures(*given, Unit::Duration) || given->value <= max_match_seconds) {
    return reader.number_in(match, time_limit);
  }
  reader.error(*node, "'time_limit' is over the limit of 24 hours for a match");
  return time_limit.fallback;
}

MatchRules read_match(const Node* match, Reader& reader) {
  Names keys = names_of(match_parameters());
  keys.insert(keys.end(), {"mode", "friendly_fire"});
  reader.map(match, "match", keys);
  const auto mode = reader.choice(find(match, "mode"), "mode", {mode_names.begin(), mode_names.end()});
  return {.mode = mode ? static_cast<Mode>(*mode) : usual.mode,
          .time_limit = read_time_limit(match, reader),
          .score_limit = static_cast<int>(reader.number_in(match, score_limit)),
          .respawn = reader.number_in(match, respawn),
          .spawn_protection = reader.number_in(match, protection),
          .friendly_fire =
              reader.flag(find(match, "friendly_fire"), "friendly_fire").value_or(usual.friendly_fire),
          .gravity = reader.number_in(match, gravity)};
}

Seeds read_seeds(const Node* node, Reader& reader) {
  Seeds seeds;
  if (node == nullptr || node->kind != NodeKind::List) {
    seeds.count = static_cast<std::uint64_t>(reader.number(node, seed_count).value_or(0));
    return seeds;
  }
  if (node->items.empty()) reader.error(*node, "'seeds' needs at least one seed");
  std::set<std::uint64_t> seen;
  for (const NodePtr& item : node->items) {
    const std::optional<std::uint64_t> seed = reader.seed(item.get(), "seeds");
    if (seed && !seen.insert(*seed).second)
      reader.error(*item, fmt::format("seed {} is listed twice", *seed));
    seeds.listed.push_back(seed.value_or(0));
  }
  return seeds;
}

}  // namespace

std::span<const Parameter> match_parameters() {
  static constexpr std::array parameters{time_limit, score_limit, respawn, protection, gravity};
  return parameters;
}

void read_settings(const Node& scenario, Model& model, Reader& reader) {
  reader.map(&scenario, "scenario",
             {"format", "name", "include", "builtins", "tick_rate", "seed", "match", "arena", "characters",
              "brains", "tables", "teams", "seeds", "expect", "diagnose"});
  reader.number_in(&scenario, format_version);
  reader.flag(find(&scenario, "builtins"), "builtins");
  model.name = reader.name(find(&scenario, "name"), "name").value_or(model.name);
  model.seed = reader.seed(find(&scenario, "seed"), "seed").value_or(model.seed);
  model.clock = Clock{static_cast<int>(reader.number_in(&scenario, tick_rate))};
  model.rules = read_match(find(&scenario, "match"), reader);
  model.seeds = read_seeds(find(&scenario, "seeds"), reader);
}

}  // namespace infinity
