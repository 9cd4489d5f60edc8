/* The C interface of Infinity (C99). docs/embedding.md is its manual.
 *
 * Units    Centimetres, seconds, degrees. X forward, Y right, Z up; yaw turns +X toward +Y.
 * Errors   A call returns INF_OK, or changes nothing and leaves its reason in inf_context_message.
 * Handles  A context owns every object. A handle that is 0, destroyed or of another kind is INF_BAD_HANDLE.
 * Structs  Zero one, then set `size` to its sizeof: inf_event e = {.size = sizeof e}. Zero is each field's
 *          default. Later releases only add fields at the end. A flag is an int32_t, 0 or 1.
 * Arrays   Set the `size` of the first element; it is the stride. A call that fills one writes at most
 *          `capacity` elements and sets *count to how many there are. With capacity 0 it may be NULL.
 * Text     UTF-8. Text passed in is copied. Text handed out is never NULL ("" means none), and lasts until
 *          its match is stepped, restored, reloaded or destroyed, or its scenario is destroyed.
 * Threads  One thread at a time may use a context. Contexts share nothing that changes.
 */
#ifndef INFINITY_INFINITY_H
#define INFINITY_INFINITY_H

#include <stddef.h>
#include <stdint.h>

#include "infinity/export.h"

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(readability-identifier-naming, modernize-use-using) */

typedef int32_t inf_status;
enum {
  INF_OK = 0,
  INF_BAD_ARGUMENT = 1, /* NULL, a wrong `size`, an index out of range, a number that is not finite */
  INF_BAD_HANDLE = 2,
  INF_BAD_NAME = 3,  /* it names nothing, or a new one is taken */
  INF_BAD_DATA = 4,  /* a scenario or a snapshot is refused */
  INF_BAD_STATE = 5, /* not now: inside a callback, in the other mode, or for a dead combatant */
  INF_NO_MEMORY = 6, /* after this one or the next, restore or destroy the match that was being stepped */
  INF_FAILED = 7     /* an exception was stopped, such as one from a callback */
};

typedef struct inf_context inf_context;
typedef uint64_t inf_scenario;
typedef uint64_t inf_match;
typedef uint64_t inf_snapshot;
/* A combatant's name as a number below 2^53, the same on every machine and in every match. 0 is nobody. */
typedef uint64_t inf_handle;

typedef struct inf_vec2 {
  double x, y;
} inf_vec2;

typedef struct inf_vec3 {
  double x, y, z;
} inf_vec3;

/* "major.minor.patch" */
INFINITY_API const char* inf_version_string(void);
/* Grows whenever a scenario and seed give another fight than before. */
INFINITY_API int32_t inf_version_simulation(void);
INFINITY_API const char* inf_status_string(inf_status status);
INFINITY_API inf_handle inf_handle_of(const char* name);

/* ---- Contexts ---- */

INFINITY_API inf_status inf_context_create(inf_context** context);
/* Destroys all that it owns and sets *context to NULL. This pointer is the one handle that cannot be checked.
 */
INFINITY_API inf_status inf_context_destroy(inf_context** context);
/* Why the latest failed call failed. It lasts until the next one fails. */
INFINITY_API const char* inf_context_message(const inf_context* context);

/* ---- Scenarios ---- */

typedef struct inf_scenario_def {
  uint32_t size;
  uint32_t override_count;
  const char* const* overrides; /* each is PATH=VALUE */
  const char* path;             /* a file or a shipped scenario; with `yaml`, only its name in messages */
  const char* yaml;             /* if not NULL, the scenario's text */
} inf_scenario_def;

/* On INF_BAD_DATA the message has a line `file:line:column: message` for each fault. */
INFINITY_API inf_status inf_scenario_load(inf_context* context, const inf_scenario_def* def,
                                          inf_scenario* scenario);
/* The warnings of its load, one a line. */
INFINITY_API inf_status inf_scenario_warnings(inf_context* context, inf_scenario scenario, const char** text);
/* Gives another context a handle to the same scenario, without a copy. Neither may be in use meanwhile. */
INFINITY_API inf_status inf_scenario_share(inf_context* context, inf_scenario scenario, inf_context* other,
                                           inf_scenario* shared);
