#include "tools/study/tune/dials.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "load/scenario/scenario_number.hpp"
#include "load/text/text.hpp"
#include "tools/study/axis.hpp"
#include "tools/study/matrix.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_tuned_characters = 32;
constexpr std::size_t most_dials = 128;

using Keys = std::vector<std::string>;

[[noreturn]] void refuse_dial(const std::string& path, std::string_view problem) {
  throw Refusal(fmt::format("--vary {}: {}", path, problem));
}

std::vector<std::string> paths_for(const std::string& path, const std::vector<std::string>& characters) {
  const std::size_t star = path.find('*');
  const bool is_key =
      star != absent && star > 0 && path[star - 1] == '.' && path.substr(star + 1).starts_with('.');
  if (!is_key) return {path};
  std::vector<std::string> paths;
  paths.reserve(characters.size());
  for (const std::string& name : characters) {
    const bool is_plain = name.find_first_of(".[]=") == absent;
    paths.push_back(std::string(path).replace(star, 1, is_plain ? name : '"' + name + '"'));
  }
  return paths;
}

class DialFinder {
 public:
  DialFinder(const std::shared_ptr<VariantLoader>& loader, const Model& model)
      : variants_(variants_of(loader, Detail::Playable)), numbers_(loader->parts(), model) {}

  void add(SearchRange range, std::size_t group) {
    const ScenarioNumber number = number_at(range);
    const double present = number.value.value_or(0);
    const bool is_whole = number.unit == Unit::Count;
    if (range.unit == "%" && number.unit != Unit::Share) {
      if (present == 0)
        refuse_dial(range.path, "it is 0 now, so a range in % is empty; give the two ends as numbers");
      const double one_percent = present / worth_of(number.suffix) / 100;
      const double first = tidied(range.low * one_percent);
      const double second = tidied(range.high * one_percent);
      range = {range.path, std::min(first, second), std::max(first, second), number.suffix};
    }
    if (is_whole && !(std::ceil(range.low) < std::floor(range.high)))
      refuse_dial(range.path, "it is a whole number, and the range holds fewer than two");
    const Dial dial{range, tidied(present / worth_of(range.unit)), tidied(present / worth_of(range.unit))};
    const DialRange& values =
        found_.space.dials.emplace_back(dial.before, range.low, range.high, is_whole, group);
    for (const double end : {range.low, range.high})
      load_variant(variants_, {override_at(range, values.clamped(end))});
    found_.dials.push_back(dial);
    keys_.push_back(number.keys);
  }

  DialSet finish(const std::vector<std::string>& characters) && {
    for (std::size_t first = 0; first < characters.size(); ++first) {
      for (std::size_t second = first + 1; second < characters.size(); ++second) {
        std::vector<DialInPairing>& pairing = found_.space.pairings.emplace_back();
        for (std::size_t dial = 0; dial < keys_.size(); ++dial) {
          const auto has = [&](const std::string& name) { return has_dial(name, keys_[dial]); };
          const double side = (has(characters[first]) ? 1 : 0) - (has(characters[second]) ? 1 : 0);
          // What is no entrant's own, such as a number in a brain, may matter in any pairing.
          if (side != 0 || has(characters[first]) || std::none_of(characters.begin(), characters.end(), has))
            pairing.push_back({dial, side});
        }
      }
    }
    return std::move(found_);
  }

 private:
  ScenarioNumber number_at(const SearchRange& range) const {
    if (!(range.low < range.high && std::isfinite(range.high - range.low)))
      refuse_dial(range.path, "the low end of the range must be below the high end");
    Diagnostics ignored;
    std::optional<ScenarioNumber> number = numbers_.at(range.path, ignored);
    if (!number || !number->value) {
      // The loader knows best what is wrong with a path.
      load_variant(variants_,
                   {range.path + "=" + value_text(range.high, range.unit == "%" ? "" : range.unit)});
      refuse_dial(range.path, "it has no plain number to start from; give it one with --set");
    }
    const std::string& top = number->keys.front();
    if (top == "teams" || top == "expect" || top == "seed" || top == "seeds")
      refuse_dial(range.path,
                  fmt::format("the pairings do not use '{}'; vary a number of the characters", top));
    if (std::find(keys_.begin(), keys_.end(), number->keys) != keys_.end())
      refuse_dial(range.path, "it is varied twice");
    if (keys_.size() == most_dials)
      throw Refusal(fmt::format("tune turns at most {} dials; vary fewer numbers", most_dials));
    return std::move(*number);
  }

  /// Whether the number is the character's own, or one that it inherits and has no dial of its own for.
  bool has_dial(const std::string& character, const Keys& keys) const {
    if (keys.size() < 3 || keys[0] != "characters") return false;
    Keys own = keys;
    for (own[1] = character; !own[1].empty();
         own[1] = numbers_.parent_for(own[1], std::span(keys).subspan(2)))
      if (std::find(keys_.begin(), keys_.end(), own) != keys_.end()) return own == keys;
    return false;
  }

  Variants variants_;
  ScenarioNumbers numbers_;
  DialSet found_;
  std::vector<Keys> keys_;  ///< by dial
};

}  // namespace

DialSet find_dials(const std::shared_ptr<VariantLoader>& loader, const TuneRequest& request) {
  const Scenario scenario = load_variant(variants_of(loader, Detail::Playable), {});
  const Model& model = *scenario.model();
  check_entrants(request.characters, names_of(std::span(model.types).first(model.named_types)), "character",
                 most_tuned_characters);
  if (request.vary.empty()) throw Refusal("tune needs at least one number to --vary");
  DialFinder finder(loader, model);
  for (std::size_t group = 0; group < request.vary.size(); ++group) {
    const SearchRange& range = request.vary[group];
    for (const std::string& path : paths_for(range.path, request.characters))
      finder.add({path, range.low, range.high, range.unit}, group);
  }
  return std::move(finder).finish(request.characters);
}

std::vector<std::string> overrides_of(const std::vector<Dial>& dials) {
  std::vector<std::string> overrides;
  overrides.reserve(dials.size());
  for (const Dial& dial : dials) overrides.push_back(override_at(dial.range, dial.after));
  return overrides;
}

}  // namespace infinity
