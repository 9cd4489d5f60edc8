#include "tools/study/metric.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/brain/values.hpp"
#include "engine/expression/evaluate.hpp"
#include "load/scenario/expression_names.hpp"
#include "load/scenario/expression_reader.hpp"
#include "load/scenario/unread.hpp"
#include "load/text/text.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

struct ResultField {
  std::string_view name;
  double (*of)(const Tally&);
};

template <auto Member>
constexpr ResultField result_field(std::string_view name) {
  return {name, [](const Tally& tally) { return static_cast<double>(tally.*Member); }};
}

constexpr std::array result_fields{result_field<&Tally::kills>("kills"),
                                   result_field<&Tally::deaths>("deaths"),
                                   result_field<&Tally::shots>("shots"),
                                   result_field<&Tally::hits>("hits"),
                                   result_field<&Tally::damage_dealt>("damage_dealt"),
                                   result_field<&Tally::damage_taken>("damage_taken"),
                                   result_field<&Tally::overkill>("overkill"),
                                   result_field<&Tally::healing>("healing"),
                                   result_field<&Tally::absorbed>("absorbed")};

Declared declared_in(const Model& model) {
  Declared declared{.names = model.kits.names};
  for (const Team& team : model.teams) declared.teams.push_back(team.name);
  for (const Member& member : model.members) declared.members.push_back(member.name);
  for (const auto& zone : model.objectives.zones) declared.zones.push_back(zone.name);
  for (const auto& box : model.objectives.boxes) declared.boxes.push_back(box.name);
  return declared;
}

/// The offset of the parenthesis that closes the first one in the text.
std::size_t closing_parenthesis(std::string_view text) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    depth += text[i] == '(' ? 1 : 0;
    if (text[i] == ')' && --depth == 0) return i;
  }
  return std::string_view::npos;
}

}  // namespace

class Metric::Compiler {
 public:
  Compiler(const Model& model, std::vector<Term>& terms)
      : reader_(diagnostics_, model.registry.get()), terms_(terms) {
    reader_.declare(declared_in(model));
  }

  ParsedExpression parse(std::string_view text, About about) {
    const Location at{source_};
    const ExpressionScope scope{.has_self = about == About::Combatant};
    const auto name = [&](std::string_view rest) {
      if (std::optional<Token> own = own_token(rest, about)) return *own;
      return name_token(rest, at, false, scope, reader_);
    };
    return parse_expression(text, {number_token, name});
  }

 private:
  Token add(Term term, std::size_t length) {
    const bool is_flag = term.kind == Term::Kind::Win;
    const Unit unit = term.kind == Term::Kind::Uptime ? Unit::Duration : Unit::Number;
    terms_.push_back(std::move(term));
    const Reading reading{.fact = Fact::Measured, .subject = static_cast<std::int32_t>(terms_.size() - 1)};
    return {length, {.op = Op::Read, .reading = reading}, unit, is_flag};
  }

  /// A term such as `win.red`, whose subject is the longest of `known` that follows the dot.
  Token dotted(Term::Kind kind, std::string_view text, std::string_view noun,
               const std::vector<std::string>& known) {
    const std::size_t start = text.find('.') + 1;
    const std::string_view rest = text.substr(start);
    const std::int32_t subject = longest_name(rest, Names(known.begin(), known.end()));
    if (subject != none) return add({kind, subject}, start + known[subject].size());
    return {.error =
                SyntaxError{start, unknown_name(noun, leading_name(rest), {known.begin(), known.end()})}};
  }

