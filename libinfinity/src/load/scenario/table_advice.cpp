#include "load/scenario/table_advice.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "load/text/text.hpp"
#include "load/yaml/writer.hpp"

namespace infinity {
namespace {

struct Synonyms {
  std::string_view key;
  std::string_view headings;  ///< squeezed, without `max` or `base`
  bool is_of_action = false;
};

constexpr auto heading_synonyms = std::to_array<Synonyms>({
    {"health", "hp hitpoints hitpoint healthpoints life lifepoints"},
    {"move_speed", "speed spd movement movementspeed movespd walkspeed runspeed velocity"},
    {"attack_range", "range reach atkrange attackdistance meleerange"},
    {"attack_delay", "attackinterval attacktime attackcooldown hitspeed"},
    {"sight_range", "sight vision visionrange sightradius viewdistance viewrange aggrorange detectionrange"},
    {"sight_angle", "fov fieldofview viewangle"},
    {"turn_rate", "turnspeed rotationrate rotationspeed"},
    {"jump_speed", "jumpvelocity jumpzvelocity"},
    {"radius", "capsuleradius collisionradius"},
    {"damage", "damage dmg attack atk attackdamage attackpower weapondamage", true},
    {"cooldown", "cooldown cd firedelay fireinterval", true},
    {"magazine", "magazine magazinesize magsize clipsize ammo", true},
    {"reload", "reload reloadtime", true},
    {"speed", "projectilespeed bulletspeed", true},
});

std::string_view first_weapon(const Node* character) {
  const Node* actions = find(character, "actions");
  for (const std::string_view name : keys_of(actions)) {
    if (find(find(actions, name), "damage") != nullptr) return name;
  }
  return "NAME";
}

/// Empty if the heading suggests none.
std::string likely_path(std::string_view heading, const Node* character, const Reader& reader) {
  const std::string_view name = name_and_unit(heading).first;
  const std::string whole = squeezed(name.substr(name.find_last_of('.', name.size() - 2) + 1));
  std::string_view word = whole;
  for (const std::string_view extra :
       {"maximum", "max", "base", "default", "initial", "starting", "start", "total"}) {
    if (word.starts_with(extra)) word.remove_prefix(extra.size());
    if (word.ends_with(extra)) word.remove_suffix(extra.size());
  }
  if (word.empty()) return {};
  for (const auto& [key, headings, is_of_action] : heading_synonyms) {
    if (is_listed(word, headings))
      return is_of_action ? fmt::format("actions.{}.{}", first_weapon(character), key) : std::string{key};
  }
  constexpr std::size_t shortest_misspelt = 5;  // `Load` is no `lead`
  for (const keys::Key& stat : reader.format().stat_block.keys) {
    const std::string known = squeezed(stat.name);
    const bool is_misspelt = word.size() >= shortest_misspelt && word.size() <= known.size() + 1 &&
                             known.size() <= word.size() + 1 && !did_you_mean(word, {known}).empty();
    if (word == known || whole == known || is_misspelt) return std::string{stat.name};
  }
  return {};
}

void warn_of_idle(const SpareColumns& table, const WordSet& words, const Node* character, Reader& reader) {
  std::set<std::string> taken;
  for (const SheetColumn& column : table.columns) taken.insert(column.dotted_path());
  std::vector<const SheetCell*> others;
  for (const SheetColumn& column : table.columns) {
    const SheetCell& heading = column.heading;
    if (!column.is_spare || (!column.path.empty() && words.contains(column.path[1]))) continue;
    const std::string path = likely_path(heading.text, character, reader);
    if (path.empty() || !taken.insert(path).second) {
      if (column.has_numbers) others.push_back(&heading);  // notes and asset paths are expected
      continue;
    }
    reader.diagnostics().warning(
        heading.at, fmt::format("the column {} changes nothing; did you mean 'columns: {{{}: {}}}'?",
                                in_quotes(heading.text), as_yaml(heading.text), path));
  }
  if (others.empty()) return;
  std::string list;
  for (const SheetCell* heading : others) list += (list.empty() ? "" : ", ") + in_quotes(heading->text);
  const bool is_one = others.size() == 1;
  reader.diagnostics().warning(
      others[0]->at,
      fmt::format("the {} {} {} nothing, since no guard or task reads {}; under 'columns', map {} to "
                  "a stat, or to null to leave it out",
                  is_one ? "column" : "columns", list, is_one ? "changes" : "change", is_one ? "it" : "them",
                  is_one ? "it" : "each"));
}

/// The range in which games keep a key, in centimetres and seconds. It is wide enough for a rat and a dragon.
struct Plausible {
  std::string_view key;
  double low = 0;
  double high = 0;
  bool is_of_action = false;
};

constexpr auto plausible_ranges = std::to_array<Plausible>({
    {"move_speed", 30, 6000},
    {"jump_speed", 30, 10'000},
    {"acceleration", 100, 50'000},
    {"braking", 100, 50'000},
    {"radius", 5, 1500},
    {"half_height", 5, 3000},
    {"step_height", 2, 1000},
    {"sight_range", 200, 90'000},
    {"attack_range", 31, 20'000},
    {"knockback", 10, 10'000},
    {"attack_delay", 0, 99},
    {"range", 51, 200'000, true},
    {"speed", 101, 150'000, true},
    {"splash", 20, 10'000, true},
    {"cooldown", 0, 399, true},
    {"windup", 0, 49, true},
    {"reload", 0, 199, true},
});

/// The column's first number, if all but its zeros lie on one side of the range.
const Node* implausible_value(const SheetColumn& column, const Plausible& range, const Node& rows) {
  const Node* first = nullptr;
  bool all_low = true;
  bool all_high = true;
  for (const Entry& row : rows.entries) {
    const Node* value = row.value.get();
    for (const std::string& key : column.path) value = find(value, key);
    const std::optional<Quantity> number = value != nullptr ? parse_quantity(value->text) : std::nullopt;
    if (!number || number->value <= 0) continue;
    // A cell with a unit of its own means what it says.
    if (number->unit && (column.unit.empty() || !value->text.ends_with(column.unit))) continue;
    if (first == nullptr) first = value;
    all_low = all_low && number->value < range.low;
    all_high = all_high && number->value > range.high;
  }
  const bool is_bare = column.unit.empty();
  return (is_bare && all_low) || (all_high && (!is_bare || column.key->unit == Unit::Duration)) ? first
                                                                                                : nullptr;
}

}  // namespace

void warn_of_idle_columns(std::span<const SpareColumns> tables, const WordSet& words,
                          const Definitions& characters, Reader& reader) {
  for (const SpareColumns& table : tables) {
    const auto first = characters.find(table.first_row);
    warn_of_idle(table, words, first != characters.end() ? first->second.get() : nullptr, reader);
  }
}

void warn_of_implausible_units(std::span<const SheetColumn> columns, const Node& rows,
                               Diagnostics& diagnostics) {
  bool has_named_units = false;
  for (const SheetColumn& column : columns) {
    if (column.key == nullptr || column.has_own_unit) continue;
    const auto* range =
        std::find_if(plausible_ranges.begin(), plausible_ranges.end(), [&](const Plausible& it) {
          return it.key == column.key->name && it.is_of_action == (column.path.size() > 1);
        });
    const Node* value = range != plausible_ranges.end() ? implausible_value(column, *range, rows) : nullptr;
    const bool is_time = column.key->unit == Unit::Duration;
    if (value == nullptr || (!is_time && std::exchange(has_named_units, true))) continue;
    const std::string_view advice =
        is_time               ? "if the column is in milliseconds, end its heading with '(ms)'"
        : column.unit.empty() ? "if the table is in metres, give it 'units: m', and if not, 'units: cm'"
                              : "if the table is in centimetres, take away its 'units: m'";
    const double amount = parse_quantity(value->text).value_or(Quantity{}).value;
    diagnostics.warning(
        value->at,
        fmt::format("{} is read as {}, which is implausible for {}; {}", in_quotes(column.heading.text),
                    format_quantity(amount, column.key->unit), column.key->name, advice));
  }
}

std::string as_yaml(std::string_view heading) {
  return write_flow(*make_text(heading));
}

}  // namespace infinity
