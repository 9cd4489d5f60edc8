#pragma once

#include "load/scenario/expression_reader.hpp"
#include "load/scenario/map_reader.hpp"

namespace infinity {

/// The list under `key`. `to` is the recipient of an outcome that names none.
Outcomes read_outcomes(const Node* list, std::string_view key, Party to, const ExpressionScope& scope,
                       Reader& reader);

/// One outcome or trigger, whose keys `map` has checked.
Outcome read_outcome(const Node& node, const MapReader& map, Party to, const ExpressionScope& scope,
                     Reader& reader);

/// The index of a name in one of the lists of KitNames; `none` if it is absent or in error.
std::int32_t read_declared(const Node* node, std::string_view noun, const std::vector<std::string>& names,
                           Reader& reader);

/// The same for one name or a list of them.
std::vector<std::int32_t> read_all_declared(const Node* node, std::string_view noun,
                                            const std::vector<std::string>& names, Reader& reader);

/// The entries of a map of `magnitudes`, sorted by name as in the resolved text that recordings keep.
std::vector<const Entry*> sorted_entries(const Node* map, std::string_view key, Reader& reader);

/// The value of one entry in a map of `magnitudes`, in `unit` or else in whatever unit it is written in.
std::optional<Expression> read_entry(const Entry& entry, std::optional<Unit> unit,
                                     const ExpressionScope& scope, Reader& reader);

}  // namespace infinity
