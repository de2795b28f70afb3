#pragma once

#include <cstddef>
#include <vector>

namespace troupe::explorer {

/// A square, symmetric table.
using Distances = std::vector<std::vector<double>>;

/// Two clusters become one. As in SciPy, the n members are clusters 0 to n − 1, and merge i makes cluster n + i.
struct Merge {
    std::size_t left = 0;  ///< the one with the lowest member
    std::size_t right = 0;
    double distance = 0;

    friend bool operator==(const Merge&, const Merge&) = default;
};

/// Agglomerative clustering by nearest members: n − 1 merges, nearest first. Ties go to the lowest pair of members.
[[nodiscard]] std::vector<Merge> single_linkage(const Distances& distances);

}  // namespace troupe::explorer