/* Its matches and snapshots live on. */
INFINITY_API inf_status inf_scenario_destroy(inf_context* context, inf_scenario scenario);

/* ---- Matches ---- */

/* Callbacks run inside inf_match_step and inf_match_run, on that thread, and cannot use the context. */

typedef struct inf_hit {
  double fraction; /* of the way, 0 to 1 */
  inf_vec3 normal; /* of any length */
} inf_hit;

/* Returns 1 and fills `hit` if level geometry lies between the points. It must ignore the combatants. */
typedef int32_t (*inf_trace_fn)(void* user, const inf_vec3* from, const inf_vec3* to, inf_hit* hit);

/* Writes the first `capacity` corners of a walk between two places on the ground, without `from` and with
 * `to`. Returns how many it wrote: 0 if there is no way. */
typedef uint32_t (*inf_route_fn)(void* user, const inf_vec3* from, const inf_vec3* to, double radius,
                                 inf_vec3* corners, uint32_t capacity);

typedef struct inf_match_def {
  uint32_t size;
  int32_t has_seed; /* otherwise the scenario's */
  uint64_t seed;
  int32_t swapped;     /* the two teams exchange their starting places */
  int32_t skip_events; /* keep no events, which is faster */
  void* user;          /* for `trace` and `route`, and in each inf_situation */
  inf_trace_fn trace; /* if set, only the brains run: the host owns the level, movement, actions and health */
  inf_route_fn route; /* optional with `trace`; without it the brains walk straight */
  int32_t impacts;    /* keep INF_EVENT_IMPACT too */
  uint32_t rollback_ticks; /* how far inf_match_roll_back can go */
} inf_match_def;

typedef struct inf_match_info {
  uint32_t size;
  int32_t over;
  int64_t ticks; /* that have run */
  double time;
  uint64_t seed;
  uint32_t tick_rate;
  uint32_t combatant_count; /* the dead included */
  uint64_t event_count;     /* of the latest inf_match_step or inf_match_run */
  const char* winner;       /* a team */
  const char* reason;       /* elimination, time_limit, score_limit or objective */
} inf_match_info;

/* `def` may be NULL. */
INFINITY_API inf_status inf_match_create(inf_context* context, inf_scenario scenario,
                                         const inf_match_def* def, inf_match* match);
INFINITY_API inf_status inf_match_destroy(inf_context* context, inf_match match);
/* One tick, with the inputs given since the last. It does nothing once the match is over. */
INFINITY_API inf_status inf_match_step(inf_context* context, inf_match match);
/* Steps to the end. A match that no rule ends is a draw at its time limit. */
INFINITY_API inf_status inf_match_run(inf_context* context, inf_match match);
INFINITY_API inf_status inf_match_get(inf_context* context, inf_match match, inf_match_info* info);
/* Of the whole state. `infinity run --json` prints it as 16 hexadecimal digits. */
INFINITY_API inf_status inf_match_hash(inf_context* context, inf_match match, uint64_t* hash);
/* Begins a new match in the same memory. `seed` may be NULL, for the scenario's. */
INFINITY_API inf_status inf_match_reset(inf_context* context, inf_match match, const uint64_t* seed,
                                        int32_t swapped);
/* Goes on under a changed scenario, matching all that it holds by name, and drops its inputs. It is
 * INF_BAD_DATA if the tick rate differs, or if one whom the host added no longer fits. */
INFINITY_API inf_status inf_match_reload(inf_context* context, inf_match match, inf_scenario scenario);

/* ---- Reading a match. None of these allocates. ---- */

typedef struct inf_combatant {
  uint32_t size;
  int32_t alive;
  const char* name;
  const char* team;
  const char* character;
  const char* state; /* of its brain */
  const char* target;
  inf_vec3 position; /* between the feet */
  inf_vec3 velocity;
  double yaw;
  double health;
  double max_health;
  double radius; /* of its capsule */
  double half_height;
  double move_speed; /* this stat and the next are as its state has them */
  double turn_rate;
  int32_t grounded;
  int32_t kills;
  int32_t deaths;
  uint32_t action_count;
  inf_handle handle;
  double damage_dealt, damage_taken;
  double overkill; /* the part of damage_dealt beyond its victims' health */
} inf_combatant;

