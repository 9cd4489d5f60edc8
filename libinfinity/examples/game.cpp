// A small game in which Infinity runs the fight. It draws from the views alone, opens a door, reloads a
// brain, and plays two players over a slow link with rollback.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include <infinity/match.hpp>

namespace {

using namespace infinity;

constexpr const char* keep = R"(
match: {mode: deathmatch, time_limit: 60s, respawn: 1s}
arena:
  floor: [20m, 6m]
  boxes:
    - {center: [2m, 2m, 150], size: [50, 2m, 300]}
    - {center: [2m, -2m, 150], size: [50, 2m, 300]}
    - {name: door, center: [2m, 0, 150], size: [50, 2m, 300]}
effects:
  burning: {for: 2s, every: 0.5, damage: 2}
brains:
  sentry: {states: {watch: {do: [face]}}}
characters:
  mage:
    health: 60
    pools: {mana: {max: 100, regen: 10}}
    actions:
      bolt: {kind: projectile, damage: 20, speed: 12m/s, cooldown: 0.4, cost: {mana: 5}, on_hit: [{apply: burning}]}
      ring: {kind: area, radius: 150, damage: 1, duration: 2s, every: 0.5, cooldown: 3s}
  ogre: {health: 500, brain: sentry, actions: {club: {kind: melee, damage: 30, range: 1m, cooldown: 1s}}}
teams:
  ann: {members: [{character: mage, name: ann, at: [-8m, 0], yaw: 0, control: host}]}
  bob: {members: [{character: mage, name: bob, at: [-2m, 0], yaw: 180, control: host}]}
  keep: {members: [{character: ogre, name: ogre, at: [7m, 0]}]}
)";

// Actions are numbered in order of name.
constexpr std::uint64_t bolt = 1U << 0;
constexpr std::uint64_t ring = 1U << 1;

/// The floor from above, a character to each half metre.
class Screen {
 public:
  void draw(const Match& match) {
    rows_.assign(height, std::string(width, ' '));
    for (int row = 0; row < height; ++row) {
      for (int column = 0; column < width; ++column) {
        const Vec3 above{(column + 0.5) * cell - 1000, (row + 0.5) * cell - 300, 1000};
        if (match.trace(above, {above.x, above.y, 100})) plot(above, '#');
      }
    }
    match.objects(objects_);
    for (const ObjectView& object : objects_) draw(object);
    match.combatants(combatants_);
    for (const CombatantView& each : combatants_) plot(each.position, each.alive ? each.name.front() : 'x');
    for (const std::string& row : rows_) std::printf("|%s|\n", row.c_str());
    for (std::size_t i = 0; i < combatants_.size(); ++i) {
      std::printf("%s: health %.0f", std::string(combatants_[i].name).c_str(), combatants_[i].health);
      match.kit(i, kit_);
      for (const KitView& entry : kit_)
        std::printf(", %s %.0f", std::string(entry.name).c_str(), entry.amount);
      std::printf("\n");
    }
  }

 private:
  static constexpr int width = 40;
  static constexpr int height = 12;
  static constexpr double cell = 50;

  void plot(Vec3 at, char mark) {
    const auto column = static_cast<int>(std::floor((at.x + 1000) / cell));
    const auto row = static_cast<int>(std::floor((at.y + 300) / cell));
    if (column >= 0 && column < width && row >= 0 && row < height) rows_[row][column] = mark;
  }

  void draw(const ObjectView& object) {
    const Vec3 at = object.position;
    if (object.kind == ObjectKind::Shot) plot(at, '*');
    if (object.kind == ObjectKind::Box) plot(at, object.active ? '+' : '/');
    for (int step = 0; object.kind == ObjectKind::Area && step < 24; ++step)
      plot(
          {at.x + object.radius * std::cos(step * 0.2618), at.y + object.radius * std::sin(step * 0.2618), 0},
          '.');
  }

  std::vector<std::string> rows_;
  std::vector<ObjectView> objects_;
  std::vector<CombatantView> combatants_;
  std::vector<KitView> kit_;
};

