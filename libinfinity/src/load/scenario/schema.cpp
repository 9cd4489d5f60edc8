#include <algorithm>

#include <fmt/format.h>

#include "infinity/authoring.hpp"
#include "load/scenario/format.hpp"
#include "load/scenario/resolved_tree.hpp"
#include "load/text/quantity.hpp"
#include "load/yaml/writer.hpp"

namespace infinity::keys {
namespace {

using Terms = std::vector<std::pair<std::string_view, NodePtr>>;

/// An absent value adds nothing.
NodePtr object(const Terms& terms, const NodePtr& base = make_map({}, {})) {
  Node node = *base;
  for (const auto& [name, value] : terms) {
    if (value) node.entries.push_back({std::string{name}, {}, value});
  }
  return share(std::move(node));
}

/// Nothing for no words.
NodePtr texts(const Names& words) {
  std::vector<NodePtr> items;
  for (const std::string_view word : words) items.push_back(make_text(word));
  return items.empty() ? nullptr : make_list(std::move(items), {});
}

NodePtr of_type(std::string_view type, const Terms& more = {}) {
  return object(more, object({{"type", make_text(type)}}));
}

/// Editors explain a fault in this better than one in `anyOf`.
NodePtr either(const NodePtr& condition, const NodePtr& then, const NodePtr& otherwise) {
  return object({{"if", condition}, {"then", then}, {"else", otherwise}});
}

NodePtr one_or_list_of(const NodePtr& item) {
  return either(of_type("array"), object({{"items", item}}), item);
}

/// Null removes a key. A reference needs no change, since every definition takes null.
NodePtr or_null(const NodePtr& term) {
  Node copy = *term;
  for (Entry& entry : copy.entries) {
    if (entry.name == "then" || entry.name == "else") entry.value = or_null(entry.value);
    if (entry.name != "type" && entry.name != "enum") continue;
    std::vector<NodePtr> items =
        entry.value->kind == NodeKind::List ? entry.value->items : std::vector{entry.value};
    items.push_back(entry.name == "type" ? make_text("null") : share({}));
    entry.value = make_list(std::move(items), {});
  }
  return share(std::move(copy));
}

/// What may be written as text. Readers of YAML 1.1 take `1e3` for text too.
std::string pattern_for(const Key& key) {
  std::string units = key.name == "eye_height" ? "%" : "";  // a length, or a share of the height
  for (const std::string_view suffix : suffixes_of(key.unit)) {
    if (!units.empty()) units += '|';
    for (const char c : suffix) units.append(c == '^' ? "\\" : "").append(1, c);
  }
  constexpr std::string_view exponent = "[eE][-+]?[0-9]+";
  std::string pattern = R"([-+]?([0-9]+\.?[0-9]*|\.[0-9]+))";
  pattern += units.empty() ? std::string{exponent} : fmt::format("({0}|({0})? *({1}))", exponent, units);
  for (const Word& word : key.words)
    pattern += fmt::format("|{}{}", word.word, word.word == "unlimited" ? "|inf" : "");
  return fmt::format(
      "^({}{})$", pattern,
      key.type == Type::Value
          ? R"(|[^-+.0-9].*|.*[*(<>=].*|.+[-+/] .*|.+[-+/][a-z_]{2}.*|-[a-z_].*|.*[0-9][-+/][0-9].*)"
          : "");
}

NodePtr quantity(const Key& key) {
  const Names words = words_in(key);
  if (key.is_flag) return of_type("boolean");
  if (key.words_only) return object({{"enum", texts(words)}});
  const bool is_endless = std::find(words.begin(), words.end(), "unlimited") != words.end();
  return object({{"type", texts({key.unit == Unit::Count && !is_endless ? "integer" : "number", "string"})},
                 {"minimum", make_number(key.low)},
                 {"maximum", is_endless ? nullptr : make_number(key.high)},  // `.inf` means `unlimited`
                 {"pattern", make_text(pattern_for(key))},
                 {"patternErrorMessage", make_text("expected " + describe(key.unit))},
                 {"examples", texts(words)}});
}

NodePtr term_for(const Key& key);

NodePtr properties(const Shape& shape) {
  Terms terms;
  for (const Key& key : shape.keys)
    terms.emplace_back(key.name, key.is_required ? term_for(key) : or_null(term_for(key)));
  return object(terms);
}

NodePtr term_for(const Shape& shape) {
  Names required;
  for (const Key& key : shape.keys) {
    if (key.is_required) required.push_back(key.name);
  }
  const NodePtr map = of_type("object", {{"properties", properties(shape)},
                                         {"additionalProperties", make_flag(false)},
                                         {"required", texts(required)}});
  return shape.has_short_form ? either(of_type("object"), map, term_for(shape.keys.front())) : map;
}

NodePtr one_value(const Key& key) {
  const auto name = [](const Names& examples) {
    return object({{"type", texts({"string", "number", "boolean"})}, {"examples", texts(examples)}});
  };
  switch (key.type) {
    case Type::Number: return quantity(key);
    case Type::Value:
      return key.many == Many::ByName ? object({{"type", texts({"number", "string"})}}) : quantity(key);
    case Type::Point:
      return of_type("array", {{"items", quantity(key)},
                               {"minItems", make_number(static_cast<double>(key.least))},
                               {"maxItems", make_number(static_cast<double>(key.most))}});
    case Type::Seed: return of_type("integer", {{"minimum", make_number(0)}});
    case Type::Guard: return one_or_list_of(name(names_of(fact_descriptors())));
    case Type::Tasks: return one_or_list_of(object({{"$ref", make_text("#/definitions/task")}}));
    case Type::Action: return object({{"$ref", make_text("#/definitions/action")}});
    case Type::Map:
      return key.name == "states" ? object({{"$ref", make_text("#/definitions/state")}})
                                  : term_for(*key.shape);
    default: return key.words_only ? object({{"enum", texts(key.examples)}}) : name(key.examples);
  }
}

NodePtr term_for(const Key& key) {
  NodePtr term = one_value(key);
  if (key.many == Many::List) term = of_type("array", {{"items", term}});
  if (key.many == Many::OneOrList) term = one_or_list_of(term);
  if (key.many == Many::ByName || key.many == Many::InOrder) {
    const bool knows_names = key.type != Type::Map && key.shape != nullptr;
    term = of_type("object", {{"properties", knows_names ? properties(*key.shape) : nullptr},
                              {"additionalProperties", or_null(term)}});
  }
  if (key.if_scalar)
    term = either(object({{"type", texts({"array", "object"})}}), term, one_value(*key.if_scalar));
  const bool has_unit = key.type <= Type::Point && key.many == Many::One && !key.words_only && !key.is_flag;
  const std::string doc = fmt::format("{}{}{}", key.doc, has_unit && !key.doc.empty() ? "; " : "",
                                      has_unit ? describe(key.unit) : "");
  return object({{"default", default_of(key)}, {"description", doc.empty() ? nullptr : make_text(doc)}},
                term);
}

NodePtr action_term(const Format& format) {
  std::vector<NodePtr> kinds;
  for (const Shape& kind : format.actions) {
    const NodePtr named = object({{"kind", object({{"enum", texts({kind.name})}})}});
    kinds.push_back(either(of_type("object", {{"properties", named}, {"required", texts({"kind"})}}),
                           term_for(kind), nullptr));
  }
  return object({{"allOf", make_list(std::move(kinds), {})}}, term_for(format.any_action));
}

NodePtr task_term(const Format& format) {
  Terms tasks;
  for (const TaskDescriptor& task : format.tasks)
    tasks.emplace_back(task.name,
                       object({{"description", make_text(task.doc)}}, or_null(term_for(task_shape(task)))));
  return either(of_type("object"),
                object({{"properties", object(tasks)},
                        {"additionalProperties", make_flag(false)},
                        {"maxProperties", make_number(1)}}),
                object({{"enum", texts(names_of(format.tasks))}}));
}

}  // namespace
}  // namespace infinity::keys

namespace infinity {

std::string scenario_schema() {
  using namespace keys;
  const Format& format = current_format();
  return write_json(*object({{"$schema", make_text("http://json-schema.org/draft-07/schema#")},
                             {"title", make_text("Infinity scenario")},
                             {"definitions", object({{"action", or_null(action_term(format))},
                                                     {"task", or_null(task_term(format))},
                                                     {"state", or_null(term_for(format.state))}})}},
                            term_for(format.scenario)));
}

}  // namespace infinity
