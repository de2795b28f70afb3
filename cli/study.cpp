#include "studies/teams/study.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/stop.hpp"
#include "studies/explorers/study.hpp"
#include "studies/replay/study.hpp"
#include "studies/sphere/study.hpp"

namespace troupe::cli {
namespace {

template <class Request>
struct Options {
    Request request;
    bool json = false;
};

void declare_shared(Flags& flags, auto& request) {
    flags.seed(request.seed, fmt::format("The seed (default: {})", request.seed));
    flags.out(request.out);
    flags.overwrite("Replace earlier results in that folder");
}

void declare_sphere(Flags& flags, Options<SphereRequest>& options) {
    SphereRequest& request = options.request;
    flags.choice("--algorithm", request.algorithm, kSphereAlgorithmNames, "The search");
    flags.whole<std::uint64_t>("--iterations", request.iterations, 1, kMostSphereIterations,
                               fmt::format("How many batches of solutions (default: {})", request.iterations));
    declare_shared(flags, request);
}

void run_sphere(const Options<SphereRequest>& options, const Means& means, const Print& print) {
    const SphereResult result = study_sphere(options.request, means);
    print(options.json ? result.json : result.text);
    if (!result.finished) throw Interrupted();
}

void declare_explorers(Flags& flags, Options<ExplorersRequest>& options) {
    ExplorersRequest& request = options.request;
    flags.whole<std::size_t>("--repeats", request.repeats, 1, kMostExplorersRepeats,
                             fmt::format("How often the 666 episodes are played (default: {})", request.repeats));
    declare_shared(flags, request);
    flags.threads();
}

void run_explorers(const Options<ExplorersRequest>& options, const Means& means, const Print& print) {
    const WriteUp result = study_explorers(options.request, means);
    print(options.json ? result.json : result.text);
}

void declare_replay_study(Flags& flags, Options<ReplayStudyRequest>& options) {
    ReplayStudyRequest& request = options.request;
    flags.whole<std::size_t>("--participants", request.participants, 2, kMostReplayParticipants,
                             fmt::format("How many agents take part (default: {})", request.participants));
    flags.whole<std::size_t>("--plays", request.plays, 2, kMostReplayPlays,
                             fmt::format("How often each plays each arm (default: {})", request.plays));
    flags.whole<std::size_t>(
        "--band-seeds", request.band_seeds, 0, kMostReplayBandSeeds,
        fmt::format("How many levels test the band of difficulty; 0 for none (default: {})", request.band_seeds));
    declare_shared(flags, request);
    flags.threads();
}

void run_replay_study(const Options<ReplayStudyRequest>& options, const Means& means, const Print& print) {
    const WriteUp result = study_replay(options.request, means);
    print(options.json ? result.json : result.text);
}

void declare_teams(Flags& flags, Options<teams_study::Request>& options) {
    teams_study::Request& request = options.request;
    flags.text("--files", "DIR", request.files, "The folder of the authors' games (default: the built-in games)");
    const auto read_maps = [&](const std::string& list) {
        boost::split(request.maps, list, boost::is_any_of(", "), boost::token_compress_on);
    };
    flags.value("--maps", "LIST", read_maps, "Maps or blocks, as in B2a,Z5 (default: all 33)");
    flags.whole<std::uint64_t>("--games", request.games, 1, teams_study::kMostStudyGames,
                               fmt::format("Games a candidate (default: {})", request.games));
    flags.whole<std::uint64_t>("--iterations", request.iterations, 0, teams_study::kMostStudyIterations,
                               "Iterations of MAP-Elites (default: the paper's, 100 to 200)");
    flags.whole<std::uint64_t>("--budget", request.budget, 1, teams_study::kLargestStudyBudget,
                               "Games of each search by auto (default: as many as MAP-Elites plays)");
    declare_shared(flags, request);
    const Flag resume =
        flags.toggle("--resume", request.resume, "Go on with the study in that folder, if there is one");
    flags.toggle("--configs-only", request.configs_only, "Write the config of each search, and play nothing")
        .excludes(resume);
    flags.threads();
    flags.engine();
}

void run_teams(const Options<teams_study::Request>& options, const Means& means, const Print& print) {
    const WriteUp result = teams_study::run_study(options.request, means);
    print(options.json ? result.json : result.text);
}

}  // namespace

Command study_command() {
    return {
        .name = "study",
        .summary = "Rerun a published study",
        .variants = {
            make_command("explorers", "The motivated explorers of Khaleque, Cook and Gow (2024)", declare_explorers,
                         run_explorers, "episodes"),
            make_command("replay", "Ritchie's replays of pre-built and generated levels", declare_replay_study,
                         run_replay_study, "participants and levels"),
            make_command("sphere", "The sphere benchmark of pyribs", declare_sphere, run_sphere, "iterations"),
            make_command("teams", "The teams of Guerrero-Romero and Perez-Liebana (2021)", declare_teams, run_teams)}};
}

}  // namespace troupe::cli
