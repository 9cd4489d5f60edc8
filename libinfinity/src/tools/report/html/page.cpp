#include "tools/report/html/page.hpp"

#include <algorithm>

#include "infinity/version.hpp"
#include "tools/report/html/level_data.hpp"
#include "tools/report/html/page_source.hpp"

namespace infinity {

Page::Page(const PageHeading& heading) {
  add("heading", json_result([&](JsonWriter& json) {
        json.field("version", version());
        json.field("kind", heading.kind);
        json.field("title", heading.title);
        json.field("summary", heading.summary);
        json.field("command", heading.command);
        json.key("teams").array(heading.teams, [&](const std::string& team) { json.value(team); });
      }));
}

void Page::add_section(std::string_view type, std::string_view title, std::string_view note,
                       const Fields& fields) {
  add("section", json_line([&](JsonWriter& json) {
        json.field("type", type);
        json.field("title", title);
        json.field("note", note);
        fields(json);
      }));
}

std::size_t Page::add_level(std::span<const Box> boxes, std::span<const Triangle> triangles) {
  std::string level = json_line([&](JsonWriter& json) { write_level(json, boxes, triangles); });
  const auto number =
      static_cast<std::size_t>(std::find(levels_.begin(), levels_.end(), level) - levels_.begin());
  if (number == levels_.size()) {
    add("level", level);
    levels_.push_back(std::move(level));
  }
  return number;
}

std::size_t Page::add_fight(const Fields& fields) {
  add("fight", json_line(fields));
  return fights_++;
}

std::string Page::html() const {
  return page_around(data_);
}

void Page::add(std::string_view kind, std::string_view json) {
  data_.append(R"(<script type="application/json" data-kind=")").append(kind).append("\">\n");
  // Without a `<`, no name can end the element or open a comment in it.
  for (const char& c : json) data_ += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  data_ += "</script>\n";
}

}  // namespace infinity
