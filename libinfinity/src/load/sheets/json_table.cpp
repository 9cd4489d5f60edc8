#include "load/sheets/json_table.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "load/text/json_error.hpp"
#include "load/text/limits.hpp"
#include "load/text/quantity.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// Unreal writes the float 1.05 as 1.0499999523162842 in JSON, and as 1.050000 in CSV.
std::string as_typed(double value) {
  const bool is_float = std::abs(value) < 1 << std::numeric_limits<float>::digits &&
                        static_cast<double>(static_cast<float>(value)) == value;
  return is_float ? fmt::format("{}", static_cast<float>(value)) : format_number(value);
}

/// Takes the parser's events, since its tree keeps no places.
class JsonRows final : public nlohmann::json::json_sax_t {
 public:
  JsonRows(const std::string& text, const Source* source, Diagnostics& diagnostics)
      : text_(text), stream_(text), cursor_(text, {source}), diagnostics_(diagnostics) {
    sheet_.header.push_back({"Name", {source}});
    sheet_.is_json = true;
  }

  Sheet read() {
    nlohmann::json::sax_parse(stream_, this);
    if (!has_names_ && sheet_.header.size() > 1) remove_first_column();
    return std::move(sheet_);
  }

  bool null() override { return add(""); }
  bool boolean(bool value) override { return add(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return add(std::to_string(value), CellKind::Number);
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add(std::to_string(value), CellKind::Number);
  }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return add(as_typed(value), CellKind::Number);
  }
  bool string(string_t& text) override { return add(without_blanks(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }

  bool start_array(std::size_t /*size*/) override {
    if (std::exchange(has_begun_, true)) {
      add("[...]");
      ++lists_;
    } else {
      token();
    }
    return true;
  }

  bool end_array() override {
    token();
    if (lists_ > 0) --lists_;
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    if (lists_ > 0 || !has_begun_) return add("");
    if (objects_.empty()) {
      const Location at = token();
      if (sheet_.rows.size() == max_table_rows)
        diagnostics_.stop(at, "over the limit of 10,000 rows in a table");
      sheet_.rows.push_back({{.at = at}});
    } else {
      add("{...}");
    }
    if (objects_.size() == max_nesting)
      diagnostics_.stop(token(), fmt::format("over the nesting limit of {}", max_nesting));
    objects_.push_back(column_);
    return true;
  }

  bool end_object() override {
    token();
    if (lists_ == 0) objects_.pop_back();
    return true;
  }

  bool key(string_t& name) override {
    const Location at = token();
    if (lists_ > 0) return true;
    const bool is_member = objects_.size() > 1;
    const std::string heading =
        (is_member ? sheet_.header[objects_.back()].text + '.' : "") + without_blanks(name);
    diagnostics_.count_expansion(heading.size() / 64, at);
    const auto [column, is_new] = columns_.try_emplace(heading, Column{sheet_.header.size()});
    if (is_new && !has_names_ && (squeezed(heading) == "name" || heading == "---")) {
      has_names_ = true;
      column->second.index = 0;
      sheet_.header[0] = {heading, at};
    } else if (is_new) {
      if (is_member) sheet_.structs[sheet_.header.size()] = objects_[1];
      sheet_.header.push_back({heading, at});
    }
    if (sheet_.header.size() > max_sheet_width)
      diagnostics_.stop(at, fmt::format("over the limit of {} cells in a row", max_sheet_width));
    if (std::exchange(column->second.last_row, sheet_.rows.size()) == sheet_.rows.size())
      diagnostics_.stop(at, fmt::format("this row has {} twice", in_quotes(heading)));
    column_ = column->second.index;
    return true;
  }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string cause{json_cause(error.what())};
    if (cause == "invalid literal") cause = "it has no comments, no NaN and no words without quotes";
    diagnostics_.stop(cursor_.locate(std::max<std::size_t>(byte, 1) - 1),
                      fmt::format("this table is not valid JSON: {}", cause));
  }

 private:
  struct Column {
    std::size_t index = 0;
    std::size_t last_row = 0;  ///< that had it, from 1
  };

  /// Where the token that has just been read began.
  Location token() {
    const std::size_t start = text_.find_first_not_of(" \t\n,:", read_);
    read_ = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    return cursor_.locate(start);
  }

  bool add(std::string text, CellKind kind = CellKind::Text) {
    const Location at = token();
    if (lists_ > 0) return true;
    if (objects_.empty()) {
      diagnostics_.stop(
          at, R"(a JSON table is a list with an object for each row: [{"Name": "imp", "health": 80}])");
    }
    SheetRow& row = sheet_.rows.back();
    if (row.size() <= column_) {
      diagnostics_.count_expansion(column_ + 1 - row.size(), at);
      row.resize(column_ + 1, {.at = at});
    }
    row[column_] = {std::move(text), at, kind};
    return true;
  }

  void remove_first_column() {
    sheet_.header.erase(sheet_.header.begin());
    for (SheetRow& row : sheet_.rows) {
      if (row.size() > 1) row.erase(row.begin());
    }
    std::map<std::size_t, std::size_t> structs;
    for (const auto& [member, outer] : sheet_.structs) structs[member - 1] = outer - 1;
    sheet_.structs = std::move(structs);
  }

  std::string_view text_;
  std::istringstream stream_;
  std::size_t read_ = 0;  ///< bytes, at the last event
  TextCursor cursor_;
  Diagnostics& diagnostics_;
  Sheet sheet_;
  std::map<std::string, Column> columns_;
  std::vector<std::size_t> objects_;  ///< the open row, and then the columns of the open structs
  std::size_t lists_ = 0;             ///< open inside a row; what they hold is skipped
  std::size_t column_ = 0;            ///< of the last key
  bool has_begun_ = false;
  bool has_names_ = false;
};

}  // namespace

bool is_json_table(std::string_view text) {
  text = trimmed(text);
  return text.starts_with('[') && trimmed(text.substr(1)).starts_with('{');
}

Sheet read_json_table(const std::string& text, const Source* source, Diagnostics& diagnostics) {
  return JsonRows{text, source, diagnostics}.read();
}

}  // namespace infinity
