#include "load/scenario/diagnose_reader.hpp"

#include <set>

namespace infinity {
namespace {

Thresholds read_thresholds(const Node* node, Reader& reader) {
  Names names;
  for (const Field<Thresholds>& field : threshold_fields()) names.push_back(field.parameter.name);
  reader.map(node, "thresholds", names, "threshold");
  Thresholds thresholds;
  for (const Field<Thresholds>& field : threshold_fields())
    thresholds.*field.member = reader.number_in(node, field.parameter);
  return thresholds;
}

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
  const bool is_short = node.kind == NodeKind::Scalar;
  if (!is_short && !reader.map(&node, "accepted finding", {"kind", "brain", "state", "action"})) return {};
  const Node* kind = is_short ? &node : reader.required(node, "kind", "an accepted finding");
  const auto index = reader.choice(kind, "finding", {finding_kind_names.begin(), finding_kind_names.end()});
  return {.kind = static_cast<FindingKind>(index.value_or(0)),
          .brain = read_name(&node, "brain", scope, reader),
          .state = read_name(&node, "state", scope, reader),
          .action = read_name(&node, "action", scope, reader),
          .place = to_string(node.at)};
}

}  // namespace

DiagnoseSettings read_diagnose_settings(const Node* node, const ExpectScope& scope, Reader& reader) {
  reader.map(node, "diagnose", {"thresholds", "accept"});
  DiagnoseSettings settings{read_thresholds(find(node, "thresholds"), reader)};
  for (const Node* entry : reader.list(find(node, "accept"), "accept"))
    settings.accepted.push_back(read_acceptance(*entry, scope, reader));
  return settings;
}

}  // namespace infinity
