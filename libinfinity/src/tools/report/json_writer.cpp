#include "tools/report/json_writer.hpp"

#include <array>

#include <fmt/format.h>

#include "infinity/text.hpp"
#include "tools/report/unicode.hpp"

namespace infinity {

void JsonWriter::raw(std::string_view text) {
  if (needs_comma_) out_ += ", ";
  out_ += text;
  needs_comma_ = true;
}

void JsonWriter::open(char bracket) {
  raw({&bracket, 1});
  needs_comma_ = false;
}

void JsonWriter::close(char bracket) {
  out_ += bracket;
  needs_comma_ = true;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  out_ += ": ";
  needs_comma_ = false;
  return *this;
}

void JsonWriter::value(std::string_view text) {
  raw("\"");
  while (!text.empty()) {
    const CodePoint point = take_code_point(text);
    if (point.value == '"' || point.value == '\\') out_ += '\\';
    if (is_control(point.value)) {
      out_ += fmt::format("\\u{:04x}", std::uint32_t{point.value});
    } else {
      out_ += point.bytes;
    }
  }
  out_ += '"';
}

void JsonWriter::value(double number) {
  if (!std::isfinite(number)) return null();
  raw("");
  append_number(out_, number);
}

void JsonWriter::value(Vec3 vector) {
  array(std::array{vector.x, vector.y, vector.z}, [&](double number) { value(number); });
}

void JsonWriter::value(const Rate& rate) {
  object([&] {
    field("value", rate.value);
    field("low", rate.low);
    field("high", rate.high);
  });
}

std::string json_string(std::string_view text) {
  std::string out;
  JsonWriter(out).value(text);
  return out;
}

}  // namespace infinity
