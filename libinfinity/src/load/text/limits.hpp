#pragma once

// What the loader refuses, so that no file can exhaust time, memory or the stack.

#include <cstddef>

namespace infinity {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

inline constexpr std::size_t max_file_bytes = 16 * megabyte;
inline constexpr std::size_t max_nesting = 64;
inline constexpr std::size_t max_nodes = 1'000'000;
inline constexpr std::size_t max_expanded_nodes = 5'000'000;
inline constexpr std::size_t max_include_levels = 16;
inline constexpr std::size_t max_extends_levels = 64;
inline constexpr std::size_t max_name_bytes = 200;
inline constexpr std::size_t max_scenario_combatants = 10'000;
inline constexpr double max_match_seconds = 24 * 3600;
inline constexpr std::size_t max_errors = 500;

inline constexpr std::size_t max_table_rows = 10'000;
/// As many columns as Excel has.
inline constexpr std::size_t max_sheet_width = 16'384;
/// All the parts of a workbook, unpacked: room for `max_table_rows` of a hundred columns.
inline constexpr std::size_t max_workbook_bytes = 64 * megabyte;

inline constexpr std::size_t max_triangles = 5'000'000;
/// Each triangle counts once for each morph target of its mesh.
inline constexpr std::size_t max_morphed_triangles = 100'000'000;
/// In `include`, and in `exclude`. Each is tried on every name.
inline constexpr std::size_t max_name_patterns = 1000;
/// In a file's own units. It keeps areas and scaled positions finite.
inline constexpr double farthest_coordinate = 1e30;
inline constexpr std::size_t max_grid_side = 8192;
inline constexpr std::size_t max_grid_walls = 1'000'000;
/// Room for `max_triangles` with normals and texture coordinates.
inline constexpr std::size_t max_level_bytes = 1024 * megabyte;
/// Splitting a concave polygon takes time that grows with the cube of its corners at worst.
inline constexpr std::size_t max_concave_corners = 1000;

}  // namespace infinity
