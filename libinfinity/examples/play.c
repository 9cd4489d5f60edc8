/* Infinity runs the fight, and a game loop in C watches it.
 *
 *   cc play.c $(pkg-config --cflags --libs infinity) -o play
 *   ./play showdown 7
 */
#include <infinity/infinity.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static inf_context* context;

static void require(inf_status status) {
  if (status == INF_OK) return;
  fprintf(stderr, "%s\n", inf_context_message(context));
  inf_context_destroy(&context);
  exit(2);
}

static inf_match_info info_of(inf_match match) {
  inf_match_info info = {.size = sizeof info};
  require(inf_match_get(context, match, &info));
  return info;
}

static void print_kills(inf_match match) {
  const uint64_t count = info_of(match).event_count;
  for (uint64_t i = 0; i < count; ++i) {
    inf_event event = {.size = sizeof event};
    require(inf_event_get(context, match, i, &event));
    if (event.kind != INF_EVENT_KILL) continue;
    printf("%6.2f s  %s killed %s\n", event.time, *event.by ? event.by : "a fall", event.who);
  }
}

static void print_combatants(inf_match match) {
  const uint32_t count = info_of(match).combatant_count;
  for (uint32_t i = 0; i < count; ++i) {
    inf_combatant body = {.size = sizeof body};
    require(inf_combatant_get(context, match, i, &body));
    printf("%-12s health %3.0f at %.0f, %.0f\n", body.name, body.health, body.position.x, body.position.y);
  }
}

int main(int argc, char** argv) {
  const inf_scenario_def source = {.size = sizeof source, .path = argc > 1 ? argv[1] : "showdown"};
  const inf_match_def options = {
      .size = sizeof options, .has_seed = argc > 2, .seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 0};
  inf_scenario scenario = 0;
  inf_match match = 0;
  require(inf_context_create(&context));
  require(inf_scenario_load(context, &source, &scenario));
  require(inf_match_create(context, scenario, &options, &match));

  /* Ten minutes of uneven frames, which change nothing in the fight. A game would take them from its clock.
   */
  inf_pacer pacer = {.size = sizeof pacer, .tick_rate = info_of(match).tick_rate};
  for (int frame = 0; !info_of(match).over && info_of(match).time < 600; ++frame) {
    uint32_t ticks = 0;
    require(inf_pacer_advance(&pacer, frame % 3 == 0 ? 0.031 : 0.007, &ticks));
    for (; ticks > 0; --ticks) {
      require(inf_match_step(context, match));
      print_kills(match);
    }
  }

  const inf_match_info end = info_of(match);
  uint64_t hash = 0;
  require(inf_match_hash(context, match, &hash));
  print_combatants(match);
  printf("winner %s\nhash %016" PRIx64 "\n", *end.winner ? end.winner : "none", hash);
  return inf_context_destroy(&context);
}
