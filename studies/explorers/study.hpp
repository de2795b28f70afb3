#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "arena/means.hpp"
#include "core/random.hpp"
#include "studies/write_up.hpp"

/// The experiment of Khaleque, Cook and Gow, "Experiments in Motivating Exploratory Agents" (FDG 2024), on the six
/// built-in worlds, which stand in for its levels.
namespace troupe {

inline constexpr std::size_t kMostExplorersRepeats = 1000;

struct ExplorersRequest {
    std::size_t repeats = 10;  ///< of 666 episodes each
    Seed seed = 1;
    std::optional<std::filesystem::path> out;  ///< without it, a new folder under runs/
};

/// Writes study.json and study.txt, unless it is interrupted. The watcher counts episodes.
[[nodiscard]] WriteUp study_explorers(const ExplorersRequest& request, const Means& means);

}  // namespace troupe
