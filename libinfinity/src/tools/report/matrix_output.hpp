#pragma once

#include <string>

#include "tools/report/table.hpp"
#include "tools/study/matrix.hpp"

namespace infinity {

std::string matrix_json(const MatrixReport& report);
std::string matrix_text(const MatrixReport& report, const Palette& palette);

}  // namespace infinity
