#include "load/scenario/schema_terms.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "load/text/quantity.hpp"

namespace infinity::schema {
namespace {

Term literal(double value) {
  return make_scalar(format_number(value), {});
}

Term texts(const Names& words) {
  std::vector<Term> items;
  for (const std::string_view word : words) items.push_back(text(word));
  return make_list(std::move(items), {});
}

Term with(const Term& term, std::string key, Term value) {
  return with_entry(*term, {std::move(key), {}, std::move(value)});
}

/// A reference needs no change, since every definition takes null.
Term or_null(const Term& term) {
  Node copy = *term;
  for (Entry& entry : copy.entries) {
    if (entry.name == "then" || entry.name == "else") entry.value = or_null(entry.value);
    if (entry.name != "type" && entry.name != "enum" && entry.name != "anyOf") continue;
    std::vector<Term> items =
        entry.value->kind == NodeKind::List ? entry.value->items : std::vector{entry.value};
    items.push_back(entry.name == "type" ? text("null") : entry.name == "enum" ? share({}) : of_type("null"));
    entry.value = make_list(std::move(items), {});
  }
  return share(std::move(copy));
}

std::string escaped(std::string_view text) {
  std::string pattern;
  for (const char c : text) pattern.append(c == '^' ? "\\" : "").append(1, c);
  return pattern;
}

/// What may be written as text. Readers of YAML 1.1 take `1e3` for text too.
std::string pattern_for(const Parameter& parameter) {
  std::string units;
  for (const std::string_view suffix : suffixes_of(parameter.unit))
    units.append(units.empty() ? "" : "|").append(escaped(suffix));
  // `eye_height` is a length or a share of the height.
  if (parameter.name == "eye_height") units += "|%";
  constexpr std::string_view exponent = "[eE][-+]?[0-9]+";
  std::string pattern = R"([-+]?([0-9]+\.?[0-9]*|\.[0-9]+))";
  pattern += units.empty() ? std::string{exponent} : fmt::format("({0}|({0})? *({1}))", exponent, units);
  for (const Word& word : parameter.words)
    pattern += fmt::format("|{}{}", word.word, word.word == "unlimited" ? "|inf" : "");
  return pattern;
}

Term quantity(const Parameter& parameter, std::string_view more_pattern) {
  Names words;
  for (const Word& word : parameter.words) words.push_back(word.word);
  if (parameter.words_only) return described(one_of_words(words), parameter.doc);
  const auto word = std::find_if(parameter.words.begin(), parameter.words.end(),
                                 [&](const Word& it) { return it.value == parameter.fallback; });
  const bool is_endless = std::find(words.begin(), words.end(), "unlimited") != words.end();
  Keys keys{{"type", texts({parameter.unit == Unit::Count && !is_endless ? "integer" : "number", "string"})},
            {"minimum", literal(parameter.low)}};
  if (!is_endless) keys.emplace_back("maximum", literal(parameter.high));  // `.inf` means `unlimited`
  keys.emplace_back("pattern", text(fmt::format("^({}{})$", pattern_for(parameter), more_pattern)));
  keys.emplace_back("patternErrorMessage", text("expected " + describe(parameter.unit)));
  if (!words.empty()) keys.emplace_back("examples", texts(words));
  if (!parameter.fallback_stat.empty() || word != parameter.words.end()) {
    keys.emplace_back("default", text(word != parameter.words.end() ? word->word : parameter.fallback_stat));
  } else if (parameter.fallback >= parameter.low && parameter.fallback <= parameter.high) {
    keys.emplace_back("default", literal(parameter.fallback));
  }
  return described(json_object(keys), fmt::format("{}{}{}", parameter.doc, parameter.doc.empty() ? "" : "; ",
                                                  describe(parameter.unit)));
}

}  // namespace

Term text(std::string_view value) {
  return make_scalar(std::string{value}, {}, true);
}

Term json_object(const Keys& keys) {
  std::vector<Entry> entries;
  for (const auto& [key, value] : keys) entries.push_back({std::string{key}, {}, value});
  return make_map(std::move(entries), {});
}

Term of_type(std::string_view type) {
  return json_object({{"type", text(type)}});
}

Term reference(std::string_view definition) {
  return json_object({{"$ref", text(fmt::format("#/definitions/{}", definition))}});
}

Term described(const Term& term, std::string_view description) {
  return with(term, "description", text(description));
}

Term one_of_words(const Names& words) {
  return json_object({{"enum", texts(words)}});
}

Term any_of(std::vector<Term> terms) {
  return json_object({{"anyOf", make_list(std::move(terms), {})}});
}

Term name_such_as(const Names& examples) {
  const Term name = json_object({{"type", texts({"string", "number", "boolean"})}});
  return examples.empty() ? name : with(name, "examples", texts(examples));
}

Term either(const Term& condition, const Term& then, const Term& otherwise) {
  return json_object({{"if", condition}, {"then", then}, {"else", otherwise}});
}

Term list_of(const Term& item) {
  return with(of_type("array"), "items", item);
}

Term list_of(const Term& item, int least, int most) {
  return with(with(list_of(item), "minItems", literal(least)), "maxItems", literal(most));
}

Term one_or_list_of(const Term& item) {
  return either(of_type("array"), list_of(item), item);
}

Term map_with(const Keys& keys, const Names& required) {
  Keys properties;
  for (const auto& [key, term] : keys) {
    const bool is_required = std::find(required.begin(), required.end(), key) != required.end();
    properties.emplace_back(key, is_required ? term : or_null(term));
  }
  const Term map = json_object({{"type", text("object")},
                                {"properties", json_object(properties)},
                                {"additionalProperties", make_scalar("false", {})}});
  return required.empty() ? map : with(map, "required", texts(required));
}

Term map_of(const Term& value) {
  return with(of_type("object"), "additionalProperties", or_null(value));
}

Term number(const Parameter& parameter) {
  return quantity(parameter, "");
}

Term number_or_stat(const Parameter& parameter) {
  return quantity(parameter, R"(|[^-+.0-9].*|.*\*.*)");
}

Term definitions(const Keys& keys) {
  Keys all;
  for (const auto& [key, term] : keys) all.emplace_back(key, or_null(term));
  return json_object(all);
}

}  // namespace infinity::schema
