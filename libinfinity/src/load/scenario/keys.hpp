#pragma once

// The terms in which format.hpp describes the scenario format.

#include <memory>
#include <vector>

#include "engine/model/action_spec.hpp"
#include "engine/model/task.hpp"
#include "load/yaml/node.hpp"

namespace infinity::keys {

struct Shape;

enum class Type : std::uint8_t {
  Number,  ///< or a word or a flag, as its Parameter says
  Value,   ///< the same, or an expression
  Point,   ///< a list of `least` to `most` numbers
  Name,
  Path,
  Seed,
  Guard,
  Tasks,   ///< one or a list
  Action,  ///< a map whose shape depends on its `kind`
  Map,
};

/// How many values of its type a key holds. The user chooses the names in `ByName` and `InOrder`, and their
/// order matters only in the latter.
enum class Many : std::uint8_t { One, List, OneOrList, ByName, InOrder };

/// Why a key does not suit the map that it is in; empty if it does.
using Objection = std::string_view (*)(const Node& map);

struct Key : Parameter {
  Type type = Type::Number;
  Many many = Many::One;
  const Shape* shape = nullptr;  ///< of a Map; with `ByName` values, the names that are known beforehand
  std::size_t least = 0;
  std::size_t most = 0;
  bool is_required = false;
  Names examples;                        ///< for an editor to offer
  std::shared_ptr<const Key> if_scalar;  ///< what a lone scalar means where a list or a map is usual
  Objection objection = nullptr;

  template <class Member, class Value>
  Key with(Member member, Value value) const {
    Key copy = *this;
    copy.*member = std::move(value);
    return copy;
  }
  Key as(Many count) const { return with(&Key::many, count); }
  Key required() const { return with(&Key::is_required, true); }
  Key since(int number) const { return with(&Key::release, number); }
  Key such_as(Names names) const { return with(&Key::examples, std::move(names)); }
  Key unless(Objection why) const { return with(&Key::objection, why); }
  Key or_else(const Key& key) const { return with(&Key::if_scalar, std::make_shared<const Key>(key)); }
  /// For a default that the key's reader works out.
  Key by_default(std::string_view text) const {
    return with(&Key::fallback, no_default).with(&Key::fallback_doc, text);
  }
};

using Keys = std::vector<Key>;

/// How the resolved text has a map. The fingerprint hashes that text, so neither this nor the order of a
/// shape's keys may change once it is released.
enum class Resolved : std::uint8_t { AsWritten, KeyOrder, WithDefaults };

/// The keys of one kind of map.
struct Shape {
  std::string_view name;  ///< for messages, with its article
  Keys keys;
  Resolved resolved = Resolved::AsWritten;
  bool has_short_form = false;  ///< a lone scalar stands for the first key

  const Key* find(std::string_view key) const;

  /// Whether the node is the short form. If the first key takes a list, that may be one.
  bool is_shortened(const Node& node) const {
    return has_short_form && (node.kind == NodeKind::Scalar ||
                              (node.kind == NodeKind::List &&
                               (keys.front().type == Type::Point || keys.front().many == Many::OneOrList)));
  }
};

inline Key number(const Parameter& parameter, Type type = Type::Number) {
  return {parameter, type};
}

inline Key key(Type type, std::string_view name, std::string_view doc) {
  return {{.name = name, .fallback = no_default, .doc = doc}, type};
}

inline Key map(std::string_view name, const Shape& shape, std::string_view doc) {
  return key(Type::Map, name, doc).with(&Key::shape, &shape);
}

inline Key point(const Parameter& each, std::size_t least, std::size_t most) {
  return number(each, Type::Point).with(&Key::least, least).with(&Key::most, most);
}

/// A point in the world. With `least` 2, its height may be left out.
inline Key place(std::string_view name, std::size_t least, std::string_view doc) {
  return point({name, Unit::Length, no_default, -world_extent, world_extent, doc}, least, 3);
}

/// An angle that may go round any number of times.
inline Key heading(std::string_view name, double fallback, std::string_view doc) {
  return number({name, Unit::Angle, fallback, -1e6, 1e6, doc});
}

template <class Fields>
Keys keys_for(const Fields& fields, Type type = Type::Number) {
  Keys keys;
  for (const auto& field : fields) keys.push_back(number(field.parameter, type));
  return keys;
}

inline Names words_in(const Parameter& parameter) {
  Names words;
  for (const Word& word : parameter.words) words.push_back(word.word);
  return words;
}

/// Of two keys with one name, the first stays.
Keys operator+(Keys first, const Keys& second);

}  // namespace infinity::keys
