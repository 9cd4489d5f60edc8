#include "load/scenario/stat_scope.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/expression/parser.hpp"
#include "load/scenario/expression_reader.hpp"
#include "load/scenario/targeting_reader.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

bool is_dimension(std::optional<Unit> unit) {
  return unit && has_dimension(*unit);
}

void report_unknown_stat(std::string_view name, const Location& at, const StatScope& scope, Reader& reader) {
  // In an open scope a near name makes a warning an error, which a later stat must not do.
  Names known;
  for (const keys::Key& stat : reader.format().stat_block.keys) {
    if (stat.release == 1 || !scope.is_open) known.push_back(stat.name);
  }
  for (const auto& [own, value] : scope.own) known.emplace_back(own);
  reader.diagnostics().count_expansion(known.size(), at);
  const std::string hint = did_you_mean(name, known);
  const std::string unknown = "unknown stat " + in_quotes(name);
  if (hint.empty() && scope.is_open) {
    reader.diagnostics().warning(at, unknown + "; a character with this brain needs it under 'stats'");
  } else {
    reader.diagnostics().error(
        at, unknown + (hint.empty() ? "; each character with this brain needs it under 'stats'" : hint));
  }
}

/// The unit that a value was written in, so that it is read in that one.
Unit written_unit(const Node& node, Unit otherwise) {
  const std::optional<Quantity> quantity = parse_quantity(node.text);
  return quantity ? quantity->unit.value_or(otherwise) : otherwise;
}

/// Up to 1, `eye_height` is a share of the height. A unit says which is meant, and must agree.
Parameter parameter_for(const Field<Stats>& field, const Node& node) {
  Parameter parameter = field.parameter;
  if (field.member != &Stats::eye_height) return parameter;
  const Unit unit = written_unit(node, Unit::Number);
  if (unit == Unit::Length) parameter.low = 2;
  if (unit == Unit::Share) parameter = {parameter.name, Unit::Share, parameter.fallback, parameter.low, 1};
  return parameter;
}

Parameter own_parameter(std::string_view name, Unit unit) {
  return {name, unit, 0, -largest_amount, largest_amount};
}

void finish(StatScope& scope, const Node& map, bool sound, Reader& reader) {
  Stats& stats = scope.finished = scope.written;
  finish_stats(stats, reader.format().stats);
  if (!sound) return;
  const Node* half_height = find(&map, "half_height");
  if (stats.radius > stats.half_height && (half_height != nullptr || find(&map, "radius") != nullptr)) {
    reader.error(blamed(find(&map, "radius"), half_height, map),
                 fmt::format("'radius' ({} cm) cannot be more than 'half_height' ({} cm)", stats.radius,
                             stats.half_height));
  }
  if (stats.eye_height > 2 * stats.half_height && find(&map, "eye_height") != nullptr) {
    reader.error(blamed(find(&map, "eye_height"), half_height, map),
                 fmt::format("'eye_height' ({} cm) cannot be more than the height ({} cm)", stats.eye_height,
                             2 * stats.half_height));
  }
}

void read_own_stat(const Entry& entry, StatScope& scope, Reader& reader) {
  if (const Field<Stats>* field = find_field(entry.name, reader);
      field != nullptr && field->parameter.release == 1) {
    return reader.diagnostics().error(
        entry.at,
        fmt::format("{} is a built-in stat; give it beside 'stats', not inside", in_quotes(entry.name)));
  }
  if (!is_stat_name(entry.name)) {
    reader.diagnostics().error(entry.at,
                               "a stat's name is made of letters, digits and '_', and no digit is first");
  }
  const Unit unit = written_unit(*entry.value, Unit::Number);
  scope.own[entry.name] = {reader.number(entry.value.get(), own_parameter(entry.name, unit)).value_or(1),
                           unit};
}

}  // namespace

bool is_stat_name(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && std::all_of(text.begin(), text.end(), is_word_byte);
}

