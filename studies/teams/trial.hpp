#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "arena/means.hpp"
#include "core/json/writer.hpp"
#include "experiments/search/retrial.hpp"

namespace troupe::teams_study {

/// What came of one search, and of replaying its team on fresh seeds.
struct Figures {
    std::uint64_t games = 0;
    std::size_t size = 0;
    std::size_t stayed = 0;             ///< elites that fell in their cell again
    std::size_t cells = 0;              ///< that the replayed team fills
    std::optional<double> cpu_seconds;  ///< of the search, if it ran in one go
};

[[nodiscard]] Json figures_json(const Figures& figures);

/// Runs the config in the folder of its file's name, and verifies its team. Throws InputError, and Interrupted.
[[nodiscard]] Figures try_search(const Source& config, const VerifyRequest& replay, bool resume, const Means& means);

}  // namespace troupe::teams_study
