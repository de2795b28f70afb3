#include "qd/emitters/ranker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

namespace troupe::qd {
namespace {

constexpr double kFlat = 1e-12;

/// Compared in order; higher is better.
using Key = std::array<double, 3>;

Key key_of(Ranker ranker, const Solution& solution, const Admission& admission, std::span<const double> direction) {
    const double feasibility = -std::max(solution.violation, 0.0);
    const double stage = static_cast<int>(admission.status);
    const auto projection = [&] {
        return std::inner_product(direction.begin(), direction.end(), solution.measures.begin(), 0.0);
    };
    switch (ranker) {
        case Ranker::improvement: return {feasibility, 0, admission.value};
        case Ranker::two_stage_improvement: return {feasibility, stage, admission.value};
        case Ranker::direction: return {feasibility, 0, projection()};
        case Ranker::two_stage_direction: return {feasibility, stage, projection()};
        case Ranker::objective: break;
    }
    return {feasibility, 0, solution.objective};
}

}  // namespace

Ranking rank(Ranker ranker, std::span<const Solution> batch, std::span<const Admission> admissions,
             std::span<const double> direction) {
    std::vector<Key> keys;
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < batch.size(); ++i) {
        keys.push_back(key_of(ranker, batch[i], admissions[i], direction));
        order.push_back(i);
    }
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return keys[i]; });
    const auto near = [](double best, double worst) { return std::abs(best - worst) < kFlat; };
    return {order, std::ranges::equal(keys[order.front()], keys[order.back()], near)};
}

}  // namespace troupe::qd
