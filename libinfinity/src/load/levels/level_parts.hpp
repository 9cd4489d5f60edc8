#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/authoring.hpp"
#include "load/text/diagnostics.hpp"

namespace infinity {

/// `*` stands for any text and `?` for any one character. The case of ASCII letters does not matter.
bool matches_pattern(std::string_view name, std::string_view pattern);

struct NamePattern {
  std::string text;
  Location at;
  bool has_matched = false;
};

/// Absent if the key is not given.
using NamePatterns = std::optional<std::vector<NamePattern>>;

/// Applies a level's `include` and `exclude` to the names that a reader meets, and lists those names.
class LevelParts {
 public:
  /// What the patterns say of a name and of those that it lies under.
  struct Choice {
    bool is_included = false;
    bool is_excluded = false;
  };

  LevelParts() = default;
  LevelParts(NamePatterns include, NamePatterns exclude)
      : include_(std::move(include)), exclude_(std::move(exclude)) {}

  Choice choose(std::string_view name, Choice parent);
  bool keeps(Choice choice) const {
    return !choice.is_excluded && (choice.is_included || !include_ || include_->empty());
  }

  /// For a name that has faces under it.
  void note(std::string_view name, bool is_kept);

  const std::vector<LevelSummary::Part>& parts() const { return parts_; }

  /// Warns of a pattern that matched nothing, and suggests patterns for names that an engine treats
  /// specially.
  void advise(const Location& level, Diagnostics& diagnostics) const;

 private:
  NamePatterns include_;
  NamePatterns exclude_;
  std::vector<LevelSummary::Part> parts_;
  std::map<std::string, std::size_t, std::less<>> indices_;
};

}  // namespace infinity
