#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace infinity {

enum class Tone { Plain, Strong, Faint, Red, Blue, Green, Yellow, Magenta, Cyan };

/// A colour for one of the teams: its own if it is named for one, or else one that no other team is named
/// for.
Tone team_tone(const std::vector<std::string>& teams, std::string_view team);

/// Whether text for people is coloured.
struct Palette {
  bool colour = false;

  /// The text with its control characters written out, in that tone.
  std::string paint(std::string_view text, Tone tone = Tone::Plain) const;
};

struct Cell {
  Cell(std::string content, Tone shade = Tone::Plain) : text(std::move(content)), tone(shade) {}
  Cell(const char* content, Tone shade = Tone::Plain) : text(content), tone(shade) {}

  std::string text;  ///< may be a user's, with any bytes
  Tone tone;
};

/// Text in columns that line up on a terminal.
class Table {
 public:
  /// One letter a column: `l` to align it left, `r` right. Further columns align as the last does.
  explicit Table(std::string_view alignment) : alignment_(alignment) {}

  void add_heading(std::vector<Cell> cells);
  void add(std::vector<Cell> cells);

  /// Each row is indented by two spaces.
  std::string text(const Palette& palette) const;

 private:
  std::string alignment_;
  std::vector<std::vector<Cell>> rows_;
  std::vector<std::size_t> widths_;
};

}  // namespace infinity
