#pragma once

// Any struct that has a `for_each_field`, as bytes that carry each field's name and shape. A reader skips the
// fields that it does not know and leaves alone those that are missing, so structs can grow between releases.

#include <bit>
#include <limits>
#include <optional>

#include "engine/state/fields.hpp"
#include "tools/replay/bytes.hpp"

namespace infinity {

/// The first byte of every value.
enum class Shape : std::uint8_t {
  Integer,  ///< also a flag or an enumerator
  Real,     ///< the 8 bytes of a double
  Text,
  List,    ///< its length, then the values; an optional is a list of none or one
  Record,  ///< a name and a value for each field, then an empty name
};

void skip_value(ByteReader& reader);

/// Throws BadBytes, which names the field, unless the condition holds.
void require_field(bool condition, std::string_view name);

template <class T>
constexpr bool is_optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <class T>
constexpr Shape shape_of() {
  if constexpr (std::is_same_v<T, double>) return Shape::Real;
  if constexpr (std::is_scalar_v<T>) return Shape::Integer;
  if constexpr (std::is_same_v<T, std::string>) return Shape::Text;
  return requires {
    typename T::value_type;
  }
  ? Shape::List : Shape::Record;
}

template <class T>
void put_value(std::string& out, const T& value);

template <class T>
void put_value(std::string& out, const T& value) {
  constexpr Shape shape = shape_of<T>();
  out += static_cast<char>(shape);
  if constexpr (shape == Shape::Real) {
    put_fixed(out, std::bit_cast<std::uint64_t>(value), sizeof value);
  } else if constexpr (shape == Shape::Integer) {
    put_signed(out, static_cast<std::int64_t>(value));
  } else if constexpr (shape == Shape::Text) {
    put_text(out, value);
  } else if constexpr (shape == Shape::Record) {
    for_each_field(value, [&](std::string_view name, const auto& field) {
      put_text(out, name);
      put_value(out, field);
    });
    put_text(out, "");
  } else if constexpr (is_optional<T>) {
    put_count(out, value ? 1 : 0);
    if (value) put_value(out, *value);
  } else {
    put_count(out, value.size());
    for (const auto& element : value) put_value(out, element);
  }
}

template <class T>
void get_value(ByteReader& reader, std::string_view name, T& value);

template <class T>
void get_list(ByteReader& reader, std::string_view name, T& list) {
  const std::size_t length = reader.length();
  if constexpr (is_optional<T>) {
    require_field(length <= 1, name);
    list.reset();
    if (length == 1) get_value(reader, name, list.emplace());
  } else if constexpr (requires { list.emplace_back(); }) {
    // It grows only as elements arrive, so a false length costs no memory.
    if (list.size() > length) list.resize(length);
    for (std::size_t i = 0; i < length; ++i)
      get_value(reader, name, i < list.size() ? list[i] : list.emplace_back());
  } else {
    require_field(length <= list.size(), name);
    for (std::size_t i = 0; i < length; ++i) get_value(reader, name, list[i]);
  }
}

template <class T>
void get_record(ByteReader& reader, T& record) {
  for (std::string_view stored = reader.text(); !stored.empty(); stored = reader.text()) {
    bool is_known = false;
    for_each_field(record, [&](std::string_view name, auto& field) {
      if (name != stored) return;
      is_known = true;
      get_value(reader, name, field);
    });
    if (!is_known) skip_value(reader);
  }
}

/// Whether an enumerator is one of its type's is for the caller to check.
template <class T>
void get_value(ByteReader& reader, std::string_view name, T& value) {
  constexpr Shape shape = shape_of<T>();
  require_field(reader.fixed(1) == static_cast<std::uint64_t>(shape), name);
  if constexpr (shape == Shape::Real) {
    value = std::bit_cast<double>(reader.fixed(sizeof value));
  } else if constexpr (shape == Shape::Integer) {
    const std::int64_t stored = reader.signed_count();
    value = static_cast<T>(stored);
    require_field(static_cast<std::int64_t>(value) == stored, name);
  } else if constexpr (shape == Shape::Text) {
    value = reader.text();
  } else if constexpr (shape == Shape::Record) {
    get_record(reader, value);
  } else {
    get_list(reader, name, value);
  }
}

template <class T>
std::string encode(const T& value) {
  std::string bytes;
  put_value(bytes, value);
  return bytes;
}

/// Reads over `value`, which `name` stands for in messages.
template <class T>
void decode(std::string_view bytes, std::string_view name, T& value) {
  ByteReader reader(bytes);
  get_value(reader, name, value);
  reader.expect_end();
}

}  // namespace infinity
