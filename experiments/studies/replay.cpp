#include "experiments/studies/replay.hpp"

#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/output_folder.hpp"
#include "experiments/detail/in_parallel.hpp"
#include "experiments/studies/replay_report.hpp"

namespace troupe {
namespace {

enum ReplayStream : std::uint64_t { kParticipantStream, kBandStream, kResamplingStream };

constexpr const char* kReplayJsonName = "study.json";
constexpr const char* kReplayTextName = "study.txt";

void check_count(std::string_view name, std::size_t count, std::size_t least, std::size_t most) {
    if (count >= least && count <= most) return;
    throw InputError(fmt::format("{} must be from {} to {}, not {}", name, least, most, count));
}

OutputFolder replay_folder(const ReplayStudyRequest& request) {
    if (!request.out) return OutputFolder::fresh(std::filesystem::absolute("runs"), "replay");
    return {*request.out, [&](const std::string& name) {
                return !request.overwrite && (name == kReplayJsonName || name == kReplayTextName);
            }};
}

std::vector<replay_study::Sitting> play_arms(const ReplayStudyRequest& request,
                                             const std::function<void(std::uint64_t)>& progress) {
    const replay_study::Laboratory laboratory;
    const Seed participants = derive(request.seed, kParticipantStream);
    Executor executor(request.threads);
    return detail::in_parallel(
        executor, request.participants,
        [&](std::size_t index) { return laboratory.sit(derive(participants, index), request.plays); }, progress);
}

}  // namespace

ReplayStudyResult study_replay(const ReplayStudyRequest& request, const Watcher& watcher) {
    check_count("participants", request.participants, 2, kMostReplayParticipants);
    check_count("plays", request.plays, 2, kMostReplayPlays);
    check_count("band seeds", request.band_seeds, 0, kMostReplayBandSeeds);
    const OutputFolder folder = replay_folder(request);

    const auto progress = [&](std::uint64_t done) {
        watcher.progress(done, request.participants + request.band_seeds);
    };
    const std::vector<replay_study::Sitting> sittings = play_arms(request, progress);
    std::optional<replay_study::BandTrial> band;
    if (request.band_seeds > 0) {
        const generators::Recipe recipe = generators::open_recipe("starhunt");
        band = replay_study::try_band([&](Seed level) { return generate(recipe, level).map; }, request.band_seeds,
                                      derive(request.seed, kBandStream), request.threads,
                                      [&](std::uint64_t done) { progress(request.participants + done); });
    }

    ReplayStudyResult result =
        replay_study::write_up(request.seed, derive(request.seed, kResamplingStream), sittings, band);
    write_atomically(folder.path() / kReplayJsonName, result.json);
    write_atomically(folder.path() / kReplayTextName, result.text);
    watcher.note("The files are in " + folder.path().string());
    return result;
}

}  // namespace troupe
