#include "support/firing_range.hpp"

namespace infinity::test {

Fight at_the_range(const std::string& action, std::vector<std::string> overrides) {
  overrides.insert(overrides.begin(), "characters.user.actions.use=" + action);
  return play(R"(
match: {time_limit: 4}
arena: {floor: [200m, 200m]}
characters:
  user: {health: 100}
  post: {health: 1000, actions: {fire: {kind: hitscan, damage: 30}}}
teams:
  red: {members: [{character: user, name: me, at: [0, 0, 0], yaw: 0, script: [{time: 0, press: use}]}]}
  blue: {members: [{character: post, name: post, at: [1000, 0, 0]}]}
)",
              overrides);
}

std::string my_script(const std::string& steps) {
  return "teams.red.members.0.script=[" + steps + "]";
}

std::string posts_script(const std::string& steps) {
  return "teams.blue.members.0.script=[" + steps + "]";
}

std::string post_at(double x, double y, double z) {
  return "teams.blue.members.0.at=[" + std::to_string(x) + ", " + std::to_string(y) + ", " +
         std::to_string(z) + "]";
}

std::string wall_at(double x) {
  return "arena.boxes=[{center: [" + std::to_string(x) + ", 0, 500], size: [1, 2000, 1000]}]";
}

}  // namespace infinity::test
