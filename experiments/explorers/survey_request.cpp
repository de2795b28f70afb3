#include "experiments/explorers/survey_request.hpp"

#include <utility>

#include "arena/catalogue.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "experiments/explorers/archive.hpp"
#include "experiments/open.hpp"
#include "games/terrain/import/open.hpp"
#include "heuristics/metrics/metric.hpp"

namespace troupe::explorer {
namespace {

Panel panel_of(const SurveyRequest& request, const Expedition& expedition, const Catalogue& catalogue) {
    Panel panel;
    if (request.archive) {
        panel = elite_panel(expedition, request.elites);
    } else if (request.weights) {
        panel = typed_explorer(*request.weights, names_of(catalogue.metrics));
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
            .wanted = request.wanted ? comma_parts(*request.wanted) : usual.wanted};
}

}  // namespace

Commission commission_of(const SurveyRequest& request, const Means& means) {
    const Catalogue& catalogue = *means.catalogue;
    if (!request.world && !request.archive) throw InputError("name a world, or an archive that holds one");
    Expedition expedition = request.archive
                                ? read_expedition(open_result(*request.archive, {}, means).root, catalogue.metrics)
                                : Expedition{};
    const Panel panel = panel_of(request, expedition, catalogue);
    // An edited level keeps the groups that the panel was evolved with.
    const bool is_bred_on = request.world && std::filesystem::path(*request.world).filename() ==
                                                 std::filesystem::path(expedition.config.world).filename();
    const std::vector<std::string>& groups =
        request.groups.empty() && is_bred_on ? expedition.config.groups : request.groups;
    terrain::Layout layout =
        request.world ? terrain::open_layout(*request.world, {}, {.groups = groups, .warn = means.watcher.warn})
                      : std::move(expedition.layout);
    const Settings settings = settings_of(request, expedition.config.settings);
    for (const std::string& warning : wanted_warnings(settings, panel.metrics, layout)) means.watcher.warn(warning);
    return {{std::make_shared<const terrain::World>(std::move(layout)), settings, panel.metrics, catalogue.metrics},
            panel.members};
}

}  // namespace troupe::explorer
