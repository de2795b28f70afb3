#include "studies/replay/statistics.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/spread.hpp"
#include "core/statistics.hpp"

namespace troupe::replay_study {
namespace {

constexpr std::size_t kResamples = 2000;

Estimate bootstrap(const std::vector<double>& values, double (*statistic)(const std::vector<double>&), Seed seed) {
    Random random(seed);
    std::vector<double> sample(values.size());
    std::vector<double> results(kResamples);
    for (double& result : results) {
        for (double& value : sample) value = values[random.below(static_cast<std::uint32_t>(values.size()))];
        result = statistic(sample);
    }
    return {statistic(values), percentile(results, 0.025), percentile(results, 0.975)};
}

double median_of(const std::vector<double>& values) { return percentile(values, 0.5); }

double mean_of(const std::vector<double>& values) { return summary_of(values).mean; }

}  // namespace

Comparison compare(std::span<const Times> players, Seed resampling) {
    RunningStatistic first;
    RunningStatistic second;
    std::vector<double> ratios;
    std::vector<double> changes;
    std::vector<double> all;
    for (const Times& times : players) {
        first.add(times.first);
        second.add(times.second);
        ratios.push_back(times.second / times.first);
        changes.push_back(times.second - times.first);
        all.insert(all.end(), {times.first, times.second});
    }
    return {.players = players.size(),
            .faster = static_cast<std::size_t>(std::ranges::count_if(changes, [](double each) { return each < 0; })),
            .means = {first.mean(), second.mean()},
            .ratio_of_means = second.mean() / first.mean(),
            .median_ratio = bootstrap(ratios, median_of, resampling),
            .change = bootstrap(changes, mean_of, resampling),
            .change_sd = summary_of(changes).sd,
            .cv = spread_of(all).cv};
}

double sign_flip_p(std::span<const Times> players) {
    assert(players.size() <= 20);
    const auto size_of_sum = [&](std::uint32_t flipped) {
        double sum = 0;
        for (std::size_t i = 0; i < players.size(); ++i) {
            sum += ((flipped >> i & 1) != 0 ? -1 : 1) * (players[i].second - players[i].first);
        }
        return std::abs(sum);
    };
    const double observed = size_of_sum(0);
    const std::uint32_t choices = 1U << players.size();
    double as_large = 0;
    for (std::uint32_t flipped = 0; flipped < choices; ++flipped) as_large += size_of_sum(flipped) >= observed ? 1 : 0;
    return as_large / choices;
}

std::size_t count_between(std::span<const Times> prebuilt, std::span<const Times> generated) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < prebuilt.size(); ++i) {
        const auto [low, high] = std::minmax(prebuilt[i].first, prebuilt[i].second);
        if (low <= generated[i].mean() && generated[i].mean() <= high) ++count;
    }
    return count;
}

}  // namespace troupe::replay_study
