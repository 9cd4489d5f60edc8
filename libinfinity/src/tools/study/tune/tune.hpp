#pragma once

#include "infinity/tune.hpp"
#include "tools/study/batch_jobs.hpp"
#include "tools/study/variants.hpp"

namespace infinity {

/// Whether a score is in the band, and so is the opponent's.
bool is_in_band(double score, const Band& band);

/// `detail` is what the player needs of its scenarios. Throws a Refusal or a BadVariant.
TuneReport play_tune(const ScenarioSource& source, const TuneRequest& request, Detail detail,
                     const JobPlayer& play);

}  // namespace infinity
