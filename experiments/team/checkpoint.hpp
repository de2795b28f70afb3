#pragma once

// Every kind of search shares this.
#include "experiments/search/checkpoint.hpp"
#include "experiments/team/search.hpp"
