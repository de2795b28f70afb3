#include "playtest/survey/clustering.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace troupe::explorer {

std::vector<Merge> single_linkage(const Distances& distances) {
    const std::size_t count = distances.size();
    std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
    for (std::size_t a = 0; a < count; ++a) {
        for (std::size_t b = a + 1; b < count; ++b) pairs.emplace_back(distances[a].at(b), a, b);
    }
    std::ranges::sort(pairs);

    std::vector<std::size_t> cluster_of(count);
    std::iota(cluster_of.begin(), cluster_of.end(), std::size_t{0});
    std::vector<Merge> merges;
    for (const auto& [distance, a, b] : pairs) {
        Merge merge{.left = cluster_of[a], .right = cluster_of[b], .distance = distance};
        if (merge.left == merge.right) continue;
        const auto is_merged = [&](std::size_t cluster) { return cluster == merge.left || cluster == merge.right; };
        if (*std::ranges::find_if(cluster_of, is_merged) != merge.left) std::swap(merge.left, merge.right);
        std::ranges::replace_if(cluster_of, is_merged, count + merges.size());
        merges.push_back(merge);
    }
    return merges;
}

}  // namespace troupe::explorer
