#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "experiments/playtest/file.hpp"
#include "experiments/playtest/from_files.hpp"
#include "report/playtest_files.hpp"

namespace troupe::cli {
namespace {

struct PlaytestOptions {
    playtest::Request request{.page = report::playtest_html, .junit = report::playtest_junit};
    Means means;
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
    flags.text("--out", "DIR", request.out, "Where the results go (default: a new folder under runs/)");
    flags.toggle("--overwrite", options.means.overwrite, "Replace files there that are not an earlier playtest's");
    flags.threads(options.means.threads, default_threads());
    flags.engine(options.means.engine);
    flags.strict(options.means.strict);
}

void do_playtest(const PlaytestOptions& options) {
    Means means = options.means;
    means.watcher = console_watcher();
    const auto [result, folder] = playtest::playtest_files(options.request, means);
    if (options.json) note("The files are in " + folder.string());
    print(options.json ? playtest::playtest_json(result, playtest::Detail::verdict)
                       : report::playtest_text(result, folder));
    if (!result.passes()) throw LevelFailed();
}

}  // namespace

Command playtest_command() {
    return make_command("playtest", "Have a team play a level, and say what is wrong or has changed", declare_playtest,
                        do_playtest);
}

}  // namespace troupe::cli
