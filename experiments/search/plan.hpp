#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/agent.hpp"

/// What the configs of all kinds of search have in common.
namespace troupe {

inline constexpr std::size_t kMostLevels = 100;
inline constexpr std::uint64_t kMostCandidates = 1'000'000;  ///< of each phase of a search
inline constexpr std::uint64_t kLargestBudget = 1'000'000'000;
inline constexpr std::int64_t kLargestBound = 1'000'000'000;  ///< of a feature's range, either side of 0

/// A statistic whose mean is an axis of the map. What is left open here is settled when the search starts.
struct Feature {
    std::string name;
    std::optional<double> min;
    std::optional<double> max;
    std::optional<std::int64_t> bucket;  ///< with this, `min` and `max` are whole
    std::optional<std::int64_t> bins;    ///< never with `bucket`
    bool logarithmic = false;            ///< only with `bins`, and a range above 0

    friend bool operator==(const Feature&, const Feature&) = default;
};

enum class Algorithm { automatic, map_elites };
inline const std::vector<std::string> kAlgorithmNames = {"auto", "map-elites"};

struct SearchConfig {
    Algorithm algorithm = Algorithm::automatic;
    std::uint64_t random = 10;            ///< map-elites: random genomes at the start
    std::uint64_t iterations = 125;       ///< map-elites: mutated elites after them, unless there is a budget
    std::optional<std::uint64_t> budget;  ///< in games

    friend bool operator==(const SearchConfig&, const SearchConfig&) = default;
};

}  // namespace troupe
