#include "load/scenario/expectations.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "load/scenario/map_reader.hpp"
#include "load/scenario/resolved_tree.hpp"
#include "load/text/file.hpp"
#include "load/text/text.hpp"
#include "load/yaml/writer.hpp"

namespace infinity {
namespace {

using Check = decltype(Expectation::check);

template <class Named>
std::int32_t index_of(const std::optional<std::string>& name, const std::vector<Named>& sorted) {
  const auto found =
      std::find_if(sorted.begin(), sorted.end(), [&](const Named& each) { return each.name == name; });
  return found == sorted.end() ? none : static_cast<std::int32_t>(found - sorted.begin());
}

class ExpectationReader {
 public:
  ExpectationReader(const ExpectScope& scope, const Cast& cast, Reader& reader)
      : scope_(scope), model_(scope.model), cast_(cast), reader_(reader) {}

  std::optional<Expectation> read(const Node& node) {
    struct Form {
      std::string_view name;
      Names options;
      Check (ExpectationReader::*read)(const Node& node, const Node& value);
    };
    const std::array<Form, 7> forms{{
        {"winner", {"rate"}, &ExpectationReader::winner},
        {"happens", {"within", "count", "rate"}, &ExpectationReader::happens},
        {"never", {"rate"}, &ExpectationReader::never},
        {"sequence", {"within", "rate"}, &ExpectationReader::sequence},
        {"whenever", {"holds", "of", "rate"}, &ExpectationReader::whenever},
        {"win_rate", {"min", "max"}, &ExpectationReader::win_rate},
        {"golden", {}, &ExpectationReader::golden},
    }};
    for (const Form& form : forms) {
      const Entry* entry = find_entry(&node, form.name);
      if (entry == nullptr) continue;
      Names keys = form.options;
      keys.push_back(form.name);
      reader_.map(&node, "expectation", keys, fmt::format("{} option", in_quotes(form.name)));
      Expectation expectation{(this->*form.read)(node, *entry->value),
                              option(node, "rate").value_or(usual("rate"))};
      expectation.text = write_flow(
          *resolved_tree(node, reader_.format().expectation, TreeUse::Quote, reader_.vocabulary()));
      expectation.place = to_string(node.at);
      return expectation;
    }
    const std::size_t errors = reader_.diagnostics().error_count();
    reader_.map(&node, "expectation", names_of(reader_.format().expectation.keys), "expectation");
    if (reader_.diagnostics().error_count() == errors) {
      reader_.error(
          node, "an expectation needs one of winner, happens, never, sequence, whenever, win_rate, golden");
    }
    return std::nullopt;
  }

 private:
  const keys::Key& described(std::string_view key) const { return *reader_.format().expectation.find(key); }
  double usual(std::string_view key) const { return described(key).fallback; }
  std::optional<double> option(const Node& node, std::string_view key) {
    return reader_.number(find(&node, key), described(key));
  }

  TeamIndex team(const Node& value) {
    return index_of(read_reference(&value, Refers::Team, "", scope_, reader_), model_.teams);
  }

  Check winner(const Node& /*node*/, const Node& value) {
    const bool is_draw =
        value.kind == NodeKind::Null || (value.text == "draw" && index_of("draw", model_.teams) == none);
    return expect::Winner{is_draw ? none : team(value)};
  }

  Check happens(const Node& node, const Node& value) {
    expect::Happens check{read_filter(value, "happens", scope_, reader_), option(node, "within")};
    const Node* count = find(&node, "count");
    if (count != nullptr && count->kind == NodeKind::Scalar) {
      check.most = reader_.number(count, *described("count").if_scalar);
      check.least = check.most.value_or(1);
    } else if (const MapReader bounds{count, "count", reader_.format().bounds, reader_}) {
      check.least = static_cast<std::int64_t>(bounds.number("min"));
      check.most = bounds.given("max");
      if (count->entries.empty()) reader_.error(*count, "'count' needs 'min' or 'max'");
      if (check.most && check.least > *check.most) reader_.error(*count, "'min' is more than 'max'");
    }
    return check;
  }

  Check never(const Node& /*node*/, const Node& value) {
    const bool is_condition = find(&value, "when") != nullptr || find(&value, "state") != nullptr;
    if (!is_condition || find(&value, "event") != nullptr) {
      return expect::NeverEvent{read_filter(value, "never", scope_, reader_)};
    }
    reader_.map(&value, "never", {"who", "state", "when"});
    const std::optional<std::string> who =
        read_reference(find(&value, "who"), Refers::Combatant, "", scope_, reader_);
    const std::string owner = who.value_or("");
    const std::int32_t summon = index_of(who, model_.summons);
    return expect::NeverWhen{
        summon == none ? index_of(who, model_.members)
                       : static_cast<MemberIndex>(model_.members.size()) + summon,
        read_reference(find(&value, "state"), Refers::State, owner, scope_, reader_).value_or(""),
        guard_table(find(&value, "when"), owner)};
  }

