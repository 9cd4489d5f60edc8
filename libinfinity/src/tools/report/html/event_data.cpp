#include "tools/report/html/event_data.hpp"

#include <array>
#include <map>
#include <set>
#include <vector>

#include "engine/core/vector.hpp"
#include "engine/model/event_fields.hpp"
#include "tools/report/html/packer.hpp"

namespace infinity {
namespace {

/// What a field is multiplied by before it is rounded.
double scale_of(const EventField& field) {
  if (field.name == "direction") return 1000;
  return std::holds_alternative<double Event::*>(field.member) ? 10'000 : 1;
}

std::string_view type_of(const EventField& field) {
  constexpr std::array<std::string_view, std::variant_size_v<decltype(field.member)>> types{
      "text", "point", "number", "number", "flag", "text"};
  return types[field.member.index()];
}

struct FieldPacker {
  Packer values;
  std::vector<std::string_view> texts{""};
  std::map<std::string_view, std::int64_t> numbers{{"", 0}};
  std::set<std::string> joined;  ///< keeps the texts that no event has

  void put(const std::string& text, double /*scale*/) {
    const auto [entry, is_new] = numbers.emplace(text, texts.size());
    if (is_new) texts.push_back(text);
    values.put(entry->second);
  }
  /// The page shows a path as one text.
  void put(const std::vector<std::string>& names, double scale) {
    std::string text;
    for (const std::string& name : names) text += (text.empty() ? "" : " / ") + name;
    put(*joined.insert(std::move(text)).first, scale);
  }
  void put(Vec3 point, double scale) { values.put(to_whole(point * scale)); }
  void put(double number, double scale) { values.put(to_whole(number * scale)); }
};

}  // namespace

void write_events(JsonWriter& json, std::span<const Event> events) {
  FieldPacker packer;
  packer.values.put(std::ssize(events));
  std::int64_t tick = 0;
  for (const Event& event : events) {
    packer.values.put(event.tick - tick);
    tick = event.tick;
    packer.values.put(static_cast<std::int64_t>(event.kind));
    for (const EventField& field : descriptor_of(event.kind).fields)
      std::visit([&](auto member) { packer.put(event.*member, scale_of(field)); }, field.member);
  }
  json.key("kinds").objects(event_descriptors(), [&](const EventDescriptor& kind) {
    json.field("name", kind.name);
    json.key("fields").objects(kind.fields, [&](const EventField& field) {
      json.field("name", field.name);
      json.field("type", type_of(field));
      json.field("scale", scale_of(field));
    });
  });
  json.key("texts").array(packer.texts, [&](std::string_view text) { json.value(text); });
  json.field("values", packer.values.text());
}

}  // namespace infinity
