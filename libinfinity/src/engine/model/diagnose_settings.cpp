#include "engine/model/diagnose_settings.hpp"

namespace infinity {
namespace {

constexpr Parameter duration(std::string_view name, double fallback, std::string_view doc) {
  return {name, Unit::Duration, fallback, shortest_period, longest_duration, doc};
}

constexpr Parameter count(std::string_view name, double fallback, std::string_view doc) {
  return {name, Unit::Count, fallback, 2, 1e9, doc};
}

constexpr Parameter share(std::string_view name, double fallback, std::string_view doc) {
  return {name, Unit::Share, fallback, 0, 1, doc};
}

constexpr auto threshold_table = std::to_array<Field<Thresholds>>({
    {&Thresholds::stall_time, duration("stall_time", 3, "how long a brain may wait in vain")},
    {&Thresholds::flap_period, duration("flap_period", 0.5, "a quicker return to a state is a flap")},
    {&Thresholds::flap_count, count("flap_count", 5, "this many flaps in a row are flapping")},
    {&Thresholds::stuck_time, duration("stuck_time", 5, "how long it may walk against the level")},
    {&Thresholds::stuck_distance,
     {"stuck_distance", Unit::Length, 50, 0, longest_length, "a walker that gets further is not stuck"}},
    {&Thresholds::stun_time, duration("stun_time", 2, "how long staggers may keep it from acting")},
    {&Thresholds::stun_hits, count("stun_hits", 3, "the least staggering hits in a stun-lock")},
    {&Thresholds::blind_attacks,
     share("blind_attacks", 0, "the share of strikes that may begin outside their arc")},
    {&Thresholds::dropped_taps, share("dropped_taps", 0.25, "the share of single taps that may be dropped")},
    {&Thresholds::dropped_repeats, share("dropped_repeats", 0.8, "the same for taps with `every`")},
    {&Thresholds::exposed_cover,
     share("exposed_cover", 0.5, "the share of cover spots that the target may see")},
    {&Thresholds::side_bias, share("side_bias", 0.1, "how far one side's win rate may exceed the other's")},
    field<&Thresholds::futile_attacks>(
        count("futile_attacks", 5,
              "this many misses with one cause and no hit between them are a futile run"))
        .since(2),
    field<&Thresholds::futile_share>(
        share("futile_share", 0.3, "the share of a weapon's attacks that may lie in such runs"))
        .since(2),
    field<&Thresholds::futile_hits>(
        share("futile_hits", 0.05, "misses by chance count only below this hit rate"))
        .since(2),
    field<&Thresholds::progress_time>(
        duration("progress_time", 10, "how long before the time limit somebody must be hurt"))
        .since(2),
    field<&Thresholds::progress_share>(
        share("progress_share", 0.01, "the share of matches that may end without progress"))
        .since(2),
    field<&Thresholds::deadlock_time>(duration("deadlock_time", 5, "how long bodies may block each other"))
        .since(2),
    field<&Thresholds::ignored_hits>(count("ignored_hits", 3, "the least hits from an ignored attacker"))
        .since(2),
    field<&Thresholds::ignored_time>(duration("ignored_time", 3, "how long such hits may go unanswered"))
        .since(2),
    field<&Thresholds::choice_time>(
        duration("choice_time", 1, "a choice that is undone within this is a flap"))
        .since(2),
    field<&Thresholds::token_time>(
        duration("token_time", 10, "how long it may wait for a token that does not change hands"))
        .since(2),
});

}  // namespace

std::span<const Field<Thresholds>> threshold_fields() {
  return threshold_table;
}

}  // namespace infinity
