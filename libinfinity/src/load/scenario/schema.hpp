#pragma once

#include "infinity/authoring.hpp"  // scenario_schema
