#pragma once

// The phrases that findings, failures and explanations share.

#include <string>
#include <string_view>

#include "engine/brain/observer.hpp"
#include "infinity/why.hpp"
#include "tools/study/watch/clause_record.hpp"

namespace infinity {

/// Rounded for reading, with its unit: `53.6 deg`. It keeps enough digits to differ from `beside`.
std::string amount_text(double value, Unit unit, std::optional<double> beside = std::nullopt);

std::string seconds_text(double seconds);

/// To the centimetre.
std::string place_text(Vec3 at);

/// `3 times`, or `1 time`. The plural adds `s`, or `es` after `ch`.
std::string count_text(std::uint64_t count, std::string_view noun);

/// A whole percentage that is 0% or 100% only if it is exactly so.
std::string share_text(std::uint64_t part, std::uint64_t whole);

ClauseReading read_clause(const Senses& senses, const Clause& clause);
std::vector<ClauseReading> read_clauses(const Senses& senses, const Guard& guard);

/// Says how a clause failed over the recorded checks, and how near it came.
std::string blocking_text(const Model& model, const Clause& clause, const ClauseRecord& record);

/// As in JSON: `cooldown`, `when` and so on.
std::string_view reason_name(const Miss& miss);

/// Completes "it did not start, because ...".
std::string_view reason_text(const Miss& miss);

}  // namespace infinity
