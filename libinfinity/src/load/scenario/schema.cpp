#include "load/scenario/schema.hpp"

#include <algorithm>

#include "engine/model/event_fields.hpp"
#include "load/levels/level_file.hpp"
#include "load/scenario/catalog.hpp"
#include "load/scenario/schema_terms.hpp"
#include "load/scenario/settings.hpp"
#include "load/yaml/writer.hpp"

namespace infinity::schema {
namespace {

Term name() {
  return name_such_as({});
}

Term flag(std::string_view doc) {
  return described(of_type("boolean"), doc);
}

/// For a key whose range only the loader checks.
Term amount(Unit unit, std::string_view doc, double low = 0) {
  return number({"", unit, -unlimited, low, largest_amount, doc});
}

Term point(std::string_view doc, int least = 3, int most = 3) {
  return described(list_of(reference("length"), least, most), doc);
}

Term angle(std::string_view doc) {
  return number({"", Unit::Angle, -unlimited, heading("").low, heading("").high, doc});
}

template <std::size_t Count>
Term choice(const std::array<std::string_view, Count>& words, std::string_view doc) {
  return described(one_of_words({words.begin(), words.end()}), doc);
}

template <class Owner>
void add_fields(std::span<const Field<Owner>> fields, Keys& keys, Term (*term)(const Parameter&) = number) {
  for (const Field<Owner>& field : fields) keys.emplace_back(field.parameter.name, term(field.parameter));
}

bool has_key(const Keys& keys, std::string_view key) {
  return std::any_of(keys.begin(), keys.end(), [&](const auto& it) { return it.first == key; });
}

Term is_map_with(std::string_view key, const Term& value = json_object({})) {
  return json_object({{"type", text("object")},
                      {"properties", json_object({{key, value}})},
                      {"required", make_list({text(key)}, {})}});
}

Term match() {
  Keys keys{{"mode", choice(mode_names, "how the match is won")},
            {"friendly_fire", flag("whether allies can be hurt")}};
  for (const Parameter& parameter : match_parameters()) keys.emplace_back(parameter.name, number(parameter));
  return described(map_with(keys), "the rules");
}

Term arena() {
  const Term box = map_with({{"center", point("its middle")},
                             {"size", point("its full edge lengths")},
                             {"yaw", angle("its turn about Z")},
                             {"pitch", angle("raises its +X end")}},
                            {"center", "size"});
  const Term level =
      map_with({{"file", described(name(), "an .obj, .gltf, .glb or .map file, relative to this one")},
                {"scale", number(level_scale)},
                {"up", described(one_of_words({"y", "z"}), "the mesh's up axis")},
                {"offset", point(level_offset.doc)},
                {"cell", number(level_cell)}});
  return map_with({{"floor", described(either(of_type("boolean"), of_type("boolean"), point("", 2, 2)),
                                       "the size of a flat floor at z = 0")},
                   {"fence", flag("10 m walls round the floor")},
                   {"boxes", list_of(box)},
                   {"level", level}});
}

/// Without `kind`, which it may inherit, an action can have the keys of any kind.
Term action() {
  const Term kind =
      described(one_of_words(names_of(action_descriptors())), "a new kind starts the action afresh");
  Keys any_kind{{"kind", kind}};
  std::vector<Term> by_kind;
  for (const ActionDescriptor& descriptor : action_descriptors()) {
    Keys keys{{"kind", described(name(), descriptor.doc)}};
    add_fields(descriptor.fields, keys);
    by_kind.push_back(json_object(
        {{"if", is_map_with("kind", one_of_words({descriptor.name}))}, {"then", map_with(keys)}}));
    for (const Field<ActionSpec>& field : descriptor.fields) {
      Parameter loose = field.parameter;
      loose.low = std::min(loose.low, 0.0);
      loose.high = largest_amount;
      loose.fallback = -unlimited;
      if (!has_key(any_kind, loose.name)) any_kind.emplace_back(loose.name, number(loose));
    }
  }
  return with_entry(*map_with(any_kind), {"allOf", {}, make_list(std::move(by_kind), {})});
}

Term targeting() {
  return choice(targeting_names, "whom it picks as its target");
}

Term own_stat() {
  return any_of({of_type("number"), of_type("string")});
}

Keys with_character_keys(Keys keys) {
  add_fields(stat_fields(), keys);
  keys.insert(keys.end(), {{"targeting", targeting()},
                           {"brain", name_such_as(names_of(builtin_brains()))},
                           {"actions", map_of(reference("action"))},
                           {"stats", described(map_of(own_stat()), "your own stats, for guards and tasks")}});
  return keys;
}

Term guard() {
  const Term clause = described(name_such_as(names_of(fact_descriptors())),
                                "a fact or a comparison, such as 'distance < attack_range'");
  return one_or_list_of(clause);
}

Term task_term() {
  Keys tasks;
  for (const TaskDescriptor& task : task_descriptors()) {
    Keys keys;
    for (const Parameter& parameter : task.parameters)
      keys.emplace_back(parameter.name, number_or_stat(parameter));
    if (task.name == "press") keys.insert(keys.end(), {{"action", name()}, {"when", reference("guard")}});
    if (task.name == "patrol") keys.emplace_back("points", list_of(point("a place to walk to", 2)));
    const Term settings =
        task.name == "press" ? either(of_type("object"), map_with(keys, {"action"}), name()) : map_with(keys);
    tasks.emplace_back(task.name, described(settings, task.doc));
  }
  const Term one_task = with_entry(*map_with(tasks), {"maxProperties", {}, make_scalar("1", {})});
  return either(of_type("object"), one_task, one_of_words(names_of(task_descriptors())));
}

Term brain() {
  Keys stats{{"targeting", targeting()}};
  add_fields(stat_fields(), stats, number_or_stat);
  const Term state_stats =
      with_entry(*map_with(stats), *find_entry(map_of(own_stat()).get(), "additionalProperties"));
  const Term tasks = one_or_list_of(reference("task"));
  const Term rules = list_of(map_with(
      {{"to", name()}, {"when", reference("guard")}, {"once", flag("at most once in a life")}}, {"to"}));
  const Term state = map_with({{"do", tasks},
                               {"transitions", described(rules, "the first true rule wins")},
                               {"patterns", described(map_of(tasks), "sets of tasks that take turns")},
                               {"every", number_or_stat({"every", Unit::Duration, 0, shortest_period,
                                                         longest_duration, "how long a pattern lasts"})},
                               {"clock", one_of_words({"reset", "keep"})},
                               {"stats", described(state_stats, "override the character's while it lasts")}});
  return map_with(
      {{"extends", name_such_as(names_of(builtin_brains()))},
       {"start", name()},
       {"any", described(rules, "rules that are tried first, in every state")},
       {"reactions", list_of(map_with({{"when", reference("guard")}, {"press", name()}}, {"when", "press"}))},
       {"states", map_of(state)}});
}

Term table() {
  return map_with({{"file", described(name(), "a CSV file with a character in each row")},
                   {"extends", reference("character_name")},
                   {"columns", described(map_of(name()),
                                         "from headings to paths such as health or actions.strike.damage")},
                   {"decimal", described(one_of_words({"point", "comma"}), "settles numbers such as 1,234")}},
                  {"file"});
}

Term team() {
  const Term step = map_with({{"time", amount(Unit::Duration, "when it starts")},
                              {"for", amount(Unit::Duration, "how long it lasts")},
                              {"move", list_of(of_type("number"), 2, 2)},
                              {"yaw", angle("where it faces")},
                              {"press", one_or_list_of(name())},
                              {"aim", either(of_type("array"), point("a place"), name())}});
  const Term member =
      map_with(with_character_keys({{"character", reference("character_name")},
                                    {"name", name()},
                                    {"count", amount(Unit::Count, "how many", 1)},
                                    {"at", point("where its feet start", 2)},
                                    {"yaw", angle("where it faces at first")},
                                    {"control", one_of_words({"brain", "script", "host"})},
                                    {"script", described(list_of(step), "replaces the brain")}}),
               {"character"});
  const Term area =
      map_with({{"at", point("its middle", 2)}, {"radius", amount(Unit::Length, "its radius")}});
  return map_with({{"spawn", either(of_type("string"), one_of_words({"anywhere"}), one_or_list_of(area))},
                   {"members", list_of(either(of_type("object"), member, reference("character_name")))}});
}

Keys event_keys() {
  Keys keys{{"event", one_of_words(names_of(event_descriptors()))},
            {"tick", amount(Unit::Count, "")},
            {"time", amount(Unit::Duration, "")}};
  for (const EventDescriptor& event : event_descriptors()) {
    for (const EventField& field : event.fields) {
      const bool is_point = std::holds_alternative<Vec3 Event::*>(field.member);
      if (!has_key(keys, field.name)) keys.emplace_back(field.name, is_point ? point("") : name());
    }
  }
  return keys;
}

Term expectation() {
  const Term count = amount(Unit::Count, "how often");
  const auto share = [](std::string_view doc) { return number({"", Unit::Share, -1, 0, 1, doc}); };
  const Term condition = map_with({{"who", name()}, {"state", name()}, {"when", reference("guard")}});
  const Term is_condition = any_of({is_map_with("when"), is_map_with("state")});
  return map_with({{"winner", name()},
                   {"happens", reference("event")},
                   {"never", either(is_condition, condition, reference("event"))},
                   {"sequence", list_of(reference("event"))},
                   {"whenever", reference("event")},
                   {"win_rate", name()},
                   {"golden", described(name(), "a file of what happened before")},
                   {"within", amount(Unit::Duration, "from the start")},
                   {"count", either(of_type("object"), map_with({{"min", count}, {"max", count}}), count)},
                   {"holds", reference("guard")},
                   {"of", name()},
                   {"rate", share("the least share of seeds")},
                   {"min", share("of the win rate")},
                   {"max", share("of the win rate")}});
}

Term diagnose() {
  Keys thresholds;
  add_fields(threshold_fields(), thresholds);
  const Term kind = choice(finding_kind_names, "a kind of finding");
  const Term accepted =
      map_with({{"kind", kind}, {"brain", name()}, {"state", name()}, {"action", name()}}, {"kind"});
  return map_with(
      {{"thresholds", map_with(thresholds)}, {"accept", list_of(either(of_type("object"), accepted, kind))}});
}

Term scenario() {
  const Term seed = json_object({{"type", text("integer")}, {"minimum", make_scalar("0", {})}});
  return map_with(
      {{"format", number(format_version)},
       {"name", described(name(), "by default the file's stem")},
       {"include", described(one_or_list_of(name()), "files that are merged in order, this one last")},
       {"builtins", flag("whether the built-in characters and brains are there")},
       {"tick_rate", number(tick_rate)},
       {"seed", seed},
       {"match", match()},
       {"arena", arena()},
       {"characters", map_of(map_with(with_character_keys({{"extends", reference("character_name")}})))},
       {"brains", map_of(brain())},
       {"tables", list_of(table())},
       {"teams", map_of(team())},
       {"seeds", either(of_type("array"), list_of(seed), amount(Unit::Count, "how many seeds to test", 1))},
       {"expect", list_of(expectation())},
       {"diagnose", diagnose()}});
}

Node document() {
  Node root = *json_object(
      {{"$schema", text("http://json-schema.org/draft-07/schema#")}, {"title", text("Infinity scenario")}});
  const Term body = scenario();
  root.entries.insert(root.entries.end(), body->entries.begin(), body->entries.end());
  root.entries.push_back({"definitions",
                          {},
                          definitions({{"length", amount(Unit::Length, "", -largest_amount)},
                                       {"character_name", name_such_as(names_of(builtin_characters()))},
                                       {"action", action()},
                                       {"guard", guard()},
                                       {"task", task_term()},
                                       {"event", map_with(event_keys())}})});
  return root;
}

}  // namespace
}  // namespace infinity::schema

namespace infinity {

std::string scenario_schema() {
  return write_json(schema::document());
}

}  // namespace infinity
