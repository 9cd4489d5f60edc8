#include "tools/replay/named_values.hpp"

namespace infinity {
namespace {

/// Far deeper than any struct, and shallow enough for any stack.
constexpr int deepest_nesting = 32;

void skip(ByteReader& reader, int depth) {
  require(depth < deepest_nesting, "values nest too deeply");
  switch (static_cast<Shape>(reader.fixed(1))) {
    case Shape::Integer: reader.count(); break;
    case Shape::Real: reader.take(sizeof(double)); break;
    case Shape::Text: reader.text(); break;
    case Shape::List:
      for (std::size_t left = reader.length(); left > 0; --left) skip(reader, depth + 1);
      break;
    case Shape::Record:
      while (!reader.text().empty()) skip(reader, depth + 1);
      break;
    default: require(false, "a value has no known shape");
  }
}

}  // namespace

void skip_value(ByteReader& reader) {
  skip(reader, 0);
}

void require_field(bool condition, std::string_view name) {
  if (!condition) require(false, "'" + std::string(name) + "' has an impossible value");
}

}  // namespace infinity
