#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "arena/means.hpp"
#include "core/random.hpp"

/// The sphere linear projection benchmark of pyribs, with its settings.
namespace troupe {

enum class SphereAlgorithm { map_elites, line, cvt, cma_me, cma_mae, bandit, pioneer, dns };
inline const std::vector<std::string> kSphereAlgorithmNames = {"map-elites", "line",   "cvt",     "cma-me",
                                                               "cma-mae",    "bandit", "pioneer", "dns"};
inline constexpr std::uint64_t kMostSphereIterations = 10'000'000;

struct SphereRequest {
    SphereAlgorithm algorithm = SphereAlgorithm::map_elites;
    std::uint64_t iterations = 10'000;  ///< of 540 solutions each
    Seed seed = 1;
    std::optional<std::filesystem::path> out;  ///< without it, a new folder under runs/
};

struct SphereResult {
    bool finished = false;  ///< false after an interruption
    std::string json;       ///< what --json prints
    std::string text;       ///< the same for a person
};

/// Runs the study on one thread, and writes archive.json and archive.csv. The watcher counts iterations.
[[nodiscard]] SphereResult study_sphere(const SphereRequest& request, const Means& means);

}  // namespace troupe
