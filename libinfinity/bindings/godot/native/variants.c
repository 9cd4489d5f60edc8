#include "variants.h"

const godot_gdnative_core_api_struct* api;

godot_variant nil(void) {
  godot_variant variant;
  api->godot_variant_new_nil(&variant);
  return variant;
}

godot_variant of_flag(bool flag) {
  godot_variant variant;
  api->godot_variant_new_bool(&variant, flag);
  return variant;
}

godot_variant of_integer(int64_t integer) {
  godot_variant variant;
  api->godot_variant_new_int(&variant, integer);
  return variant;
}

godot_variant of_number(double number) {
  godot_variant variant;
  api->godot_variant_new_real(&variant, number);
  return variant;
}

godot_variant of_text(const char* text) {
  godot_string string = api->godot_string_chars_to_utf8(text); /* despite its name, it decodes */
  godot_variant variant;
  api->godot_variant_new_string(&variant, &string);
  api->godot_string_destroy(&string);
  return variant;
}

static godot_variant of_vector(inf_vec3 v) {
  godot_vector3 vector;
  api->godot_vector3_new(&vector, (godot_real)v.x, (godot_real)v.y, (godot_real)v.z);
  godot_variant variant;
  api->godot_variant_new_vector3(&variant, &vector);
  return variant;
}

static inf_vec3 to_vector(const godot_variant* variant) {
  const godot_vector3 vector = api->godot_variant_as_vector3(variant);
  return (inf_vec3){api->godot_vector3_get_axis(&vector, GODOT_VECTOR3_AXIS_X),
                    api->godot_vector3_get_axis(&vector, GODOT_VECTOR3_AXIS_Y),
                    api->godot_vector3_get_axis(&vector, GODOT_VECTOR3_AXIS_Z)};
}

godot_variant of_length(double centimetres) {
  return of_number(centimetres / 100);
}

godot_variant of_point(inf_vec3 point) {
  return of_vector(inf_point_to_host(INF_AXES_GODOT, point));
}

godot_variant of_direction(inf_vec3 direction) {
  return of_vector(inf_direction_to_host(INF_AXES_GODOT, direction));
}

godot_variant of_yaw(double yaw) {
  return of_number(inf_yaw_to_host(INF_AXES_GODOT, yaw));
}

inf_vec3 to_point(const godot_variant* vector) {
  return inf_point_from_host(INF_AXES_GODOT, to_vector(vector));
}

double to_yaw(const godot_variant* number) {
  return inf_yaw_from_host(INF_AXES_GODOT, api->godot_variant_as_real(number));
}

godot_variant of_array(godot_array* array) {
  godot_variant variant;
  api->godot_variant_new_array(&variant, array);
  api->godot_array_destroy(array);
  return variant;
}

godot_variant of_dictionary(godot_dictionary* dictionary) {
  godot_variant variant;
  api->godot_variant_new_dictionary(&variant, dictionary);
  api->godot_dictionary_destroy(dictionary);
  return variant;
}

void append(godot_array* array, godot_variant value) {
  api->godot_array_append(array, &value);
  api->godot_variant_destroy(&value);
}

void put(godot_dictionary* dictionary, const char* key, godot_variant value) {
  godot_variant name = of_text(key);
  api->godot_dictionary_set(dictionary, &name, &value);
  api->godot_variant_destroy(&name);
  api->godot_variant_destroy(&value);
}

bool get_vector(const godot_dictionary* dictionary, const char* key, inf_vec3* vector) {
  godot_variant name = of_text(key);
  godot_variant value =
      api->godot_dictionary_has(dictionary, &name) ? api->godot_dictionary_get(dictionary, &name) : nil();
  const bool found = api->godot_variant_get_type(&value) == GODOT_VARIANT_TYPE_VECTOR3;
  if (found) *vector = to_vector(&value);
  api->godot_variant_destroy(&name);
  api->godot_variant_destroy(&value);
  return found;
}
