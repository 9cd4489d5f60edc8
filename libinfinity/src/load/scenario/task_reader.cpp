#include "load/scenario/task_reader.hpp"

#include "infinity/registry.hpp"
#include "load/scenario/expression_reader.hpp"
#include "load/scenario/map_reader.hpp"

namespace infinity {
namespace {

/// One that can change is added to `live`, and has a stand-in within its range.
std::vector<double> read_parameters(const Node* map, const TaskDescriptor& task, const BrainScope& scope,
                                    LiveTask& live, Reader& reader) {
  std::vector<double> values;
  for (const Parameter& parameter : task.parameters) {
    std::optional<Expression> value =
        read_setting(find(map, parameter.name), parameter, {.stats = &scope.stats, .brain = &scope}, reader);
    double usual = parameter.fallback;
    if (!parameter.fallback_stat.empty()) {
      usual = scope.stats.finished.*find_field(parameter.fallback_stat, reader)->member;
      if (!value && can_change(parameter.fallback_stat, scope.stats, reader)) {
        const Node stat{
            .kind = NodeKind::Scalar, .at = map->at, .text = std::string{parameter.fallback_stat}};
        value = read_setting(&stat, parameter, {.stats = &scope.stats, .brain = &scope}, reader);
      }
    }
    if (value && !value->is_constant()) {
      live.settings.push_back({values.size(), std::move(*value)});
      values.push_back(usual >= parameter.low ? usual : parameter.low);
    } else {
      values.push_back(value ? value->constant : usual);
    }
  }
  return values;
}

void read_press(const MapReader& map, task::Press& press, const BrainScope& scope, Reader& reader) {
  if (const std::optional<std::string> name = map.name("action")) {
    press.action_name = *name;
    press.action = find_action(*name, map["action"]->at, scope);
  }
  press.when = read_guard(map["when"], scope, reader);
}

void read_use(const MapReader& map, task::Use& use, const BrainScope& scope, Reader& reader) {
  for (const Node* node : one_or_many(map["actions"])) {
    const std::optional<std::string> name = reader.name(node, "action");
    const ActionIndex action = name ? find_action(*name, node->at, scope) : none;
    if (action == none) continue;
    if (scope.actions[action].kind == ActionKind::Jump)
      reader.warning(*node, "'use' never finds a jump worth making; 'press' it instead");
    use.actions.push_back(action);
  }
  for (ActionIndex i = 0; map["actions"] == nullptr && i < std::ssize(scope.actions); ++i) {
    if (scope.actions[i].kind != ActionKind::Jump) use.actions.push_back(i);
  }
}

void read_patrol(const MapReader& map, task::Patrol& patrol, Reader& reader) {
  const Node* points = map["points"];
  if (points == nullptr) return;
  for (const Node* point : map.list("points")) {
    if (const std::optional<Spot> spot = reader.spot(point, map.described("points")))
      patrol.points.push_back({spot->ground, spot->z});
  }
  if (points->kind == NodeKind::List && points->items.empty())
    reader.error(*points, "'patrol' needs at least one point");
  reader.diagnostics().count_expansion(patrol.points.size(), points->at);
}

void read_place(const MapReader& map, task::GoTo& go, Reader& reader) {
  const Node* place = map["place"];
  go.place = task::GoTo::Place::Point;
  if (place->kind != NodeKind::Scalar) {
    const Spot spot = map.spot("place").value_or(Spot{});
    go.ground = spot.ground;
    go.z = spot.z;
    return;
  }
  const std::vector<std::string>& zones = reader.declared().zones;
  Names known(zones.begin(), zones.end());  // the user's names win
  known.insert(known.end(), task::GoTo::place_words.begin(), task::GoTo::place_words.end());
  const std::size_t index = reader.choice(place, "place", known).value_or(zones.size());
  go.place =
      index < zones.size() ? task::GoTo::Place::Zone : static_cast<task::GoTo::Place>(index - zones.size());
  go.zone = index;
}

void read_go_to(const Node& settings, const MapReader& map, task::GoTo& go, const BrainScope& scope,
                Reader& reader) {
  if (map["place"] != nullptr) return read_place(map, go, reader);
  if (map["around"] == nullptr && map["where"] == nullptr && map["score"] == nullptr)
    reader.error(settings, "'go_to' needs a place, as in 'go_to: home', or 'around', 'where' or 'score'");
  const ExpressionScope there{.stats = &scope.stats, .brain = &scope, .has_place = true};
  go.where = read_condition(map["where"], there, reader);
  const Node* score = map["score"];
  if (score == nullptr) return;
  // A score only ranks places, so it may have any unit.
  if (score->kind != NodeKind::Scalar) return reader.mismatch(*score, "score", "an expression");
  if (const auto parsed = parse_node(*score, there, reader)) go.score = parsed->expression_of(parsed->whole);
}

Task make_task(std::size_t index, std::vector<double> values, const Vocabulary& vocabulary) {
  if (index < vocabulary.format.tasks.size()) return vocabulary.tasks[index].make(values);
  index -= vocabulary.format.tasks.size();
  return task::Host{index, vocabulary.registry->tasks[index].state_size, std::move(values)};
}

/// A task is its name, or a map from its name to its settings.
std::optional<Task> read_task(const Node& node, const BrainScope& scope, LiveTask& live, Reader& reader) {
  if (node.kind != NodeKind::Scalar && node.entries.size() != 1) {
    reader.error(
        node, node.entries.empty()
                  ? "a task is a name such as 'face', or 'name: settings', not " + describe(node)
                  : "a task has one name with its settings inside, as in 'press: {action: fire, every: 1}'");
    return std::nullopt;
  }
  const Entry written = node.entries.empty() ? Entry{node.text, node.at} : node.entries.front();
  const auto& tasks = reader.vocabulary().tasks;
  const std::optional<std::size_t> kind = find_last(tasks, written.name);
  if (!kind) {
    reader.diagnostics().error(written.at, unknown_name("task", written.name, names_of(tasks)));
    return std::nullopt;
  }
  const Node defaults{.kind = NodeKind::Map, .at = written.at};
  const Node& settings = written.value && written.value->kind != NodeKind::Null ? *written.value : defaults;
  const MapReader map{&settings, written.name, reader.vocabulary().task_shapes[*kind], reader, "parameter"};
  if (!map) return std::nullopt;
  Task task =
      make_task(*kind, read_parameters(&settings, tasks[*kind], scope, live, reader), reader.vocabulary());
  if (auto* press = std::get_if<task::Press>(&task)) read_press(map, *press, scope, reader);
  if (auto* use = std::get_if<task::Use>(&task)) read_use(map, *use, scope, reader);
  if (auto* patrol = std::get_if<task::Patrol>(&task)) read_patrol(map, *patrol, reader);
  if (auto* go = std::get_if<task::GoTo>(&task)) read_go_to(settings, map, *go, scope, reader);
  return task;
}

}  // namespace

std::vector<Task> read_tasks(const Node* node, std::int32_t pattern, const BrainScope& scope,
                             std::vector<LiveTask>& live, Reader& reader) {
  std::vector<Task> tasks;
  for (const Node* item : one_or_many(node)) {
    reader.diagnostics().count_expansion(1, item->at);
    LiveTask changing{pattern, tasks.size()};
    if (std::optional<Task> task = read_task(*item, scope, changing, reader))
      tasks.push_back(std::move(*task));
    if (!changing.settings.empty()) live.push_back(std::move(changing));
  }
  return tasks;
}

}  // namespace infinity
