#pragma once

// The parts of the Format that describe nested states and maps of `targeting`.

#include "engine/model/brain.hpp"
#include "load/scenario/kit_format.hpp"

namespace infinity::keys {

inline constexpr auto choose_words = words_of({"first", "best", "random"});  ///< in the order of Choose
inline constexpr auto side_words = words_of({"enemies", "allies"});

inline Key stickiness_key(std::string_view doc) {
  return number({"stickiness", Unit::Number, 0, 0, largest_amount, doc});
}

inline Keys nesting_keys(const Shape& state, const Shape& outcome) {
  Keys keys{
      map("states", state, "its children, by names that are unique in the brain").as(Many::InOrder),
      key(Type::Name, "start", "the child to enter, in place of a choice"),
      number(word_parameter("choose", choose_words, "how it picks among the children that can be entered")),
      number({"rethink", Unit::Duration, no_default, shortest_period, longest_duration,
              "the time between choices"})
          .by_default("never"),
      stickiness_key("added to the current child's score"),
      key(Type::Guard, "when", "it can be entered only while this holds").by_default("always"),
      magnitude("score", Unit::Number, -largest_amount, largest_amount,
                "its rank under `best`, and its weight under `random`")
          .by_default("0, or 1 under `random`"),
      key(Type::Name, "token", "one of the brain's `tokens`, which it holds meanwhile"),
      map("on_enter", outcome, "[outcomes](kits.md#outcomes), as it is entered").as(Many::List),
      map("on_exit", outcome, "outcomes, as it is left").as(Many::List)};
  for (Key& each : keys) each = each.since(2);
  return keys;
}

inline Shape targeting_shape(const Keys& stats) {
  Key otherwise = *Shape{"", stats}.find("targeting");
  otherwise.name = "otherwise";
  otherwise.doc = "the rule for when nobody passes";
  return {"a map of 'targeting'",
          {number(word_parameter("team", side_words, "whom it chooses among")),
           key(Type::Guard, "where", "a guard that a candidate must pass").by_default("always"),
           magnitude("score", Unit::Number, -largest_amount, largest_amount,
                     "the highest wins, and a tie goes to the nearer")
               .by_default("0"),
           otherwise.by_default("no target"), stickiness_key("added to the current target's score"),
           number({"among", Unit::Count, 16, 1, most_scored, "how many of the nearest are scored"})},
          Resolved::KeyOrder};
}

/// The stats, with a `targeting` that takes a map as well as its words.
inline Keys with_targeting_map(Keys stats, const Shape& targeting) {
  for (Key& stat : stats) {
    if (stat.name == "targeting")
      stat = stat.or_else(stat).with(&Key::type, Type::Map).with(&Key::shape, &targeting);
  }
  return stats;
}

}  // namespace infinity::keys
