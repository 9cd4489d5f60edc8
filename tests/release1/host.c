/* A C host written against release 1. Its argument is the path of range.yaml. */

#include <infinity/infinity.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inf_context* context;

static void require(int holds, const char* text, int line) {
  if (holds) return;
  fprintf(stderr, "host.c:%d: %s is false. %s\n", line, text, context ? inf_context_message(context) : "");
  exit(1);
}

#define REQUIRE(condition) require(condition, #condition, __LINE__)
#define OK(call) require((call) == INF_OK, #call " == INF_OK", __LINE__)

static int same(const char* a, const char* b) {
  return strcmp(a, b) == 0;
}

static int about(double a, double b) {
  return fabs(a - b) < 1e-6;
}

/* The library must write no further than release 1's struct, however it has grown since. */
static inf_combatant combatant(inf_match match, const char* who) {
  struct {
    inf_combatant value;
    uint64_t after;
  } guarded = {{.size = sizeof(inf_combatant)}, 0xA5A5A5A5A5A5A5A5U};
  uint32_t index = 0;
  OK(inf_combatant_find(context, match, who, &index));
  OK(inf_combatant_get(context, match, index, &guarded.value));
  REQUIRE(guarded.after == 0xA5A5A5A5A5A5A5A5U && same(guarded.value.name, who));
  return guarded.value;
}

static inf_match_info info_of(inf_match match) {
  inf_match_info info = {.size = sizeof info};
  OK(inf_match_get(context, match, &info));
  return info;
}

static uint64_t hash_of(inf_match match) {
  uint64_t hash = 0;
  OK(inf_match_hash(context, match, &hash));
  return hash;
}

static inf_scenario load(inf_scenario_def def) {
  inf_scenario scenario = 0;
  def.size = sizeof def;
  OK(inf_scenario_load(context, &def, &scenario));
  return scenario;
}

static inf_match start(inf_scenario scenario, inf_match_def def) {
  inf_match match = 0;
  def.size = sizeof def;
  OK(inf_match_create(context, scenario, &def, &match));
  return match;
}

static void check_loading(const char* range) {
  const inf_scenario_def wrong = {
      .size = sizeof wrong, .path = "wrong.yaml", .yaml = "name: a\ntick_rate: x"};
  inf_scenario scenario = 0;
  REQUIRE(inf_scenario_load(context, &wrong, &scenario) == INF_BAD_DATA);
  REQUIRE(strstr(inf_context_message(context), "wrong.yaml:2:12: ") != NULL);
  REQUIRE(inf_scenario_load(context, NULL, &scenario) == INF_BAD_ARGUMENT);

  const char* const overrides[] = {"characters.post.health=70"};
  scenario = load((inf_scenario_def){.path = range, .overrides = overrides, .override_count = 1});
  const char* warnings = NULL;
  OK(inf_scenario_warnings(context, scenario, &warnings));
  REQUIRE(warnings != NULL);

  inf_context* other = NULL;
  inf_scenario shared = 0;
  inf_match match = 0;
  OK(inf_context_create(&other));
  OK(inf_scenario_share(context, scenario, other, &shared));
  OK(inf_match_create(other, shared, NULL, &match));
  OK(inf_context_destroy(&other));
  REQUIRE(other == NULL);

  match = start(scenario, (inf_match_def){0});
  OK(inf_scenario_destroy(context, scenario));
  REQUIRE(combatant(match, "post").max_health == 70 && info_of(match).seed == 5);
  OK(inf_match_destroy(context, match));
  REQUIRE(inf_match_step(context, match) == INF_BAD_HANDLE);
}

