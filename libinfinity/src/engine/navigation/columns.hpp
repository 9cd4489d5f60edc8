#pragma once

#include <limits>
#include <vector>

namespace infinity {

/// The solid stretches over each cell of a square, from the lowest up. Heights are in layers.
class Columns {
 public:
  static constexpr int end = -1;
  static constexpr int sky = std::numeric_limits<int>::max() / 2;

  struct Span {
    int low = 0;
    int high = 0;
    int next = end;
    bool walkable = false;  ///< on top
  };

  explicit Columns(int side) : side_(side), first_(static_cast<std::size_t>(side) * side, end) {
    spans_.reserve(first_.size());
  }

  int side() const { return side_; }
  int first(int x, int y) const { return first_[x + y * side_]; }
  const Span& operator[](int index) const { return spans_[index]; }
  int ceiling_of(const Span& span) const { return span.next == end ? sky : spans_[span.next].low; }

  /// Merges a span with those that it touches. A walkable top within `climb` of the merged one makes that
  /// walkable.
  void add(int x, int y, Span span, int climb);

  /// Makes whatever lies within `climb` over walkable ground walkable too, such as a kerb's steep side.
  void admit_steps(int climb);

 private:
  int side_;
  std::vector<int> first_;
  std::vector<Span> spans_;
};

}  // namespace infinity