  Token sum(std::string_view text, About about) {
    const std::size_t open = text.find('(');
    const std::size_t comma = text.find(',');
    const std::size_t close = closing_parenthesis(text);
    if (about == About::Combatant)
      return {.error = SyntaxError{0, "'sum' cannot be used where there is already a combatant"}};
    if (close == std::string_view::npos || comma > close)
      return {.error = SyntaxError{0, "'sum' takes a team and an expression: sum(red, damage_dealt)"}};
    const std::vector<std::string>& teams = reader_.declared().teams;
    const std::string_view team = trimmed(text.substr(open + 1, comma - open - 1));
    if (index_in(teams, team) == none)
      return {.error = SyntaxError{open + 1, unknown_name("team", team, {teams.begin(), teams.end()})}};
    const ParsedExpression inner = parse(text.substr(comma + 1, close - comma - 1), About::Combatant);
    if (inner.error) return {.error = SyntaxError{comma + 1 + inner.error->offset, inner.error->message}};
    return add({Term::Kind::Sum, index_in(teams, team), inner.expression_of(inner.whole)}, close + 1);
  }

  /// The user's stats and pools win over these names.
  std::optional<Token> own_token(std::string_view text, About about) {
    const Declared& declared = reader_.declared();
    const std::string_view name = leading_name(text);
    const std::string_view after = text.substr(name.size());
    if (name == "sum" && trimmed(after).starts_with('(')) return sum(text, about);
    if (name == "win" && after.starts_with('.')) return dotted(Term::Kind::Win, text, "team", declared.teams);
    if (name == "uptime" && after.starts_with('.') && about == About::Combatant)
      return dotted(Term::Kind::Uptime, text, "effect", declared.names.effects);
    const auto* field = std::ranges::find(result_fields, name, &ResultField::name);
    if (field == result_fields.end() || after.starts_with('.') ||
        index_in(declared.names.stats, name) != none || index_in(declared.names.pools, name) != none)
      return std::nullopt;
    if (about == About::Match) {
      return Token{.error = SyntaxError{
                       0, fmt::format("'{0}' is about a combatant; add it up with sum(TEAM, {0})", name)}};
    }
    return add({Term::Kind::Result, static_cast<std::int32_t>(field - result_fields.begin())}, name.size());
  }

  Diagnostics diagnostics_;
  const Source* source_ = diagnostics_.add_source({"metric"});
  Reader reader_;
  std::vector<Term>& terms_;
};

struct Metric::Facts {
  const std::vector<Term>& terms;
  const World& world;
  Slot self = none;

  double of(const Expression& expression) const {
    return expression.is_constant() ? expression.constant : evaluate(expression.code, *this).value;
  }

  std::optional<double> read(const Reading& reading, double argument) const {
    const State& state = world.state;
    if (reading.fact != Fact::Measured)
      return read_name(world, reading, argument, self == none ? Parties{} : parties_of(state, self));
    const Term& term = terms[reading.subject];
    switch (term.kind) {
      case Term::Kind::Win: return as_flag(state.winner == term.subject);
      case Term::Kind::Result: return result_fields[term.subject].of(state.roster[self].tally);
      case Term::Kind::Uptime:
        return world.model.clock.seconds(state.roster[self].kit.effect_ticks[term.subject]);
      case Term::Kind::Sum: break;
    }
    double total = 0;
    for (const Slot slot : state.by_name) {
      const Combatant& member = state.roster[slot];
      if (member.team == term.subject && member.owner == none)
        total += Facts{terms, world, slot}.of(term.summed);
    }
    return total;
  }

  static double draw() { return 0; }  // the lexicon does not allow `random`
};

Metric::Metric(const Model& model, std::string_view text, About about) {
  const ParsedExpression parsed = Compiler(model, terms_).parse(text, about);
  if (parsed.error) {
    throw Refusal(fmt::format("in the metric {}, at column {}: {}", in_quotes(text), parsed.error->offset + 1,
                              parsed.error->message));
  }
  whole_ = parsed.expression_of(parsed.whole);
  is_flag_ = parsed.whole.is_flag;
}

double Metric::value(Simulation& simulation, Slot self) const {
  const double value = Facts{terms_, simulation.world(), self}.of(whole_);
  return std::isnan(value) ? 0 : std::clamp(value, -largest_amount, largest_amount);
}

bool is_about_time(std::string_view metric) {
  WordSet words;
  add_words(metric, words);
  return words.contains("time") || words.contains("held") || words.contains("uptime");
}

}  // namespace infinity
