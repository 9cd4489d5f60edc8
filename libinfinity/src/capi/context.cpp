#include "capi/context.hpp"

#include <array>
#include <new>

#include "infinity/version.hpp"

namespace infinity::capi {
namespace {

inf_status leave_message(inf_context& context, inf_status status, const char* message) noexcept {
  try {
    context.message = message;
  } catch (const std::bad_alloc&) {
    context.message.clear();
  }
  return status;
}

/// Each context counts its handles from a place of its own, so that another's are all but sure to be refused.
/// They stay below 2^53, for hosts whose only number is a double.
std::uint64_t first_handle(const inf_context* context) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  return (reinterpret_cast<std::uintptr_t>(context) * golden_ratio) >> 12;
}

}  // namespace

inf_status report_exception(inf_context& context) noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return leave_message(context, refusal.status, refusal.message.c_str());
  } catch (const std::bad_alloc&) {
    return leave_message(context, INF_NO_MEMORY, inf_status_string(INF_NO_MEMORY));
  } catch (const std::exception& exception) {
    return leave_message(context, INF_FAILED, exception.what());
  } catch (...) {
    return leave_message(context, INF_FAILED, inf_status_string(INF_FAILED));
  }
}

void refuse_handle(std::uint64_t handle, const char* kind) {
  const char* fault =
      handle == 0 ? " handle is 0" : " handle was destroyed, or is of another kind or context";
  throw Refusal{INF_BAD_HANDLE, std::string("the ").append(kind).append(fault)};
}

}  // namespace infinity::capi

using namespace infinity::capi;

const char* inf_version_string() {
  return infinity::version().data();  // NOLINT(bugprone-suspicious-stringview-data-usage): it views a literal
}

int32_t inf_version_simulation() {
  return infinity::simulation_version();
}

const char* inf_status_string(inf_status status) {
  static constexpr std::array texts{
      "no error", "bad argument",     "bad handle",    "bad name",
      "bad data", "not possible now", "out of memory", "an exception was stopped"};
  static_assert(texts.size() == INF_FAILED + 1);
  return status >= 0 && status <= INF_FAILED ? texts[status] : "unknown status";
}

inf_status inf_context_create(inf_context** context) {
  if (context == nullptr) return INF_BAD_ARGUMENT;
  auto* created = new (std::nothrow) inf_context;
  if (created == nullptr) return INF_NO_MEMORY;
  created->last_handle = first_handle(created);
  *context = created;
  return INF_OK;
}

inf_status inf_context_destroy(inf_context** context) {
  if (context == nullptr) return INF_BAD_ARGUMENT;
  const inf_status status = guarded(*context, [] {});
  if (status != INF_OK) return status;
  delete *context;
  *context = nullptr;
  return INF_OK;
}

const char* inf_context_message(const inf_context* context) {
  return context == nullptr ? "the context is NULL" : context->message.c_str();
}
