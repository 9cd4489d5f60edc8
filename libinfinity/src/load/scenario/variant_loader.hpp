#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "load/scenario/shared_load.hpp"

namespace infinity {

/// Loads a scenario once, and then its variants at the cost of what they change. A variant has only the
/// characters and brains that are mentioned by the rest of the scenario, by its overrides or by each other.
class VariantLoader {
 public:
  VariantLoader(std::string name, std::optional<std::string> text, LoadOptions options);

  /// Whether it was made from the same.
  bool is_of(const std::string& name, const std::optional<std::string>& text,
             const LoadOptions& options) const;

  const LoadResult& whole() const { return whole_; }

  /// Only if the whole scenario loaded.
  const LoadedParts& parts() const { return parts_; }

  /// The overrides apply after the scenario's own. Any thread may call it.
  LoadResult variant(const std::vector<std::string>& overrides, Detail detail);

 private:
  /// A character or a brain.
  struct Definition {
    std::string_view section;
    const Entry* entry = nullptr;
    std::optional<std::vector<std::size_t>> mentions;  ///< found when first needed
  };

  void index_definitions();
  std::vector<std::size_t> mentioned_in(std::string_view text) const;
  NodePtr part_for(const std::vector<std::string>& overrides);

  std::string name_;
  std::optional<std::string> text_;
  LoadOptions options_;
  LoadedParts parts_;
  LoadResult whole_;
  std::mutex mutex_;
  std::vector<Definition> definitions_;
  std::vector<std::size_t> always_mentioned_;
};

}  // namespace infinity