typedef struct inf_action {
  uint32_t size;
  int32_t running;
  const char* name;
  double ammo; /* in the magazine; infinite without one */
  int32_t ready;
  int32_t pressed;    /* this and the rest are what was decided in the last tick */
  const char* target; /* of the press */
  inf_vec3 aim;       /* of the press: a unit vector from the eye */
} inf_action;

/* What a combatant decided in the last tick; all zero if it is dead. inf_action_get has its presses. */
typedef struct inf_decision {
  uint32_t size;
  int32_t has_yaw;
  double yaw;            /* to turn toward, at turn_rate */
  inf_vec2 move;         /* a share of move_speed: at most 1 long */
  inf_vec3 aim;          /* a unit vector */
  inf_vec2 displacement; /* cm to slide in this tick, such as a knockback */
  inf_handle who;
} inf_decision;

/* Later releases may add kinds. */
enum {
  INF_EVENT_SPAWN = 0,    /* who, team, character, at */
  INF_EVENT_STATE = 1,    /* who, from, to, because, path */
  INF_EVENT_TARGET = 2,   /* who, target */
  INF_EVENT_PATTERN = 3,  /* who, pattern */
  INF_EVENT_ACTION = 4,   /* who, action, target, origin, direction */
  INF_EVENT_REACTION = 5, /* who, action, ally */
  INF_EVENT_COVER = 6,    /* who, found, at */
  INF_EVENT_DAMAGE = 7,   /* who, by, action, amount, health, headshot, raw, absorbed, crit, type, effect */
  INF_EVENT_HEAL = 8,     /* who, by, action, amount, health */
  INF_EVENT_KILL = 9,     /* who, team, by, by_team, action, by_kills, by_deaths */
  INF_EVENT_END = 10,     /* winner, reason */
  INF_EVENT_EFFECT = 11,  /* who, by, effect, stacks */
  INF_EVENT_BOX = 12,     /* box, solid, by, action, amount, health */
  INF_EVENT_IMPACT = 64   /* who, action, target, at, normal; only with inf_match_def.impacts */
};

typedef struct inf_event {
  uint32_t size;
  int32_t kind;
  int64_t tick;
  double time;
  const char *who, *team, *character, *from, *to, *because, *target, *pattern, *action, *ally, *by, *by_team;
  const char *winner, *reason;
  inf_vec3 at, origin, direction;
  double amount, health;
  int32_t by_kills, by_deaths, found, headshot;
  double raw, absorbed;
  const char *type, *effect;
  int32_t crit, stacks;
  const char* box;
  int32_t solid;
  int32_t retracted; /* it was announced before, and a rollback has undone it */
  inf_vec3 normal;
  const char* path; /* the active states, from the outermost to `to`, with a / between them */
} inf_event;

/* Combatants are numbered from 0 in order of name, so adding or removing one renumbers the later ones. */
INFINITY_API inf_status inf_combatant_find(inf_context* context, inf_match match, const char* who,
                                           uint32_t* index);
INFINITY_API inf_status inf_handle_find(inf_context* context, inf_match match, inf_handle who,
                                        uint32_t* index);
INFINITY_API inf_status inf_combatant_get(inf_context* context, inf_match match, uint32_t index,
                                          inf_combatant* combatant);
INFINITY_API inf_status inf_decision_get(inf_context* context, inf_match match, uint32_t index,
                                         inf_decision* decision);
/* Its actions are numbered in order of name too. */
INFINITY_API inf_status inf_action_get(inf_context* context, inf_match match, uint32_t index,
                                       uint32_t action_index, inf_action* action);
/* The first spawns come with the first tick. */
INFINITY_API inf_status inf_event_get(inf_context* context, inf_match match, uint64_t index,
                                      inf_event* event);

/* ---- Reading arrays. These allocate only when there is more to read than ever before. ---- */

/* An action that was pressed in the last tick. */
typedef struct inf_press {
  uint32_t size;
  uint32_t action_index;
  inf_handle who;
  const char* action;
  inf_handle target;
  inf_vec3 aim; /* a unit vector from the eye */
} inf_press;

