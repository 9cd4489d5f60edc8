#pragma once

// The facts that are about the match, and the expressions that have no `self`.

#include "engine/model/model.hpp"
#include "engine/spatial/census.hpp"

namespace infinity {

constexpr bool is_about_match(Fact fact) {
  return (fact >= Fact::MatchTime && fact <= Fact::Held) || fact == Fact::NamedDead;
}

/// A match at one moment.
struct MatchMoment {
  const Model& model;
  const State& state;
  const Census& census;
  Ticks ticks = 0;  ///< that have run
};

double match_fact(const MatchMoment& match, const Reading& reading);

/// Of an expression that was compiled without a `self`.
double match_value(const MatchMoment& match, const Expression& expression);

/// The same between ticks, for a study. It allocates.
double match_value(const Model& model, const State& state, const Expression& expression);

}  // namespace infinity
