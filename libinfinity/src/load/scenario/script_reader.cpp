#include "load/scenario/script_reader.hpp"

#include "load/scenario/map_reader.hpp"

namespace infinity {

std::vector<ScriptStep> read_script(const Node* node, const CharacterType& type, const Names* members,
                                    const Clock& clock, Reader& reader) {
  std::vector<ScriptStep> script;
  const Names actions = names_of(type.actions);
  for (const Node* line : reader.list(node, "script")) {
    const MapReader map{line, "script step", reader.format().step, reader};
    ScriptStep& step = script.emplace_back();
    const Time start = clock.duration(map.number("time"));
    step.first = first_tick_from(start);
    step.end = std::max(first_tick_from(start + clock.duration(map.number("for"))), step.first + 1);
    if (const std::optional<Spot> move = map.spot("move")) step.move = move->ground;
    step.yaw = map.given("yaw");
    for (const Node* press : map.list("press")) {
      if (const auto action = reader.choice(press, "action", actions)) {
        step.press.push_back(static_cast<ActionIndex>(*action));
      }
    }
    if (map["aim"] != nullptr && map["aim"]->kind == NodeKind::List) {
      step.aim_point = map.point("aim");
    } else if (map.name("aim") && members != nullptr) {
      if (const auto member = reader.choice(map["aim"], "combatant", *members))
        step.aim_member = static_cast<MemberIndex>(*member);
    }
  }
  return script;
}

}  // namespace infinity
