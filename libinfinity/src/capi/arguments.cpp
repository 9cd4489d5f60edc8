#include "capi/arguments.hpp"

#include <algorithm>
#include <cmath>

#include "capi/context.hpp"
#include "engine/model/parameter.hpp"

namespace infinity::capi {

void refuse_argument(const char* name, std::string_view fault) {
  throw Refusal{INF_BAD_ARGUMENT, std::string("'").append(name).append("' ").append(fault)};
}

std::size_t size_of(const void* given, std::size_t alignment, const char* name) {
  constexpr std::size_t largest = 4096;  // beyond any release, so it was never set
  std::uint32_t size = 0;
  std::memcpy(&size, required(given, name), sizeof size);
  if (size == 0 || size > largest || size % alignment != 0)
    refuse_argument(name, "has the size " + std::to_string(size) + "; set its 'size' to its sizeof");
  return size;
}

void check_tail(const void* given, std::size_t known, std::size_t size, const char* name) {
  const auto* bytes = static_cast<const unsigned char*>(given);
  if (size > known && std::any_of(bytes + known, bytes + size, [](unsigned char byte) { return byte != 0; }))
    refuse_argument(name, "sets a field that only a later release of the library knows");
}

std::vector<std::string> read_texts(const char* const* texts, std::uint64_t count, const char* name) {
  std::vector<std::string> copies;
  for (std::uint64_t i = 0; i < count; ++i) {
    if (required(texts, name)[i] == nullptr) refuse_argument(name, "holds a NULL");
    copies.emplace_back(texts[i]);
  }
  return copies;
}

std::size_t below(std::uint64_t index, std::size_t count, const char* name) {
  if (index >= count)
    refuse_argument(name, "is " + std::to_string(index) + ", and the count is " + std::to_string(count));
  return index;
}

double read_number(double number, const char* name) {
  if (!(std::abs(number) <= largest_amount)) refuse_argument(name, "must be a number within 1e15 of 0");
  return number;
}

Vec2 read_vector(inf_vec2 vector, const char* name) {
  return {read_number(vector.x, name), read_number(vector.y, name)};
}

Vec3 read_vector(inf_vec3 vector, const char* name) {
  return {read_number(vector.x, name), read_number(vector.y, name), read_number(vector.z, name)};
}

inf_combatant to_c(const CombatantView& view) {
  return {.size = sizeof(inf_combatant),
          .alive = view.alive,
          .name = to_c(view.name),
          .team = to_c(view.team),
          .character = to_c(view.character),
          .state = to_c(view.state),
          .target = to_c(view.target),
          .position = to_c(view.position),
          .velocity = to_c(view.velocity),
          .yaw = view.yaw,
          .health = view.health,
          .max_health = view.max_health,
          .radius = view.radius,
          .half_height = view.half_height,
          .move_speed = view.move_speed,
          .turn_rate = view.turn_rate,
          .grounded = view.grounded,
          .kills = view.kills,
          .deaths = view.deaths,
          .action_count = static_cast<std::uint32_t>(view.action_count),
          .handle = to_c(view.handle),
          .damage_dealt = view.damage_dealt,
          .damage_taken = view.damage_taken,
          .overkill = view.overkill};
}

}  // namespace infinity::capi
