#include <algorithm>
#include <filesystem>

#include "load/scenario/changed_scenario.hpp"
#include "load/scenario/changed_table.hpp"
#include "load/scenario/scenario_number.hpp"
#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/system.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/tune/dials.hpp"

namespace infinity {
namespace {

namespace fs = std::filesystem;

/// Gives `write(loader, diagnostics)`, once the scenario has loaded with the dials.
template <class Write>
auto guarded_file(const ScenarioSource& source, const std::vector<Dial>& dials, const Write& write) {
  return guarded_study([&] {
    const std::shared_ptr<VariantLoader> loader = loader_of(source);
    const Variants variants = variants_of(loader, Detail::Playable);
    const Scenario whole = load_variant(variants, {});
    load_variant(variants, overrides_of(dials));
    Diagnostics diagnostics;
    try {
      return write(*loader, *whole.model(), diagnostics);
    } catch (const LoadStopped&) {
      throw BadVariant(diagnostics.sorted());
    }
  });
}

/// The source's file as seen from `folder`; empty unless there is one, with the source's text.
std::string path_to_include(const ScenarioSource& source, const std::string& folder) {
  std::error_code error;
  const fs::path path = fs::absolute(to_path(source.path), error);
  // Such a name leads to another file in each process.
  if (!fs::is_regular_file(path, error) || source.path.starts_with("/dev/") ||
      source.path.starts_with("/proc/"))
    return {};
  Diagnostics ignored;
  if (source.text &&
      source.text != read_bytes(path, max_file_bytes, {ignored.add_source({source.path})}, ignored))
    return {};
  // What a linked file names is relative to the link, so only its folder is followed.
  const fs::path between =
      fs::relative(path.parent_path(), fs::absolute(to_path(folder.empty() ? "." : folder), error), error);
  return path_text((between.empty() ? path : between / path.filename()).lexically_normal());
}

}  // namespace

StudyResult<std::string> tuned_scenario(const ScenarioSource& source, const std::vector<Dial>& dials,
                                        const std::string& folder) {
  return guarded_file(source, dials,
                      [&](const VariantLoader& loader, const Model& /*model*/, Diagnostics& diagnostics) {
                        return changed_scenario(loader.parts(), overrides_of(dials),
                                                path_to_include(source, folder), diagnostics);
                      });
}

StudyResult<TunedTable> tuned_table(const ScenarioSource& source, const std::vector<Dial>& dials) {
  return guarded_file(
      source, dials, [&](const VariantLoader& loader, const Model& model, Diagnostics& diagnostics) {
        const ScenarioNumbers numbers(loader.parts(), model);
        std::vector<NumberChange> changes;
        for (const Dial& dial : dials) {
          std::optional<ScenarioNumber> number = numbers.at(dial.range.path, diagnostics);
          if (!number) throw Refusal(dial.range.path + " is not a number that a table can give");
          changes.push_back({dial.range.path, std::move(number->keys),
                             tidied(dial.after * worth_of(dial.range.unit)), dial.after != dial.before});
        }
        // A value that is to stay must be written too, if it is inherited from one that changes.
        for (NumberChange& change : changes) {
          std::vector<std::string> keys = change.keys;
          while (!change.is_needed && keys.size() > 2 && keys[0] == "characters" && !keys[1].empty()) {
            keys[1] = numbers.parent_for(keys[1], std::span(keys).subspan(2));
            change.is_needed = std::any_of(changes.begin(), changes.end(), [&](const NumberChange& it) {
              return it.is_needed && it.keys == keys;
            });
          }
        }
        ChangedTable table = changed_table(loader.parts(), changes, diagnostics);
        return TunedTable{std::move(table.file), std::move(table.bytes), std::move(table.left_out)};
      });
}

}  // namespace infinity
