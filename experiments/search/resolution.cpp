#include "experiments/search/resolution.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/text.hpp"
#include "experiments/search/features.hpp"
#include "qd/portable_math.hpp"

namespace troupe {
namespace {

/// A cell is this many standard errors of an elite's mean wide. Over four in five elites then hold, in two dimensions.
constexpr double kErrorsACell = 5;
/// A search ends with about this many elites for each cell that its candidates have reached so far.
constexpr double kGrowthToCome = 1.15;
constexpr double kMostCellsASide = 50;
/// Counts that differ by less are cut into fractions.
constexpr double kLeastReachForBuckets = 3;

/// What is known of one feature.
struct Gauge {
    const Sighting* sighting = nullptr;
    double noise = 0;  ///< the standard deviation of one game
    double reach = 0;  ///< how far apart the candidates' means lie
    double least = 0;  ///< where the elites' are likely to lie
    double most = 0;

    [[nodiscard]] bool is_open() const {
        return !sighting->posed.bucket && !sighting->posed.bins && most > least && reach + noise > 0;
    }
};

/// Candidates crowd where cells are easy to reach, and elites do not. So each part of the reach counts alike.
double noise_of(std::span<const Summary> seen, double least, double reach) {
    constexpr std::size_t kParts = 5;
    std::array<RunningStatistic, kParts> parts;
    for (const Summary& summary : seen) {
        const auto part = static_cast<std::size_t>(reach > 0 ? kParts * (summary.mean - least) / reach : 0);
        parts.at(std::min(part, kParts - 1)).add(summary.sd * summary.sd);
    }
    RunningStatistic variance;
    for (const RunningStatistic& part : parts) {
        if (part.sums().count > 0) variance.add(part.mean());
    }
    return std::sqrt(variance.mean());
}

Gauge gauge_of(const Sighting& sighting) {
    const auto [low, high] = std::ranges::minmax(sighting.seen, {}, &Summary::mean);
    const double reach = high.mean - low.mean;
    const double noise = noise_of(sighting.seen, low.mean, reach);
    const double margin = std::max(reach / 4, noise);
    const double min = sighting.settled.min.value();
    const double max = sighting.settled.max.value();
    return {&sighting, noise, reach, sighting.posed.min ? min : std::clamp(low.mean - margin, min, max),
            sighting.posed.max ? max : std::clamp(high.mean + margin, min, max)};
}

/// The least width of about that size that is easy to read, and that `suits`.
double round_width(double width, const auto& suits) {
    constexpr int kLeastExponent = -12;
    for (int exponent = kLeastExponent;; ++exponent) {
        const double power = std::pow(10.0, std::abs(exponent));
        for (const double digits : {10, 12, 13, 15, 20, 25, 30, 40, 50, 60, 80}) {
            const double round = exponent < 0 ? digits / power : digits * power;  // a tenth is not exact, but ten is
            if (round >= width && suits(round)) return round;
        }
    }
}

/// With cells of at least that width, and at least two of them.
Feature cut(const Gauge& gauge, double width) {
    const Feature& posed = gauge.sighting->posed;
    Feature feature = gauge.sighting->settled;
    const double range = feature.max.value() - feature.min.value();
    width = std::min(width, (gauge.most - gauge.least) / 2);
    if (feature.bucket && (width >= 1 || gauge.reach >= kLeastReachForBuckets)) {
        const auto leaves_no_sliver = [&](double size) {
            const double rest = std::fmod(range, size);
            return size == std::floor(size) && (rest == 0 || rest >= 0.6 * size || 2 * size >= range);
        };
        feature.bucket = static_cast<std::int64_t>(round_width(width, leaves_no_sliver));
        // Otherwise the maximum would have a cell to itself, which is half a unit wide.
        if (feature.bucket > 1 && !posed.max && feature.max < kLargestBound) ++*feature.max;
        return feature;
    }

    if (!posed.min && !posed.max && !feature.bins) {
        width = round_width(width, [](double) { return true; });
        const auto tidy = [](double bound) { return to_real(fmt::format("{:.12g}", bound)).value_or(bound); };
        feature.min = std::max(*feature.min, tidy(std::floor(gauge.least / width) * width));
        feature.max = std::min(*feature.max, tidy(std::ceil(gauge.most / width) * width));
    }
    constexpr double kSlack = 1e-9;
    feature.bucket.reset();
    feature.bins = std::max<std::int64_t>(2, static_cast<std::int64_t>((*feature.max - *feature.min) / width + kSlack));
    return feature;
}

/// The finest features for a team of that size, whose elites play that many games each.
std::vector<Feature> suiting(double elites, double games, std::span<const Gauge> gauges) {
    // A steady feature may be finer than the noisy ones, but not take all the cells.
    double side = 1;
    while (side < kMostCellsASide && qd::portable::pow(side / 2, gauges.size()) < elites) ++side;
    std::vector<Feature> features;
    for (const Gauge& gauge : gauges) {
        const double width = std::max(kErrorsACell * gauge.noise / std::sqrt(games), (gauge.most - gauge.least) / side);
        features.push_back(gauge.is_open() ? cut(gauge, width) : gauge.sighting->settled);
    }
    return features;
}

double cells_reached(std::span<const Feature> features, std::span<const Sighting> sightings) {
    std::vector<qd::Cell> cells(sightings[0].seen.size());
    for (std::size_t i = 0; i < features.size(); ++i) {
        const qd::Axis axis = axis_of(features[i]);
        for (std::size_t one = 0; one < cells.size(); ++one)
            cells[one].push_back(qd::cell_of(axis, sightings[i].seen[one].mean));
    }
    return static_cast<double>(std::set(cells.begin(), cells.end()).size());
}

}  // namespace

std::vector<Feature> resolved(std::span<const Sighting> features, const Allowance& allowance) {
    std::vector<Gauge> gauges;
    for (const Sighting& sighting : features) gauges.push_back(gauge_of(sighting));
    if (!allowance.is_shared) return suiting(allowance.most_elites, allowance.games, gauges);

    // Finer cells make more elites, and these have fewer games each. So take the finest that can pay for themselves.
    // Few candidates reach few cells however fine these are, so they vouch for no team of over half their number.
    constexpr double kSmaller = 0.95;
    const double most =
        std::clamp(static_cast<double>(features[0].seen.size()) / 2, 1.0, std::max(allowance.most_elites, 1.0));
    std::vector<Feature> finest = suiting(most, /*games=*/1, gauges);
    double largest = 0;
    for (double size = most; size >= 1; size *= kSmaller) {
        std::vector<Feature> trial = suiting(size, allowance.games / size, gauges);
        const double reached = cells_reached(trial, features);
        if (kGrowthToCome * reached > size || reached <= largest) continue;
        largest = reached;
        finest = std::move(trial);
    }
    return finest;
}

}  // namespace troupe
