#pragma once

#include "engine/navigation/cost_queue.hpp"
#include "engine/navigation/nav_mesh.hpp"

namespace infinity {

/// Tells whether one region leads to another. It searches from both ends in turn, so a closed yard is found
/// to be closed without a walk over the rest of the level. Its memory of answers changes none.
class Connectivity {
 public:
  /// After this, asking about what is baked of that mesh allocates nothing.
  void reserve(const NavMesh& mesh);

  /// Call before a mesh that it was asked about is freed.
  void forget() { answers_.fill({}); }

  /// Also true if both ends are so large that the search gives up.
  bool leads(const NavMesh& mesh, const Region& from, const Region& to) {
    if (&from == &to) return true;
    Answer& answer = answers_[(from.slot * 37 + to.slot) % answers_.size()];
    if (answer.from != &from || answer.to != &to) answer = {&from, &to, search(mesh, from, to)};
    return answer.leads;
  }

 private:
  struct Answer {
    const Region* from = nullptr;
    const Region* to = nullptr;
    bool leads = false;
  };

  bool search(const NavMesh& mesh, const Region& from, const Region& to);

  std::array<Answer, 1024> answers_{};
  std::array<CostQueue<const Region*>, 2> open_;  ///< forward and backward
  std::vector<std::uint64_t> marks_;              ///< by slot: `search_`, plus 1 if reached backward
  std::uint64_t search_ = 0;
};

}  // namespace infinity
