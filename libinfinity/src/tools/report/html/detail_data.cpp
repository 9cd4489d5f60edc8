#include "tools/report/html/detail_data.hpp"

#include <map>

#include "tools/report/html/packer.hpp"

namespace infinity {
namespace {

struct DetailChange {
  std::int64_t tick = 0;
  std::vector<std::int64_t> values;
};

using DetailTracks = std::map<DetailKey, std::vector<DetailChange>>;

/// The others change only with an event, and events have a budget of their own.
bool changes_often(DetailKind kind) {
  using enum DetailKind;
  return kind == Limits || kind == Pool || kind == Scores || kind == Tokens || kind == Belief ||
         kind == Noise || kind == Route || kind == Zone || kind == Goal;
}

DetailTracks detail_tracks(const Recording& recording, const Excerpt& excerpt) {
  DetailTracks tracks;
  for_each_detail(recording, excerpt, [&](std::int64_t tick, DetailEntry& detail) {
    if (detail.key.kind == DetailKind::BurstShot) return;  // it is among the streaks
    std::vector<DetailChange>& track = tracks[detail.key];
    if (detail.key.kind == DetailKind::Scores && !track.empty() && track.back().values == detail.values)
      return;
    track.push_back({tick, std::move(detail.values)});
  });
  return tracks;
}

/// Keeps the last change in each span of `stride` ticks, and returns how many numbers are left.
std::size_t thin_details(DetailTracks& tracks, std::int64_t stride) {
  std::size_t numbers = 0;
  for (auto& [key, track] : tracks) {
    if (!changes_often(key.kind)) continue;
    const auto together = [&](const DetailChange& a, const DetailChange& b) {
      return a.tick / stride == b.tick / stride;
    };
    track.erase(track.begin(), std::unique(track.rbegin(), track.rend(), together).base());
    for (const DetailChange& change : track) numbers += 2 + change.values.size();
  }
  return numbers;
}

/// Each value is stored as its difference from the one in its place in the change before.
std::string packed_details(const DetailTracks& tracks) {
  Packer packer;
  packer.put(std::ssize(tracks));
  for (const auto& [key, track] : tracks) {
    packer.put(key.who);
    packer.put(static_cast<std::int64_t>(key.kind));
    packer.put(key.index);
    packer.put(std::ssize(track));
    const DetailChange nothing;
    const DetailChange* last = &nothing;
    for (const DetailChange& change : track) {
      packer.put(change.tick - last->tick);
      packer.put(std::ssize(change.values) - std::ssize(last->values));
      for (std::size_t i = 0; i < change.values.size(); ++i)
        packer.put(change.values[i] - (i < last->values.size() ? last->values[i] : 0));
      last = &change;
    }
  }
  return packer.text();
}

/// Any struct that has a `for_each_field`, under the names of its fields.
template <class T>
void write_described(JsonWriter& json, const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    json.value(value);
  } else if constexpr (requires { value.begin(); }) {
    json.array(value, [&](const auto& element) { write_described(json, element); });
  } else {
    json.object([&] {
      for_each_field(
          value, [&](std::string_view name, const auto& field) { write_described(json.key(name), field); });
    });
  }
}

}  // namespace

void write_details(JsonWriter& json, const Recording& recording, const Excerpt& excerpt,
                   std::size_t most_numbers) {
  if (!recording.details) return;
  DetailTracks tracks = detail_tracks(recording, excerpt);
  std::int64_t stride = 1;
  while (thin_details(tracks, stride) > most_numbers && stride < std::ssize(excerpt.frames)) stride *= 2;
  json.key("details").object([&] {
    write_described(json.key("types"), recording.details->characters);
    json.field("effects", recording.details->effects);
    write_described(json.key("goals"), recording.details->goals);
    json.field("teams", recording.teams);
    json.key("kinds").array(detail_names, [&](std::string_view name) { json.value(name); });
    json.field("stride", stride);
    json.field("tracks", packed_details(tracks));
  });
}

}  // namespace infinity
