#pragma once

// Every kind of search shares this.
#include "experiments/search/most_different.hpp"
#include "experiments/team/team.hpp"
