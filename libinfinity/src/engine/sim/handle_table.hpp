#pragma once

#include <bit>
#include <vector>

#include "engine/state/state.hpp"
#include "infinity/handle.hpp"

namespace infinity {

/// The handles of the combatants who are present. It is an open-addressed table, at most a quarter full.
class HandleTable {
 public:
  /// Call when someone may have left. Arrivals alone need no call, since they change the count.
  void outdate() { is_current_ = false; }

  const HandleTable& update(const State& state) {
    if (is_current_ && count_ == state.by_name.size()) return *this;
    is_current_ = true;
    count_ = state.by_name.size();
    handles_.resize(state.roster.size());
    cells_.assign(std::bit_ceil(4 * state.roster.size() + 1), {});
    mask_ = cells_.size() - 1;
    for (const Slot slot : state.by_name) {
      handles_[slot] = handle_of(state.roster[slot].name);
      cells_[place_of(handles_[slot])] = {handles_[slot], slot};
    }
    return *this;
  }

  /// Of a present combatant.
  Handle of(Slot slot) const { return handles_[slot]; }

  /// `none` if nobody who is present has it.
  Slot find(Handle handle) const { return cells_[place_of(handle)].slot; }

 private:
  struct Cell {
    Handle handle = Handle::None;
    Slot slot = none;
  };

  std::size_t place_of(Handle handle) const {
    auto place = static_cast<std::size_t>(handle) & mask_;
    while (cells_[place].handle != handle && cells_[place].slot != none) place = (place + 1) & mask_;
    return place;
  }

  std::vector<Handle> handles_;  ///< by slot
  std::vector<Cell> cells_;
  std::size_t mask_ = 0;
  std::size_t count_ = 0;
  bool is_current_ = false;
};

}  // namespace infinity
