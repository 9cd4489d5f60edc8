#pragma once

// From a request's paths and ranges to the numbers of the scenario that they mean.

#include <string>
#include <vector>

#include "infinity/tune.hpp"
#include "tools/study/tune/tuning_space.hpp"
#include "tools/study/variants.hpp"

namespace infinity {

struct DialSet {
  std::vector<Dial> dials;
  TuningSpace space;  ///< its pairings are in the order of a matrix's
};

/// Throws a Refusal or a BadVariant.
DialSet find_dials(const std::shared_ptr<VariantLoader>& loader, const TuneRequest& request);

/// `PATH=VALUE` for each dial, even an unchanged one, which may have inherited from one that changed.
std::vector<std::string> overrides_of(const std::vector<Dial>& dials);

}  // namespace infinity