enum { INF_KIT_POOL = 0, INF_KIT_TAG = 1, INF_KIT_EFFECT = 2 };

/* A pool, a tag or an effect that a combatant has. An effect with `per_source` has one for each source. */
typedef struct inf_kit_entry {
  uint32_t size;
  int32_t kind;
  const char* name;
  double amount;     /* a pool's amount, an effect's stacks, and 1 for a tag */
  double capacity;   /* the most that `amount` can be */
  double remaining;  /* seconds; infinite except for an effect that ends */
  inf_handle source; /* who applied the effect */
} inf_kit_entry;

/* Later releases may add kinds. */
enum {
  INF_OBJECT_SHOT = 0,    /* a projectile: velocity, radius */
  INF_OBJECT_BEAM = 1,    /* from its owner's eye: length, radius */
  INF_OBJECT_PULL = 2,    /* from its owner's eye to what it holds: length */
  INF_OBJECT_AREA = 3,    /* radius, arc */
  INF_OBJECT_BARRIER = 4, /* edges, health */
  INF_OBJECT_BOX = 5      /* a named box of the level: edges, health */
};

/* Something to draw that is no combatant. */
typedef struct inf_object {
  uint32_t size;
  int32_t kind;
  uint64_t id; /* the same in every tick, and when a rollback makes it again; below 2^53 */
  inf_handle owner;
  const char* name;   /* of its action or box */
  inf_vec3 position;  /* its centre, or the start of a line */
  inf_vec3 direction; /* unit, along the X of `edges`, whose Y is level; zero for a shot at rest */
  inf_vec3 velocity;
  inf_vec3 edges;   /* their full lengths */
  double remaining; /* seconds of its windup, duration or lit fuse; otherwise infinite */
  double length, radius;
  double arc;     /* degrees to either side of `direction` */
  double health;  /* infinite if it cannot be broken */
  int32_t active; /* 0 for an area that is winding up, and a box that is open or broken */
  int32_t reserved;
} inf_object;

/* These two have one for each combatant, in order of name. */
INFINITY_API inf_status inf_combatants_get(inf_context* context, inf_match match, inf_combatant* combatants,
                                           uint32_t capacity, uint32_t* count);
INFINITY_API inf_status inf_decisions_get(inf_context* context, inf_match match, inf_decision* decisions,
                                          uint32_t capacity, uint32_t* count);
INFINITY_API inf_status inf_presses_get(inf_context* context, inf_match match, inf_press* presses,
                                        uint32_t capacity, uint32_t* count);
/* One combatant's pools in the order written, then its tags by name, then its effects, the newest last. */
INFINITY_API inf_status inf_kit_get(inf_context* context, inf_match match, uint32_t index,
                                    inf_kit_entry* entries, uint32_t capacity, uint32_t* count);
/* There are none if only the brains run. */
INFINITY_API inf_status inf_objects_get(inf_context* context, inf_match match, inf_object* objects,
                                        uint32_t capacity, uint32_t* count);

/* ---- The level, with its named boxes as they are now. These are refused if only the brains run. ---- */

typedef struct inf_trace_hit {
  uint32_t size;
  int32_t found;
  inf_vec3 at, normal;
  double distance;
  const char* box; /* the named box there */
} inf_trace_hit;

enum { INF_SOLID_OPEN = 0, INF_SOLID_SHUT = 1, INF_SOLID_BY_GUARD = 2 };

/* The first surface between two points. Combatants and barriers are no part of the level. */
INFINITY_API inf_status inf_level_trace(inf_context* context, inf_match match, const inf_vec3* from,
                                        const inf_vec3* to, inf_trace_hit* hit);
/* Both ends of a walk for that character, and the bends between them; none if there is no way. */
INFINITY_API inf_status inf_level_route(inf_context* context, inf_match match, const char* character,
                                        const inf_vec3* from, const inf_vec3* to, inf_vec3* points,
                                        uint32_t capacity, uint32_t* count);
