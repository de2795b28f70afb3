#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "core/text.hpp"
#include "experiments/explorers/survey_request.hpp"
#include "games/terrain/builtin.hpp"
#include "heuristics/metrics/metric.hpp"
#include "playtest/survey/caveats.hpp"
#include "playtest/survey/settings_json.hpp"
#include "report/survey_page.hpp"
#include "report/survey_text.hpp"

namespace troupe::cli {
namespace {

struct ExploreOptions {
    explorer::SurveyRequest request;
    Seed seed = 1;
    std::optional<std::filesystem::path> out;
    bool json = false;
};

void declare_settings(Flags& flags, explorer::SurveyRequest& request) {
    const auto real = [&flags](const std::string& flag, std::optional<double>& target, const std::string& help) {
        const auto read = [flag, &target](const std::string& word) {
            target = to_real(word);
            if (!target) throw InputError(fmt::format("{}: expected a number, got {}", flag, in_quotes(word)));
        };
        flags.value(flag, "X", read, help);
    };
    const explorer::Settings usual;
    real("--view", request.view, fmt::format("How far an explorer sees (default: {})", usual.view));
    real("--fov", request.fov, fmt::format("Its field of view, in degrees (default: {})", usual.fov));
    real("--fan", request.fan, "The angle over which it weighs directions (default: the field of view)");
    real("--speed", request.speed, fmt::format("Units a second (default: {})", usual.speed));
    flags.whole<int>("--seconds", request.seconds, 1, explorer::kMostSeconds,
                     fmt::format("The length of an episode (default: {})", usual.seconds));
    flags.text("--wanted", "LIST", request.wanted, "The types of object that the metric typ seeks, as in tree,ruin");
}

void declare_explore(Flags& flags, ExploreOptions& options) {
    explorer::SurveyRequest& request = options.request;
    const Flag world = flags.text(
        "world", "WORLD", request.world,
        fmt::format("A .json, .gltf or .glb file, or one of {}", fmt::join(terrain::builtin_world_names(), ", ")));
    const Flag panel =
        flags.text("--panel", "ARCHIVE", request.archive,
                   "Its most different elites explore, with its settings (default: the eight single motives)");
    flags
        .whole<std::size_t>("--elites", request.elites, 1, explorer::kLargestPanel - 1,
                            fmt::format("How many of them (default: {})", request.elites))
        .needs(panel);
    flags
        .text("--weights", "LIST", request.weights,
              fmt::format("One explorer's metrics and their weights from -1 to 1, as in sim=1,ope=0.5; there are {}",
                          fmt::join(names_of(flags.catalogue().metrics), ", ")))
        .excludes(panel);
    flags.toggle("--random", request.random, "The random baseline: alone, or beside --weights or --panel");
    flags.texts("--group", "NODE", request.groups, "A node of a glTF file whose children are separate objects")
        .needs(world);
    declare_settings(flags, request);
    flags.seed(options.seed, fmt::format("The seed (default: {})", options.seed));
    flags.out(options.out);
    flags.overwrite("Replace files there that are not an earlier survey's");
    flags.threads();
}

void do_explore(const ExploreOptions& options, const Means& means, const Print& print) {
    const auto [ground, panel] = explorer::commission_of(options.request, means);
    const OutputFolder folder = report::survey_folder(options.out, means.overwrite);
    Executor executor = means.executor();
    const explorer::Survey survey = explorer::survey(ground, panel, options.seed, executor);
    for (const std::string& caveat : caveats(survey)) means.watcher.note("Note: " + caveat);
    report::write_survey(survey, folder.path());
    if (options.json) means.watcher.note("The files are in " + folder.path().string());
    print(options.json ? explorer::survey_summary_json(survey) : report::survey_text(survey, folder.path()));
}

}  // namespace

Command explore_command() {
    return make_command("explore", "Have explorers roam a 3-D level, and show what they find and miss", declare_explore,
                        do_explore);
}

}  // namespace troupe::cli
