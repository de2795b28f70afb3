#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "arena/means.hpp"
#include "core/random.hpp"
#include "studies/write_up.hpp"

/// The study of Sam Ritchie, "How can a procedurally generated world improve a game's replayability", with scouts for
/// its volunteers.
namespace troupe {

inline constexpr std::size_t kMostReplayParticipants = 10'000;
inline constexpr std::size_t kMostReplayPlays = 100;
inline constexpr std::size_t kMostReplayBandSeeds = 100'000;

struct ReplayStudyRequest {
    std::size_t participants = 100;  ///< at least 2
    std::size_t plays = 2;           ///< of each participant in each arm; at least 2
    std::size_t band_seeds = 1000;   ///< the levels on which the band of difficulty is tested; 0 leaves that out
    Seed seed = 1;
    std::optional<std::filesystem::path> out;  ///< without it, a new folder under runs/
};

/// Writes study.json and study.txt, unless it is interrupted. The watcher counts participants and
/// tested levels together.
[[nodiscard]] WriteUp study_replay(const ReplayStudyRequest& request, const Means& means);

}  // namespace troupe
