#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/random.hpp"

/// The arithmetic of the replay study, which is the same for people and for agents.
namespace troupe::replay_study {

/// One player's times for two plays, in seconds.
struct Times {
    double first = 0;
    double second = 0;

    [[nodiscard]] double mean() const { return (first + second) / 2; }
};

/// Of the five volunteers in Ritchie's report whose times were kept.
inline constexpr std::array<Times, 5> kPeoplePrebuilt{{{406, 87}, {367, 88}, {265, 94}, {250, 121}, {341, 122}}};
inline constexpr std::array<Times, 5> kPeopleGenerated{{{223, 211}, {171, 122}, {138, 237}, {465, 304}, {237, 330}}};

/// A figure, and its 95% percentile interval when the players are resampled, each with both their plays.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] bool covers(double other) const { return low <= other && other <= high; }
};

struct Comparison {
    std::size_t players = 0;
    std::size_t faster = 0;  ///< the second time
    Times means;
    double ratio_of_means = 0;  ///< second over first, as all ratios are
    Estimate median_ratio;
    Estimate change;  ///< the mean of second − first
    double change_sd = 0;
    double cv = 0;  ///< of all the times
};

/// There must be a player, and times must be above 0.
[[nodiscard]] Comparison compare(std::span<const Times> players, Seed resampling);

/// The exact two-sided test of the mean change. It tries every choice of signs, so it takes at most 20 players.
[[nodiscard]] double sign_flip_p(std::span<const Times> players);

/// How many players' mean time on generated levels lies between their two times on the pre-built one.
[[nodiscard]] std::size_t count_between(std::span<const Times> prebuilt, std::span<const Times> generated);

}  // namespace troupe::replay_study
