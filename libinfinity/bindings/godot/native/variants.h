/* Between Godot's variants and Infinity's values. Whoever is handed a variant destroys it. */
#ifndef INFINITY_GODOT_VARIANTS_H
#define INFINITY_GODOT_VARIANTS_H

#include <gdnative_api_struct.gen.h>

#include "infinity/infinity.h"

/* Godot's functions, from the moment it loads the library. */
extern const godot_gdnative_core_api_struct* api;

godot_variant nil(void);
godot_variant of_flag(bool flag);
godot_variant of_integer(int64_t integer);
godot_variant of_number(double number);
godot_variant of_text(const char* text);

/* These convert the units and axes too. */
godot_variant of_length(double centimetres);
godot_variant of_point(inf_vec3 point);
godot_variant of_direction(inf_vec3 direction);
godot_variant of_yaw(double yaw);

inf_vec3 to_point(const godot_variant* vector);
double to_yaw(const godot_variant* number);

/* These take over the container or the value that they are given. */
godot_variant of_array(godot_array* array);
godot_variant of_dictionary(godot_dictionary* dictionary);
void append(godot_array* array, godot_variant value);
void put(godot_dictionary* dictionary, const char* key, godot_variant value);

/* False unless `dictionary` has a Vector3 under `key`. It stays in the units and axes of Godot. */
bool get_vector(const godot_dictionary* dictionary, const char* key, inf_vec3* vector);

#endif
