#pragma once

// Every kind of search shares this.
#include "experiments/search/other_axes.hpp"
#include "experiments/team/team.hpp"
