#include "qd/archives/front.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>

namespace troupe::qd {
namespace {

constexpr double kUncrowded = std::numeric_limits<double>::infinity();

double objective_at(const Solution& solution, std::size_t goal) {
    return goal == 0 ? solution.objective : solution.further_objectives[goal - 1];
}

/// The most by which one solution beats another in any objective.
double greatest_lead(const Solution& one, const Solution& other) {
    double lead = one.objective - other.objective;
    for (std::size_t i = 0; i < one.further_objectives.size(); ++i)
        lead = std::max(lead, one.further_objectives[i] - other.further_objectives[i]);
    return lead;
}

}  // namespace

double lead_over(const Front& front, const Solution& solution) {
    double lead = greatest_lead(solution, *front.front());
    for (const Solution* member : front) lead = std::min(lead, greatest_lead(solution, *member));
    return lead;
}

std::vector<double> crowding_distances(const Front& front) {
    if (front.empty()) return {};
    std::vector<double> distances(front.size());
    std::vector<std::size_t> order(front.size());
    for (std::size_t goal = 0; goal <= front[0]->further_objectives.size(); ++goal) {
        // Halved, so that no difference overflows.
        const auto value = [&](std::size_t i) { return objective_at(*front[i], goal) / 2; };
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::ranges::stable_sort(order, std::greater{}, value);
        const double range = value(order.front()) - value(order.back());
        if (range == 0) continue;
        distances[order.front()] = distances[order.back()] = kUncrowded;
        for (std::size_t i = 1; i + 1 < order.size(); ++i)
            distances[order[i]] += (value(order[i - 1]) - value(order[i + 1])) / range;
    }
    return distances;
}

bool offer(Front& front, const Solution& solution, std::size_t most) {
    if (!front.empty() && lead_over(front, solution) <= 0) return false;
    std::erase_if(front, [&](const Solution* member) { return greatest_lead(*member, solution) <= 0; });
    front.insert(std::ranges::upper_bound(front, solution.objective, std::greater{}, &Solution::objective), &solution);
    if (front.size() <= most) return true;

    const std::vector<double> distances = crowding_distances(front);
    const auto from_end = std::min_element(distances.rbegin(), distances.rend()) - distances.rbegin();
    const auto crowded = front.end() - 1 - from_end;
    const bool stays = *crowded != &solution;
    front.erase(crowded);
    return stays;
}

}  // namespace troupe::qd