std::optional<Quantity> find_stat(std::string_view name, const StatScope& scope, const Reader& reader) {
  if (const auto own = scope.own.find(name); own != scope.own.end()) return own->second;
  const Field<Stats>* field = find_field(name, reader);
  if (field == nullptr || field->member == nullptr) return std::nullopt;
  return Quantity{scope.finished.*field->member, field->parameter.unit};
}

std::optional<StatId> find_stat_id(std::string_view name, const StatScope* scope, const Reader& reader) {
  const std::int32_t own = index_in(reader.declared().names.stats, name);
  if (scope != nullptr ? scope->own.contains(name) : own != none) return StatId{StatId::Kind::Own, own};
  const Field<Stats>* field = find_field(name, reader);
  if (field == nullptr || field->member == nullptr) return std::nullopt;
  return StatId{StatId::Kind::BuiltIn, static_cast<std::int32_t>(field - reader.format().stats.data())};
}

std::optional<std::string_view> stat_in_plain_value(std::string_view text) {
  if (parse_quantity(text)) return "";
  if (is_stat_name(text)) return text;
  const std::size_t star = text.find('*');
  if (star == std::string_view::npos) return std::nullopt;
  std::string_view factor = trimmed(text.substr(0, star));
  std::string_view name = trimmed(text.substr(star + 1));
  if (is_stat_name(factor)) std::swap(name, factor);
  return parse_quantity(factor) && is_stat_name(name) ? std::optional(name) : std::nullopt;
}

const Field<Stats>* find_field(std::string_view name, const Reader& reader) {
  for (const Field<Stats>& field : reader.format().stats) {
    if (field.parameter.name == name) return &field;
  }
  return nullptr;
}

StatScope read_stats(const Node& character, bool is_whole, Reader& reader) {
  const std::size_t errors = reader.diagnostics().error_count();
  StatScope scope{default_stats(reader.format().stats)};
  for (const Entry& entry : character.entries) {
    const Field<Stats>* field = find_field(entry.name, reader);
    if (field == nullptr || take_targeting_map(entry, scope, reader)) continue;
    if (const auto value = reader.number(find(&character, entry.name), parameter_for(*field, *entry.value)))
      field->set(scope.written, *value);
  }
  finish(scope, character, is_whole && reader.diagnostics().error_count() == errors, reader);
  for (const Entry* entry : reader.named(find(&character, "stats"), "stats"))
    read_own_stat(*entry, scope, reader);
  scope.pools = keys_of(find(&character, "pools"));
  std::erase(scope.pools, "health");
  return scope;
}

void add_brain_stats(const Node* brain, StatScope& scope, Reader& reader) {
  StatScope defaults;
  for (const Entry* entry : reader.named(find(brain, "stats"), "stats")) {
    reader.diagnostics().count_expansion(1, entry->at);
    const Field<Stats>* field = find_field(entry->name, reader);
    if (field == nullptr) {
      read_own_stat(*entry, defaults, reader);
    } else {
      reader.diagnostics().error(
          entry->at,
          fmt::format("{} is a built-in stat; give it to the character, or under a state's 'stats'",
                      in_quotes(entry->name)));
    }
  }
  // A character's pool wins as its stat does.
  for (const std::string_view pool : scope.pools) defaults.own.erase(std::string{pool});
  scope.own.merge(defaults.own);
}

