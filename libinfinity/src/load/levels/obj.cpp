// tinyobjloader finds the statements and decodes the corners of faces. It reads a malformed number as 0 and
// gives no line, so each statement's text is checked here. Coordinates are read again too: its own conversion
// is not correctly rounded and calls `pow`, so its last bits depend on the machine.

#include "load/levels/obj.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <istream>
#include <span>

#include <fmt/core.h>
#include <tiny_obj_loader.h>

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
  double value = 0;
  const auto [last, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
  const bool whole = failure == std::errc{} && last == word.data() + word.size();
  return whole && std::abs(value) <= farthest_coordinate ? std::optional{value} : std::nullopt;
}

/// `v`, `v/t`, `v//n` or `v/t/n`, where each fits an int.
bool is_corner(std::string_view word) {
  for (int part = 0; part < 3; ++part) {
    const std::string_view index = word.substr(0, word.find('/'));
    int value = 0;
    const auto [last, failure] = std::from_chars(index.data(), index.data() + index.size(), value);
    const bool may_be_empty = part == 1 && index.empty() && word.starts_with('/');
    if (!may_be_empty && (failure != std::errc{} || last != index.data() + index.size())) return false;
    if (index.size() == word.size()) return true;
    word.remove_prefix(index.size() + 1);
  }
  return false;
}

/// It is its own stream buffer, so that it knows which line a callback is about.
class ObjReader : private std::streambuf {
 public:
  ObjReader(std::string text, const Source* source, Diagnostics& diagnostics)
      : text_(std::move(text)),
        statements_(statements_of(text_)),
        cursor_(text_, {source}),
        diagnostics_(diagnostics) {
    setg(statements_.data(), statements_.data(), statements_.data() + statements_.size());
  }

  std::vector<Triangle> read() {
    if (const std::size_t zero = text_.find('\0'); zero != absent) {
      diagnostics_.error(cursor_.locate(zero), "this is binary data, not the text of an OBJ file");
      return {};
    }
    check_keywords();
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* self, double, double, double, double) {
      static_cast<ObjReader*>(self)->add_vertex();
    };
    callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      static_cast<ObjReader*>(self)->add_face({corners, static_cast<std::size_t>(count)});
    };
    std::istream stream{this};
    tinyobj::LoadObjWithCallback(stream, callbacks, this);
    return std::move(triangles_);
  }

 private:
  Location locate(std::string_view part) {
    return cursor_.locate(static_cast<std::size_t>(part.data() - statements_.data()));
  }

  void error(std::string_view part, std::string message) {
    if (++errors_ <= most_reported) diagnostics_.error(locate(part), std::move(message));
  }

  /// Finds the statements that tinyobjloader would pass over although geometry is lost by it, and counts the
  /// vertices.
  void check_keywords() {
    for (std::string_view rest = statements_; !rest.empty();) {
      std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      const std::string_view keyword = take_word(line);
      if (keyword == "v") ++vertex_total_;
      if ((keyword == "v" || keyword == "f") && take_word(line).empty()) {
        error(keyword, fmt::format("{} has nothing after it; is the file cut short?", in_quotes(keyword)));
      } else if (keyword == "surf") {
        error(keyword, "curved surfaces are not supported; export the level as polygons");
      } else if (keyword == "V" || keyword == "F" || !std::all_of(keyword.begin(), keyword.end(), [](char c) {
                   return is_letter(c) || c == '_';
                 })) {
        if (keyword != "curv2") error(keyword, "unknown statement " + in_quotes(keyword));
      }
    }
  }

  /// The line that has just been read.
  std::string_view current_line() const {
    std::string_view read{eback(), static_cast<std::size_t>(gptr() - eback())};
    if (read.ends_with('\n')) read.remove_suffix(1);
    return read.substr(read.rfind('\n') + 1);
  }

  void add_vertex() {
    std::string_view line = current_line();
    const std::string_view keyword = take_word(line);
    std::array<double, 3> coordinates{};
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
      const std::string_view word = take_word(line);
      const std::optional<double> value = parse_coordinate(word);
      if (!value) {
        if (!word.empty()) {
          error(word, fmt::format("{} is not a coordinate{}", in_quotes(word),
                                  word.find(',') == absent ? "" : "; OBJ files use a decimal point"));
        } else if (i > 0) {
          error(keyword, "a vertex needs three coordinates");
        }
        break;
      }
      coordinates[i] = *value;
    }
    vertices_.push_back({coordinates[0], coordinates[1], coordinates[2]});
  }

  void add_face(std::span<const tinyobj::index_t> corners) {
    std::string_view line = current_line();
    const std::string_view keyword = take_word(line);
    polygon_.clear();
    for (const tinyobj::index_t& corner : corners) {
      const std::string_view word = take_word(line);
      if (!is_corner(word)) return error(word, in_quotes(word) + " is not a corner such as 7, 7/2 or 7/2/5");
      const auto count = static_cast<long long>(vertices_.size());
      const long long index =
          corner.vertex_index < 0 ? count + corner.vertex_index : corner.vertex_index - 1LL;
      if (index < 0 || index >= count) {
        return error(
            word,
            fmt::format(
                "there is no vertex {}: they count from 1, and {} of the file's {} come before this face",
                corner.vertex_index, count, vertex_total_));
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
  Diagnostics& diagnostics_;
  std::size_t errors_ = 0;
  std::size_t vertex_total_ = 0;
  std::vector<Vec3> vertices_;
  std::vector<Vec3> polygon_;
  std::vector<Triangle> triangles_;
};

}  // namespace

std::vector<Triangle> parse_obj(std::string bytes, const Source* source, Diagnostics& diagnostics) {
  return ObjReader{decode_text(std::move(bytes)), source, diagnostics}.read();
}

}  // namespace infinity
