#pragma once

#include "engine/model/model.hpp"
#include "load/scenario/keys.hpp"

namespace infinity::keys {

/// In the order of Party, of TriggerEvent, and of the bits of `blocks`.
inline constexpr auto party_words = words_of({"self", "target", "source"});
inline constexpr auto trigger_words = words_of({"spawn", "dealt", "hurt", "kill", "death"});
inline constexpr auto block_words = words_of({"move", "turn", "act"});

/// A key that takes an expression.
inline Key magnitude(std::string_view name, Unit unit, double low, double high, std::string_view doc) {
  return number({name, unit, no_default, low, high, doc}, Type::Value);
}

/// A map from names to expressions.
inline Key magnitudes(std::string_view name, std::string_view doc) {
  return magnitude(name, Unit::Number, -largest_amount, largest_amount, doc).as(Many::ByName);
}

inline Key name_list(std::string_view name, std::string_view doc) {
  return key(Type::Name, name, doc).as(Many::OneOrList);
}

/// A number of an action that may be an expression.
struct LiveKey {
  std::string_view name;
  Expression LiveNumbers::*member;
  bool may_be_random = true;
};

inline const LiveKey* find_live_key(std::string_view name) {
  static constexpr std::array all{
      LiveKey{"cooldown", &LiveNumbers::cooldown}, LiveKey{"windup", &LiveNumbers::windup},
      LiveKey{"damage", &LiveNumbers::damage}, LiveKey{"heal", &LiveNumbers::heal},
      LiveKey{"range", &LiveNumbers::range, false}};
  for (const LiveKey& each : all) {
    if (each.name == name) return &each;
  }
  return nullptr;
}

/// The part of the Format that describes kits, all of which came with release 2.
struct KitFormat {
  using enum Type;
  using enum Many;

  Key damage_type =
      key(Name, "type", "of the damage: a word of your choice, which `mitigation` reads as `type.NAME`");

  Shape summon{
      "a summon",
      {key(Name, "character", "what they are").required(),
       magnitude("count", Unit::Number, 0, most_summons, "how many, rounded down").by_default("1"),
       magnitude("for", Unit::Duration, 0, longest_duration, "how long they live").by_default("until killed"),
       number({"limit", Unit::Count, 8, 1, most_summons,
               "the most of that character that one owner has at once"})},
      Resolved::AsWritten,
      true};

  /// An outcome has exactly one of these.
  Keys verbs{key(Name, "apply", "starts an effect, or adds a stack to it"),
             key(Name, "remove", "ends an effect, or all that have a tag"),
             magnitude("damage", Unit::Number, 0, largest_amount,
                       "a hit from `self`, or in an effect from its source"),
             magnitude("heal", Unit::Number, 0, largest_amount, "health given, likewise"),
             magnitudes("gain", "from a pool to what is added to it, or with a minus taken"),
             magnitudes("set", "from one of your own stats to its new base"),
             magnitude("push", Unit::Speed, -highest_speed, highest_speed,
                       "throws the recipient away from the other party"),
             key(Name, "reset", "ends that action's cooldown"),
             map("summon", summon, "adds [allies](kits.md#summons) beside the recipient")};

  Shape outcome{"an outcome",
                verbs + Keys{damage_type,
                             number(word_parameter("to", party_words, "who receives it"))
                                 .by_default("the victim in `on_hit`, otherwise `self`"),
                             magnitude("chance", Unit::Share, 0, 1, "how likely it is").by_default("1"),
                             key(Guard, "when", "a guard").by_default("always")}};

  Shape trigger{
      "a trigger",
      Keys{number(word_parameter("event", trigger_words, "what it answers")).by_default("").required()} +
          outcome.keys};

  Shape pool{
      "a pool",
      {magnitude("max", Unit::Number, 0, largest_amount,
                 "the most that it holds; every pool but `health` needs it"),
       magnitude("start", Unit::Number, 0, largest_amount, "what each life starts with").by_default("`max`"),
       magnitude("regen", Unit::Number, -largest_amount, largest_amount,
                 "gained each second; may be negative")
           .by_default("0"),
       magnitude("delay", Unit::Duration, 0, longest_duration,
                 "the pause in `regen` after it last fell or, if it absorbs, after any damage")
           .by_default("0"),
       number(flag_parameter("absorbs", false, "hits take from it before health")),
       magnitude("mitigation", Unit::Number, 0, largest_amount,
                 "what it makes of the damage that reaches it, while it is not empty")
           .by_default("`amount`")},
      Resolved::KeyOrder};

