#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "arena/means.hpp"
#include "core/random.hpp"
#include "studies/write_up.hpp"

/// The experiment of Guerrero-Romero and Perez-Liebana, "MAP-Elites to Generate a Team of Agents that Elicits Diverse
/// Automated Gameplay" (IEEE CoG 2021).
namespace troupe::teams_study {

inline constexpr std::uint64_t kMostStudyGames = 10'000;
inline constexpr std::uint64_t kLargestStudyBudget = 100'000'000;
inline constexpr std::uint64_t kMostStudyIterations = 10'000;

struct Request {
    std::vector<std::string> maps;               ///< maps or blocks, as in Z5h and B2; if empty, all
    std::optional<std::filesystem::path> files;  ///< the folder of the authors' games; without it, the built-in ones
    std::uint64_t games = 100;                   ///< of a candidate, and of an elite's replay
    std::optional<std::uint64_t> iterations;     ///< of MAP-Elites, in place of the paper's
    std::optional<std::uint64_t> budget;         ///< games of `auto`, in place of as many as MAP-Elites plays
    Seed seed = 1;
    std::optional<std::filesystem::path> out;  ///< without it, a new folder under runs/
    bool resume = false;
    bool configs_only = false;  ///< write each search's config, and play nothing
};

/// Searches each map by the published algorithm, then each by `auto`, and replays every team. It
/// writes study.json and study.txt anew after each search. Throws InputError, and Interrupted.
[[nodiscard]] WriteUp run_study(const Request& request, const Means& means);

}  // namespace troupe::teams_study
