#pragma once

#include "engine/model/diagnose_settings.hpp"
#include "engine/model/match_rules.hpp"
#include "engine/model/sense_spec.hpp"
#include "engine/model/stats.hpp"
#include "load/levels/level_file.hpp"
#include "load/scenario/brain_format.hpp"
#include "load/scenario/document.hpp"
#include "load/scenario/keys.hpp"
#include "load/scenario/kit_format.hpp"

namespace infinity::keys {

inline constexpr auto axis_words = words_of({"y", "z"});
inline constexpr auto clock_words = words_of({"reset", "keep"});
inline constexpr auto decimal_words = words_of({"point", "comma"});
inline constexpr auto length_words = words_of({"cm", "m"});
inline constexpr auto control_words = words_of({"brain", "script", "host"});
inline constexpr auto anywhere_word = words_of({"anywhere"});
inline constexpr auto finding_words = words_of(finding_kind_names);

std::string_view unless_mesh(const Node& level);
std::string_view unless_named(const Node& level);
std::string_view unless_grid(const Node& level);
std::vector<Shape> action_shapes(const KitFormat& kit);
/// The keys of every kind, for an action that inherits its `kind`.
Shape any_action_shape(const std::vector<Shape>& kinds);
Shape task_shape(const TaskDescriptor& task);
Keys event_keys();

/// The scenario format: every key, described once. The readers, the schema, the resolved text and the
/// manual's tables all come from here. Mark a key that is new after release 1 with `.since(RELEASE)`.
/// Its shapes point at each other, so it must stay where it was made.
struct Format {
  using enum Type;
  using enum Many;
  using enum Resolved;

  // Tests make a later release by giving these other values.
  std::span<const Field<Stats>> stats = stat_fields();
  std::span<const FactDescriptor> facts = fact_descriptors();
  std::span<const TaskDescriptor> tasks = task_descriptors();
  NodePtr builtins = builtin_document();

  Shape match{"a match",
              keys_for(match_fields()) +
                  Keys{key(Guard, "win",
                           "from a team to a guard that wins it the match; see [Objectives](objectives.md)")
                           .as(ByName)
                           .since(2),
                       key(Name, "on_time_limit", "the team that wins at the time limit").since(2)},
              WithDefaults};

  Shape box{
      "a box",
      {place("center", 3, "its middle").required(),
       point({"size", Unit::Length, no_default, 0.01, 2 * world_extent, "its full edge lengths"}, 3, 3)
           .required(),
       heading("yaw", 0, "its turn about Z"), heading("pitch", 0, "raises its +X end"),
       key(Name, "name", "makes it a [door or breakable cover](objectives.md#named-boxes)").since(2),
       key(Guard, "solid", "a guard; while it is false the box is not there").by_default("always").since(2),
       number({"health", Unit::Number, no_default, 1e-6, largest_amount, "the damage that breaks it"})
           .by_default("unbreakable")
           .since(2)},
      WithDefaults};

  Shape zone{"a zone",
             {place("at", 2, "its middle").required(),
              number({"radius", Unit::Length, no_default, 0, world_extent, "of the circle"}).required()},
             KeyOrder};
  Shape level{
      "a level",
      {key(Path, "file", "an `.obj`, `.gltf`, `.glb` or `.map` file, relative to the file that names it")
           .required(),
       number(level_scale).unless(unless_mesh),
       number(word_parameter("up", axis_words,
                             "the mesh's up axis. With `y` a vertex (x, y, z) becomes `scale`·(x, z, y); "
                             "with `z` it is only scaled"))
           .unless(unless_mesh),
       number(level_cell).unless(unless_grid), point(level_offset, 3, 3),
       key(Name, "include", "patterns for the names of the parts to keep")
           .as(OneOrList)
           .unless(unless_named)
           .by_default("all")
           .since(2),
       key(Name, "exclude", "patterns for the parts to leave out, even if they are included")
           .as(OneOrList)
           .unless(unless_named)
           .since(2)},
      WithDefaults};
  Shape arena{"an arena",
              {point({"floor", Unit::Length, 0, 1, 2 * world_extent,
                      "the size of a flat floor at z = 0, centred on the origin; `false` for none"},
                     2, 2)
                   .or_else(number(flag_parameter("floor", true, "")))
                   .by_default("`[4000, 4000]`, or none with a `level`"),
               number(flag_parameter("fence", true, "walls 10 m high, just outside the floor's edges"))
                   .by_default("`true` with a floor"),
               map("boxes", box, "solids").as(List), map("level", level, "a mesh or a grid map"),
               map("zones", zone, "by name; see [Objectives](objectives.md#zones)").as(ByName).since(2)},
              WithDefaults};

  KitFormat kit;

