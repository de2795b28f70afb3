#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "core/executor.hpp"
#include "core/random.hpp"
#include "core/spread.hpp"
#include "games/generators/tile_map.hpp"

/// How hard a star hunt level is, and keeping only the levels that are about equally hard.
namespace troupe::levels {

/// For every output that shows what agents made of a level.
inline constexpr std::string_view kAgentsCannotRateFun =
    "Agents cannot rate fun, or say what is worth replaying. These are measures of time and harm.";

/// What came of the first plays of a fixed panel: six plain scouts and six drawn participants.
struct Difficulty {
    double ticks = 0;  ///< this and the next three are means
    double damage = 0;
    double deaths = 0;
    double maze_ticks = 0;
    double finished = 0;  ///< the share of the plays
    double ticks_sd = 0;  ///< among the plays
};

/// Depends on the map alone.
[[nodiscard]] Difficulty difficulty_of(const generators::TileMap& map);

/// Makes the level of a seed. Threads may call it at once.
using MapMaker = std::function<generators::TileMap(Seed)>;

/// Of the levels of `count` seeds, from `first` upwards. The same on any number of threads.
[[nodiscard]] std::vector<Difficulty> difficulties(const MapMaker& make, Seed first, std::size_t count,
                                                   Executor& executor);

/// For instance `spread_of(levels, &Difficulty::damage)`.
[[nodiscard]] Spread spread_of(std::span<const Difficulty> levels, double Difficulty::*measure);

/// Admits a level if the panel's mean time lies within the limits, and it scatters and kills no more than allowed.
struct Band {
    double least_ticks = 0;
    double most_ticks = std::numeric_limits<double>::infinity();
    double most_sd = std::numeric_limits<double>::infinity();
    double most_deaths = std::numeric_limits<double>::infinity();

    [[nodiscard]] bool admits(const Difficulty& level) const;
};

/// Of the bands that admit that share of the levels, and not the deadliest, the one within which plays vary least.
/// There must be a level, and the share must be above 0 and at most 1.
[[nodiscard]] Band tightest_band(std::vector<Difficulty> levels, double share);

/// The band that keeps a little over half of a generator's levels: those most alike. It is set on fixed seeds.
[[nodiscard]] Band usual_band(const MapMaker& make, Executor& executor);

struct Admitted {
    Seed seed = 0;
    std::size_t rejected = 0;  ///< seeds before it
    Difficulty difficulty;
};

inline constexpr std::size_t kBandTries = 200;

/// The first seed, from `first` upwards, whose level the band admits. Throws InputError, with the cause and what to
/// try, if none of `tries` seeds does, or if the band is empty.
[[nodiscard]] Admitted first_within(const MapMaker& make, const Band& band, Seed first, std::size_t tries = kBandTries);

}  // namespace troupe::levels