/* An input for the next tick, which holds until the next such call. A broken box stays broken. */
INFINITY_API inf_status inf_box_set_solid(inf_context* context, inf_match match, const char* box,
                                          int32_t solid);

/* ---- Inputs. Each takes effect in the next tick. ---- */

typedef struct inf_combatant_def {
  uint32_t size;
  uint32_t reserved; /* 0 */
  const char* name;
  const char* character;
  const char* team;
  inf_vec3 position; /* unless only the brains run, it is moved to the nearest free place */
  double yaw;
} inf_combatant_def;

typedef struct inf_intent {
  uint32_t size;
  int32_t has_yaw;
  double yaw;               /* to turn toward */
  inf_vec2 move;            /* clamped to length 1 */
  inf_vec3 aim;             /* a direction; zero for forward */
  const char* const* press; /* the actions held */
  uint64_t press_count;
} inf_intent;

/* The same, by handle. Bit `a` of `press` holds its action number `a`. */
typedef struct inf_agent_intent {
  uint32_t size;
  int32_t has_yaw;
  inf_handle who;
  double yaw;
  inf_vec2 move;
  inf_vec3 aim;
  uint64_t press;
} inf_agent_intent;

INFINITY_API inf_status inf_combatant_add(inf_context* context, inf_match match,
                                          const inf_combatant_def* def);
INFINITY_API inf_status inf_combatant_remove(inf_context* context, inf_match match, const char* who);
/* Replaces what a living combatant would decide, for one tick. One with `control: host` otherwise stands. */
INFINITY_API inf_status inf_intent_set(inf_context* context, inf_match match, const char* who,
                                       const inf_intent* intent);
/* Those for the dead are ignored. */
INFINITY_API inf_status inf_intents_set(inf_context* context, inf_match match,
                                        const inf_agent_intent* intents, uint32_t count);
/* Hurts a combatant, or heals it if `amount` is negative. `by` may be NULL. If only the brains run, this
 * tells the brain that it was hit and by whom, and leaves its health to inf_body_report. */
INFINITY_API inf_status inf_combatant_damage(inf_context* context, inf_match match, const char* who,
                                             const char* by, double amount);

/* ---- Inputs when only the brains run. Each holds until the next report, and may follow an add at once. ----
 */

typedef struct inf_body {
  uint32_t size;
  int32_t grounded;
  inf_vec3 position; /* between the feet */
  inf_vec3 velocity;
  double yaw;
  double health; /* at 0 or below it dies; above 0 the dead begin a new life */
} inf_body;

typedef struct inf_action_state {
  uint32_t size;
  int32_t running;
  int32_t ready; /* a press would start it; it counts only if it is not running and has ammunition */
  int32_t has_ammo;
  double ammo; /* without has_ammo it stays as it was */
} inf_action_state;

/* A body and its actions at once. Bit `a` of a mask is its action number `a`; spare bits are ignored. */
typedef struct inf_agent_report {
  uint32_t size;
  int32_t grounded;
  inf_handle who;
  inf_vec3 position, velocity;
  double yaw, health;
  uint64_t running, ready;
  const double* ammo;  /* none, or a number for each of its actions */
  const double* pools; /* none, or an amount for each of its pools, in the order written */
  uint32_t ammo_count, pool_count;
} inf_agent_report;

INFINITY_API inf_status inf_body_report(inf_context* context, inf_match match, const char* who,
                                        const inf_body* body);
/* Each life starts with its actions ready, full and not running. */
INFINITY_API inf_status inf_action_report(inf_context* context, inf_match match, const char* who,
                                          const char* action, const inf_action_state* state);
/* A report of one action for the same tick outranks these. */
INFINITY_API inf_status inf_agents_report(inf_context* context, inf_match match,
                                          const inf_agent_report* agents, uint32_t count);
/* Each life starts with the pools and tags of its character, and a report cannot take those tags away. */
INFINITY_API inf_status inf_pool_report(inf_context* context, inf_match match, const char* who,
                                        const char* pool, double amount);
INFINITY_API inf_status inf_tag_report(inf_context* context, inf_match match, const char* who,
                                       const char* tag, int32_t has_it);