  std::vector<Shape> actions = action_shapes(kit);  ///< by ActionKind
  Shape any_action = any_action_shape(actions);
  Shape perception{"a perception", keys_for(perception_fields), WithDefaults};
  Shape targeting = targeting_shape(keys_for(stats));
  Shape stat_block{"stats", with_targeting_map(keys_for(stats, Value), targeting)};
  /// What a member can give too.
  Keys character_keys =
      Keys{key(Name, "brain", "the name of a brain")
               .such_as(keys_of(find(builtins.get(), "brains")))
               .by_default("`dummy`")} +
      with_targeting_map(keys_for(stats), targeting) +
      Keys{key(Value, "stats", "numbers of your own, for expressions, with names of letters, digits and `_`")
               .as(ByName),
           key(Action, "actions", "a map from names of your choice to actions").as(ByName)} +
      kit.character_keys +
      Keys{map("perception", perception, "makes it know only what it has [sensed](perception.md)").since(2),
           number(word_parameter(
                      "sight_points", action_keys::body_part_words,
                      "the [parts](perception.md#sight-points) of a target that it looks for; one or a list"))
               .by_default("`center`")
               .as(OneOrList)
               .since(2)};
  Names character_names = keys_of(find(builtins.get(), "characters"));
  Shape character{
      "a character",
      Keys{key(Name, "extends", "the character to start from").such_as(character_names)} + character_keys,
      WithDefaults};
  Shape table{
      "a table",
      {key(Path, "file",
           "a CSV, JSON or `.xlsx` file with a character in each row, relative to the file that names it")
           .required(),
       key(Name, "extends", "the character that the rows start from").such_as(character_names),
       key(Name, "columns",
           "from a heading to a stat, `stats.NAME` or `actions.NAME.KEY`; `null` leaves the column out")
           .as(ByName),
       number(word_parameter("decimal", decimal_words, "settles numbers such as 1,234"))
           .by_default("detected"),
       key(Name, "name", "the heading of the column that names the characters")
           .by_default("the first column")
           .since(2),
       number(word_parameter("units", length_words,
                             "of lengths, speeds and accelerations that have no unit of their own"))
           .since(2),
       key(Name, "sheet", "the name of a workbook's sheet")
           .by_default("the first visible one with a table")
           .since(2),
       key(Name, "encoding", "of a text file: a code page such as cp949")
           .such_as({"cp1252", "cp1251", "cp932", "gbk", "cp949"})
           .by_default("Unicode")
           .since(2)}};

  Shape rule{
      "a rule",
      {key(Name, "to", "the next state").required(), key(Guard, "when", "its guard").by_default("always"),
       number(flag_parameter("once", false, "fires at most once in a life"))}};
  Shape reaction{"a reaction",
                 {key(Guard, "when", "its guard").required(),
                  key(Name, "press", "the action that it starts").required()}};
  Shape state{
      "a state",
      Keys{number(word_parameter(
               "clock", clock_words,
               "`reset` starts the state's clock at 0 on entry; `keep` counts all the match's time in it")),
           key(Value, "stats",
               "overrides while the state lasts, of any stat but `health`, `radius` and `half_height`")
               .as(ByName)
               .with(&Key::shape, &stat_block),
           key(Tasks, "do", "tasks, run in order on every tick"),
           number({"every", Unit::Duration, no_default, shortest_period, longest_duration,
                   "how long each pattern lasts"},
                  Value),
           key(Tasks, "patterns", "named task lists that take turns, in the order written, after `do`")
               .as(InOrder),
           map("transitions", rule, "this state's rules; the first true one wins").as(List)} +
          nesting_keys(state, kit.outcome),
      KeyOrder};
  Shape brain{"a brain",
              {key(Name, "extends",
                   "another brain to start from; states and patterns merge by name, lists are replaced")
                   .such_as(keys_of(find(builtins.get(), "brains"))),
               key(Name, "start", "the state of each new life").by_default("the first"),
               map("any", rule, "rules that are tried first, in every state").as(List),
               map("reactions", reaction, "presses that apply in every state").as(List),
               map("states", state, "by name").as(InOrder),
               key(Value, "stats", "defaults for stats of your own, which a character's `stats` replace")
                   .as(ByName)
                   .since(2),
               number({"tokens", Unit::Count, no_default, 1, 10000,
                       "by name, how many teammates may hold one against the same target"})
                   .as(ByName)
                   .since(2)},
              WithDefaults};

