#include "capi/arguments.hpp"
#include "capi/context.hpp"

using namespace infinity;
using namespace infinity::capi;

inf_status inf_recording_start(inf_context* context, inf_match match) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_whole(held);
    held.match.start_recording();
  });
}

inf_status inf_recording_save(inf_context* context, inf_match match, const void** bytes, size_t* size) {
  return with_match(context, match, [&](HeldMatch& held) {
    require_whole(held);
    required(bytes, "bytes");
    required(size, "size");
    held.recording = held.match.recording();
    *bytes = held.recording.data();
    *size = held.recording.size();
  });
}