static void check_shooting(inf_scenario range) {
  const inf_match match = start(range, (inf_match_def){0});
  const char* const gun[] = {"gun"};
  const inf_intent fire = {.size = sizeof fire, .aim = {500, 0, -60}, .press = gun, .press_count = 1};
  int counts[INF_EVENT_END + 1] = {0};
  while (!info_of(match).over) {
    OK(inf_intent_set(context, match, "hero", &fire));
    OK(inf_match_step(context, match));
    for (uint64_t i = 0; i < info_of(match).event_count; ++i) {
      inf_event event = {.size = sizeof event};
      OK(inf_event_get(context, match, i, &event));
      REQUIRE(about(event.time, (double)event.tick / 20));
      if (event.kind <= INF_EVENT_END) ++counts[event.kind];
      if (event.kind == INF_EVENT_DAMAGE) REQUIRE(same(event.action, "gun") && event.amount == 40);
      if (event.kind == INF_EVENT_KILL)
        REQUIRE(same(event.who, "post") && same(event.by, "hero") && event.by_kills == 1);
    }
  }
  REQUIRE(counts[INF_EVENT_SPAWN] == 2 && counts[INF_EVENT_ACTION] == 3 && counts[INF_EVENT_DAMAGE] == 3);
  REQUIRE(counts[INF_EVENT_KILL] == 1 && counts[INF_EVENT_END] == 1);
  const inf_match_info info = info_of(match);
  REQUIRE(same(info.winner, "red") && same(info.reason, "elimination") && info.tick_rate == 20);
  const inf_combatant hero = combatant(match, "hero");
  REQUIRE(hero.alive && hero.kills == 1 && hero.action_count == 1 && hero.move_speed == 400);
  REQUIRE(same(hero.team, "red") && same(hero.character, "gunner") && !combatant(match, "post").alive);
  inf_action action = {.size = sizeof action};
  OK(inf_action_get(context, match, 0, 0, &action));
  REQUIRE(same(action.name, "gun") && action.ammo == 6 - 3);
}

static void check_inputs(inf_scenario range) {
  const inf_match match = start(range, (inf_match_def){0});
  const inf_combatant_def extra = {
      .size = sizeof extra, .name = "extra", .character = "post", .team = "blue", .position = {-900, 0, 0}};
  const inf_intent walk = {.size = sizeof walk, .move = {0, 1}, .has_yaw = 1, .yaw = 90};
  OK(inf_combatant_add(context, match, &extra));
  OK(inf_combatant_damage(context, match, "post", "hero", 30));
  REQUIRE(inf_combatant_damage(context, match, "nobody", NULL, 1) == INF_BAD_NAME);
  for (int tick = 0; tick < 40; ++tick) {
    OK(inf_intent_set(context, match, "hero", &walk));
    OK(inf_match_step(context, match));
  }
  const inf_combatant hero = combatant(match, "hero");
  REQUIRE(hero.position.y > 400 && about(hero.velocity.y, 400) && about(hero.yaw, 90) && hero.grounded);
  REQUIRE(combatant(match, "post").health == 70 && about(combatant(match, "extra").position.x, -900));
  OK(inf_combatant_remove(context, match, "extra"));
  OK(inf_match_step(context, match));
  REQUIRE(info_of(match).combatant_count == 2 && info_of(match).ticks == 41);
}

static void check_snapshots(void) {
  const inf_match match = start(load((inf_scenario_def){.path = "duel"}),
                                (inf_match_def){.has_seed = 1, .seed = 7, .swapped = 1, .skip_events = 1});
  for (int tick = 0; tick < 30; ++tick) OK(inf_match_step(context, match));
  inf_snapshot snapshot = 0;
  OK(inf_snapshot_create(context, match, &snapshot));
  const uint64_t saved = hash_of(match);
  OK(inf_match_run(context, match));
  const uint64_t last = hash_of(match);
  REQUIRE(last != saved && info_of(match).over && info_of(match).seed == 7 &&
          info_of(match).event_count == 0);
  OK(inf_match_restore(context, match, snapshot));
  REQUIRE(hash_of(match) == saved);

  const void* bytes = NULL;
  size_t size = 0;
  inf_snapshot read = 0;
  inf_scenario scenario = 0;
  OK(inf_snapshot_save(context, snapshot, &bytes, &size));
  REQUIRE(inf_snapshot_load(context, bytes, size - 1, &read, NULL) == INF_BAD_DATA);
  OK(inf_snapshot_load(context, bytes, size, &read, &scenario));
  OK(inf_snapshot_destroy(context, snapshot));
  const inf_match resumed = start(scenario, (inf_match_def){0});
  OK(inf_match_restore(context, resumed, read));
  OK(inf_match_run(context, resumed));
  REQUIRE(hash_of(resumed) == last);
}

typedef struct {
  double light;
  int traces;
} game;

static int32_t trace(void* user, const inf_vec3* from, const inf_vec3* to, inf_hit* hit) {
  (void)from, (void)to, (void)hit;
  ++((game*)user)->traces;
  return 0;
}

static double light(void* user, const inf_situation* now, uint32_t subject) {
  (void)user, (void)subject;
  return ((const game*)now->match_user)->light;
}

