#include "load/text/suggestion.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "load/text/diagnostics.hpp"
#include "load/text/limits.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// Insertions, deletions, changes and swaps of neighbours (the optimal string alignment distance).
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    before.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
  }
  return row.back();
}

/// `speed` in `move_speed`, or `health` in `max_health`.
bool is_part_of(std::string_view part, std::string_view whole) {
  constexpr std::size_t shortest = 4;
  return part.size() >= shortest && (whole.starts_with(part) || whole.ends_with(part));
}

}  // namespace

std::string did_you_mean(std::string_view word, const Names& known) {
  constexpr std::size_t most_compared = 20'000;  // every name of the largest roster, and still quick
  if (word.size() > max_name_bytes) return {};
  const std::string lower = lower_case(word);
  const std::size_t most_edits = std::clamp<std::size_t>((word.size() + 1) / 3, 1, 4);
  std::string_view nearest;
  std::size_t least = most_edits + 2;
  for (std::size_t i = 0; i < std::min(known.size(), most_compared); ++i) {
    if (known[i] == word || known[i].size() > max_name_bytes) continue;
    const std::string name = lower_case(known[i]);
    const bool alike = name.size() <= word.size() + most_edits && word.size() <= name.size() + most_edits;
    std::size_t cost = alike ? edit_distance(lower, name) : most_edits + 1;
    if (cost > most_edits || cost >= std::max(name.size(), word.size())) {
      cost = most_edits + (is_part_of(lower, name) || is_part_of(name, lower) ? 1 : 2);
    }
    if (cost < least) {
      least = cost;
      nearest = known[i];
    }
  }
  return nearest.empty() ? std::string{} : fmt::format("; did you mean {}?", in_quotes(nearest));
}

std::string unknown_name(std::string_view what, std::string_view word, const Names& known) {
  constexpr std::size_t most_listed = 16;
  std::string hint = did_you_mean(word, known);
  if (hint.empty() && known.size() <= most_listed) {
    for (const std::string_view name : known) {
      hint += hint.empty() ? known.size() > 1 ? "; expected one of " : "; expected " : ", ";
      hint += name;
    }
  }
  return fmt::format("unknown {} {}{}", what, in_quotes(word), hint);
}

}  // namespace infinity
