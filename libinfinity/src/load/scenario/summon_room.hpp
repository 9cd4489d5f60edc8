#pragma once

#include "load/scenario/cast.hpp"

namespace infinity {

/// Works out whom each type can summon, and reserves the members' room for that.
void reserve_summons(const Cast& cast, Model& model, Reader& reader);

}  // namespace infinity
