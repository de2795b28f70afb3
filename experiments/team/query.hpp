#pragma once

// Every kind of search shares this.
#include "experiments/search/query.hpp"
#include "experiments/team/team.hpp"
