// No library reads this format for us. tinyobjloader takes a malformed number for 0 and gives no line, and
// its coordinates are not correctly rounded, so their last bits, and with them the fight, depend on the
// machine.

#include "load/levels/obj.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "load/levels/polygon.hpp"
#include "load/text/limits.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_reported = 10;  ///< a bad export is wrong on every line

/// Blanks out comments and joins continued lines, keeping every offset.
std::string statements_of(std::string text) {
  for (std::size_t i = text.find_first_of("#\\"); i != absent; i = text.find_first_of("#\\", i + 1)) {
    if (text[i] == '#') {
      for (; i < text.size() && text[i] != '\n'; ++i) text[i] = ' ';
    } else if (text.compare(i, 2, "\\\n") == 0) {
      text[i] = text[i + 1] = ' ';
    }
  }
  return text;
}

std::string_view take_word(std::string_view& text) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
  const char* first = std::find_if_not(text.data(), text.data() + text.size(), is_blank);
  const char* last = std::find_if(first, text.data() + text.size(), is_blank);
  text.remove_prefix(static_cast<std::size_t>(last - text.data()));
  return {first, static_cast<std::size_t>(last - first)};
}

std::optional<double> parse_coordinate(std::string_view word) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  const std::optional<double> value = take_double(word);
  return value && word.empty() && std::abs(*value) <= farthest_coordinate ? value : std::nullopt;
}

/// The `v` of `v`, `v/t`, `v//n` or `v/t/n`, where each fits an int.
std::optional<int> parse_corner(std::string_view word) {
  std::array<int, 3> values{};
  for (std::size_t part = 0; part < values.size(); ++part) {
    const std::string_view index = word.substr(0, word.find('/'));
    const auto [last, failure] = std::from_chars(index.data(), index.data() + index.size(), values[part], 10);
    const bool may_be_empty = part == 1 && word.starts_with('/');
    if (!may_be_empty && (failure != std::errc{} || last != index.data() + index.size())) break;
    if (index.size() == word.size()) return values[0];
    word.remove_prefix(index.size() + 1);
  }
  return std::nullopt;
}

/// Calls `visit` with each line's first word and the rest.
void for_each_statement(std::string_view text, const auto& visit) {
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view keyword = take_word(line);
    visit(keyword, line);
  }
}

class ObjReader {
 public:
  ObjReader(std::string text, LevelParts& parts, const Source* source, Diagnostics& diagnostics)
      : text_(std::move(text)),
        statements_(statements_of(text_)),
        cursor_(text_, {source}),
        parts_(parts),
        diagnostics_(diagnostics) {}

  std::vector<Triangle> read() {
    if (const std::size_t zero = text_.find('\0'); zero != absent) {
      diagnostics_.error(cursor_.locate(zero), "this is binary data, not the text of an OBJ file");
      return {};
    }
    for_each_statement(statements_,
                       [&](std::string_view keyword, std::string_view rest) { read(keyword, rest); });
    return std::move(triangles_);
  }

 private:
  Location locate(std::string_view part) {
    return cursor_.locate(static_cast<std::size_t>(part.data() - statements_.data()));
  }

  void error(std::string_view part, std::string message) {
    if (++errors_ <= most_reported) diagnostics_.error(locate(part), std::move(message));
  }

  /// A statement that adds no geometry is skipped.
  void read(std::string_view keyword, std::string_view rest) {
    const auto is_keyword_byte = [](char c) { return is_letter(c) || c == '_'; };
    if ((keyword == "v" || keyword == "f") && trimmed(rest).empty()) {
      error(keyword, fmt::format("{} has nothing after it; is the file cut short?", in_quotes(keyword)));
      if (keyword == "v") vertices_.emplace_back();  // so that the later ones keep their numbers
    } else if (keyword == "v") {
      add_vertex(keyword, rest);
    } else if (keyword == "f") {
      add_face(keyword, rest);
    } else if (keyword == "o") {
      object_ = trimmed(rest);
      object_choice_ = parts_.choose(object_, {});
      start_groups({});
    } else if (keyword == "g") {
      start_groups(rest);
    } else if (keyword == "surf") {
      error(keyword, "curved surfaces are not supported; export the level as polygons");
    } else if (keyword == "V" || keyword == "F" ||
               (keyword != "curv2" && !std::all_of(keyword.begin(), keyword.end(), is_keyword_byte))) {
      error(keyword, "unknown statement " + in_quotes(keyword));
    }
  }

