#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace infinity {

/// Items by cost, the lowest first; among equal costs the one that came first.
template <class Item>
class CostQueue {
 public:
  void reserve(std::size_t count) { heap_.reserve(count); }
  std::size_t size() const { return heap_.size(); }

  void clear() {
    heap_.clear();
    pushed_ = 0;
  }

  void push(double cost, Item item) {
    heap_.push_back({cost, pushed_++, item});
    std::push_heap(heap_.begin(), heap_.end(), IsLater{});
  }

  Item pop() {
    std::pop_heap(heap_.begin(), heap_.end(), IsLater{});
    const Item item = heap_.back().item;
    heap_.pop_back();
    return item;
  }

 private:
  struct Entry {
    double cost;
    std::uint32_t order;
    Item item;
  };
  struct IsLater {
    bool operator()(const Entry& a, const Entry& b) const {
      return a.cost != b.cost ? a.cost > b.cost : a.order > b.order;
    }
  };

  std::vector<Entry> heap_;
  std::uint32_t pushed_ = 0;
};

}  // namespace infinity
