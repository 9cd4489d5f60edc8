#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/report/html/page.hpp"

namespace infinity {

/// The first row is the heading. The first `text_columns` are aligned left, and the others right.
inline void add_figure_table(Page& page, std::string_view title, std::string_view note,
                             std::size_t text_columns, const std::vector<std::vector<std::string>>& rows) {
  page.add_section("figures", title, note, [&](JsonWriter& json) {
    json.field("textColumns", text_columns);
    json.key("rows").array(rows, [&](const std::vector<std::string>& row) {
      json.array(row, [&](const std::string& cell) { json.value(cell); });
    });
  });
}

/// Text such as YAML, with its lines and indents kept.
inline void add_listing(Page& page, std::string_view title, std::string_view note, std::string_view text) {
  page.add_section("listing", title, note, [&](JsonWriter& json) { json.field("text", text); });
}

}  // namespace infinity
