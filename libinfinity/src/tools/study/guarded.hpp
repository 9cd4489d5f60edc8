#pragma once

#include <exception>
#include <new>
#include <type_traits>

#include "infinity/study.hpp"
#include "tools/study/variants.hpp"

namespace infinity {

/// Runs the body of a public study, and turns whatever it throws into the result's cause.
template <class Body>
StudyResult<std::invoke_result_t<const Body&>> guarded_study(const Body& body) {
  try {
    return {.value = body()};
  } catch (BadVariant& bad) {
    return {.error = bad.what(), .diagnostics = std::move(bad.diagnostics)};
  } catch (const std::bad_alloc&) {
    return {.error = "there is not enough memory; try fewer threads or a smaller scenario"};
  } catch (const std::exception& error) {
    return {.error = error.what()};
  } catch (...) {
    return {.error = "a callback threw an exception"};
  }
}

}  // namespace infinity
