#pragma once

#include "load/scenario/reader.hpp"

namespace infinity {

/// Reads a map as its shape describes it. A key that is absent or in error gives its default, or nothing.
class MapReader {
 public:
  /// Reports keys that are unknown, missing or out of place. `node` may be absent, and `key` is what holds
  /// it.
  MapReader(const Node* node, std::string_view key, const keys::Shape& shape, Reader& reader,
            std::string_view noun = "key");

  explicit operator bool() const { return is_map_; }
  const Node* operator[](std::string_view key) const;

  std::optional<double> given(std::string_view key) const {
    return reader_.number((*this)[key], described(key));
  }
  /// Also for a flag, which is 0 or 1, and a word, which is its value.
  double number(std::string_view key) const { return given(key).value_or(described(key).fallback); }
  std::optional<Spot> spot(std::string_view key) const {
    return reader_.spot((*this)[key], *shape_.find(key));
  }
  std::optional<Vec3> point(std::string_view key) const {
    return reader_.point((*this)[key], *shape_.find(key));
  }
  std::optional<std::string> name(std::string_view key) const { return reader_.name((*this)[key], key); }
  std::optional<std::filesystem::path> path(std::string_view key) const {
    return reader_.path((*this)[key], key);
  }
  std::vector<const Node*> list(std::string_view key) const;

  template <class Owner>
  void read(std::span<const Field<Owner>> fields, Owner& owner) const {
    for (const Field<Owner>& field : fields) field.set(owner, number(field.parameter.name));
    derive_defaults(fields, owner);
  }

  /// Throws std::logic_error if the shape lacks the key.
  const keys::Key& described(std::string_view key) const;

 private:
  const Node* node_;
  const keys::Shape& shape_;
  Reader& reader_;
  bool is_short_;
  bool is_map_;
};

}  // namespace infinity