bool open_a_door_and_reload(const Scenario& scenario) {
  Match match(scenario, {.impacts = true});
  match.on_event([](const Event& event) {
    if (event.kind == EventKind::Impact && event.action == "bolt" && event.target.empty())
      std::printf("a bolt strikes at x = %.0f, facing %.0f\n", event.at.x, event.normal.x);
    if (event.kind == EventKind::Box)
      std::printf("the %s %s\n", event.box.c_str(), event.solid ? "shuts" : "opens");
    if (event.kind == EventKind::Damage && event.by == "ogre")
      std::printf("the ogre hits %s\n", event.who.c_str());
  });
  const auto play = [&](int ticks) {
    for (int tick = 0; tick < ticks; ++tick) match.step();
    Screen().draw(match);
    std::printf("the ogre has %s way out\n\n",
                match.route("ogre", {700, 0, 0}, {0, 0, 0}).empty() ? "no" : "a");
  };
  const std::vector<AgentIntent> volley{{.who = handle_of("ann"), .press = bolt},
                                        {.who = handle_of("bob"), .aim = {1, 0, 0}, .press = bolt | ring}};
  match.set_intents(volley);
  play(10);
  play(30);
  match.set_solid("door", false);
  play(1);

  // A game would load the file again when it is saved.
  const LoadResult edited =
      parse_scenario(keep, "keep.yaml", {{"brains.sentry.states.watch.do=[face, approach, {press: club}]"}});
  if (!edited.scenario || !match.reload(*edited.scenario)) return false;
  std::printf("the ogre's brain is reloaded\n");
  play(150);
  return true;
}

/// What a player does in a tick: it sidesteps now and then, and fires in bursts.
AgentIntent input_of(int player, std::int64_t tick) {
  const std::int64_t beat = tick / (player == 0 ? 13 : 17);
  return {.who = handle_of(player == 0 ? "ann" : "bob"),
          .move = {0, beat % 4 == 1   ? 0.3
                      : beat % 4 == 3 ? -0.3
                                      : 0},
          .press = beat % 3 == 0 ? 0 : bolt};
}

constexpr int delay = 6;

/// One player's machine. The other's inputs come `delay` ticks late, and until then it repeats the last.
class Peer {
 public:
  Peer(const Scenario& scenario, int player) : match_(scenario, {.rollback_ticks = delay}), player_(player) {
    match_.on_event([this](const Event& event) {
      retractions_ += event.retracted ? 1 : 0;
      if (event.kind == EventKind::Kill) kills_ += event.retracted ? -1 : 1;
    });
  }

  /// Plays up to `now`, knowing the other's inputs before `known`.
  bool advance(std::int64_t now, std::int64_t known) {
    if (saved_ && !match_.roll_back(*saved_)) return false;
    saved_.reset();
    while (match_.ticks() < now) {
      const std::int64_t tick = match_.ticks();
      if (tick == known) saved_ = match_.save();
      const std::vector<AgentIntent> inputs{
          input_of(player_, tick),
          input_of(1 - player_, std::min(tick, std::max<std::int64_t>(known - 1, 0)))};
      if (!match_.set_intents(inputs)) return false;
      match_.step();
    }
    return true;
  }

  void print() const {
    int deaths = 0;
    for (std::size_t i = 0; i < match_.combatant_count(); ++i) deaths += match_.combatant(i).deaths;
    std::printf("player %d: hash %016llx, %d deaths, %d kills announced, %d events retracted\n", player_,
                static_cast<unsigned long long>(match_.hash()), deaths, kills_, retractions_);
  }

 private:
  Match match_;
  int player_;
  std::optional<Snapshot> saved_;  ///< before the first tick with a guessed input
  int kills_ = 0;
  int retractions_ = 0;
};

bool roll_back_two_players(const Scenario& scenario) {
  constexpr std::int64_t ticks = 900;
  for (int player = 0; player < 2; ++player) {
    Peer peer(scenario, player);
    for (std::int64_t now = 1; now <= ticks; ++now) {
      if (!peer.advance(now, std::max<std::int64_t>(now - delay, 0))) return false;
    }
    if (!peer.advance(ticks, ticks)) return false;
    peer.print();
  }
  return true;
}

}  // namespace

int main() {
  const LoadResult loaded = parse_scenario(keep, "keep.yaml");
  for (const Diagnostic& diagnostic : loaded.diagnostics)
    std::fprintf(stderr, "%s\n", to_string(diagnostic).c_str());
  return loaded.scenario && open_a_door_and_reload(*loaded.scenario) &&
                 roll_back_two_players(*loaded.scenario)
             ? 0
             : 1;
}
