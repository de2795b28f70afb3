#include "core/rank_test.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>

namespace troupe {
namespace {

constexpr std::size_t kMostForExactTest = 100;

/// Twice each value's rank from 1, so that the mean rank of a tie is whole too.
std::vector<std::size_t> doubled_ranks(const std::vector<double>& values) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<std::size_t> ranks;
    for (const double value : values) {
        const auto [from, to] = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<std::size_t>((from - sorted.begin()) + (to - sorted.begin()) + 1));
    }
    return ranks;
}

/// The share of the choices of `count` ranks whose sum is at least `gap` from `usual`.
double exact_tails(const std::vector<std::size_t>& ranks, std::size_t count, double usual, double gap) {
    const std::size_t total = std::reduce(ranks.begin(), ranks.end());
    std::vector ways(count + 1, std::vector<double>(total + 1));  // by how many are chosen, and their sum
    ways[0][0] = 1;
    for (const std::size_t rank : ranks) {
        for (std::size_t chosen = count; chosen > 0; --chosen) {
            for (std::size_t sum = rank; sum <= total; ++sum) ways[chosen][sum] += ways[chosen - 1][sum - rank];
        }
    }
    double all = 0;
    double far = 0;
    for (std::size_t sum = 0; sum <= total; ++sum) {
        all += ways[count][sum];
        if (std::abs(static_cast<double>(sum) - usual) >= gap) far += ways[count][sum];
    }
    return far / all;
}

}  // namespace

RankTest rank_test(std::span<const double> first, std::span<const double> second) {
    std::vector<double> values(first.begin(), first.end());
    values.insert(values.end(), second.begin(), second.end());
    const std::vector<std::size_t> ranks = doubled_ranks(values);
    const auto m = static_cast<double>(first.size());
    const auto n = static_cast<double>(second.size());
    const double usual = m * (m + n + 1);
    const double lead = static_cast<double>(std::reduce(ranks.begin(), ranks.begin() + std::ssize(first))) - usual;

    RankTest test{.superiority = 0.5 + lead / (2 * m * n)};
    if (values.size() <= kMostForExactTest) {
        test.p = exact_tails(ranks, first.size(), usual, std::abs(lead));
    } else if (lead != 0) {
        double squares = 0;
        for (const std::size_t rank : ranks) squares += std::pow(static_cast<double>(rank) - (m + n + 1), 2);
        test.p = std::erfc(std::abs(lead) / std::sqrt(2 * squares * m * n / ((m + n) * (m + n - 1))));
    }
    return test;
}

std::vector<double> holm_adjusted(std::vector<double> p_values) {
    std::vector<std::size_t> order(p_values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t place) { return p_values[place]; });
    double highest = 0;
    for (std::size_t left = order.size(); const std::size_t place : order) {
        highest = std::max(highest, std::min(1.0, static_cast<double>(left--) * p_values[place]));
        p_values[place] = highest;
    }
    return p_values;
}

}  // namespace troupe
