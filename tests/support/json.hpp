#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace infinity::test {

/// JSON as an independent parser reads it, without that parser's heavy header. Asking for what is not there,
/// or for the wrong type, throws.
class Json {
 public:
  explicit Json(const std::string& text);

  Json operator[](const std::string& key) const;
  Json operator[](std::size_t index) const;
  bool has(const std::string& key) const;
  std::vector<Json> items() const;

  bool is_null() const;
  bool flag() const;
  double number() const;
  std::string text() const;

  /// Without blanks, and with keys sorted.
  std::string dump() const;

 private:
  explicit Json(std::shared_ptr<const nlohmann::json> value) : value_(std::move(value)) {}

  std::shared_ptr<const nlohmann::json> value_;
};

}  // namespace infinity::test