  Shape effect{
      "an effect",
      {key(Name, "extends", "the effect to start from"),
       magnitude("for", Unit::Duration, 0, longest_duration, "how long it lasts")
           .by_default("until it is removed"),
       magnitudes("add", "from a stat, or `max_POOL`, to what each stack adds"),
       magnitudes("increase", "the same, to the share by which each stack raises it"),
       magnitudes("multiply", "the same, to the factor of each stack"),
       magnitudes("override", "the same, to the value that replaces it"),
       magnitude("every", Unit::Duration, shortest_period, longest_duration, "the time between pulses"),
       magnitude("damage", Unit::Number, 0, largest_amount, "of each pulse, for each stack"),
       magnitude("heal", Unit::Number, 0, largest_amount, "of each pulse, for each stack"), damage_type,
       number({"stacks", Unit::Count, 1, 1, 10000, "the most stacks"}),
       number(flag_parameter("per_source", false, "keeps each source's copy apart")),
       name_list("tags", "words that the bearer has meanwhile"),
       number(word_parameter("blocks", block_words, "what the bearer cannot do; one or a list"))
           .by_default("")
           .as(OneOrList),
       map("on_start", outcome, "outcomes, when its first stack lands").as(List),
       map("on_tick", outcome, "outcomes, once at each pulse").as(List),
       map("on_end", outcome, "outcomes, when it runs out or is removed").as(List)},
      Resolved::KeyOrder};

  Keys character_keys{name_list("tags", "words that it always has, such as `armored`").since(2),
                      name_list("immune", "effects with any of these tags do not land").since(2),
                      map("pools", pool, "shields, mana and the like, by name; see [Kits](kits.md#pools)")
                          .as(InOrder)
                          .since(2),
                      magnitude("mitigation", Unit::Number, 0, largest_amount,
                                "the damage that gets through; see [Kits](kits.md#a-hit)")
                          .by_default("`amount`")
                          .since(2),
                      name_list("effects", "those that it starts each life with").since(2),
                      map("triggers", trigger, "outcomes that answer events; see [Kits](kits.md#triggers)")
                          .as(List)
                          .since(2)};

  Shape crit{
      "crit",
      {magnitude("chance", Unit::Share, 0, 1, "how likely each hit is to be one").by_default("required"),
       magnitude("times", Unit::Number, 0, 1e6, "what it multiplies the hit by").by_default("2")},
      Resolved::KeyOrder};

  Shape falloff{"falloff",
                {number({"from", Unit::Length, 0, 0, longest_length, "full damage up to here"}),
                 number({"to", Unit::Length, 0, 0, longest_length, "where it has fallen to `min`"})
                     .by_default("required"),
                 number({"min", Unit::Share, 0, 0, 1, "the share of the damage that is left from there on"})},
                Resolved::KeyOrder};

  Shape burst{"burst",
              {number({"count", Unit::Count, 1, 1, 1000, "shots for one start"}).by_default("required"),
               number({"every", Unit::Duration, 0, 0, longest_duration, "from one to the next"})
                   .by_default("required")},
              Resolved::KeyOrder};

  Keys action_keys{
      magnitude("cost", Unit::Number, 0, largest_amount, "from a pool to what each start takes from it")
          .as(ByName)
          .since(2),
      key(Guard, "requires", "a guard, without which it is not ready").since(2),
      map("on_use", outcome, "[outcomes](kits.md#outcomes), when the windup ends").as(List).since(2),
      number(flag_parameter("interruptible", true, "an effect that blocks `act` halts it"))
          .by_default("`true`")
          .since(2),
      number({"noise", Unit::Number, 0, 0, loudest_noise,
              "enemies [hear](perception.md) its start within this many times their `hearing`"})
          .by_default("1 for a weapon, otherwise 0")
          .since(2)};

  Keys weapon_keys{
      damage_type.since(2),
      map("on_hit", outcome, "[outcomes](kits.md#outcomes), for each body that it hits").as(List).since(2),
      map("crit", crit, "[`{chance, times}`](kits.md#actions): a chance of a heavier hit").since(2)};

  Keys shot_keys{
      map("burst", burst, "[`{count, every}`](kits.md#actions): several shots for one start").since(2)};

  Keys area_keys{number(word_parameter("affects", infinity::action_keys::affects_words,
                                       "whom it hits; its user is an ally"))
                     .by_default("`enemies`; with `heal`, `allies`")
                     .since(2)};

  Keys barrier_keys{
      point({"size", Unit::Length, no_default, 0.1, longest_length, "its thickness, width and height"}, 3, 3)
          .by_default("`[20, 400, 250]`")
          .since(2)};
};

}  // namespace infinity::keys
