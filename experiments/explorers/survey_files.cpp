#include "experiments/explorers/survey_files.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/output_folder.hpp"
#include "experiments/detail/phrases.hpp"
#include "experiments/explorers/archive.hpp"
#include "experiments/explorers/caveats.hpp"
#include "experiments/explorers/panel.hpp"
#include "games/terrain/import/open.hpp"
#include "heuristics/metrics/metric.hpp"

namespace troupe::explorer {
namespace {

constexpr const char* kResult = "survey.json";
constexpr const char* kPage = "report.html";

Panel panel_of(const SurveyRequest& request, const Expedition& expedition) {
    Panel panel;
    if (request.archive) {
        panel = elite_panel(expedition, request.elites);
    } else if (request.weights) {
        panel = typed_explorer(*request.weights);
    } else if (!request.random) {
        panel = single_motives();
    }
    if (request.random) add_random(panel);
    return panel;
}

Settings settings_of(const SurveyRequest& request, const Settings& usual) {
    return {.view = request.view.value_or(usual.view),
            .fov = request.fov.value_or(usual.fov),
            .fan = request.fan.value_or(request.fov.value_or(usual.fan)),
            .speed = request.speed.value_or(usual.speed),
            .seconds = request.seconds.value_or(usual.seconds),
            .wanted = request.wanted ? troupe::detail::comma_parts(*request.wanted) : usual.wanted};
}

OutputFolder claim_folder(const SurveyRequest& request) {
    if (!request.out) return OutputFolder::fresh(std::filesystem::absolute("runs"), "survey");
    return {*request.out, [&](const std::string& name) {
                if (request.overwrite || (name != kResult && name != kPage)) return false;
                const std::string mark = fmt::format("\"{}\"", kSurveyFormat);
                return !file_holds(*request.out / name, name == kPage ? request.page_mark : mark);
            }};
}

}  // namespace

FinishedSurvey survey_files(const SurveyRequest& request, const Watcher& watcher) {
    if (!request.world && !request.archive) throw InputError("name a world, or an archive that holds one");
    Expedition expedition = request.archive ? open_expedition(*request.archive) : Expedition{};
    const Panel panel = panel_of(request, expedition);
    // An edited level keeps the groups that the panel was evolved with.
    const bool is_bred_on = request.world && std::filesystem::path(*request.world).filename() ==
                                                 std::filesystem::path(expedition.config.world).filename();
    const std::vector<std::string>& groups =
        request.groups.empty() && is_bred_on ? expedition.config.groups : request.groups;
    terrain::Layout layout = request.world
                                 ? terrain::open_layout(*request.world, {}, {.groups = groups, .warn = watcher.warn})
                                 : std::move(expedition.layout);
    const Settings settings = settings_of(request, expedition.config.settings);
    for (const std::string& warning : wanted_warnings(settings, panel.metrics, layout)) watcher.warn(warning);
    const OutputFolder folder = claim_folder(request);
    Executor executor(request.threads);
    Survey result = survey(std::move(layout), settings, panel.metrics, panel.members, request.seed, executor);
    for (const std::string& caveat : caveats(result)) watcher.note("Note: " + caveat);
    write_atomically(folder.path() / kResult, survey_json(result));
    write_atomically(folder.path() / kPage, request.page(result));
    return {std::move(result), folder.path()};
}

}  // namespace troupe::explorer
