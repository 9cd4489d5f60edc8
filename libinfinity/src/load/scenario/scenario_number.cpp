#include "load/scenario/scenario_number.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "load/scenario/overrides.hpp"
#include "load/scenario/stat_scope.hpp"
#include "load/sheets/sheet_edit.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// No text of a scenario holds a tab.
constexpr std::string_view path_marker = "\there";

bool find_marker(const Node& node, std::vector<std::string>& keys) {
  if (node.kind == NodeKind::Scalar) return node.text == path_marker;
  for (std::size_t i = 0; i < node.items.size() + node.entries.size(); ++i) {
    const bool is_list = node.kind == NodeKind::List;
    keys.push_back(is_list ? std::to_string(i) : node.entries[i].name);
    if (find_marker(is_list ? *node.items[i] : *node.entries[i].value, keys)) return true;
    keys.pop_back();
  }
  return false;
}

/// The keys that a map of that key has, if they are described.
const keys::Shape* shape_under(const keys::Key& key, const Node* map, const Vocabulary& vocabulary) {
  if (key.type != keys::Type::Action) return key.shape;
  const Node* kind = find(map, "kind");
  for (const keys::Shape& shape : vocabulary.format.actions)
    if (kind != nullptr && shape.name == kind->text) return &shape;
  return nullptr;
}

/// The description of the number at those keys; null if the user chose its name.
const keys::Key* description_at(const Node* node, std::span<const std::string> path,
                                const Vocabulary& vocabulary) {
  const keys::Shape* shape = &vocabulary.format.scenario;
  const auto descend = [&] {
    node = find_at(node, path.first(1));
    path = path.subspan(1);
  };
  while (shape != nullptr && !path.empty()) {
    const keys::Key* key = shape->find(path.front());
    descend();
    if (key == nullptr || path.empty() || key->type == keys::Type::Point) return key;
    const bool is_named = key->many == keys::Many::ByName || key->many == keys::Many::InOrder;
    if (is_named && key->type == keys::Type::Value)
      return key->shape != nullptr ? key->shape->find(path.front()) : nullptr;
    if (is_named) descend();
    if (!path.empty() && node != nullptr && node->kind == NodeKind::List) descend();
    shape = shape_under(*key, node, vocabulary);
    if (key->type != keys::Type::Tasks || path.empty()) continue;
    if (const std::optional<std::size_t> task = find_last(vocabulary.tasks, path.front()))
      shape = &vocabulary.task_shapes[*task];
    descend();
  }
  return nullptr;
}

}  // namespace

const Node* find_at(const Node* node, std::span<const std::string> keys) {
  for (const std::string& key : keys) {
    if (node == nullptr || node->kind != NodeKind::List) {
      node = find(node, key);
      continue;
    }
    std::size_t index = node->items.size();
    std::from_chars(key.data(), key.data() + key.size(), index, 10);
    node = index < node->items.size() ? node->items[index].get() : nullptr;
  }
  return node;
}

double worth_of(std::string_view suffix) {
  return parse_quantity(std::string("1").append(suffix)).value_or(Quantity{1}).value;
}

double tidied(double number) {
  return parse_quantity(fmt::format("{:.13g}", number)).value_or(Quantity{number}).value;
}

ScenarioNumbers::ScenarioNumbers(const LoadedParts& parts, const Model& model)
    : parts_(parts), model_(model), resolved_(parts.scenario) {
  for (const Section section : {Section::Characters, Section::Brains, Section::Effects}) {
    Diagnostics ignored;
    std::vector<Entry> entries;
    for (const auto& [name, node] :
         resolve_extends(find(parts.scenario.get(), key_of(section)), section, ignored))
      if (node) entries.push_back({name, {}, node});
    resolved_ = with_entry(resolved_.get(), key_of(section), make_map(std::move(entries), {}));
  }
}

std::optional<ScenarioNumber> ScenarioNumbers::at(const std::string& path, Diagnostics& diagnostics) const {
  ScenarioNumber number;
  const NodePtr marked =
      apply_override(parts_.scenario, fmt::format("{}=\"{}\"", path, path_marker), diagnostics);
  if (!parts_.reader || !find_marker(*marked, number.keys)) return std::nullopt;
  const std::vector<std::string>& keys = number.keys;
  const keys::Key* key = description_at(resolved_.get(), keys, parts_.reader->vocabulary());
  if (key != nullptr) number.unit = key->unit;
  if (key != nullptr && (key->is_flag || key->words_only)) return number;
  if (const Node* written = find_at(resolved_.get(), keys)) {
    const std::optional<Quantity> quantity = parse_quantity(written->text);
    if (!quantity) return number;
    number.value = quantity->value;
    number.unit = quantity->unit.value_or(number.unit);
    number.suffix = trimmed(suffix_in(written->text));
  } else if (keys.size() == 3 && keys[0] == "characters") {
    // Some stats' defaults are worked out from others.
    const Field<Stats>* field = find_field(keys[2], *parts_.reader);
    for (const CharacterType& type : std::span(model_.types).first(model_.named_types))
      if (type.name == keys[1] && field != nullptr && field->member != nullptr)
        number.value = type.stats.*field->member;
  } else if (key != nullptr && key->fallback_stat.empty() && key->fallback >= key->low &&
             key->fallback <= key->high) {
    number.value = key->fallback;
  }
  if (number.value && !std::isfinite(*number.value)) number.value.reset();
  return number;
}

std::string ScenarioNumbers::parent_for(const std::string& character,
                                        std::span<const std::string> keys) const {
  const Node* own = find(find(parts_.scenario.get(), "characters"), character);
  const Node* parent = find(own, "extends");
  return parent != nullptr && find_at(own, keys) == nullptr ? parent->text : "";
}

}  // namespace infinity
