#pragma once

// The rows of a time-to-kill study do not depend on each other, so they can be played anywhere.

#include <cstdint>
#include <optional>

#include "infinity/ttk.hpp"
#include "tools/study/ttk/firing_line.hpp"
#include "tools/study/variants.hpp"

namespace infinity {

class TtkPlan {
 public:
  /// Throws a Refusal or a BadVariant.
  TtkPlan(Variants variants, const TtkRequest& request);

  /// With every row, and none of them played.
  const TtkReport& blank() const { return blank_; }

  /// Nothing if the attacker has no weapon.
  std::optional<Scenario> duel_of(const TtkRow& row) const;

 private:
  Variants variants_;
  Scenario scenario_;
  FiringLine line_;
  TtkReport blank_;
};

/// Fills in a blank row, and returns whether it played all the matches.
bool play_volleys(const Scenario& duel, std::uint64_t matches, const Execution& execution, TtkRow& row);

}  // namespace infinity
