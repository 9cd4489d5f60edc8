#include "load/scenario/settings.hpp"

#include <set>

#include <fmt/format.h>

#include "load/scenario/map_reader.hpp"
#include "load/text/limits.hpp"

namespace infinity {
namespace {

void read_match(const Node* node, MatchRules& rules, Reader& reader) {
  NodePtr rest;
  const Node* limit = find(node, "time_limit");
  const std::optional<Quantity> given = limit != nullptr ? parse_quantity(limit->text) : std::nullopt;
  if (given && measures(*given, Unit::Duration) && given->value > max_match_seconds) {
    reader.error(*limit, "'time_limit' is over the limit of 24 hours for a match");
    rest = without_entry(*node, "time_limit");
  }
  MapReader{rest ? rest.get() : node, "match", reader.format().match, reader}.read(match_fields(), rules);
}

Seeds read_seeds(const MapReader& scenario, Reader& reader) {
  const Node* node = scenario["seeds"];
  if (node == nullptr || node->kind == NodeKind::Scalar)
    return {static_cast<std::uint64_t>(scenario.given("seeds").value_or(0))};
  Seeds seeds;
  if (scenario.list("seeds").empty() && node->kind == NodeKind::List)
    reader.error(*node, "'seeds' needs at least one seed");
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

void read_settings(const Node& scenario, Model& model, Reader& reader) {
  const MapReader map{&scenario, "scenario", reader.format().scenario, reader};
  map.given("format");
  map.given("builtins");
  model.name = map.name("name").value_or(model.name);
  model.seed =
      reader.seed(map["seed"], "seed").value_or(static_cast<std::uint64_t>(map.described("seed").fallback));
  model.clock = Clock{static_cast<int>(map.number("tick_rate"))};
  read_match(map["match"], model.rules, reader);
  model.seeds = read_seeds(map, reader);
}

}  // namespace infinity
