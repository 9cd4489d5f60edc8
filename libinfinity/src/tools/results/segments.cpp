// The queries of a probe, from text.

#include <fmt/format.h>

#include "tools/results/line_reader.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/number_text.hpp"
#include "tools/study/probe/probe.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

/// What cannot be read is NaN, which is out of reach.
Vec3 parse_point(std::string_view text) {
  const std::vector<std::string_view> parts = split_list(text, ',');
  const auto number = [&](std::size_t axis) {
    return (parts.size() == 3 ? read_number<double>(parts[axis]) : std::nullopt).value_or(std::nan(""));
  };
  return {number(0), number(1), number(2)};
}

}  // namespace

StudyResult<Segment> parse_segment(std::string_view text) {
  constexpr std::size_t longest_quote = 80;
  const std::vector<std::string_view> ends = split_list(text, ':');
  const Segment segment{parse_point(ends.front()), parse_point(ends.back())};
  if (ends.size() == 2 && is_in_reach(segment)) return {segment};
  return {.error = fmt::format("expected X,Y,Z:X,Y,Z in centimetres, within 100 km of the origin, not '{}'",
                               text.substr(0, longest_quote))};
}

StudyResult<std::vector<Segment>> load_segments(const std::string& path) {
  return guarded_study([&] {
    std::vector<Segment> segments;
    LineReader lines(path);
    for (std::string line; lines.next(line);) {
      const std::string_view text = trimmed(line);
      if (text.empty() || text.starts_with('#')) continue;
      const StudyResult<Segment> segment = parse_segment(text);
      if (!segment) throw Refusal(lines.place() + ": " + segment.error);
      segments.push_back(*segment);
    }
    return segments;
  });
}

}  // namespace infinity
