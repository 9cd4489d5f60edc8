#pragma once

// The studies of docs/testing-ai.md, and those of levels and recordings.

#include <string>

#include "capi/study_call.hpp"

namespace infinity::capi {

std::string test_study(const StudyCall& call);
std::string diagnose_study(const StudyCall& call);
std::string why_study(const StudyCall& call);
std::string diff_study(const StudyCall& call);
std::string probe_study(const StudyCall& call);
std::string replay_study(const StudyCall& call);

}  // namespace infinity::capi
