#pragma once

#include <Recast.h>

namespace infinity {

/// Replaces a contour's simplified corners with ones chosen in whole numbers. Recast chooses among equally
/// distant corners by the rounding of floats, which differs between processors.
void simplify_outline(rcContour& contour);

}  // namespace infinity
