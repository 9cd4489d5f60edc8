#include "engine/navigation/columns.hpp"

#include <algorithm>

namespace infinity {

void Columns::add(int x, int y, Span span, int climb) {
  int* link = &first_[x + y * side_];
  while (*link != end && spans_[*link].high < span.low) link = &spans_[*link].next;
  int reused = end;
  for (span.next = *link; span.next != end && spans_[span.next].low <= span.high;) {
    reused = span.next;
    const Span& other = spans_[reused];
    const int top = std::max(span.high, other.high);
    // Ground inside a solid is not its top, but a wall's face leaves the floor that it holds up walkable.
    span.walkable =
        (span.walkable && top - span.high <= climb) || (other.walkable && top - other.high <= climb);
    span.low = std::min(span.low, other.low);
    span.high = top;
    span.next = other.next;
  }
  if (reused != end) {
    *link = reused;
    spans_[reused] = span;
  } else {
    *link = static_cast<int>(spans_.size());
    spans_.push_back(span);
  }
}

void Columns::admit_steps(int climb) {
  for (const int first : first_) {
    Span below;
    for (int index = first; index != end; index = spans_[index].next) {
      const Span original = spans_[index];
      if (below.walkable && original.high - below.high <= climb) spans_[index].walkable = true;
      below = original;
    }
  }
}

}  // namespace infinity
