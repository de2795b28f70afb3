#pragma once

// Quality-diversity search, with nothing of games. Link troupe::qd.

#include "qd/algorithms.hpp"
#include "qd/archives/constrained_archive.hpp"
#include "qd/archives/cvt.hpp"
#include "qd/archives/elite_archive.hpp"
#include "qd/archives/grid.hpp"
#include "qd/archives/novelty_archive.hpp"
#include "qd/archives/pareto_archive.hpp"
#include "qd/emitters/bandit_emitter.hpp"
#include "qd/emitters/cma_emitter.hpp"
#include "qd/emitters/emitter.hpp"
#include "qd/emitters/frontier_emitter.hpp"
#include "qd/emitters/model_emitter.hpp"
#include "qd/emitters/mutation_emitter.hpp"
#include "qd/emitters/variation.hpp"
#include "qd/emitters/weight_emitter.hpp"
#include "qd/noisy/appraiser.hpp"
#include "qd/noisy/fixed_sampling.hpp"
#include "qd/noisy/ladder.hpp"
#include "qd/noisy/racing.hpp"
#include "qd/scheduler.hpp"