/* The enemies of `by` hear it within `loudness` times their `hearing`; everyone does if `by` is NULL. */
INFINITY_API inf_status inf_noise_report(inf_context* context, inf_match match, const char* by,
                                         inf_vec3 position, double loudness);

/* ---- Snapshots, for rollback and saved games ---- */

INFINITY_API inf_status inf_snapshot_create(inf_context* context, inf_match match, inf_snapshot* snapshot);
INFINITY_API inf_status inf_snapshot_destroy(inf_context* context, inf_snapshot snapshot);
/* Takes a match of the same scenario to the snapshot's moment, and drops its inputs and events. */
INFINITY_API inf_status inf_match_restore(inf_context* context, inf_match match, inf_snapshot snapshot);
/* The same, to play again the last ticks, at most `rollback_ticks` of them. Each step then has only the
 * events that differ: first, marked `retracted`, those that no longer happen, and then the new ones. */
INFINITY_API inf_status inf_match_roll_back(inf_context* context, inf_match match, inf_snapshot snapshot);
/* The snapshot with its scenario and level, for any machine. The bytes last as long as the snapshot. */
INFINITY_API inf_status inf_snapshot_save(inf_context* context, inf_snapshot snapshot, const void** bytes,
                                          size_t* size);
/* `scenario` may be NULL; otherwise it gets the scenario to create a match of. */
INFINITY_API inf_status inf_snapshot_load(inf_context* context, const void* bytes, size_t size,
                                          inf_snapshot* snapshot, inf_scenario* scenario);

/* ---- Recordings, for the command line ---- */

/* Records the match from now on, with the host's inputs, reports and answers. */
INFINITY_API inf_status inf_recording_start(inf_context* context, inf_match match);
/* The file so far, with a size of 0 if none was started. The bytes last until the next such call. */
INFINITY_API inf_status inf_recording_save(inf_context* context, inf_match match, const void** bytes,
                                           size_t* size);

/* ---- A host's own facts and tasks, for the scenarios that the context loads afterwards ---- */

/* What a number measures, which decides the suffixes that it may carry in a file. */
enum {
  INF_UNIT_NUMBER = 0,
  INF_UNIT_COUNT = 1, /* a whole number */
  INF_UNIT_SHARE = 2, /* 1 is 100% */
  INF_UNIT_LENGTH = 3,
  INF_UNIT_DURATION = 4,
  INF_UNIT_ANGLE = 5,
  INF_UNIT_SPEED = 6,
  INF_UNIT_ACCELERATION = 7,
  INF_UNIT_TURN_RATE = 8
};

/* It lasts for one callback. */
typedef struct inf_situation {
  uint32_t size;
  uint32_t tick_rate;
  int64_t tick;
  double state_time; /* since it entered its state */
  double roll;       /* random in [0, 1), drawn on entering the state */
  const inf_combatant* self;
  const inf_combatant* target; /* or NULL */
  void* match_user;            /* inf_match_def.user */
} inf_situation;

/* `subject` indexes the fact's subjects. NaN means no value: a clause on it is false before `not` applies. */
typedef double (*inf_fact_fn)(void* user, const inf_situation* situation, uint32_t subject);

typedef struct inf_fact_def {
  uint32_t size;
  int32_t is_flag; /* true unless 0, as opposed to a number that needs a comparison */
  const char* name;
  int32_t unit;
  int32_t about_target;        /* without a target it has no value, and `read` is not called */
  const char* const* subjects; /* the words that may follow a dot, as in carrying.key */
  uint64_t subject_count;
  inf_fact_fn read;
  void* user;
} inf_fact_def;

/* What a task wants in this tick. It starts as zero, which leaves what earlier tasks wanted. */
typedef struct inf_steering {
  uint32_t size;
  int32_t has_move;
  inf_vec2 move;   /* clamped to length 1 */
  int32_t arrived; /* with has_move: the fact of that name */
  int32_t has_yaw;
  double yaw;
  inf_vec2 displacement; /* cm to slide in this tick */
  const char* press;     /* an action to hold, or NULL; the text must outlast the callback */
  inf_vec3 aim;          /* of the press; zero for the target */
  int32_t has_go_to;
  inf_vec3 go_to; /* it walks a route there, and has arrived within its radius; `move` outranks it */
} inf_steering;

