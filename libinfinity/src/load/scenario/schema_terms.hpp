#pragma once

// The terms of JSON Schema that the scenario format needs.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/model/parameter.hpp"
#include "load/yaml/node.hpp"

namespace infinity::schema {

using Term = NodePtr;
using Keys = std::vector<std::pair<std::string_view, Term>>;

Term text(std::string_view value);
Term json_object(const Keys& keys);

Term of_type(std::string_view type);
Term reference(std::string_view definition);
/// What references refer to.
Term definitions(const Keys& keys);
Term described(const Term& term, std::string_view description);
Term one_of_words(const Names& words);
Term any_of(std::vector<Term> terms);

/// Any name, with these offered by an editor.
Term name_such_as(const Names& examples);

/// `then` for the values that meet `condition`, and `otherwise` for the rest. Editors explain a fault in
/// this better than one in `any_of`.
Term either(const Term& condition, const Term& then, const Term& otherwise);

Term list_of(const Term& item);
Term list_of(const Term& item, int least, int most);
Term one_or_list_of(const Term& item);

/// A map with only these keys. Those that are not required may be null, which removes.
Term map_with(const Keys& keys, const Names& required = {});

/// A map whose keys the user chooses.
Term map_of(const Term& value);

/// A number in range, a number with a unit that suits, or one of the parameter's words.
Term number(const Parameter& parameter);

/// The same, or a stat, or `number * stat`.
Term number_or_stat(const Parameter& parameter);

}  // namespace infinity::schema
