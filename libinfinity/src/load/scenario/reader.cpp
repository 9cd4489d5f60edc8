#include "load/scenario/reader.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

std::string wanted_by(const Parameter& parameter) {
  std::string wanted = parameter.words_only ? "" : describe(parameter.unit);
  for (const Word& word : parameter.words) wanted += (wanted.empty() ? "" : " or ") + in_quotes(word.word);
  return wanted;
}

/// YAML's own word for endless means `unlimited`.
const Word* find_word(std::string_view text, const Parameter& parameter) {
  const bool endless = lower_case(text) == ".inf" || text == "inf";
  for (const Word& word : parameter.words) {
    if (word.word == text || (endless && word.word == "unlimited")) return &word;
  }
  return nullptr;
}

std::string number_hint(const Node& node, const Parameter& parameter) {
  const bool has_comma = node.text.find(',') != std::string::npos;
  if (has_comma && is_digit(node.text.front())) return "; write a decimal point, and no thousands separator";
  return did_you_mean(node.text, keys::words_in(parameter));
}

std::string unknown_key(const Entry& entry, std::string_view noun, const Names& known) {
  const bool bare = entry.value->kind == NodeKind::Null && entry.value->text.empty();
  const std::string start = fmt::format("unknown {} {}", noun, in_quotes(entry.name));
  if (bare && entry.name.find(':') != std::string::npos) return start + "; put a space after the ':'";
  if (bare && parse_quantity(entry.name))
    return start + "; in braces a comma ends a value, so write 1.5, not 1,5";
  return unknown_name(noun, entry.name, known);
}

}  // namespace

void Reader::mismatch(const Node& node, std::string_view key, std::string_view wanted) {
  error(node, fmt::format("{} must be {}, not {}", in_quotes(key), wanted, describe(node)));
}

bool Reader::map(const Node* node, std::string_view key, const Names& known, std::string_view noun) {
  if (node == nullptr) return false;
  if (node->kind != NodeKind::Map) {
    mismatch(*node, key, "a map");
    return false;
  }
  for (const Entry& entry : node->entries) {
    if (std::find(known.begin(), known.end(), entry.name) == known.end()) {
      diagnostics_.error(entry.at, unknown_key(entry, noun, known));
    } else if (entry.value->kind == NodeKind::Null && entry.value->text.empty()) {
      diagnostics_.warning(entry.at,
                           fmt::format("{} has no value, so it is left out", in_quotes(entry.name)));
    }
  }
  return true;
}

const Node* Reader::required(const Node& map, std::string_view key, std::string_view owner) {
  const Node* value = find(&map, key);
  if (value != nullptr) return value;
  const bool misspelt = std::any_of(map.entries.begin(), map.entries.end(), [&](const Entry& entry) {
    return diagnostics_.has_error_at(entry.at) && !did_you_mean(entry.name, {key}).empty();
  });
  if (misspelt) {
    diagnostics_.count_known_error();
  } else {
    error(map, fmt::format("{} needs {}", owner, in_quotes(key)));
  }
  return nullptr;
}

bool Reader::check_name(std::string_view name, const Location& at) {
  std::string problem;
  if (trimmed(name).empty()) {
    problem = "a name cannot be empty";
  } else if (name.size() > max_name_bytes) {
    problem = fmt::format("this name is longer than the limit of {} bytes", max_name_bytes);
  } else if (!is_printable(name)) {
    problem = "a name cannot hold control characters";
  }
  if (!problem.empty()) diagnostics_.error(at, problem);
  return problem.empty();
}

std::vector<const Entry*> Reader::named(const Node* node, std::string_view key) {
  std::vector<const Entry*> entries;
  if (node == nullptr) return entries;
  if (node->kind != NodeKind::Map) mismatch(*node, key, "a map from names to their definitions");
  std::size_t idle_nulls = 0;
  for (const Entry& entry : node->entries) {
    if (entry.value->kind != NodeKind::Null) {
      check_name(entry.name, entry.at);
      entries.push_back(&entry);
    } else if (!entry.value->replaces && ++idle_nulls <= max_errors) {
      const std::string hint = did_you_mean(entry.name, keys_of(node));
      diagnostics_.warning(entry.at, fmt::format("{} is null, which removes, but there is none to remove{}",
                                                 in_quotes(entry.name), hint));
    }
  }
  return entries;
}

std::vector<const Node*> Reader::list(const Node* node, std::string_view key) {
  if (node == nullptr || node->kind == NodeKind::List) return one_or_many(node);
  mismatch(*node, key, "a list");
  return {};
}

std::optional<std::string> Reader::name(const Node* node, std::string_view key) {
  if (node == nullptr) return std::nullopt;
  if (node->kind != NodeKind::Scalar) {
    mismatch(*node, key, "a name");
    return std::nullopt;
  }
  return check_name(node->text, node->at) ? std::optional{node->text} : std::nullopt;
}

