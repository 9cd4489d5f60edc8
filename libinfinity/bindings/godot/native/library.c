/* Registers the class InfinityBrains with Godot, and checks each call's arguments. */
#include <string.h>

#include "brains.h"

#define EXPORTED __attribute__((visibility("default")))

typedef struct Signature {
  const char* name;
  Method* method;
  const char* types; /* a letter for each argument: string, vector, number, integer, flag or object */
  const char* usage;
} Signature;

static inf_status brains_error(Call* call) {
  api->godot_variant_new_copy(&call->result, &call->brains->error);
  return INF_OK;
}

static const Signature signatures[] = {
    {"start", brains_start, "ssif", "expected start(yaml, name, seed, asks_for_routes)"},
    {"add", brains_add, "sssvn", "expected add(who, character, team, position, yaw)"},
    {"remove", brains_remove, "s", "expected remove(who)"},
    {"report_body", brains_report_body, "svvnnf",
     "expected report_body(who, position, velocity, yaw, health, grounded)"},
    {"report_action", brains_report_action, "ssffn",
     "expected report_action(who, action, running, ready, ammo)"},
    {"damage", brains_damage, "ssn", "expected damage(who, by, amount)"},
    {"step", brains_step, "o", "expected step(world)"},
    {"combatant", brains_combatant, "s", "expected combatant(who)"},
    {"decision", brains_decision, "s", "expected decision(who)"},
    {"events", brains_events, "", "expected events()"},
    {"tick_rate", brains_tick_rate, "", "expected tick_rate()"},
    {"error", brains_error, "", "expected error()"}};

static bool fits(const char* types, int count, godot_variant** arguments) {
  static const char* const letters[GODOT_VARIANT_TYPE_OBJECT + 1] = {
      [GODOT_VARIANT_TYPE_STRING] = "s", [GODOT_VARIANT_TYPE_VECTOR3] = "v",
      [GODOT_VARIANT_TYPE_REAL] = "n",   [GODOT_VARIANT_TYPE_INT] = "in",
      [GODOT_VARIANT_TYPE_BOOL] = "f",   [GODOT_VARIANT_TYPE_OBJECT] = "o"};
  if ((size_t)count != strlen(types)) return false;
  for (int i = 0; i < count; ++i) {
    const godot_variant_type type = api->godot_variant_get_type(arguments[i]);
    if (type > GODOT_VARIANT_TYPE_OBJECT || !letters[type] || !strchr(letters[type], types[i])) return false;
  }
  return true;
}

static godot_variant fail(Brains* brains, const Signature* signature, const char* reason) {
  api->godot_print_error(reason, signature->name, "InfinityBrains", 0);
  api->godot_variant_destroy(&brains->error);
  brains->error = of_text(reason);
  return nil();
}

static inf_status call_with_texts(const Signature* signature, Call* call) {
  godot_char_string texts[MostArguments];
  for (int i = 0; signature->types[i]; ++i) {
    if (signature->types[i] != 's') continue;
    godot_string string = api->godot_variant_as_string(call->arguments[i]);
    texts[i] = api->godot_string_utf8(&string);
    api->godot_string_destroy(&string);
    call->texts[i] = api->godot_char_string_get_data(&texts[i]);
  }
  const inf_status status = signature->method(call);
  for (int i = 0; signature->types[i]; ++i) {
    if (signature->types[i] == 's') api->godot_char_string_destroy(&texts[i]);
  }
  return status;
}

static godot_variant dispatch(godot_object* object, void* method, void* instance, int count,
                              godot_variant** arguments) {
  (void)object;
  const Signature* signature = method;
  Brains* brains = instance;
  if (brains == NULL) return nil();
  if (!fits(signature->types, count, arguments)) return fail(brains, signature, signature->usage);
  if (brains->match == 0 && signature->method != brains_start && signature->method != brains_error)
    return fail(brains, signature, "there is no match yet; call start first");

  Call call = {.brains = brains, .arguments = arguments, .result = of_flag(true)};
  const inf_status status = call_with_texts(signature, &call);
  const char* reason = status == INF_OK ? brains->fault : inf_context_message(brains->context);
  brains->fault = NULL;
  if (reason == NULL) return call.result;
  api->godot_variant_destroy(&call.result);
  return fail(brains, signature, reason);
}

static void* create(godot_object* object, void* unused) {
  (void)object, (void)unused;
  Brains* brains = api->godot_alloc(sizeof *brains);
  if (brains == NULL) return NULL;
  *brains = (Brains){.error = of_text("")};
  inf_context_create(&brains->context); /* if it fails, each call says that there is no context */
  return brains;
}

static void destroy(godot_object* object, void* unused, void* instance) {
  (void)object, (void)unused;
  Brains* brains = instance;
  if (brains == NULL) return;
  inf_context_destroy(&brains->context);
  api->godot_variant_destroy(&brains->error);
  api->godot_free(brains);
}

EXPORTED void godot_gdnative_init(godot_gdnative_init_options* options) {
  api = options->api_struct;
}

EXPORTED void godot_gdnative_terminate(godot_gdnative_terminate_options* options) {
  (void)options;
}

EXPORTED void godot_nativescript_init(void* library) {
  for (unsigned i = 0; i < api->num_extensions; ++i) {
    if (api->extensions[i]->type != GDNATIVE_EXT_NATIVESCRIPT) continue;
    const godot_gdnative_ext_nativescript_api_struct* script = (const void*)api->extensions[i];
    script->godot_nativescript_register_class(library, "InfinityBrains", "Reference",
                                              (godot_instance_create_func){.create_func = create},
                                              (godot_instance_destroy_func){.destroy_func = destroy});
    for (size_t m = 0; m < sizeof signatures / sizeof *signatures; ++m) {
      script->godot_nativescript_register_method(
          library, "InfinityBrains", signatures[m].name,
          (godot_method_attributes){GODOT_METHOD_RPC_MODE_DISABLED},
          (godot_instance_method){.method = dispatch, .method_data = (void*)&signatures[m]});
    }
  }
}