static void spin(void* user, const inf_situation* now, const double* parameters, void* state,
                 inf_steering* out) {
  (void)user;
  REQUIRE(same(now->self->name, "bat") && now->tick_rate == 60);
  out->has_yaw = 1;
  out->yaw = parameters[0] * ++*(int32_t*)state;
}

static void check_brains_only(void) {
  const inf_fact_def fact = {.size = sizeof fact, .name = "light", .unit = INF_UNIT_SHARE, .read = light};
  const inf_parameter_def step = {.size = sizeof step, .unit = INF_UNIT_ANGLE, .name = "step", .fallback = 1};
  const inf_task_def task = {.size = sizeof task,
                             .state_size = sizeof(int32_t),
                             .name = "spin",
                             .parameters = &step,
                             .parameter_count = 1,
                             .run = spin};
  OK(inf_fact_register(context, &fact));
  OK(inf_task_register(context, &task));
  const char* yaml =
      "brains: {bat: {states: {rest: {transitions: [{to: panic, when: [light > 60%, target_visible]}]},\n"
      "                        panic: {do: [{spin: {step: 10}}]}}}}\n"
      "characters: {bat: {brain: bat}}\n"
      "teams: {a: {members: [{character: bat, name: bat}]}, b: {members: [{character: weaver, name: "
      "hunter}]}}";
  game world = {0, 0};
  const inf_match match = start(load((inf_scenario_def){.path = "crypt.yaml", .yaml = yaml}),
                                (inf_match_def){.user = &world, .trace = trace});
  const inf_body body = {.size = sizeof body, .grounded = 1, .position = {100, 200, 0}, .health = 12};
  const inf_action_state loaded = {.size = sizeof loaded, .ready = 1, .has_ammo = 1, .ammo = 3};
  OK(inf_body_report(context, match, "bat", &body));
  OK(inf_action_report(context, match, "hunter", "fire", &loaded));
  for (int tick = 0; tick < 120; ++tick) OK(inf_match_step(context, match));
  const inf_combatant bat = combatant(match, "bat");
  REQUIRE(same(bat.state, "rest") && bat.position.y == 200 && bat.health == 12);

  world.light = 0.7;
  inf_decision before = {.size = sizeof before};
  inf_decision after = {.size = sizeof after};
  OK(inf_match_step(context, match));
  OK(inf_decision_get(context, match, 0, &before));
  OK(inf_match_step(context, match));
  OK(inf_decision_get(context, match, 0, &after));
  REQUIRE(world.traces > 0);
  REQUIRE(same(combatant(match, "bat").state, "panic") && after.has_yaw && about(after.yaw - before.yaw, 10));
}

static void check_conversions(void) {
  inf_pacer pacer = {.size = sizeof pacer, .tick_rate = 20};
  uint32_t ticks = 0;
  OK(inf_pacer_advance(&pacer, 0.125, &ticks));
  REQUIRE(ticks == 2 && about(pacer.alpha, 0.5));
  const inf_vec3 unity = inf_point_to_host(INF_AXES_UNITY, (inf_vec3){100, 200, 300});
  REQUIRE(about(unity.x, -1) && about(unity.y, 3) && about(unity.z, 2));
  REQUIRE(about(inf_point_from_host(INF_AXES_UNITY, unity).y, 200));
  REQUIRE(about(inf_direction_to_host(INF_AXES_GODOT, (inf_vec3){0, 0, 1}).y, 1));
  REQUIRE(about(inf_direction_from_host(INF_AXES_GODOT, (inf_vec3){0, 0, 1}).y, 1));
  REQUIRE(about(inf_yaw_to_host(INF_AXES_UNITY, 120), 30) &&
          about(inf_yaw_from_host(INF_AXES_UNITY, 30), 120));
}

int main(int count, char** words) {
  REQUIRE(count == 2);
  REQUIRE(strchr(inf_version_string(), '.') != NULL && inf_version_simulation() >= 1);
  REQUIRE(!same(inf_status_string(INF_OK), inf_status_string(INF_BAD_NAME)));
  OK(inf_context_create(&context));
  check_loading(words[1]);
  const inf_scenario range = load((inf_scenario_def){.path = words[1]});
  check_shooting(range);
  check_inputs(range);
  check_snapshots();
  check_brains_only();
  check_conversions();
  OK(inf_context_destroy(&context));
  return 0;
}
