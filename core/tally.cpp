#include "core/tally.hpp"

#include <algorithm>
#include <stdexcept>

namespace troupe {

void Tally::add(const Result& result) {
    if (games_ == 0) {
        statistics_.resize(result.statistics.size());
        visits_.resize(result.visits.size());
    }
    if (result.statistics.size() != statistics_.size() || result.visits.size() != visits_.size()) {
        throw std::invalid_argument("the games of one candidate differ in their statistics or tiles");
    }
    ++games_;
    for (std::size_t i = 0; i < statistics_.size(); ++i) statistics_[i].add(result.statistics[i]);
    for (std::size_t tile = 0; tile < visits_.size(); ++tile) visits_[tile] += result.visits[tile];
    cost_.iterations += result.cost.iterations;
    cost_.steps += result.cost.steps;
    cost_.cpu_seconds += result.cost.cpu_seconds;
}

std::vector<Summary> Tally::summaries() const {
    std::vector<Summary> summaries(statistics_.size());
    std::ranges::transform(statistics_, summaries.begin(), &RunningStatistic::summary);
    return summaries;
}

std::vector<double> Tally::heat_map() const {
    std::vector<double> means(visits_.begin(), visits_.end());
    for (double& mean : means) mean /= static_cast<double>(games_);
    return means;
}

}  // namespace troupe
