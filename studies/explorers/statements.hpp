#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "studies/explorers/trial.hpp"

namespace troupe::explorer::study {

/// What a figure must be for its statement to hold.
struct Rule {
    enum class Kind : std::uint8_t { none, above, below, at_least, at_most };

    Kind kind = Kind::none;  ///< a figure without a rule only informs
    double bound = 0;

    [[nodiscard]] bool admits(double value) const;
    /// Such as "at least 31"; empty if there is no rule.
    [[nodiscard]] std::string text() const;
};

struct Figure {
    std::string what;
    double value = 0;
    Rule rule = {};
};

/// It holds if all its figures keep their rules.
struct Statement {
    std::string text;
    std::vector<Figure> figures;

    [[nodiscard]] bool holds() const;
};

/// The paper's 17 findings, with one trial's figures. Only the values depend on the trial.
[[nodiscard]] std::vector<Statement> statements(const Trial& trial);

}  // namespace troupe::explorer::study
