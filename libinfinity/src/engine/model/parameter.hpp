#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <string_view>
#include <type_traits>

#include "infinity/unit.hpp"

namespace infinity {

/// A word that may stand in place of a number, such as `phase: random`.
struct Word {
  std::string_view word;
  double value = 0;
};

/// Words that stand for 0, 1, 2 and so on, as the enumerators of an enum do.
template <std::size_t Count>
constexpr std::array<Word, Count> words_of(const std::array<std::string_view, Count>& names) {
  std::array<Word, Count> words{};
  for (std::size_t i = 0; i < Count; ++i) words[i] = {names[i], static_cast<double>(i)};
  return words;
}

template <std::size_t Count>
constexpr std::array<Word, Count> words_of(const std::string_view (&names)[Count]) {  // NOLINT(*-c-arrays)
  return words_of(std::to_array(names));
}

/// The `fallback` of a key that has no default, or one that is worked out.
inline constexpr double no_default = std::numeric_limits<double>::quiet_NaN();

/// Describes a key whose value is one number, word or flag, for the reader, the schema, the resolved text and
/// the manual.
struct Parameter {
  std::string_view name;
  Unit unit = Unit::Number;
  double fallback = 0;  ///< the default, which may lie outside the range to mean "not set"
  double low = 0;       ///< the inclusive range of what a file may say
  double high = 0;
  std::string_view doc;
  std::span<const Word> words;
  bool words_only = false;
  std::string_view fallback_stat;  ///< if set, the default is this stat
  bool is_flag = false;            ///< `true` or `false`, which are 1 and 0
  std::string_view fallback_doc;   ///< how the manual states a default that is worked out
  int release = 1;                 ///< the first that has it. A user's own name wins over one after 1.
};

/// A key that takes one of `words`, by default the first.
constexpr Parameter word_parameter(std::string_view name, std::span<const Word> words, std::string_view doc) {
  return {name, Unit::Count, words.front().value, 0, 0, doc, words, true};
}

constexpr Parameter flag_parameter(std::string_view name, bool fallback, std::string_view doc) {
  return {.name = name, .fallback = fallback ? 1.0 : 0.0, .high = 1, .doc = doc, .is_flag = true};
}

/// A parameter and where its value is kept. For a member that is no double, make it with `field`.
template <class Owner>
struct Field {
  double Owner::*member;
  Parameter parameter;
  void (*store)(Owner&, double) = nullptr;
  double (*derive)(const Owner&) = nullptr;

  constexpr void set(Owner& owner, double value) const {
    store != nullptr ? store(owner, value) : void(owner.*member = value);
  }

  /// The same field, marked as new in that release.
  constexpr Field since(int release) const {
    Field copy = *this;
    copy.parameter.release = release;
    return copy;
  }

  /// The same field, with a default that `formula` works out from the others and `doc` states.
  constexpr Field derived(std::string_view doc, double (*formula)(const Owner&)) const {
    Field copy = *this;
    copy.parameter.fallback = no_default;
    copy.parameter.fallback_doc = doc;
    copy.derive = formula;
    return copy;
  }
};

template <class Owner, class Value>
Owner owner_of_member(Value Owner::*);

/// The field for a member that is a double, an integer, a bool or an enum.
template <auto Member>
constexpr auto field(const Parameter& parameter) {
  using Owner = decltype(owner_of_member(Member));
  using Value = std::remove_reference_t<decltype(std::declval<Owner&>().*Member)>;
  if constexpr (std::is_same_v<Value, double>) {
    return Field<Owner>{Member, parameter};
  } else {
    return Field<Owner>{nullptr, parameter, [](Owner& owner, double value) {
                          owner.*Member = static_cast<Value>(static_cast<long long>(value));
                        }};
  }
}

/// Works out, in order, the derived fields that are still at `no_default`.
template <class Owner>
void derive_defaults(std::span<const Field<Owner>> fields, Owner& owner) {
  for (const Field<Owner>& each : fields) {
    if (each.derive != nullptr && std::isnan(owner.*each.member)) owner.*each.member = each.derive(owner);
  }
}

// The widest ranges. They keep every product of parameters finite and every duration countable.
inline constexpr double longest_duration = 1e7;
inline constexpr double longest_length = 1e6;
inline constexpr double highest_speed = 1e7;
inline constexpr double largest_amount = 1e15;

/// The shortest period of anything that repeats, in seconds: one tick at the highest rate.
inline constexpr double shortest_period = 0.001;

}  // namespace infinity
