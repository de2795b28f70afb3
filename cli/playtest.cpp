#include "cli/commands.hpp"
#include "experiments/playtest_request.hpp"
#include "playtest/file.hpp"
#include "playtest/testers.hpp"
#include "report/playtest_files.hpp"

namespace troupe::cli {
namespace {

struct PlaytestOptions {
    playtest::Request request;
    std::optional<std::filesystem::path> out;
    bool json = false;
};

void declare_playtest(Flags& flags, PlaytestOptions& options) {
    playtest::Request& request = options.request;
    const Flag archive = flags.text("archive", "ARCHIVE", request.archive, "The team (default: eight stock testers)");
    flags.level(request.level).required();
    flags.game(request.game).description("A VGDL file, or the name of a built-in game (default: the team's)");
    flags.text("--baseline-level", "L", request.baseline_level, "The level before the edit");
    flags.text("--baseline-game", "G", request.baseline_game, "The game before the edit");
    flags.whole<std::uint64_t>("--games", request.plan.games, 1, playtest::kMostPlaytestGames,
                               fmt::format("How many games each tester plays (default: {})", request.plan.games));
    flags.seed(request.plan.seed, fmt::format("The seed (default: {})", request.plan.seed));
    flags
        .toggle("--all", request.all,
                fmt::format("Every elite plays, not the {} most different", playtest::kUsualTesters))
        .needs(archive);
    flags.toggle("--any-game", request.any_game, "Use the team even in a game unlike its own").needs(archive);
    flags.value(
        "--threshold", "LIST",
        [&request](const std::string& text) { request.plan.measures = playtest::parse_thresholds(text); },
        "How many percent of change fail, as in wins=30,time=off");
    flags.text("--accept", "FILE", request.accept, "Findings that are meant, one id a line");
    flags.out(options.out);
    flags.overwrite("Replace files there that are not an earlier playtest's");
    flags.threads();
    flags.engine();
    flags.strict();
}

void do_playtest(const PlaytestOptions& options, const Means& means) {
    const playtest::Commission commission = playtest::commission_of(options.request, means);
    const OutputFolder folder = report::playtest_folder(options.out, means.overwrite);
    const GentleStop gentle(means.stop);  // so that a new folder is removed, or its files are written whole
    const playtest::Playtest result = playtest::run_playtest(commission, means);
    report::write_playtest(result, folder.path());
    if (options.json) note("The files are in " + folder.path().string());
    print(options.json ? playtest::playtest_json(result, playtest::Detail::verdict)
                       : report::playtest_text(result, folder.path()));
    if (!result.passes()) throw LevelFailed();
}

}  // namespace

Command playtest_command() {
    return make_command("playtest", "Have a team play a level, and say what is wrong or has changed", declare_playtest,
                        do_playtest);
}

}  // namespace troupe::cli
