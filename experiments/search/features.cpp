#include "experiments/search/features.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "qd/archives/cvt.hpp"
#include "qd/archives/grid.hpp"

namespace troupe {
namespace {

/// The paper's maps have 7 to 22 cells a side.
constexpr double kMostBuckets = 15;
constexpr std::int64_t kDefaultBins = 10;
/// For a range of which neither the level nor the games tell anything.
constexpr double kBlindWidth = 10;
constexpr auto kNoLimit = static_cast<double>(kLargestBound);

struct Range {
    double min = 0;
    double max = 0;
};

/// The most that a game of this level can reach.
double ceiling_of(const std::string& statistic, const GameInfo& level) {
    const auto tiles = std::max(1.0, static_cast<double>(std::ranges::count(level.navigable, true)));
    const double reachable = std::min(tiles, level.last_tick + 2.0);  // the start, and one more each tick
    if (statistic == "wins") return 100;
    if (statistic == "exploration") return std::ceil(100 * reachable / tiles);
    if (statistic == "explored") return reachable;
    if (statistic == "discovery") {
        return static_cast<double>(std::ranges::count(level.types, true, &TypeInfo::discoverable));
    }
    if (statistic == "ticks" || statistic.starts_with("last_")) return level.last_tick;
    return kNoLimit;
}

/// What the statistic can be: never negative, unless a game has shown otherwise.
Range possible_range(const std::string& statistic, const GameInfo& level, std::span<const Summary> seen) {
    Range range{0, ceiling_of(statistic, level)};
    for (const Summary& summary : seen) {
        if (summary.min < 0) range.min = -kNoLimit;
        range.max = std::max(range.max, std::min(std::ceil(summary.max), kNoLimit));
    }
    return range;
}

/// Where the means of a search are likely to lie.
Range likely_range(const std::string& statistic, Range possible, std::span<const Summary> seen) {
    const bool is_percentage = statistic == "wins" || statistic == "exploration";
    if (is_percentage) return possible;

    Range means = seen.empty() ? Range{} : Range{seen.front().mean, seen.front().mean};
    double noise = 0;
    for (const Summary& summary : seen) {
        means = {std::min(means.min, summary.mean), std::max(means.max, summary.mean)};
        noise = std::max(noise, summary.sd);
    }
    // Evolution gets beyond its start. And if the candidates play alike, the cells must not just sort their luck.
    const double margin = std::max((means.max - means.min) / 4, noise);
    if (margin == 0 && possible.max < kNoLimit) return {std::min(0.0, means.min), possible.max};
    const double room = margin == 0 ? kBlindWidth : margin;
    return {means.min - room, means.max + room};
}

/// The least of 1, 2, 5, 10, 20, … that cuts `width` into at most kMostBuckets.
double round_bucket(double width) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t digit : {1, 2, 5}) {
            const auto size = static_cast<double>(digit * power);
            if (size * kMostBuckets >= width) return size;
        }
    }
}

}  // namespace

bool is_complete(const Feature& feature) { return feature.min && feature.max && (feature.bucket || feature.bins); }

qd::Axis axis_of(const Feature& feature) {
    const double min = feature.min.value();
    const double max = feature.max.value();
    if (feature.bins) return qd::Bins{min, max, *feature.bins, feature.logarithmic};
    return qd::Buckets{static_cast<std::int64_t>(min), static_cast<std::int64_t>(max), feature.bucket.value()};
}

std::shared_ptr<const qd::Partition> partition_of(const Roster& roster) {
    std::vector<qd::Axis> axes;
    std::vector<qd::Range> ranges;
    for (const Feature& feature : roster.features) {
        axes.push_back(axis_of(feature));
        ranges.push_back({feature.min.value(), feature.max.value()});
    }
    if (roster.centroids.empty()) return std::make_shared<qd::Grid>(std::move(axes));
    return std::make_shared<qd::Cvt>(ranges, roster.centroids);
}

std::vector<Elite> on_grid(std::vector<Elite> elites, const Roster& roster) {
    if (roster.centroids.empty()) return elites;
    for (Elite& elite : elites) {
        elite.cell.clear();
        for (const Feature& feature : roster.features)
            elite.cell.push_back(qd::cell_of(axis_of(feature), elite.features[elite.cell.size()]));
    }
    return elites;
}

Feature completed(Feature feature, const GameInfo& level, std::span<const Summary> seen) {
    const Range possible = possible_range(feature.name, level, seen);
    const Range likely = likely_range(feature.name, possible, seen);
    const auto allowed = [&](double value) { return std::clamp(value, possible.min, possible.max); };

    const double width = feature.max.value_or(allowed(likely.max)) - feature.min.value_or(allowed(likely.min));
    const double step = feature.bucket ? static_cast<double>(*feature.bucket) : round_bucket(width);
    double min = feature.min.value_or(allowed(std::floor(likely.min / step) * step));
    double max = feature.max.value_or(allowed(std::ceil(likely.max / step) * step));
    if (min >= max) {  // the end that was given lies beyond all that was seen, or the level allows one value only
        if (feature.max || min >= kNoLimit) {
            min = std::max(-kNoLimit, max - kBlindWidth * step);
        } else {
            max = std::min(kNoLimit, min + kBlindWidth * step);
        }
    }

    feature.min = min;
    feature.max = max;
    if (is_complete(feature)) return feature;
    if (min == std::floor(min) && max == std::floor(max)) {
        feature.bucket = static_cast<std::int64_t>(step);
    } else {
        feature.bins = kDefaultBins;
    }
    return feature;
}

std::vector<std::string> missed_ranges(const Roster& roster) {
    std::vector<std::string> warnings;
    for (std::size_t i = 0; i < roster.features.size() && !roster.elites.empty(); ++i) {
        const Feature& feature = roster.features[i];
        std::vector<double> means;
        for (const Elite& elite : roster.elites) means.push_back(elite.features[i]);
        if (std::ranges::any_of(means, [&](double mean) { return mean >= feature.min && mean <= feature.max; }))
            continue;
        const auto [least, most] = std::ranges::minmax(means);
        warnings.push_back(fmt::format(
            "every elite lies beyond the range of {}, which is {} to {}: their means run from {:.6g} to {:.6g}, so "
            "only a cell at its end is used; set its 'min' and 'max' around those",
            in_quotes(feature.name), feature.min.value(), feature.max.value(), least, most));
    }
    return warnings;
}

}  // namespace troupe
