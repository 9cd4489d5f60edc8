#include "load/scenario/diagnose_reader.hpp"

#include <set>

#include "load/scenario/map_reader.hpp"

namespace infinity {
namespace {

/// Any character's brain, state or action will do: a shared file may accept what this line-up does not use.
std::string read_name(const Node* node, std::string_view key, const ExpectScope& scope, Reader& reader) {
  const Node* value = find(node, key);
  const std::optional<std::string> name = reader.name(value, key);
  if (!name || !scope.types_known) return name.value_or("");
  std::set<std::string_view> known;
  for (const CharacterType& type : scope.model.types) {
    const Names names = key == "brain"   ? Names{type.brain.name}
                        : key == "state" ? names_of(type.brain.states)
                                         : names_of(type.actions);
    known.insert(names.begin(), names.end());
  }
  reader.diagnostics().count_expansion(1 + scope.model.types.size(), value->at);
  reader.choice(value, key, {known.begin(), known.end()});
  return *name;
}

Acceptance read_acceptance(const Node& node, const ExpectScope& scope, Reader& reader) {
  const MapReader map{&node, "accepted finding", reader.format().accepted, reader};
  const auto index = reader.choice(map["kind"], "finding", keys::words_in(map.described("kind")));
  return {.kind = static_cast<FindingKind>(index.value_or(0)),
          .brain = read_name(&node, "brain", scope, reader),
          .state = read_name(&node, "state", scope, reader),
          .action = read_name(&node, "action", scope, reader),
          .place = to_string(node.at)};
}

}  // namespace

DiagnoseSettings read_diagnose_settings(const Node* node, const ExpectScope& scope, Reader& reader) {
  const MapReader map{node, "diagnose", reader.format().diagnose, reader};
  DiagnoseSettings settings;
  MapReader{map["thresholds"], "thresholds", reader.format().thresholds, reader, "threshold"}.read(
      threshold_fields(), settings.thresholds);
  for (const Node* entry : map.list("accept"))
    settings.accepted.push_back(read_acceptance(*entry, scope, reader));
  return settings;
}

}  // namespace infinity
