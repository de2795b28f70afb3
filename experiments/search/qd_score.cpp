#include "experiments/search/qd_score.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "qd/normal.hpp"

namespace troupe {
namespace {

/// In all, for one score. They leave it uncertain by under half a percent.
constexpr std::size_t kImaginedElites = 6000;

double round_number_above(double value) {
    constexpr int kLeastExponent = -300;
    if (value == 0) return 1;
    for (int exponent = std::max(kLeastExponent, static_cast<int>(std::floor(std::log10(value))) - 1);; ++exponent) {
        const double power = std::pow(10.0, std::abs(exponent));
        for (const double digit : {1.0, 2.0, 5.0}) {
            const double round = exponent < 0 ? digit / power : digit * power;  // a tenth is not exact, but ten is
            if (round > value) return round;
        }
    }
}

}  // namespace

double above_worst(double fitness, double worst, bool minimise) {
    return std::max(0.0, minimise ? worst - fitness : fitness - worst);
}

double worst_beyond(double least_fit, bool minimise) {
    if (minimise) return least_fit < 0 ? 0 : round_number_above(least_fit);
    return least_fit >= 0 ? 0 : -round_number_above(-least_fit);
}

double worst_of(const Roster& roster, std::optional<double> known) {
    if (roster.worst || known) return roster.worst ? *roster.worst : *known;
    if (roster.elites.empty()) return 0;
    return worst_beyond(std::ranges::min_element(roster.elites, {}, &Elite::objective)->fitness, roster.minimise);
}

double expected_qd_score(std::span<const Elite> elites, const qd::Partition& cells, double worst, bool minimise) {
    const auto is_exact = [](const Elite& elite) {
        return std::ranges::all_of(elite.beliefs, [](const qd::Estimate& belief) { return belief.variance == 0; });
    };
    const std::size_t draws = std::ranges::all_of(elites, is_exact) ? 1 : 1 + kImaginedElites / elites.size();
    Random random(0);
    std::vector<double> drawn;
    double sum = 0;
    for (std::size_t draw = 0; draw < draws; ++draw) {
        std::map<qd::Cell, double> best;
        for (const Elite& elite : elites) {
            drawn.clear();
            for (const auto& [mean, variance] : elite.beliefs)
                drawn.push_back(mean + std::sqrt(variance) * qd::normal(random));
            double& score = best[drawn.empty() ? elite.cell : cells.cell_of(std::span(drawn).subspan(1))];
            score = std::max(score, above_worst(drawn.empty() ? elite.fitness : drawn[0], worst, minimise));
        }
        for (const auto& [cell, score] : best) sum += score;
    }
    return sum / static_cast<double>(draws);
}

std::optional<double> expected_to_hold(std::span<const Elite> elites) {
    if (elites.empty() || !elites.front().confidence) return std::nullopt;
    double sum = 0;
    for (const Elite& elite : elites) sum += elite.confidence.value_or(0);
    return sum;
}

}  // namespace troupe
