#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace infinity::cli {

/// What was typed, by the names of the options. A value that does not suit its reader is thrown as a Refusal.
class Arguments {
 public:
  void add(std::string_view option, const std::string& value) {
    values_[std::string(option)].push_back(value);
  }

  bool has(std::string_view option) const { return values_.contains(option); }

  std::vector<std::string> all(std::string_view option) const;
  std::optional<std::string> text(std::string_view option) const;
  std::optional<std::uint64_t> whole(std::string_view option, std::uint64_t low, std::uint64_t high) const;

  /// Written `0.05` or `5%`; from 0 to `high`.
  std::optional<double> share(std::string_view option, double high = 1) const;

  /// Written `2`, `2s`, `500ms` or `1min`; from 0 to a day.
  std::optional<double> seconds(std::string_view option) const;

  /// Throws the Refusal for a value that is not `wanted`.
  [[noreturn]] void refuse(std::string_view option, std::string_view wanted) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace infinity::cli