/* `parameters` has one value for each of the definition's. `state` is zeroed on entering the brain's state or
 * pattern, is aligned for any scalar, and is part of snapshots and the hash: keep no pointer in it. */
typedef void (*inf_task_fn)(void* user, const inf_situation* situation, const double* parameters, void* state,
                            inf_steering* steering);

typedef struct inf_parameter_def {
  uint32_t size;
  int32_t unit;
  const char* name;
  double fallback;  /* the default */
  double low, high; /* the inclusive range; both 0 for any */
} inf_parameter_def;

typedef struct inf_task_def {
  uint32_t size;
  uint32_t state_size; /* bytes, at most 4096 */
  const char* name;
  const inf_parameter_def* parameters;
  uint64_t parameter_count;
  inf_task_fn run;
  void* user;
} inf_task_def;

INFINITY_API inf_status inf_fact_register(inf_context* context, const inf_fact_def* def);
INFINITY_API inf_status inf_task_register(inf_context* context, const inf_task_def* def);

/* ---- Studies, which play many matches. docs/studies.md lists them and their options. ---- */

typedef struct inf_study_def {
  uint32_t size;
  uint32_t threads;                 /* 0 for every core */
  const char* name;                 /* a command's, such as "batch" */
  const inf_scenario_def* scenario; /* loaded with the context's facts and tasks; not read with a recording */
  const char* options;              /* NULL, or a JSON object such as {"matches": 200} */
  void* user;                       /* for the callbacks below, each of which may be NULL */
  /* Makes the inf_situation.match_user of one match. It and `free_match_user`, like facts and tasks, run on
   * the threads that play, so on several at once. */
  void* (*make_match_user)(void* user, uint64_t seed, int32_t swapped);
  void (*free_match_user)(void* user, void* match_user);
  /* Called often, by one thread at a time. If it returns 1, the study stops and gives what it has. */
  int32_t (*progress)(void* user, uint64_t done, uint64_t expected);
} inf_study_def;

/* Gives what the command prints with --json. The text lasts until the context's next study succeeds. A
 * scenario that does not load is INF_BAD_DATA, and options that cannot be used are INF_BAD_ARGUMENT. */
INFINITY_API inf_status inf_study_run(inf_context* context, const inf_study_def* def, const char** json);

/* ---- Frames to ticks ---- */

typedef struct inf_pacer {
  uint32_t size;
  uint32_t tick_rate;
  uint64_t most_ticks; /* in one frame, beyond which time is dropped; 0 for a quarter of a second's */
  double alpha; /* how far into the next tick the frame is, in [0, 1): blend the last two ticks by it */
} inf_pacer;

/* Adds a frame's time, and gives the number of ticks to run now. */
INFINITY_API inf_status inf_pacer_advance(inf_pacer* pacer, double frame_seconds, uint32_t* ticks);

/* ---- Other engines' axes. They agree with how a level file is loaded. Unknown axes give NaN. ---- */

enum {
  INF_AXES_UNREAL = 0, /* ours */
  INF_AXES_UNITY = 1,  /* metres, (-x, z, y); a yaw is eulerAngles.y in degrees, of a model that faces +Z */
  INF_AXES_GODOT = 2   /* metres, (x, z, y); a yaw is rotation.y in radians, of a node that faces -Z */
};

/* For positions, velocities and displacements. */
INFINITY_API inf_vec3 inf_point_to_host(int32_t axes, inf_vec3 point);
INFINITY_API inf_vec3 inf_point_from_host(int32_t axes, inf_vec3 point);
/* These keep the length: for normals, aims and move input. */
INFINITY_API inf_vec3 inf_direction_to_host(int32_t axes, inf_vec3 direction);
INFINITY_API inf_vec3 inf_direction_from_host(int32_t axes, inf_vec3 direction);
INFINITY_API double inf_yaw_to_host(int32_t axes, double yaw);
INFINITY_API double inf_yaw_from_host(int32_t axes, double yaw);

/* NOLINTEND(readability-identifier-naming, modernize-use-using) */
#ifdef __cplusplus
}
#endif

#endif
