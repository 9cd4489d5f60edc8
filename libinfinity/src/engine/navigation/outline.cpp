#include "engine/navigation/outline.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include <RecastAlloc.h>

namespace infinity {
namespace {

/// A contour as Recast traced it, cell by cell. Indices wrap round.
class Trace {
 public:
  explicit Trace(const rcContour& contour) : contour_(contour) {}

  int size() const { return contour_.nrverts; }

  /// X, height and Y.
  const int* point(int i) const { return contour_.rverts + std::ptrdiff_t{4} * (i % size()); }

  /// The region across the edge that leaves a point; 0 at a wall or a drop.
  int across(int i) const { return point(i + 1)[3] & RC_CONTOUR_REG_MASK; }

  std::pair<int, int> place(int i) const { return {point(i)[0], point(i)[2]}; }

  /// The first of the points between `a` and `b` that stray furthest from the segment, if that is too far.
  int worst_between(int a, int b) const {
    const std::int64_t dx = point(b)[0] - point(a)[0];
    const std::int64_t dy = point(b)[2] - point(a)[2];
    const std::int64_t scale = std::max<std::int64_t>(dx * dx + dy * dy, 1);
    // Squared distances, times `scale`. The limit of 1.2 cells is just above the steps of a slanted wall.
    std::int64_t most = scale * 3 / 2;
    int worst = a;
    for (int i = a + 1; i < b; ++i) {
      const std::int64_t x = point(i)[0] - point(a)[0];
      const std::int64_t y = point(i)[2] - point(a)[2];
      const std::int64_t along = x * dx + y * dy;
      std::int64_t stray = (x * dy - y * dx) * (x * dy - y * dx);
      if (along <= 0) stray = (x * x + y * y) * scale;
      if (along >= scale) stray = ((x - dx) * (x - dx) + (y - dy) * (y - dy)) * scale;
      if (stray > most) {
        most = stray;
        worst = i;
      }
    }
    return worst;
  }

 private:
  const rcContour& contour_;
};

/// Where the neighbouring region changes; or, round an island, its two far ends.
std::vector<int> fixed_points(const Trace& trace) {
  std::vector<int> points;
  int least = 0;
  int most = 0;
  for (int i = 0; i < trace.size(); ++i) {
    if (trace.across(i + trace.size() - 1) != trace.across(i)) points.push_back(i);
    if (trace.place(i) < trace.place(least)) least = i;
    if (trace.place(i) > trace.place(most)) most = i;
  }
  if (points.empty()) return {std::min(least, most), std::max(least, most)};
  return points;
}

}  // namespace

void simplify_outline(rcContour& contour) {
  // Recast has joined this one to the contour round it.
  if (contour.nverts == 0) return;
  const Trace trace(contour);
  std::vector<int> kept = fixed_points(trace);
  kept.push_back(kept.front() + trace.size());
  // Douglas and Peucker's method, along walls only: two regions must agree on the edge between them.
  for (std::size_t i = 0; i + 1 < kept.size();) {
    const int worst = trace.across(kept[i]) == 0 ? trace.worst_between(kept[i], kept[i + 1]) : kept[i];
    if (worst == kept[i]) {
      ++i;
    } else {
      kept.insert(kept.begin() + static_cast<std::ptrdiff_t>(i + 1), worst);
    }
  }

  std::vector<int> corners;
  for (std::size_t i = 0; i + 1 < kept.size(); ++i) {
    const int* point = trace.point(kept[i]);
    if (trace.place(kept[i]) != trace.place(kept[i + 1]))
      corners.insert(corners.end(), {point[0], point[1], point[2], trace.across(kept[i])});
  }
  rcFree(contour.verts);
  contour.verts = static_cast<int*>(rcAlloc(sizeof(int) * (corners.size() + 1), RC_ALLOC_PERM));
  contour.nverts = contour.verts == nullptr ? 0 : static_cast<int>(corners.size() / 4);
  std::copy_n(corners.begin(), 4 * contour.nverts, contour.verts);
}

}  // namespace infinity