  Check sequence(const Node& node, const Node& value) {
    expect::Sequence check{.within = option(node, "within")};
    for (const Node* step : reader_.list(&value, "sequence")) {
      check.filters.push_back(read_filter(*step, "sequence step", scope_, reader_));
    }
    if (value.kind == NodeKind::List && value.items.empty())
      reader_.error(value, "a sequence needs at least one event");
    return check;
  }

  Check whenever(const Node& node, const Node& value) {
    expect::Whenever check{read_filter(value, "whenever", scope_, reader_), "who"};
    Names combatants;
    for (const EventField& field : fields_of(check.filter)) {
      if (field.refers == Refers::Combatant) combatants.push_back(field.name);
    }
    if (combatants.empty()) {
      reader_.error(value, "this event names no combatant for 'holds' to be about");
    } else if (const auto of = reader_.choice(find(&node, "of"), "combatant field", combatants)) {
      check.of = combatants[*of];
    }
    check.holds = guard_table(reader_.required(node, "holds", "'whenever'"), name_in(check.filter, check.of));
    return check;
  }

  Check win_rate(const Node& node, const Node& value) {
    const expect::WinRate check{team(value), option(node, "min").value_or(usual("min")),
                                option(node, "max").value_or(usual("max"))};
    if (node.entries.size() == 1) reader_.error(node, "'win_rate' needs 'min' or 'max'");
    if (check.low > check.high) reader_.error(*find(&node, "min"), "'min' is more than 'max'");
    return check;
  }

  Check golden(const Node& /*node*/, const Node& value) {
    const bool is_path = value.kind == NodeKind::Scalar && !value.text.empty() && is_printable(value.text);
    if (!is_path) reader_.mismatch(value, "golden", "a path");
    if (is_path) reader_.diagnostics().note_golden_log(absolute_path_from(value.text, value.at));
    return expect::Golden{is_path ? absolute_path_from(value.text, value.at) : ""};
  }

  /// An action that the type lacks is an error here, since a clause on it could never tell anything.
  std::vector<Guard> compile(const Node* guard, TypeIndex index, Reader& reader) const {
    const CharacterType& type = model_.types[index];
    const Names states = names_of(type.brain.states);
    std::vector<MissingAction> missing;
    std::vector<Guard> guards;
    for (const StatScope& stats : cast_.notes[index].scopes) {
      guards.push_back(read_guard(guard, {stats, states, nullptr, type.actions, missing}, reader));
    }
    for (const MissingAction& action : missing) {
      reader.diagnostics().error(action.at, unknown_name("action", action.name, names_of(type.actions)));
    }
    return guards;
  }

  /// The guard must make sense for at least one of those it is about. If not, the errors of the nearest are
  /// told.
  GuardTable guard_table(const Node* guard, std::string_view who) {
    GuardTable table(model_.types.size());
    if (!scope_.types_known) return table;
    std::optional<std::pair<std::size_t, TypeIndex>> nearest;
    for (const TypeIndex type : types_of(who, model_)) {
      Diagnostics trial;
      Reader trial_reader{trial, reader_};
      const std::size_t states = cast_.notes[type].scopes.size();
      try {
        std::vector<Guard> guards = compile(guard, type, trial_reader);
        if (trial.error_count() == 0) table[type] = std::move(guards);
      } catch (const LoadStopped&) {
        trial.count_known_error();
      }
      if (guard != nullptr) reader_.diagnostics().count_expansion(states * size_of(*guard), guard->at);
      const std::size_t errors = (trial.error_count() + states - 1) / states;
      if (!nearest || errors < nearest->first) nearest = {errors, type};
    }
    if (nearest && nearest->first > 0) compile(guard, nearest->second, reader_);
    return table;
  }

  const ExpectScope& scope_;
  const Model& model_;
  const Cast& cast_;
  Reader& reader_;
};

}  // namespace

std::vector<Expectation> read_expectations(const Node* list, const ExpectScope& scope, const Cast& cast,
                                           Reader& reader) {
  std::vector<Expectation> expectations;
  for (const Node* node : reader.list(list, "expect")) {
    if (auto expectation = ExpectationReader{scope, cast, reader}.read(*node)) {
      expectations.push_back(std::move(*expectation));
    }
  }
  return expectations;
}

}  // namespace infinity
