#include "experiments/explorers/config.hpp"

#include <algorithm>
#include <filesystem>
#include <limits>

#include "agents/explorer/measures.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/search/formulas.hpp"
#include "experiments/search/plan_json.hpp"

namespace troupe::explorer {
namespace {

constexpr std::size_t kMostListed = 1000;
const std::vector<std::string> kGenomes = {"paper", "wide"};
const std::vector<NamedGoal> kFitnessWords = {{"t90", {"t90", true}}, {"mean_coverage", {"mean_coverage"}}};

}  // namespace

Config read_config(const JsonField& root, std::span<const MetricKind> known) {
    root.allow_only(with_plan_keys({"world", "groups", "explorer", "metrics", "genome", "games"}));
    Config config;
    config.world = root.at("world").text();
    config.metrics = paper_metrics();
    if (const auto groups = root.find("groups")) config.groups = groups->texts(0, kMostListed);
    if (const auto settings = root.find("explorer")) config.settings = read_settings(*settings);
    if (const auto list = root.find("metrics")) config.metrics = read_names(*list, "metric", names_of(known));
    if (const auto genome = root.find("genome")) config.wide = genome->one_of("genome", kGenomes) == 1;
    if (const auto games = root.find("games")) config.games = games->whole(1, kMostGames);

    std::vector<std::string> taken = names_of(known);
    taken.insert(taken.end(), statistic_names().begin(), statistic_names().end());
    config.define = read_definitions(root, taken);
    root.blame([&] { return Formulas(config.define, statistic_names()); });
    const Goal& quickest = kFitnessWords[0].goal;
    config.features = {{.name = "coverage"}, {.name = "inspection"}};
    config.fitness = {quickest};
    config.search = {.algorithm = kMapElites, .random = 0, .iterations = 2000};
    read_plan(root, config, statistic_names(), kFitnessWords);
    if (config.fitness == std::vector{quickest} &&
        std::ranges::count(config.features, "coverage", &Feature::name) == 0) {
        if (const std::optional<JsonField> named = root.find("fitness"))
            named->refuse(
                "an explorer that stalls at once has the best t90, so it needs 'coverage' among the features");
        config.fitness = {kFitnessWords[1].goal};
    }
    return config;
}

Json config_json(const Config& config) {
    Json json = {{"kind", "explorers"},       {"world", config.world},
                 {"groups", config.groups},   {"explorer", settings_json(config.settings)},
                 {"metrics", config.metrics}, {"genome", kGenomes[config.wide ? 1 : 0]}};
    if (config.games) json["games"] = *config.games;
    write_plan(json, config, kFitnessWords);
    return json;
}

std::string shared_name(const std::string& world) {
    const std::filesystem::path path = world;
    return path.is_absolute() ? path.filename().string() : world;
}

}  // namespace troupe::explorer
