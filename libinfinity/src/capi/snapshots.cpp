#include "capi/arguments.hpp"
#include "capi/context.hpp"

using namespace infinity;
using namespace infinity::capi;

inf_status inf_snapshot_create(inf_context* context, inf_match match, inf_snapshot* snapshot) {
  return with_match(context, match, [&](const HeldMatch& held) {
    require_whole(held);
    required(snapshot, "snapshot");
    *snapshot = hold(*context, context->snapshots, {held.match.save()});
  });
}

inf_status inf_snapshot_destroy(inf_context* context, inf_snapshot snapshot) {
  return guarded(context, [&] { release(context->snapshots, snapshot, "snapshot"); });
}

inf_status inf_match_restore(inf_context* context, inf_match match, inf_snapshot snapshot) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_jumped(held, held.match.restore(look_up(context->snapshots, snapshot, "snapshot").snapshot));
  });
}

inf_status inf_match_roll_back(inf_context* context, inf_match match, inf_snapshot snapshot) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_jumped(held, held.match.roll_back(look_up(context->snapshots, snapshot, "snapshot").snapshot));
  });
}

inf_status inf_snapshot_save(inf_context* context, inf_snapshot snapshot, const void** bytes, size_t* size) {
  return guarded(context, [&] {
    HeldSnapshot& held = look_up(context->snapshots, snapshot, "snapshot");
    required(bytes, "bytes");
    required(size, "size");
    if (held.bytes.empty()) held.bytes = write_snapshot(held.snapshot);
    *bytes = held.bytes.data();
    *size = held.bytes.size();
  });
}

inf_status inf_snapshot_load(inf_context* context, const void* bytes, size_t size, inf_snapshot* snapshot,
                             inf_scenario* scenario) {
  return guarded(context, [&] {
    required(snapshot, "snapshot");
    const SnapshotResult loaded =
        read_snapshot({static_cast<const char*>(required(bytes, "bytes")), size}, registry_of(*context));
    if (!loaded.snapshot) throw Refusal{INF_BAD_DATA, loaded.error};
    *snapshot = hold(*context, context->snapshots, {*loaded.snapshot});
    if (scenario != nullptr) *scenario = hold(*context, context->scenarios, {loaded.snapshot->scenario()});
  });
}