  /// A face is in all the groups of the line, but many exporters mean it as one name with spaces.
  void start_groups(std::string_view line) {
    group_ = trimmed(line);
    LevelParts::Choice choice = parts_.choose(group_, object_choice_);
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line))
      choice = parts_.choose(word, choice);
    is_kept_ = parts_.keeps(choice);
    is_noted_ = false;
  }

  std::size_t vertex_total() {
    if (!vertex_total_) {
      std::size_t total = 0;
      for_each_statement(
          statements_, [&](std::string_view keyword, std::string_view) { total += keyword == "v" ? 1 : 0; });
      vertex_total_ = total;
    }
    return *vertex_total_;
  }

  void add_vertex(std::string_view keyword, std::string_view line) {
    std::array<double, 3> coordinates{};
    for (double& coordinate : coordinates) {
      const std::string_view word = take_word(line);
      const std::optional<double> value = parse_coordinate(word);
      if (!value) {
        if (!word.empty()) {
          error(word, fmt::format("{} is not a coordinate{}", in_quotes(word),
                                  word.find(',') == absent ? "" : "; OBJ files use a decimal point"));
        } else {
          error(keyword, "a vertex needs three coordinates");
        }
        break;
      }
      coordinate = *value;
    }
    vertices_.push_back({coordinates[0], coordinates[1], coordinates[2]});
  }

  void add_face(std::string_view keyword, std::string_view line) {
    if (!std::exchange(is_noted_, true)) {
      parts_.note(object_, is_kept_);
      parts_.note(group_, is_kept_);
    }
    if (!is_kept_) return;
    polygon_.clear();
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
      const std::optional<int> corner = parse_corner(word);
      if (!corner) return error(word, in_quotes(word) + " is not a corner such as 7, 7/2 or 7/2/5");
      const auto count = static_cast<long long>(vertices_.size());
      const long long index = *corner < 0 ? count + *corner : *corner - 1LL;
      if (index < 0 || index >= count) {
        return error(
            word,
            fmt::format(
                "there is no vertex {}: they count from 1, and {} of the file's {} come before this face",
                *corner, count, vertex_total()));
      }
      polygon_.push_back(vertices_[static_cast<std::size_t>(index)]);
    }
    if (polygon_.size() < 3) return error(keyword, "a face needs at least three corners");
    if (triangles_.size() + polygon_.size() - 2 > max_triangles) {
      diagnostics_.stop(locate(keyword), "the level is over the limit of 5 million triangles");
    }
    if (!triangulate(polygon_, triangles_)) {
      error(keyword, fmt::format("this concave face is over the limit of {} corners; export triangles",
                                 max_concave_corners));
    }
  }

  std::string text_;
  std::string statements_;
  TextCursor cursor_;
  LevelParts& parts_;
  Diagnostics& diagnostics_;
  std::string_view object_;
  LevelParts::Choice object_choice_;
  std::string_view group_;
  bool is_kept_ = parts_.keeps({});
  bool is_noted_ = false;  ///< the object and groups have had a face
  std::size_t errors_ = 0;
  std::optional<std::size_t> vertex_total_;  ///< counted only for an error
  std::vector<Vec3> vertices_;
  std::vector<Vec3> polygon_;
  std::vector<Triangle> triangles_;
};

}  // namespace

std::optional<double> stated_scale(std::string_view bytes) {
  const std::string_view line = bytes.substr(0, std::min<std::size_t>(bytes.find('\n'), 100));
  if (line.find("# UnrealEd OBJ exporter") != absent) return 1;
  // Maya's first line.
  for (const auto& [unit, centimetres] : {std::pair{"millimeters", 0.1},
                                          {"centimeters", 1},
                                          {"meters", 100},
                                          {"inches", 2.54},
                                          {"feet", 30.48},
                                          {"yards", 91.44}}) {
    if (line.find(fmt::format("# This file uses {} as units", unit)) != absent) return centimetres;
  }
  return std::nullopt;
}

std::vector<Triangle> parse_obj(std::string bytes, LevelParts& parts, const Source* source,
                                Diagnostics& diagnostics) {
  return ObjReader{decode_text(std::move(bytes)), parts, source, diagnostics}.read();
}

}  // namespace infinity
