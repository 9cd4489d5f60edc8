#pragma once

// Expressions that measure a match from outside it. docs/matchups.md has their names.

#include <string_view>
#include <vector>

#include "engine/sim/simulation.hpp"

namespace infinity {

class Metric {
 public:
  /// Whether it is about the match, or about one combatant as the inside of `sum` is.
  enum class About { Match, Combatant };

  /// Throws a Refusal that has the column and the cause.
  Metric(const Model& model, std::string_view text, About about = About::Match);

  /// Between two ticks. Never NaN or infinite. It changes nothing in the match.
  double value(Simulation& simulation, Slot self = none) const;

  /// It is only ever 0 or 1.
  bool is_flag() const { return is_flag_; }

 private:
  /// A name that only metrics have.
  struct Term {
    enum class Kind { Win, Sum, Result, Uptime };
    Kind kind = Kind::Win;
    std::int32_t subject = none;  ///< a team, a field of the results, or an effect
    Expression summed;
  };
  class Compiler;
  struct Facts;

  Expression whole_;
  std::vector<Term> terms_;
  bool is_flag_ = false;
};

/// Whether a metric's value depends on how long the match was, so that the time limit can cut it short.
bool is_about_time(std::string_view metric);

}  // namespace infinity
