#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "experiments/search/plan.hpp"

namespace troupe {

/// Why no formula could refer to a statistic of that name; empty if one can.
[[nodiscard]] std::string fault_of_name(const std::string& name);

/// The statistics that a config defines, ready to be worked out. What has no value, such as a division by zero, is 0.
class Formulas {
public:
    /// Gives the place of a name among the inputs of values(). Throws InputError for an unknown one.
    using Lookup = std::function<std::size_t(const std::string& name)>;

    /// A formula may use the other definitions. Throws InputError, which names the key and the place of the mistake.
    Formulas(std::span<const Definition> definitions, const Lookup& lookup);
    /// For formulas whose inputs are just those statistics.
    Formulas(std::span<const Definition> definitions, const std::vector<std::string>& statistics);

    /// By definition. Any number of threads may call this at once.
    [[nodiscard]] std::vector<double> values(std::span<const double> inputs) const;

private:
    struct Formula;
    struct Program;

    std::shared_ptr<Program> program_;
};

}  // namespace troupe
