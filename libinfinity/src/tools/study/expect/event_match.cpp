#include "tools/study/expect/event_match.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/vector.hpp"
#include "engine/model/event_fields.hpp"

namespace infinity {
namespace {

/// Lets `amount: 0.3` match three times 0.1, and is far below any difference that a designer means.
bool is_same(double a, double b) {
  return std::abs(a - b) <= 1e-9 * std::max({1.0, std::abs(a), std::abs(b)});
}

bool is_same(const FieldMatch& match, const std::string& text) {
  return std::get<std::string>(match.value) == text;
}

bool is_same(const FieldMatch& match, const std::vector<std::string>& names) {
  return std::get<std::vector<std::string>>(match.value) == names;
}

bool is_same(const FieldMatch& match, bool flag) {
  return std::get<bool>(match.value) == flag;
}

bool is_same(const FieldMatch& match, double number) {
  return is_same(std::get<double>(match.value), number);
}

bool is_same(const FieldMatch& match, int count) {
  return std::get<double>(match.value) == count;
}

bool is_same(const FieldMatch& match, Vec3 point) {
  const Vec3 wanted = std::get<Vec3>(match.value);
  return is_same(wanted.x, point.x) && is_same(wanted.y, point.y) && is_same(wanted.z, point.z);
}

const EventField* field_of(const Event& event, std::string_view name) {
  for (const EventField& field : descriptor_of(event.kind).fields) {
    if (field.name == name) return &field;
  }
  return nullptr;
}

bool matches(const FieldMatch& match, const Event& event) {
  if (const EventField* field = field_of(event, match.field))
    return std::visit([&](auto member) { return is_same(match, event.*member); }, field->member);
  if (match.field == "tick") return std::get<double>(match.value) == static_cast<double>(event.tick);
  return match.field == "time" && is_same(match, event.time);
}

struct ValueText {
  std::string operator()(const std::string& text) const { return text.empty() ? "null" : text; }
  std::string operator()(Vec3 at) const { return fmt::format("[{}, {}, {}]", at.x, at.y, at.z); }
  std::string operator()(const std::vector<std::string>& names) const {
    return fmt::format("[{}]", fmt::join(names, ", "));
  }
  std::string operator()(auto value) const { return fmt::format("{}", value); }
};

}  // namespace

bool is_in_state(const Event& event, std::string_view state) {
  return std::ranges::find(event.path, state) != event.path.end();
}

bool matches(const EventFilter& filter, const Event& event) {
  return filter.kind.value_or(event.kind) == event.kind &&
         (filter.state.empty() || is_in_state(event, filter.state)) &&
         std::all_of(filter.fields.begin(), filter.fields.end(),
                     [&](const FieldMatch& match) { return matches(match, event); });
}

std::string_view text_in(const Event& event, std::string_view field) {
  const EventField* found = field_of(event, field);
  const auto* member = found == nullptr ? nullptr : std::get_if<std::string Event::*>(&found->member);
  return member == nullptr ? std::string_view() : event.**member;
}

std::string filter_text(const EventFilter& filter) {
  std::string text = filter.kind ? fmt::format("event: {}", descriptor_of(*filter.kind).name) : "";
  for (const FieldMatch& match : filter.fields)
    text +=
        fmt::format("{}{}: {}", text.empty() ? "" : ", ", match.field, std::visit(ValueText{}, match.value));
  if (!filter.state.empty()) text += fmt::format("{}state: {}", text.empty() ? "" : ", ", filter.state);
  return fmt::format("{{{}}}", text);
}

}  // namespace infinity
