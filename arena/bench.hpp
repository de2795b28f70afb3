#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/solo.hpp"

namespace troupe {

/// An elite of the paper that uses all five behaviours.
inline constexpr std::string_view kBenchWeights = "winner=0.52,explorer=0.13,curious=0.68,killer=0.64,collector=0.16";

struct BenchCase {
    std::string game;
    std::string level;
};

struct BenchRow {
    BenchCase played;
    Cost cost;
    std::uint64_t hash = 0;  ///< of every action and statistic. No optimisation may change it.
};

/// The first level of each built-in game.
[[nodiscard]] std::vector<BenchCase> builtin_cases();

/// Plays the same games of each case, and times them.
[[nodiscard]] std::vector<BenchRow> run_bench(const std::vector<BenchCase>& cases, const Solo& solo,
                                              const Means& means);

}  // namespace troupe
