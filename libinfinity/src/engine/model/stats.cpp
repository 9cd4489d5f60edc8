#include "engine/model/stats.hpp"

#include "engine/core/trigonometry.hpp"
#include "engine/model/sense_spec.hpp"

namespace infinity {
namespace {

using enum Unit;

constexpr std::array unlimited_word{Word{"unlimited", unlimited}};

constexpr auto targeting_words = words_of({"nearest", "weakest", "attacker", "weakest_ally"});

/// Of a capsule, over pi.
constexpr double relative_volume(double radius, double half_height) {
  return radius * radius * (2 * half_height - 2 * radius / 3);
}

double default_mass(const Stats& stats) {
  return 100 * (relative_volume(stats.radius, stats.half_height) / relative_volume(34, 88));
}

constexpr auto stat_table = std::to_array<Field<Stats>>({
    {&Stats::health,
     {"health", Number, 100, 1e-6, largest_amount, "at the start of a life, and the maximum"}},
    {&Stats::radius, {"radius", Length, 34, 1, 5000, "of the capsule; at most `half_height`"}},
    {&Stats::half_height, {"half_height", Length, 88, 1, 10000, "half of the capsule's height"}},
    {&Stats::move_speed, {"move_speed", Speed, 600, 0, highest_speed, "top walking speed"}},
    {&Stats::acceleration, {"acceleration", Acceleration, 2048, 0, 1e10, "at full input"}},
    {&Stats::braking, {"braking", Acceleration, 2048, 0, 1e10, "deceleration without input"}},
    {&Stats::friction, {"friction", Number, 8, 0, 1e4, "grip on the ground, per second"}},
    {&Stats::jump_speed, {"jump_speed", Speed, 420, 0, highest_speed, "upward speed of a jump"}},
    {&Stats::air_control, {"air_control", Share, 0.05, 0, 1, "share of move input that works in the air"}},
    {&Stats::step_height, {"step_height", Length, 45, 0, 10000, "the highest step it walks up"}},
    {&Stats::max_slope, {"max_slope", Angle, 44.765, 0, 89, "the steepest slope it walks up"}},
    {&Stats::turn_rate, {"turn_rate", TurnRate, 360, 0, 1e9, "how fast it turns"}},
    {&Stats::sight_range,
     {"sight_range", Length, unlimited, 0, 1e9, "how far away it picks and keeps a target", unlimited_word}},
    {&Stats::sight_angle, {"sight_angle", Angle, 360, 0, 360, "the full cone in which it picks a target"}},
    {&Stats::retarget, {"retarget", Duration, 1, 0, longest_duration, "time between choices of target"}},
    {&Stats::eye_height,
     {"eye_height", Length, 0.85, 0.01, 20000, "above the feet; a value up to 1 is a share of the height"}},
    {&Stats::aim_error, {"aim_error", Angle, 0, 0, 180, "standard deviation of a shot's direction"}},
    {&Stats::lead, {"lead", Share, 0, 0, 1, "share of the target's motion that it aims ahead by"}},
    {&Stats::attack_range,
     {"attack_range", Length, 200, 0, longest_length, "where the built-in brains start to attack"}},
    {&Stats::attack_delay,
     {"attack_delay", Duration, 1, 0, longest_duration, "the built-in brains' pause between attacks"}},
    {&Stats::idle_delay,
     {"idle_delay", Duration, 0.5, 0, longest_duration, "the built-in brains' pause before they engage"}},
    {&Stats::knockback, {"knockback", Length, 300, 0, longest_length, "how far a stagger slides it"}},
    {&Stats::damage_delay, {"damage_delay", Duration, 1.5, 0, longest_duration, "how long a stagger lasts"}},
    {&Stats::rotate_threshold,
     {"rotate_threshold", Angle, 10, 0, 180, "the angle within which a target counts as faced"}},
    {&Stats::stagger_immunity,
     {"stagger_immunity", Duration, 3, 0, longest_duration, "time from one stagger's end to the next"}},
    field<&Stats::targeting>(word_parameter(
        "targeting", targeting_words, "whom it picks as its target: a rule, or [a map](brains.md#targets)")),
    field<&Stats::mass>(
        {"mass", Number, 0, 1e-6, 1e12, "in kg; of two bodies in contact, the lighter yields more"})
        .derived("by volume; 100 for the default capsule", default_mass)
        .since(2),
    field<&Stats::max_drop>(
        {"max_drop", Length, 400, 0, longest_length, "the highest drop that its routes take"})
        .since(2),
    field<&Stats::reaction_time>({"reaction_time", Duration, 0, 0, longest_reaction,
                                  "how [late](perception.md#reaction-time) it sees what its target does"})
        .since(2),
});

}  // namespace

std::span<const Field<Stats>> stat_fields() {
  return stat_table;
}

Stats default_stats(std::span<const Field<Stats>> fields) {
  Stats stats;
  for (const Field<Stats>& each : fields) each.set(stats, each.parameter.fallback);
  return stats;
}

void finish_stats(Stats& stats, std::span<const Field<Stats>> fields) {
  if (stats.eye_height <= 1) stats.eye_height *= 2 * stats.half_height;
  derive_defaults(fields, stats);
  stats.walkable_normal_z = direction_of(stats.max_slope).x;
}

}  // namespace infinity
