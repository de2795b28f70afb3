#pragma once

// Every kind of search shares this.
#include "experiments/search/features.hpp"
#include "experiments/team/team.hpp"