StatScope read_state_stats(const Node* stats, const BrainScope& brain, Reader& reader) {
  const StatScope& base = brain.stats;
  StatScope scope = base;
  if (stats == nullptr) return scope;
  const auto read = [&](const Entry& entry, const Parameter& parameter) -> std::optional<double> {
    std::optional<Expression> value = read_setting(
        entry.value.get(), parameter, {.stats = &base, .brain = &brain, .frozen = stats}, reader);
    if (!value) return std::nullopt;
    if (value->is_constant()) return value->constant;
    if (const auto stat = find_stat_id(entry.name, &base, reader))
      scope.live.push_back({*stat, std::move(*value)});
    return std::nullopt;
  };
  const std::size_t errors = reader.diagnostics().error_count();
  for (const Entry* entry : reader.named(stats, "stats")) {
    const Node* value = entry->value.get();
    scope.overridden.emplace_back(entry->name);
    const std::optional<StatId> id = find_stat_id(entry->name, &base, reader);
    std::erase_if(scope.live, [&](const LiveStat& inherited) { return inherited.stat == id; });
    if (take_targeting_map(*entry, scope, reader)) continue;
    const Field<Stats>* field = base.own.contains(entry->name) ? nullptr : find_field(entry->name, reader);
    if (field != nullptr &&
        std::find(fixed_stats.begin(), fixed_stats.end(), entry->name) != fixed_stats.end()) {
      reader.diagnostics().error(entry->at, fmt::format("a state cannot change {}", in_quotes(entry->name)));
    } else if (field != nullptr) {
      if (const auto given = read(*entry, parameter_for(*field, *value))) field->set(scope.written, *given);
    } else {
      if (!base.own.contains(entry->name)) report_unknown_stat(entry->name, entry->at, base, reader);
      Quantity& stat = scope.own[entry->name];
      stat.unit = is_dimension(stat.unit) ? stat.unit : written_unit(*value, Unit::Number);
      stat.value = read(*entry, own_parameter(entry->name, *stat.unit)).value_or(1);
    }
  }
  finish(scope, *stats, reader.diagnostics().error_count() == errors && !base.is_open, reader);
  return scope;
}

std::optional<double> evaluate(std::string_view text, const Location& at, Unit unit, const StatScope& scope,
                               Reader& reader) {
  const auto fail = [&](std::string message) {
    reader.diagnostics().error(at, std::move(message));
    return std::nullopt;
  };
  const auto wrong_unit = [&] {
    return fail(fmt::format("expected {}, not {}", describe(unit), in_quotes(text)));
  };
  const auto too_large = [&] { return fail(fmt::format("{} has no finite value", in_quotes(text))); };
  if (const std::optional<Quantity> number = parse_quantity(text)) {
    if (!measures(*number, unit)) return wrong_unit();
    return std::isfinite(number->value) ? std::optional{number->value} : too_large();
  }
  const std::size_t star = text.find('*');
  const bool scaled = star != std::string_view::npos;
  std::string_view name = scaled ? trimmed(text.substr(star + 1)) : text;
  std::string_view factor_text = scaled ? trimmed(text.substr(0, star)) : "1";
  if (is_stat_name(factor_text)) std::swap(name, factor_text);
  const std::optional<Quantity> factor = parse_quantity(factor_text);
  if (!factor || !is_stat_name(name)) {
    return fail(
        fmt::format("expected {}, a stat or 'number * stat', not {}", describe(unit), in_quotes(text)));
  }
  const std::optional<Quantity> stat = find_stat(name, scope, reader);
  if (!stat) {
    report_unknown_stat(name, at, scope, reader);
    return std::nullopt;
  }
  // A plain factor may stand for any conversion, as in `distance < 0.5 * move_speed`.
  if (is_dimension(factor->unit) ? factor->unit != unit || is_dimension(stat->unit)
                                 : !scaled && is_dimension(stat->unit) && stat->unit != unit) {
    return wrong_unit();
  }
  const double value = factor->value * stat->value;
  return std::isfinite(factor->value) && !std::isnan(value) ? std::optional{value} : too_large();
}

std::optional<double> read_value(const Node* node, const Parameter& parameter, const StatScope& scope,
                                 Reader& reader) {
  if (node == nullptr) return std::nullopt;
  const Names words = keys::words_in(parameter);
  const bool is_word = std::find(words.begin(), words.end(), node->text) != words.end() ||
                       (!find_stat(node->text, scope, reader) && !did_you_mean(node->text, words).empty());
  const bool uses_stat = is_stat_name(node->text) || node->text.find('*') != std::string::npos;
  if (parameter.words_only || parameter.is_flag || is_word || !uses_stat)
    return reader.number(node, parameter);
  const std::optional<double> value = evaluate(trimmed(node->text), node->at, parameter.unit, scope, reader);
  if (!value || scope.is_open) return std::nullopt;
  return reader.in_range(*value, *node, parameter) ? value : std::nullopt;
}

}  // namespace infinity
