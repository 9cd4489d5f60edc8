#include "load/levels/level_parts.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "load/text/suggestion.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

char folded(char c) {
  return is_letter(c) ? static_cast<char>(c | ' ') : c;
}

bool any_matches(NamePatterns& patterns, std::string_view name) {
  bool found = false;
  if (!patterns || name.empty()) return false;
  for (NamePattern& pattern : *patterns) {
    if (matches_pattern(name, pattern.text)) found = pattern.has_matched = true;
  }
  return found;
}

/// Godot takes `-`, `_` or `$` before a suffix, and allows a number such as Blender's `.001` after it.
void add_godot_pattern(std::string_view name, const Names& suffixes, std::set<std::string>& patterns) {
  const std::string stem = lower_case(name.substr(0, name.find_last_not_of("0123456789._ ") + 1));
  const std::size_t mark = stem.find_last_of("-_$");
  if (mark == absent || std::find(suffixes.begin(), suffixes.end(), stem.substr(mark + 1)) == suffixes.end())
    return;
  if (stem.substr(mark) == "_col") return;  // as likely a column or a colour
  const std::string_view number = name.substr(stem.size());
  patterns.insert('*' + stem.substr(mark) + (number.empty() ? "" : number.front() == '.' ? ".*" : "*"));
}

void add_unreal_pattern(std::string_view name, std::set<std::string>& patterns) {
  for (const std::string_view prefix : {"UCX_", "UBX_", "USP_", "UCP_"}) {
    if (name.starts_with(prefix)) patterns.insert(std::string{prefix} + '*');
  }
}

std::string pattern_list(const std::set<std::string>& patterns) {
  std::string list;
  for (const std::string& pattern : patterns)
    list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", pattern);
  return '[' + list + ']';
}

}  // namespace

bool matches_pattern(std::string_view name, std::string_view pattern) {
  // After a mismatch only the last `*` needs to take more.
  std::size_t star = absent;
  std::size_t taken = 0;
  std::size_t p = 0;
  for (std::size_t n = 0; n < name.size();) {
    const char wanted = p < pattern.size() ? pattern[p] : '\0';
    if (wanted == '*') {
      star = p++;
      taken = n;
    } else if (p < pattern.size() && (wanted == '?' || folded(wanted) == folded(name[n]))) {
      ++p;
      ++n;
      while (wanted == '?' && n < name.size() && is_continuation_byte(name[n])) ++n;
    } else if (star != absent) {
      p = star + 1;
      n = ++taken;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', p) == absent;
}

LevelParts::Choice LevelParts::choose(std::string_view name, Choice parent) {
  return {any_matches(include_, name) || parent.is_included,
          any_matches(exclude_, name) || parent.is_excluded};
}

void LevelParts::note(std::string_view name, bool is_kept) {
  if (name.empty()) return;
  const auto [entry, is_new] = indices_.emplace(name, parts_.size());
  if (is_new) parts_.push_back({entry->first, false});
  if (is_kept) parts_[entry->second].kept = true;
}

void LevelParts::advise(const Location& level, Diagnostics& diagnostics) const {
  for (const NamePatterns* patterns : {&include_, &exclude_}) {
    for (const NamePattern& pattern : patterns->value_or(std::vector<NamePattern>{})) {
      if (pattern.has_matched) continue;
      const std::string hint = did_you_mean(pattern.text, names_of(parts_));
      diagnostics.warning(pattern.at,
                          fmt::format("{} matches no name in the level{}", in_quotes(pattern.text),
                                      hint.empty() ? "; 'infinity validate' lists them" : hint));
    }
  }
  std::set<std::string> skipped;
  std::set<std::string> godot;
  std::set<std::string> unreal;
  for (const auto& [name, kept] : parts_) {
    if (!kept) continue;
    add_godot_pattern(name, {"noimp"}, skipped);
    add_godot_pattern(name, {"col", "colonly", "convcol", "convcolonly"}, godot);
    add_unreal_pattern(name, unreal);
  }
  if (!exclude_ && !skipped.empty()) {
    diagnostics.warning(level,
                        fmt::format("Godot does not import some of these nodes, but here they collide; leave "
                                    "them out with the level's 'exclude: {}'",
                                    pattern_list(skipped)));
  }
  for (const auto& [engine, patterns] : {std::pair{"Godot", godot}, {"Unreal", unreal}}) {
    if (include_ || patterns.empty()) continue;
    diagnostics.warning(
        level, fmt::format("some names mark collision meshes for {}, but here every mesh collides; "
                           "keep only those with the level's 'include: {}', or all with 'include: []'",
                           engine, pattern_list(patterns)));
  }
}

}  // namespace infinity
