#include "cli/commands.hpp"
#include "core/text.hpp"
#include "experiments/playtest_request.hpp"
#include "playtest/annotation.hpp"
#include "playtest/file.hpp"
#include "playtest/testers.hpp"
#include "report/playtest_files.hpp"

namespace troupe::cli {
namespace {

struct PlaytestOptions {
    playtest::Request request;
    std::optional<std::filesystem::path> out;
    bool annotates = false;
    bool json = false;
};

void declare_playtest(Flags& flags, PlaytestOptions& options) {
    playtest::Request& request = options.request;
    request.guests = flags.host().guests;
    const Flag archive = flags.text("archive", "ARCHIVE", request.archive, "The team (default: eight stock testers)");
    const Flag level = flags.level(request.level);
    const Flag levels =
        flags.text("--levels", "FOLDER", request.levels, "A whole campaign: a folder, or an LDtk project")
            .excludes(level);
    flags.check([level, levels] {
        if (!level.is_given() && !levels.is_given()) Flags::missing("--level");
    });
    flags.game(request.game).description("A VGDL or JSON file, or a built-in game (default: the team's)");
    const Flag vary = flags
                          .text("--vary", "NAME=VALUES", request.vary,
                                "Play under each value of a rule's parameter, as in guard.cooldown=1..5")
                          .excludes(levels);
    flags.text("--baseline-level", "L", request.baseline_level, "The level before the edit")
        .excludes(levels)
        .excludes(vary);
    flags.text("--baseline-levels", "FOLDER", request.baseline_levels, "The campaign before the edit").needs(levels);
    flags.text("--baseline-game", "G", request.baseline_game, "The game before the edit").excludes(vary);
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
    flags.text("--proofs", "FOLDER", request.plan.proofs, "Replay the solutions there first, and store new ones");
    flags.value(
        "--must-touch", "LIST", [&request](const std::string& text) { request.plan.must_touch = comma_parts(text); },
        "The sprites that every win must touch, as in key,gate");
    flags.toggle("--annotate", options.annotates, "Also write the findings into a copy of each Tiled or LDtk map")
        .excludes(vary);
    flags.effort(request.plan.effort);
    flags.out(options.out);
    flags.overwrite("Replace files there that are not an earlier playtest's");
    flags.threads();
    flags.engine();
    flags.strict();
}

void do_playtest(const PlaytestOptions& options, const Means& means, const Print& print) {
    playtest::Request request = options.request;
    playtest::take_project_as_campaign(request);
    const playtest::Commission commission = playtest::commission_of(request, means);
    const OutputFolder folder = report::playtest_folder(options.out, means.overwrite);
    if (options.annotates) playtest::check_annotation(commission, folder.path(), means);
    std::optional<OutputFolder> proofs;  // so that one that cannot be written is refused now
    if (const auto& path = commission.plan.proofs; path && !std::filesystem::is_directory(*path))
        proofs.emplace(*path, [](const std::string& /*name*/) { return false; });
    const GentleStop gentle(means.stop);  // so that a new folder is removed, or its files are written whole
    const playtest::Campaign campaign = playtest::run_playtests(commission, means);
    const auto deliver = [&](const auto& result, const auto& json_of) {
        report::write_playtest(result, folder.path());
        if (options.json) means.watcher.note("The files are in " + folder.path().string());
        print(options.json ? json_of(result, playtest::Detail::verdict) : report::playtest_text(result, folder.path()));
    };
    request.levels || campaign.sweep ? deliver(campaign, playtest::campaign_json)
                                     : deliver(campaign.levels[0].playtest, playtest::playtest_json);
    if (options.annotates) {
        for (const std::filesystem::path& copy : playtest::annotate(commission, campaign, folder.path(), means))
            means.watcher.note("The findings are on a layer of " + printable(copy.string()));
    }
    if (!campaign.passes()) throw LevelFailed();
}

}  // namespace

Command playtest_command() {
    return make_command("playtest", "Have a team play a level, and say what is wrong or has changed", declare_playtest,
                        do_playtest);
}

}  // namespace troupe::cli
