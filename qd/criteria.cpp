#include "qd/criteria.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace troupe::qd {

double Goal::objective_of(const Tally& tally) const {
    const double value = of_spread ? tally.summary(statistic).sd : tally.mean(statistic);
    return minimise ? 0 - value : value;  // negating would turn 0 into -0
}

double Criteria::objective_of(const Tally& tally) const { return Goal{fitness, minimise}.objective_of(tally); }

std::vector<double> Criteria::measures_of(const Tally& tally) const {
    std::vector<double> means(measures.size());
    std::ranges::transform(measures, means.begin(), [&](std::size_t statistic) { return tally.mean(statistic); });
    return means;
}

Solution Criteria::judge(std::uint64_t candidate, Genome genome, Tally tally) const {
    Solution solution{.id = candidate,
                      .genome = std::move(genome),
                      .objective = objective_of(tally),
                      .measures = measures_of(tally),
                      .violation = violation ? tally.mean(*violation) : 0};
    for (const Goal& goal : further_goals) solution.further_objectives.push_back(goal.objective_of(tally));
    const auto finite = [](double value) { return std::isfinite(value); };
    if (!finite(solution.objective) || !std::ranges::all_of(solution.further_objectives, finite) ||
        !std::ranges::all_of(solution.measures, finite)) {
        throw std::invalid_argument(
            fmt::format("candidate {} has a fitness or a measure that is not finite", candidate));
    }
    solution.tally = std::move(tally);
    return solution;
}

}  // namespace troupe::qd
