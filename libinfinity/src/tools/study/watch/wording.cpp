#include "tools/study/watch/wording.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/brain/guards.hpp"

namespace infinity {
namespace {

struct Reason {
  std::string_view name;
  std::string_view text;
};

Reason reason_of(const Miss& miss) {
  constexpr std::array<Reason, 10> obstacles{{{},
                                              {"running", "it is still running"},
                                              {"reloading", "it is reloading"},
                                              {"empty", "it is out of ammunition"},
                                              {"cooldown", "it is on cooldown"},
                                              {"airborne", "a jump needs the ground"},
                                              {"blocked", "an effect blocks its actions"},
                                              {"cost", "it cannot pay"},
                                              {"requires", "its `requires` is false"},
                                              {"reacting", "it has not yet reacted to a new target"}}};
  switch (miss.cause) {
    case Miss::Cause::Obstructed: break;
    case Miss::Cause::Guarded:
      return {"when", miss.source == Miss::Source::Reaction ? "the reaction's `when` is false"
                                                            : "its `when` is false"};
    case Miss::Cause::Lacking: return {"lacking", "the character has no such action"};
    case Miss::Cause::NotDue: return {"not_due", "no tap is due"};
    case Miss::Cause::Answered: return {"answered", "it has reacted since its `when` turned true"};
  }
  return obstacles[static_cast<std::size_t>(miss.obstacle)];
}

std::string rounded(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text == "-0" ? "0" : text;
}

std::string_view suffix_of(Unit unit) {
  if (unit == Unit::Length) return " cm";
  if (unit == Unit::Duration) return " s";
  if (unit == Unit::Speed) return " cm/s";
  return unit == Unit::Angle ? " deg" : "";
}

}  // namespace

std::string amount_text(double value, Unit unit, std::optional<double> beside) {
  if (std::isinf(value)) return "endless";
  constexpr int most_decimals = 15;
  int decimals = unit == Unit::Length || unit == Unit::Angle ? 1 : 2;
  const auto looks_equal = [&] { return rounded(value, decimals) == rounded(*beside, decimals); };
  while (beside && *beside != value && decimals < most_decimals && looks_equal()) ++decimals;
  return rounded(value, decimals) + std::string(suffix_of(unit));
}

std::string seconds_text(double seconds) {
  return amount_text(seconds, Unit::Duration);
}

std::string place_text(Vec3 at) {
  return fmt::format("[{}, {}, {}]", std::lround(at.x), std::lround(at.y), std::lround(at.z));
}

std::string count_text(std::uint64_t count, std::string_view noun) {
  const std::string_view plural = noun.ends_with("ch") ? "es" : "s";
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : plural);
}

std::string share_text(std::uint64_t part, std::uint64_t whole) {
  if (part == 0 || part == whole) return part == 0 ? "0%" : "100%";
  const double percent = 100 * static_cast<double>(part) / static_cast<double>(whole);
  if (percent < 1 || percent > 99) return percent < 1 ? "under 1%" : "over 99%";
  return fmt::format("{:.0f}%", percent);
}

ClauseReading read_clause(const Senses& senses, const Clause& clause) {
  const std::optional<double> value = fact_value(senses, clause);
  const Model& model = senses.world().model;
  const FactDescriptor own = fact_of(model, clause);
  ClauseReading out{clause.text, value, own.is_flag, clause_holds(clause, value)};
  if (!value) {
    out.reading = own.about_target && senses.target() == nullptr ? "there is no target" : "it has no value";
  } else if (const std::optional<double> measured = measure(senses, clause, value)) {
    const FactDescriptor fact = *measured_fact(model, clause);
    const double needed = needed_by(senses, clause);
    out.reading = fmt::format("{} is {}, against {}", fact.name, amount_text(*measured, fact.unit, needed),
                              amount_text(needed, fact.unit));
  } else if (clause.formula) {
    if (!clause.formula->left_text.empty()) out.reading = "there is no target";
    for (const Clause& part : clause.formula->parts) {
      const ClauseReading inner = read_clause(senses, part);
      out.reading += fmt::format("{}`{}` is {}", out.reading.empty() ? "" : "; ", part.text, inner.holds);
      if (!inner.reading.empty()) out.reading += fmt::format(" ({})", inner.reading);
    }
  }
  return out;
}

std::vector<ClauseReading> read_clauses(const Senses& senses, const Guard& guard) {
  std::vector<ClauseReading> clauses;
  clauses.reserve(guard.clauses.size());
  for (const Clause& clause : guard.clauses) clauses.push_back(read_clause(senses, clause));
  return clauses;
}

std::string blocking_text(const Model& model, const Clause& clause, const ClauseRecord& record) {
  std::string failure =
      fmt::format("`{}` never held{}", clause.text, record.held == 0 ? "" : " together with the rest");
  const NearestCheck& nearest = nearest_check(record);
  if (!measured_fact(model, clause)) return failure;
  if (!nearest.value)
    return failure + (fact_of(model, clause).about_target ? ": there was no target" : ": it had no value");
  if (record.held > 0 && record.failed_alone == 0) return failure;
  const FactDescriptor fact = *measured_fact(model, clause);
  const bool is_bound =
      clause.fact == Fact::Facing || clause.formula || clause.comparison < Comparison::Equal;
  const std::string_view extreme = !is_bound || *nearest.value == nearest.needed ? "nearest"
                                   : *nearest.value > nearest.needed             ? "smallest"
                                                                                 : "largest";
  return fmt::format("{}: the {} `{}` {}was {}, against {}", failure, extreme, fact.name,
                     record.held == 0 ? "" : "then ", amount_text(*nearest.value, fact.unit, nearest.needed),
                     amount_text(nearest.needed, fact.unit));
}

std::string_view reason_name(const Miss& miss) {
  return reason_of(miss).name;
}

std::string_view reason_text(const Miss& miss) {
  return reason_of(miss).text;
}

}  // namespace infinity
