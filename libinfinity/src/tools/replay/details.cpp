#include "tools/replay/details.hpp"

#include <algorithm>

#include "tools/replay/value_check.hpp"

namespace infinity {
namespace {

std::int64_t detail_number(ByteReader& reader, std::int64_t most) {
  const std::int64_t value = reader.signed_count();
  require_field(value >= -most && value <= most, "details");
  return value;
}

void check_details_of(const Recording::Character& character, const CharacterDetails& details) {
  for (const ActionDetails& action : details.actions)
    require_field(is_index(action.action, character.actions) && action.radius >= 0, "action");
  require_field(details.states.empty() || details.states.size() == character.states.size(), "states");
  std::vector<std::size_t> depths;
  for (const StateDetails& state : details.states) {
    require_field(is_index_or_none(state.parent, depths), "parent");
    require_field(is_index_or_none(state.token, details.tokens), "token");
    depths.push_back(state.parent == none ? 1 : depths[state.parent] + 1);
  }
}

void check_detail_key(const DetailKey& key, const Recording& recording) {
  require_field(is_index_or_none(key.who, recording.combatants) && key.index >= 0, "details");
  if (key.kind != DetailKind::BurstShot) return;
  require_field(
      key.who != none &&
          is_index(key.index, recording.characters[recording.combatants[key.who].character].actions),
      "details");
}

}  // namespace

void put_detail(std::string& frame, const DetailKey& key, const std::vector<std::int64_t>& values) {
  put_signed(frame, key.who);
  put_count(frame, static_cast<std::uint64_t>(key.kind));
  put_signed(frame, key.index);
  put_count(frame, values.size());
  for (const std::int64_t value : values) put_signed(frame, value);
}

std::vector<DetailEntry> details_in(std::string_view frame) {
  constexpr std::int64_t largest_index = std::numeric_limits<std::int32_t>::max();
  std::vector<DetailEntry> details;
  for (ByteReader reader(frame); !reader.at_end();) {
    DetailEntry detail;
    detail.key.who = static_cast<std::int32_t>(detail_number(reader, largest_index));
    const std::uint64_t kind = reader.count();
    detail.key.kind = static_cast<DetailKind>(kind);
    detail.key.index = static_cast<std::int32_t>(detail_number(reader, largest_index));
    detail.values.resize(reader.length());
    for (std::int64_t& value : detail.values) value = detail_number(reader, largest_detail);
    if (kind < detail_names.size()) details.push_back(std::move(detail));
  }
  return details;
}

Chunk details_chunk(const StoredDetails& details) {
  return {"DETL", encode(details)};
}

std::shared_ptr<const StoredDetails> read_details(const std::vector<Chunk>& chunks) {
  if (std::none_of(chunks.begin(), chunks.end(), [](const Chunk& chunk) { return chunk.name == "DETL"; }))
    return nullptr;
  auto details = std::make_shared<StoredDetails>();
  decode(chunk_named(chunks, "DETL"), "details", *details);
  ValueCheck{}("details", *details);
  return details;
}

void check_details(const StoredDetails& details, const Recording& recording) {
  require_field(details.characters.size() == recording.characters.size(), "characters");
  for (std::size_t i = 0; i < recording.characters.size(); ++i)
    check_details_of(recording.characters[i], details.characters[i]);
  require_field(details.frames.size() == recording.frames.size(), "frames");
  for (const std::string& frame : details.frames) {
    for (const DetailEntry& detail : details_in(frame)) check_detail_key(detail.key, recording);
  }
}

}  // namespace infinity
