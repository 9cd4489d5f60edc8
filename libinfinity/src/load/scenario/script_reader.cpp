#include "load/scenario/script_reader.hpp"

namespace infinity {
namespace {

constexpr Parameter start_time{"time", Unit::Duration, 0, 0, longest_duration};
constexpr Parameter lasting{"for", Unit::Duration, 0, 0, longest_duration};
constexpr Parameter move_input{"move", Unit::Number, 0, -1e6, 1e6};

void read_aim(const Node* aim, const Names* members, ScriptStep& step, Reader& reader) {
  if (aim != nullptr && aim->kind == NodeKind::List) {
    step.aim_point = reader.point(aim, "aim");
  } else if (reader.name(aim, "aim") && members != nullptr) {
    if (const auto member = reader.choice(aim, "combatant", *members)) {
      step.aim_member = static_cast<MemberIndex>(*member);
    }
  }
}

}  // namespace

std::vector<ScriptStep> read_script(const Node* node, const CharacterType& type, const Names* members,
                                    const Clock& clock, Reader& reader) {
  std::vector<ScriptStep> script;
  const Names actions = names_of(type.actions);
  for (const Node* line : reader.list(node, "script")) {
    if (!reader.map(line, "script step", {"time", "for", "move", "yaw", "press", "aim"})) continue;
    ScriptStep& step = script.emplace_back();
    const Time start = clock.duration(reader.number_in(line, start_time));
    step.first = first_tick_from(start);
    step.end =
        std::max(first_tick_from(start + clock.duration(reader.number_in(line, lasting))), step.first + 1);
    const std::vector<double> move = reader.numbers(find(line, "move"), move_input, 2, 2);
    if (!move.empty()) step.move = Vec2{move[0], move[1]};
    step.yaw = reader.number(find(line, "yaw"), heading("yaw"));
    for (const Node* press : one_or_many(find(line, "press"))) {
      if (const auto action = reader.choice(press, "action", actions)) {
        step.press.push_back(static_cast<ActionIndex>(*action));
      }
    }
    read_aim(find(line, "aim"), members, step, reader);
  }
  return script;
}

}  // namespace infinity