  Shape step{
      "a script step",
      {number({"time", Unit::Duration, 0, 0, longest_duration, "when it starts"}),
       number({"for", Unit::Duration, 0, 0, longest_duration, "how long it lasts, and at least one tick"}),
       point({"move", Unit::Number, no_default, -1e6, 1e6, "the move input"}, 2, 2),
       heading("yaw", no_default, "the direction to turn toward"),
       key(Name, "press", "an action or a list of actions").as(OneOrList),
       place("aim", 3, "a point, or a combatant's name")
           .or_else(key(Name, "aim", ""))
           .by_default("the target")}};
  Shape member{
      "a member",
      Keys{key(Name, "character", "what it is").such_as(character_names).required(),
           key(Name, "name", "unique in the scenario")
               .by_default("the team's name and its position in the team"),
           number({"count", Unit::Count, 1, 0, largest_amount, "makes that many, and numbers `name` from 1"}),
           place("at", 2, "where its feet start"),
           heading("yaw", 0, "where it faces at first").by_default("toward the nearest enemy"),
           number(word_parameter("control", control_words,
                                 "`host` leaves its intents to the program that embeds the library")),
           map("script", step, "steps that replace the brain").as(List),
           key(Guard, "enters", "a time or a guard, at which it [first spawns](objectives.md#entering-later)")
               .or_else(magnitude("enters", Unit::Duration, 0, longest_duration, ""))
               .by_default("at the start")
               .since(2)} +
          character_keys,
      AsWritten, true};
  Shape area{"a spawn area",
             {place("at", 2, "its middle").required(),
              number({"radius", Unit::Length, 0, 0, world_extent, "of the disc"})}};
  Shape team{"a team",
             {map("spawn", area, "an area, a list of areas, or `anywhere`")
                  .as(OneOrList)
                  .or_else(number(word_parameter("spawn", anywhere_word, ""))),
              map("members", member, "each a character's name, or a map").as(List)},
             KeyOrder};

  Shape filter{"a filter", event_keys()};
  Shape filter_or_condition{"a condition", filter.keys + Keys{key(Guard, "when", "a guard")}};
  Shape bounds{"a count",
               {number({"min", Unit::Count, 0, 0, largest_amount, "at least"}),
                number({"max", Unit::Count, no_default, 0, largest_amount, "at most"})}};
  Shape expectation{
      "an expectation",
      {key(Name, "winner", "a team; `null` or `draw` for a draw"),
       map("happens", filter, "such an event occurs"),
       map("never", filter_or_condition, "no such event occurs, or the guard `when` holds on no tick"),
       map("sequence", filter, "these occur in this order, with any events between").as(List),
       map("whenever", filter, "at each such event, `holds` is true"),
       key(Name, "win_rate", "a team whose share of wins is in a band"),
       key(Path, "golden", "a stored log that the events equal"),
       number({"within", Unit::Duration, no_default, 0, longest_duration, "from the start of the match"}),
       map("count", bounds, "how often: a number, or `min` and `max`")
           .or_else(number({"count", Unit::Count, no_default, 0, largest_amount}))
           .by_default("at least once"),
       key(Guard, "holds", "a guard"),
       key(Name, "of", "the event's field that names whom `holds` is about").by_default("`who`"),
       number({"rate", Unit::Share, 1, 0, 1, "the least share of seeds on which it must hold"}),
       number({"min", Unit::Share, 0, 0, 1, "the lowest win rate"}),
       number({"max", Unit::Share, 1, 0, 1, "the highest win rate"})}};

  Shape thresholds{"thresholds", keys_for(threshold_fields())};
  Shape accepted{"an accepted finding",
                 {number(word_parameter("kind", finding_words, "a kind of finding")).required(),
                  key(Name, "brain", "only in this brain"), key(Name, "state", "only in this state"),
                  key(Name, "action", "only of this action")},
                 AsWritten,
                 true};
  Shape diagnose{"diagnose",
                 {map("thresholds", thresholds, "where behaviour becomes a finding"),
                  map("accept", accepted, "findings that never fail").as(List)}};

  Shape scenario{
      "a scenario",
      {number({"format", Unit::Count, 1, 1, 1, "the version of this format"}),
       key(Name, "name", "shown in results").by_default("the file's stem"),
       key(Path, "include", "files that are merged in order, under this one").as(OneOrList),
       number(flag_parameter("builtins", true, "`false` leaves out the built-in characters and brains")),
       number({"tick_rate", Unit::Count, 60, 10, 1000, "ticks a second"}),
       number({"seed", Unit::Count, 1, 0, 1, "of the random streams: 0 to 2⁶⁴ − 1"}, Seed),
       map("match", match, "the rules"), map("arena", arena, "the level"),
       map("teams", team, "who fights, by name").as(ByName),
       map("characters", character, "by name").as(ByName), map("brains", brain, "by name").as(ByName),
       map("tables", table, "characters from spreadsheets").as(List),
       key(Seed, "seeds", "the seeds for `expect`: a count from `seed` on, or a list")
           .as(List)
           .or_else(number({"seeds", Unit::Count, no_default, 1, 1e9}))
           .by_default("100"),
       map("expect", expectation, "what should be true of its matches").as(List),
       map("diagnose", diagnose, "thresholds and accepted findings"),
       map("effects", kit.effect, "by name; see [Kits](kits.md#effects)").as(ByName).since(2)},
      WithDefaults};
};

const Format& current_format();

}  // namespace infinity::keys
