#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "experiments/levels/band.hpp"

/// Whether the band of difficulty takes the luck out of a first play, on levels and plays that it never saw.
namespace troupe::replay_study {

inline constexpr std::size_t kFreshPlays = 8;  ///< of each level, by each kind of player

/// One measure over all the levels, and over those that the band admits.
struct Narrowing {
    std::string_view players;
    std::string_view measure;
    Spread all;
    Spread admitted;  ///< zeros if there are none

    [[nodiscard]] double cv_ratio() const { return all.cv == 0 || admitted.mean == 0 ? 1 : admitted.cv / all.cv; }
};

struct BandTrial {
    levels::Band band;
    std::size_t seeds = 0;
    std::size_t rejected = 0;
    std::vector<Narrowing> rows;

    /// The aim: to halve a coefficient of variation, rejecting at most half of the seeds.
    [[nodiscard]] bool halves(const Narrowing& row) const { return row.cv_ratio() <= 0.5 && 2 * rejected <= seeds; }
};

/// Sets the usual band, and tests it on that many other levels.
[[nodiscard]] BandTrial try_band(const levels::MapMaker& make, std::size_t seeds, Seed seed, Executor& executor,
                                 const std::function<void(std::uint64_t done)>& progress);

}  // namespace troupe::replay_study
