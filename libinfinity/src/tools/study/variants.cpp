#include "tools/study/variants.hpp"

#include "load/text/file.hpp"
#include "load/text/limits.hpp"

namespace infinity {

Variants variants_of(const std::string& path_or_shipped_name, const LoadOptions& options) {
  // What is wrong with a name that is no readable file, the loader says better.
  Diagnostics ignored;
  const Location place{ignored.add_source({path_or_shipped_name})};
  const std::optional<std::string> text = read_bytes(path_or_shipped_name, max_file_bytes, place, ignored);
  return [=](const std::vector<std::string>& overrides) {
    LoadOptions changed = options;
    changed.overrides.insert(changed.overrides.end(), overrides.begin(), overrides.end());
    return text ? parse_scenario(*text, path_or_shipped_name, changed)
                : load_scenario(path_or_shipped_name, changed);
  };
}

Scenario load_variant(const Variants& variants, const std::vector<std::string>& overrides) {
  LoadResult loaded = variants(overrides);
  if (!loaded.scenario) throw BadVariant(std::move(loaded.diagnostics));
  return std::move(*loaded.scenario);
}

}  // namespace infinity
