#pragma once

// Checks and converts what crosses the C interface. A failed check throws a Refusal.

#include <cstring>
#include <string>
#include <vector>

#include "infinity/infinity.h"
#include "infinity/views.hpp"

namespace infinity::capi {

[[noreturn]] void refuse_argument(const char* name, std::string_view fault);

template <class T>
T* required(T* pointer, const char* name) {
  if (pointer == nullptr) refuse_argument(name, "is NULL");
  return pointer;
}

/// The `size` at the start of a host's struct, which must be one that some release of the struct could have.
std::size_t size_of(const void* given, std::size_t alignment, const char* name);

/// Refuses a struct from a later release that sets a field unknown to this one.
void check_tail(const void* given, std::size_t known, std::size_t size, const char* name);

/// A host's struct of any release. The fields that it lacks are zero.
template <class Struct>
Struct read_struct(const void* given, const char* name) {
  const std::size_t size = size_of(given, alignof(Struct), name);
  check_tail(given, sizeof(Struct), size, name);
  Struct known{};
  std::memcpy(&known, given, std::min(size, sizeof known));
  return known;
}

/// Fills the fields that the host's release of the struct has.
template <class Struct>
void write_struct(Struct* given, Struct known, const char* name) {
  const std::size_t size = size_of(given, alignof(Struct), name);
  known.size = static_cast<std::uint32_t>(size);
  std::memcpy(given, &known, std::min(size, sizeof known));
}

std::vector<std::string> read_texts(const char* const* texts, std::uint64_t count, const char* name);

/// These refuse a number that is not finite, or is too large to work with.
double read_number(double number, const char* name);
Vec2 read_vector(inf_vec2 vector, const char* name);
Vec3 read_vector(inf_vec3 vector, const char* name);

inline Vec2 from_c(inf_vec2 v) {
  return {v.x, v.y};
}
inline Vec3 from_c(inf_vec3 v) {
  return {v.x, v.y, v.z};
}
inline inf_vec2 to_c(Vec2 v) {
  return {v.x, v.y};
}
inline inf_vec3 to_c(Vec3 v) {
  return {v.x, v.y, v.z};
}

/// A view's name, which is followed by a zero byte.
inline const char* to_c(std::string_view name) {
  return name.empty() ? "" : name.data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
}

inline inf_handle to_c(Handle handle) {
  return static_cast<inf_handle>(handle);
}

inf_combatant to_c(const CombatantView& view);

inline inf_decision to_c(const Decision& view) {
  return {.has_yaw = view.yaw.has_value(),
          .yaw = view.yaw.value_or(0),
          .move = to_c(view.move),
          .aim = to_c(view.aim),
          .displacement = to_c(view.displacement),
          .who = to_c(view.who)};
}

/// Refuses an index that is not below `count`.
std::size_t below(std::uint64_t index, std::size_t count, const char* name);

}  // namespace infinity::capi
