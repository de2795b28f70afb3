#pragma once

#include <optional>
#include <string>
#include <vector>

#include "qd/emitters/cma_rules.hpp"

namespace troupe::qd {

enum class EmitterKind { gaussian, line, cma, mutation, weight, frontier, model };

// Each in the order of its enum.
inline const std::vector<std::string> kEmitterKindNames = {"gaussian", "line",     "cma",  "mutation",
                                                           "weight",   "frontier", "model"};
inline const std::vector<std::string> kRankerNames = {"improvement", "two-stage-improvement", "objective", "direction",
                                                      "two-stage-direction"};
inline const std::vector<std::string> kParentsNames = {"better-half", "accepted"};

/// An emitter as plain data, for make_emitter(). What it leaves out comes from the Setup.
struct EmitterSpec {
    EmitterKind kind = EmitterKind::gaussian;
    std::optional<double> sigma;       ///< for gaussian, line and cma
    std::optional<double> line_sigma;  ///< for line
    CmaRules rules;                    ///< for cma

    friend bool operator==(const EmitterSpec&, const EmitterSpec&) = default;
};

}  // namespace troupe::qd
