/* The state behind one InfinityBrains object, and the methods that a script can call on it. */
#ifndef INFINITY_GODOT_BRAINS_H
#define INFINITY_GODOT_BRAINS_H

#include "variants.h"

enum { MostArguments = 6 };

typedef struct Brains {
  inf_context* context;
  inf_match match;
  godot_variant* world; /* the object that answers traces and routes, for the length of a step */
  const char* fault;    /* why the call under way fails, if the context does not know */
  godot_variant error;  /* the text of the latest failure */
} Brains;

/* A call whose arguments have the types that the method asks for. */
typedef struct Call {
  Brains* brains;
  godot_variant** arguments;
  const char* texts[MostArguments]; /* of the arguments that are strings */
  godot_variant result;             /* `true`, unless the method replaces it */
} Call;

typedef inf_status Method(Call* call);

Method brains_start, brains_add, brains_remove, brains_report_body, brains_report_action, brains_damage,
    brains_step;
Method brains_combatant, brains_decision, brains_events, brains_tick_rate;

/* Their `user` is the Brains. */
int32_t trace_world(void* user, const inf_vec3* from, const inf_vec3* to, inf_hit* hit);
uint32_t route_world(void* user, const inf_vec3* from, const inf_vec3* to, double radius, inf_vec3* corners,
                     uint32_t capacity);

#endif
