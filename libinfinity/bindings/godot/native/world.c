/* Puts the brains' questions to the script that is stepping them. */
#include <math.h>

#include "brains.h"

/* Calls a method of the world, and destroys the arguments. After a fault the world is left in peace. */
static godot_variant ask(Brains* brains, const char* method, godot_variant* arguments, int count) {
  const godot_variant* pointers[MostArguments] = {0};
  for (int i = 0; i < count; ++i) pointers[i] = &arguments[i];
  godot_string name = api->godot_string_chars_to_utf8(method);
  godot_variant_call_error error; /* a failed call gives nil, which is no answer to either question */
  const godot_variant answer =
      brains->fault ? nil() : api->godot_variant_call(brains->world, &name, pointers, count, &error);
  api->godot_string_destroy(&name);
  for (int i = 0; i < count; ++i) api->godot_variant_destroy(&arguments[i]);
  return answer;
}

static double distance(inf_vec3 a, inf_vec3 b) {
  return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z);
}

int32_t trace_world(void* user, const inf_vec3* from, const inf_vec3* to, inf_hit* hit) {
  Brains* brains = user;
  godot_variant answer = ask(brains, "trace", (godot_variant[]){of_point(*from), of_point(*to)}, 2);
  godot_dictionary ray = api->godot_variant_as_dictionary(&answer);
  inf_vec3 position;
  inf_vec3 normal;
  const bool is_hit = get_vector(&ray, "position", &position) && get_vector(&ray, "normal", &normal);
  const bool is_miss = api->godot_variant_get_type(&answer) == GODOT_VARIANT_TYPE_DICTIONARY &&
                       api->godot_dictionary_empty(&ray);
  api->godot_dictionary_destroy(&ray);
  api->godot_variant_destroy(&answer);
  if (!is_hit && !is_miss && !brains->fault)
    brains->fault = "the world needs a method trace(from, to) that returns what intersect_ray does";
  if (!is_hit) return 0;

  /* Rounding to Godot's floats can put the point past the end. fmin also turns 0 / 0 into 1. */
  hit->fraction =
      fmin(1, distance(*from, inf_point_from_host(INF_AXES_GODOT, position)) / distance(*from, *to));
  hit->normal = inf_direction_from_host(INF_AXES_GODOT, normal);
  return 1;
}

uint32_t route_world(void* user, const inf_vec3* from, const inf_vec3* to, double radius, inf_vec3* corners,
                     uint32_t capacity) {
  Brains* brains = user;
  godot_variant answer =
      ask(brains, "route", (godot_variant[]){of_point(*from), of_point(*to), of_length(radius)}, 3);
  if (api->godot_variant_get_type(&answer) != GODOT_VARIANT_TYPE_POOL_VECTOR3_ARRAY && !brains->fault)
    brains->fault = "the world needs a method route(from, to, radius) that returns a PoolVector3Array";
  godot_array path = api->godot_variant_as_array(&answer);
  uint32_t count = 0;
  /* As in Navigation.get_simple_path, the first point is the start. */
  for (int i = 1; !brains->fault && i < api->godot_array_size(&path) && count < capacity; ++i) {
    godot_variant corner = api->godot_array_get(&path, i);
    corners[count++] = to_point(&corner);
    api->godot_variant_destroy(&corner);
  }
  api->godot_array_destroy(&path);
  api->godot_variant_destroy(&answer);
  return count;
}
