#include "experiments/explorers/config.hpp"

#include <algorithm>
#include <limits>

#include "agents/explorer/measures.hpp"
#include "core/names.hpp"
#include "experiments/detail/json_text.hpp"
#include "experiments/search/plan_json.hpp"

namespace troupe::explorer {
namespace {

using troupe::detail::Json, troupe::detail::JsonField, troupe::detail::number;

constexpr std::size_t kMostListed = 1000;
const std::vector<std::string> kGenomes = {"paper", "wide"};
const std::vector<std::string> kFitnesses = {"t90", "mean_coverage"};

std::vector<Feature> features_of(const JsonField& root) {
    const std::optional<JsonField> list = root.find("features");
    return list ? troupe::detail::read_features(*list, statistic_names())
                : std::vector<Feature>{{.name = "coverage"}, {.name = "inspection"}};
}

std::string fitness_of(const JsonField& root, const std::vector<Feature>& features) {
    const bool maps_coverage = std::ranges::count(features, "coverage", &Feature::name) > 0;
    const std::optional<JsonField> named = root.find("fitness");
    if (!named) return kFitnesses[maps_coverage ? 0 : 1];
    const std::size_t place = named->one_of("fitness", kFitnesses);
    if (place == 0 && !maps_coverage) {
        named->refuse("an explorer that stalls at once has the best t90, so it needs 'coverage' among the features");
    }
    return kFitnesses[place];
}

}  // namespace

Settings read_settings(const JsonField& object) {
    object.allow_only({"view", "fov", "fan", "speed", "seconds", "wanted"});
    Settings settings;
    if (const auto view = object.find("view")) settings.view = view->real();
    if (const auto fov = object.find("fov")) settings.fan = settings.fov = fov->real();
    if (const auto fan = object.find("fan")) settings.fan = fan->real();
    if (const auto speed = object.find("speed")) settings.speed = speed->real();
    if (const auto seconds = object.find("seconds"))
        settings.seconds = static_cast<int>(seconds->whole(1, kMostSeconds));
    if (const auto wanted = object.find("wanted")) settings.wanted = wanted->texts(0, kMostListed);
    return settings;
}

Json settings_json(const Settings& settings) {
    return {{"view", number(settings.view)},   {"fov", number(settings.fov)}, {"fan", number(settings.fan)},
            {"speed", number(settings.speed)}, {"seconds", settings.seconds}, {"wanted", settings.wanted}};
}

Config read_config(const JsonField& root) {
    root.allow_only(
        {"kind", "world", "groups", "explorer", "metrics", "genome", "games", "features", "fitness", "search", "seed"});
    Config config{.world = root.at("world").text(),
                  .metrics = {metric_names().begin(), metric_names().begin() + kPaperMetrics},
                  .features = features_of(root),
                  .search = {.algorithm = Algorithm::map_elites, .random = 0, .iterations = 2000}};
    config.fitness = fitness_of(root, config.features);
    if (const auto groups = root.find("groups")) config.groups = groups->texts(0, kMostListed);
    if (const auto settings = root.find("explorer")) config.settings = read_settings(*settings);
    if (const auto list = root.find("metrics"))
        config.metrics = troupe::detail::read_names(*list, "metric", metric_names());
    if (const auto genome = root.find("genome")) config.wide = genome->one_of("genome", kGenomes) == 1;
    if (const auto games = root.find("games")) config.games = games->whole(1, kMostGames);
    if (const auto search = root.find("search")) config.search = troupe::detail::read_search(*search, config.search);
    if (const auto seed = root.find("seed")) config.seed = seed->whole(0, std::numeric_limits<Seed>::max());
    return config;
}

Json config_json(const Config& config) {
    Json json = {{"kind", "explorers"},       {"world", config.world},
                 {"groups", config.groups},   {"explorer", settings_json(config.settings)},
                 {"metrics", config.metrics}, {"genome", kGenomes[config.wide ? 1 : 0]}};
    if (config.games) json["games"] = *config.games;
    json["features"] = troupe::detail::features_json(config.features);
    json["fitness"] = config.fitness;
    json["search"] = troupe::detail::search_json(config.search);
    json["seed"] = config.seed;
    return json;
}

}  // namespace troupe::explorer
