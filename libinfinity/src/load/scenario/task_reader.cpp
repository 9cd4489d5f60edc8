#include "load/scenario/task_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "infinity/registry.hpp"

namespace infinity {
namespace {

std::vector<double> read_parameters(const Node* map, const TaskDescriptor& task, const Location& at,
                                    const StatScope& stats, Reader& reader) {
  std::vector<double> values;
  for (const Parameter& parameter : task.parameters) {
    std::optional<double> value = read_value(find(map, parameter.name), parameter, stats, reader);
    if (!value && !parameter.fallback_stat.empty()) {
      value = evaluate(parameter.fallback_stat, at, parameter.unit, stats, reader);
    }
    values.push_back(value.value_or(parameter.fallback));
  }
  return values;
}

void read_press(const Node& settings, task::Press& press, const BrainScope& scope, Reader& reader) {
  const Node* action =
      settings.kind == NodeKind::Map ? reader.required(settings, "action", "'press'") : &settings;
  if (const std::optional<std::string> name = reader.name(action, "action")) {
    press.action_name = *name;
    press.action = find_action(*name, action->at, scope);
  }
  press.when = read_guard(find(&settings, "when"), scope, reader);
}

void read_patrol(const Node& settings, task::Patrol& patrol, Reader& reader) {
  const Node* points = reader.required(settings, "points", "'patrol'");
  for (const Node* point : reader.list(points, "points")) {
    if (const std::optional<Spot> spot = reader.spot(point, "points"))
      patrol.points.push_back({spot->ground, spot->z});
  }
  if (points != nullptr && points->kind == NodeKind::List && points->items.empty()) {
    reader.error(*points, "'patrol' needs at least one point");
  }
  reader.diagnostics().count_expansion(patrol.points.size(), settings.at);
}

Task make_task(const TaskDescriptor& kind, std::vector<double> values, const Vocabulary& vocabulary) {
  if (kind.make != nullptr) return kind.make(values);
  const std::size_t index =
      static_cast<std::size_t>(&kind - vocabulary.tasks.data()) - task_descriptors().size();
  return task::Host{index, vocabulary.registry->tasks[index].state_size, std::move(values)};
}

/// A task is its name, or a map from its name to its settings.
std::optional<Task> read_task(const Node& node, const BrainScope& scope, Reader& reader) {
  if (node.kind != NodeKind::Scalar && node.entries.size() != 1) {
    reader.error(
        node, node.entries.empty()
                  ? "a task is a name such as 'face', or 'name: settings', not " + describe(node)
                  : "a task has one name with its settings inside, as in 'press: {action: fire, every: 1}'");
    return std::nullopt;
  }
  const Entry written = node.entries.empty() ? Entry{node.text, node.at} : node.entries.front();
  const auto& tasks = reader.vocabulary().tasks;
  const auto kind =
      std::find_if(tasks.begin(), tasks.end(), [&](const auto& task) { return task.name == written.name; });
  if (kind == tasks.end()) {
    reader.diagnostics().error(written.at, unknown_name("task", written.name, names_of(tasks)));
    return std::nullopt;
  }
  const Node defaults{.kind = NodeKind::Map, .at = written.at};
  const Node& settings = written.value && written.value->kind != NodeKind::Null ? *written.value : defaults;
  Task task = make_task(*kind, read_parameters(&settings, *kind, written.at, scope.stats, reader),
                        reader.vocabulary());
  auto* press = std::get_if<task::Press>(&task);
  auto* patrol = std::get_if<task::Patrol>(&task);

  Names keys = names_of(kind->parameters);
  if (press != nullptr) keys.insert(keys.end(), {"action", "when"});
  if (patrol != nullptr) keys.emplace_back("points");
  const bool is_short_press = press != nullptr && settings.kind == NodeKind::Scalar;
  if (!is_short_press && !reader.map(&settings, kind->name, keys, "parameter")) return std::nullopt;
  if (press != nullptr) read_press(settings, *press, scope, reader);
  if (patrol != nullptr) read_patrol(settings, *patrol, reader);
  return task;
}

}  // namespace

std::vector<Task> read_tasks(const Node* node, const BrainScope& scope, Reader& reader) {
  std::vector<Task> tasks;
  for (const Node* item : one_or_many(node)) {
    reader.diagnostics().count_expansion(1, item->at);
    if (std::optional<Task> task = read_task(*item, scope, reader)) tasks.push_back(std::move(*task));
  }
  return tasks;
}

}  // namespace infinity
