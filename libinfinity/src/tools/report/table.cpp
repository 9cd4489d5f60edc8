#include "tools/report/table.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "tools/report/unicode.hpp"

namespace infinity {
namespace {

struct Colour {
  std::string_view name;
  Tone tone;
};

constexpr auto colours = std::to_array<Colour>({{"cyan", Tone::Cyan},
                                                {"yellow", Tone::Yellow},
                                                {"magenta", Tone::Magenta},
                                                {"green", Tone::Green},
                                                {"red", Tone::Red},
                                                {"blue", Tone::Blue}});

/// In the order of Tone.
constexpr std::array ansi_codes{0, 1, 2, 31, 94, 32, 33, 35, 36};

}  // namespace

Tone team_tone(const std::vector<std::string>& teams, std::string_view team) {
  std::vector<Tone> free;
  for (const Colour& colour : colours) {
    if (colour.name == team) return colour.tone;
    if (std::find(teams.begin(), teams.end(), colour.name) == teams.end()) free.push_back(colour.tone);
  }
  const auto found = std::find(teams.begin(), teams.end(), team);
  return found == teams.end() || free.empty() ? Tone::Plain : free[(found - teams.begin()) % free.size()];
}

std::string Palette::paint(std::string_view text, Tone tone) const {
  if (!colour || tone == Tone::Plain || text.empty()) return printable(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", ansi_codes[static_cast<std::size_t>(tone)], printable(text));
}

void Table::add_heading(std::vector<Cell> cells) {
  for (Cell& cell : cells) cell.tone = Tone::Faint;
  add(std::move(cells));
}

void Table::add(std::vector<Cell> cells) {
  widths_.resize(std::max(widths_.size(), cells.size()));
  for (std::size_t column = 0; column < cells.size(); ++column) {
    cells[column].text = printable(cells[column].text);
    widths_[column] = std::max(widths_[column], display_width(cells[column].text));
  }
  rows_.push_back(std::move(cells));
}

std::string Table::text(const Palette& palette) const {
  std::string out;
  for (const std::vector<Cell>& row : rows_) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (widths_[column] == 0) continue;
      const Cell& cell = row[column];
      const std::size_t padding = widths_[column] - display_width(cell.text);
      const bool right = alignment_[std::min(column, alignment_.size() - 1)] == 'r';
      line.append(2 + (right ? padding : 0), ' ');
      line += palette.paint(cell.text, cell.tone);
      line.append(right ? 0 : padding, ' ');
    }
    out.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return out;
}

}  // namespace infinity
