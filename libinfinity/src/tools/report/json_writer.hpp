#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/vector.hpp"
#include "tools/results/numbers.hpp"

namespace infinity {

/// The `format` field of every JSON result.
inline constexpr int json_format = 1;

/// Appends one line of JSON to a string, putting in the commas. Text comes out as valid UTF-8 that is safe to
/// show on a terminal, and numbers read back exactly.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(out) {}

  JsonWriter& key(std::string_view name);

  void null() { raw("null"); }
  void value(std::string_view text);
  void value(double number);  ///< null unless finite
  void value(Vec3 vector);
  void value(const Rate& rate);
  void value(const std::vector<std::string>& texts) {
    array(texts, [&](std::string_view text) { value(text); });
  }

  template <std::integral Number>
  void value(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      raw(number ? "true" : "false");
    } else {
      raw("");
      append_number(out_, number);
    }
  }

  /// A name, or null for an empty one.
  void name_or_null(std::string_view name) { name.empty() ? null() : value(name); }

  template <class Value>
  void field(std::string_view name, const Value& content) {
    key(name).value(content);
  }

  /// `contents()` writes the fields.
  template <class Contents>
  void object(const Contents& contents) {
    open('{');
    contents();
    close('}');
  }

  /// `write(item)` writes one value.
  template <class Items, class Write>
  void array(const Items& items, const Write& write) {
    open('[');
    for (const auto& item : items) write(item);
    close(']');
  }

  /// An array with an object for each item; `write(item)` writes its fields.
  template <class Items, class Write>
  void objects(const Items& items, const Write& write) {
    array(items, [&](const auto& item) { object([&] { write(item); }); });
  }

 private:
  void raw(std::string_view text);
  void open(char bracket);
  void close(char bracket);

  std::string& out_;
  bool needs_comma_ = false;
};

/// One object and a newline. `contents(json)` writes its fields.
template <class Contents>
std::string json_line(const Contents& contents) {
  std::string line;
  JsonWriter json(line);
  json.object([&] { contents(json); });
  return line += '\n';
}

/// A command's whole result, which begins with its format version.
template <class Contents>
std::string json_result(const Contents& contents) {
  return json_line([&](JsonWriter& json) {
    json.field("format", json_format);
    contents(json);
  });
}

}  // namespace infinity
