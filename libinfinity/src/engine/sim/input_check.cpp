#include "engine/sim/input_check.hpp"

namespace infinity {

[[gnu::noinline]] void InputCheck::refuse(Cause cause, std::string_view word, TypeIndex type) const {
  refused_ = {cause, std::string(word), type};
}

}  // namespace infinity