std::optional<std::filesystem::path> Reader::path(const Node* node, std::string_view key) {
  if (node == nullptr) return std::nullopt;
  if (!node->text.empty() && is_printable(node->text)) return path_from(node->text, node->at);
  mismatch(*node, key, "a path");
  return std::nullopt;
}

std::optional<std::size_t> Reader::choice(const Node* node, std::string_view noun, const Names& known) {
  const std::optional<std::string> word = name(node, noun);
  if (!word) return std::nullopt;
  const auto found = std::find(known.begin(), known.end(), *word);
  if (found != known.end()) return static_cast<std::size_t>(found - known.begin());
  error(*node, unknown_name(noun, *word, known));
  return std::nullopt;
}

std::optional<bool> Reader::flag(const Node* node, std::string_view key) {
  if (node == nullptr) return std::nullopt;
  const std::string word = lower_case(node->text);
  if (node->quoted || (word != "true" && word != "false")) {
    mismatch(*node, key, node->quoted ? "true or false without quotes" : "true or false");
    return std::nullopt;
  }
  return word == "true";
}

std::optional<std::uint64_t> Reader::seed(const Node* node, std::string_view key) {
  if (node == nullptr) return std::nullopt;
  std::uint64_t value = 0;
  const char* end = node->text.data() + node->text.size();
  const auto [last, failure] = std::from_chars(node->text.data(), end, value, 10);
  if (failure != std::errc{} || last != end) {
    mismatch(*node, key, "a whole number from 0 to 18446744073709551615");
    return std::nullopt;
  }
  return value;
}

bool Reader::in_range(double value, const Node& node, const Parameter& parameter) {
  const bool inside = value >= parameter.low && value <= parameter.high;
  if (inside && (parameter.unit != Unit::Count || value == std::floor(value))) return true;
  mismatch(
      node, parameter.name,
      inside ? describe(Unit::Count)
             : fmt::format("from {} to {}", parameter.low, format_quantity(parameter.high, parameter.unit)));
  return false;
}

std::optional<double> Reader::number(const Node* node, const Parameter& parameter) {
  if (node == nullptr) return std::nullopt;
  if (const Word* word = find_word(node->text, parameter)) return word->value;
  if (parameter.is_flag) return flag(node, parameter.name);
  if (parameter.words_only && node->kind == NodeKind::Scalar && !parse_quantity(node->text)) {
    error(*node, unknown_name(parameter.name, node->text, keys::words_in(parameter)));
    return std::nullopt;
  }
  const std::optional<Quantity> quantity = parameter.words_only ? std::nullopt : parse_quantity(node->text);
  if (!quantity || !measures(*quantity, parameter.unit)) {
    error(*node, fmt::format("{} must be {}, not {}{}", in_quotes(parameter.name), wanted_by(parameter),
                             describe(*node), number_hint(*node, parameter)));
    return std::nullopt;
  }
  if (node->quoted && !quantity->unit) {
    error(*node, fmt::format("{} must be a number, not text; remove the quotes", in_quotes(parameter.name)));
    return std::nullopt;
  }
  if (!in_range(quantity->value, *node, parameter)) return std::nullopt;
  return quantity->value;
}

std::optional<Spot> Reader::spot(const Node* node, const keys::Key& key) {
  if (node == nullptr) return std::nullopt;
  if (node->items.size() < key.least || node->items.size() > key.most) {
    const std::string given =
        node->kind == NodeKind::List ? fmt::format("a list of {}", node->items.size()) : describe(*node);
    const std::string_view wanted = key.least == 3  ? "[x, y, z]"
                                    : key.most == 2 ? "[x, y]"
                                                    : "[x, y] or [x, y, z]";
    error(*node, fmt::format("{} must be {}, not {}", in_quotes(key.name), wanted, given));
    return std::nullopt;
  }
  std::vector<double> v;
  for (const NodePtr& item : node->items) {
    if (const std::optional<double> value = number(item.get(), key)) v.push_back(*value);
  }
  if (v.size() != node->items.size()) return std::nullopt;
  return Spot{{v[0], v[1]}, v.size() == 3 ? std::optional{v[2]} : std::nullopt};
}

std::optional<Vec3> Reader::point(const Node* node, const keys::Key& key) {
  const std::optional<Spot> given = spot(node, key);
  return given ? std::optional{with_z(given->ground, given->z.value_or(0))} : std::nullopt;
}

const Node& blamed(const Node* first, const Node* second, const Node& owner) {
  for (const Node* node : {first, second}) {
    if (node != nullptr && !node->at.source->built_in) return *node;
  }
  return owner;  // NOLINT(bugprone-return-const-ref-from-parameter): nodes live in their document
}

}  // namespace infinity
