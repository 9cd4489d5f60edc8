#include "load/levels/grid_map.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include <fmt/format.h>

#include "load/text/limits.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

constexpr double wall_height = 300;
constexpr double floor_thickness = 100;

constexpr std::string_view open_terrain = ".GS";
constexpr std::string_view blocked_terrain = "@OTW";

/// The cells that are still to be covered by a wall, with a margin of one cell all round the map.
struct Walls {
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<bool> cells;

  std::vector<bool>::reference at(std::size_t x, std::size_t y) { return cells[y * width + x]; }
};

class GridReader {
 public:
  GridReader(std::string_view text, const Source* source, Diagnostics& diagnostics)
      : text_(text), rest_(text), cursor_(text, {source}), diagnostics_(diagnostics) {}

  Walls read() {
    read_header();
    Walls walls{width_ + 2, height_ + 2, std::vector<bool>((width_ + 2) * (height_ + 2))};
    for (std::size_t y = 1; y <= height_; ++y) {
      const std::string_view row = next_line();
      if (row.empty()) stop(row, fmt::format("the map ends after {} of its {} rows", y - 1, height_));
      read_row(row, y, walls);
    }
    if (const std::string_view extra = next_line(); !extra.empty()) {
      stop(extra, fmt::format("the map has more rows than its height of {}", height_));
    }
    return walls;
  }

 private:
  [[noreturn]] void stop(std::string_view part, std::string message) {
    const std::size_t offset =
        part.empty() ? text_.size() : static_cast<std::size_t>(part.data() - text_.data());
    diagnostics_.stop(cursor_.locate(offset), std::move(message));
  }

  /// The next line that is not blank; empty at the end.
  std::string_view next_line() {
    while (!rest_.empty()) {
      const std::string_view line = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
      if (!trimmed(line).empty()) return trimmed(line);
    }
    return {};
  }

  std::size_t side(std::string_view line, std::string_view key, std::string_view value) {
    std::size_t cells = 0;
    const auto [last, failure] = std::from_chars(value.data(), value.data() + value.size(), cells, 10);
    if (failure != std::errc{} || last != value.data() + value.size() || cells < 1 || cells > max_grid_side) {
      stop(line, fmt::format("'{}' must be a whole number from 1 to {}, not {}", key, max_grid_side,
                             in_quotes(value)));
    }
    return cells;
  }

  void read_header() {
    std::string_view line = next_line();
    for (; lower_case(line) != "map"; line = next_line()) {
      const std::string key = lower_case(line.substr(0, line.find_first_of(" \t")));
      const std::string_view value = trimmed(line.substr(key.size()));
      if (key == "width" && width_ == 0) {
        width_ = side(line, key, value);
      } else if (key == "height" && height_ == 0) {
        height_ = side(line, key, value);
      } else if (key != "type") {
        stop(line,
             fmt::format(
                 "a Moving AI grid begins with the lines 'type', 'height', 'width' and 'map', but here is {}",
                 line.empty() ? "the end of the file" : in_quotes(line)));
      }
    }
    if (width_ == 0 || height_ == 0) {
      stop(line, fmt::format("a '{}' line must come before 'map'", width_ == 0 ? "width" : "height"));
    }
  }

  void read_row(std::string_view row, std::size_t y, Walls& walls) {
    for (std::size_t x = 1; x <= std::min(row.size(), width_); ++x) {
      if (blocked_terrain.find(row[x - 1]) != std::string_view::npos) {
        walls.at(x, y) = true;
      } else if (open_terrain.find(row[x - 1]) != std::string_view::npos) {
        if (x == 1) walls.at(0, y) = true;
        if (x == width_) walls.at(x + 1, y) = true;
        if (y == 1) walls.at(x, 0) = true;
        if (y == height_) walls.at(x, y + 1) = true;
      } else {
        const std::string_view cell =
            row.substr(x - 1, std::max<std::size_t>(printable_size(row.substr(x - 1)), 1));
        stop(cell, fmt::format("unknown terrain {}; open cells are . G S and blocked ones are @ O T W",
                               in_quotes(cell)));
      }
    }
    if (row.size() != width_) {
      stop(row, fmt::format("this row has {} cells, but the map's width is {}", row.size(), width_));
    }
  }

  std::string_view text_;
  std::string_view rest_;
  TextCursor cursor_;
  Diagnostics& diagnostics_;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
};

bool is_solid(Walls& walls, std::size_t left, std::size_t right, std::size_t y) {
  for (std::size_t x = left; x < right; ++x) {
    if (!walls.at(x, y)) return false;
  }
  return true;
}

/// Takes out the rectangle that starts at (left, top), as wide as it can be and then as long.
Box take_wall(Walls& walls, std::size_t left, std::size_t top, double cell) {
  std::size_t right = left;
  while (right < walls.width && walls.at(right, top)) ++right;
  std::size_t bottom = top;
  for (; bottom < walls.height && is_solid(walls, left, right, bottom); ++bottom) {
    for (std::size_t x = left; x < right; ++x) walls.at(x, bottom) = false;
  }
  const auto middle = [&](std::size_t a, std::size_t b) {
    return (static_cast<double>(a + b) / 2 - 1) * cell;
  };
  return {{middle(left, right), middle(top, bottom), wall_height / 2},
          {static_cast<double>(right - left) * cell, static_cast<double>(bottom - top) * cell, wall_height}};
}

}  // namespace

std::vector<Box> parse_grid_map(std::string bytes, double cell, const Source* source,
                                Diagnostics& diagnostics) {
  const std::string text = decode_text(std::move(bytes));
  check_text(text, source, diagnostics);
  Walls walls = GridReader{text, source, diagnostics}.read();
  const Vec2 size = Vec2{static_cast<double>(walls.width - 2), static_cast<double>(walls.height - 2)} * cell;
  std::vector<Box> boxes{{with_z(size / 2, -floor_thickness / 2), with_z(size, floor_thickness)}};
  for (std::size_t y = 0; y < walls.height; ++y) {
    for (std::size_t x = 0; x < walls.width; ++x) {
      if (walls.at(x, y)) boxes.push_back(take_wall(walls, x, y, cell));
    }
    if (boxes.size() > max_grid_walls)
      diagnostics.stop({source}, "the map is over the limit of a million walls");
  }
  return boxes;
}

}  // namespace infinity
