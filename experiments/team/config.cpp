#include "experiments/team/config.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "core/names.hpp"
#include "experiments/detail/json_field.hpp"

namespace troupe {
namespace {

using detail::JsonField;

constexpr std::size_t kMostNames = 1000;

/// A key that has one allowed value. It may be left out.
void read_fixed(const JsonField& object, const std::string& key, const std::string& value) {
    if (const auto field = object.find(key)) static_cast<void>(field->one_of(key, {&value, 1}));
}

std::string read_name(const JsonField& field) {
    std::string name = field.text();
    if (name.empty()) field.refuse("it is empty");
    return name;
}

AgentConfig read_agent(const JsonField& object) {
    object.allow_only({"type", "iterations"});
    AgentConfig agent;
    if (const auto type = object.find("type")) agent.type = static_cast<AgentKind>(type->one_of("agent", kAgentNames));
    if (const auto count = object.find("iterations")) {
        agent.iterations = static_cast<int>(count->whole(1, kMostIterations));
    }
    return agent;
}

std::vector<std::string> read_behaviours(const JsonField& list, const std::vector<std::string>& known) {
    std::vector<std::string> names;
    for (const JsonField& item : list.items(1, kMostNames)) {
        const std::string& name = known[item.one_of("behaviour", known)];
        if (find_name(name, names)) item.refuse(in_quotes(name) + " is listed twice");
        names.push_back(name);
    }
    return names;
}

std::optional<double> read_bound(const JsonField& feature, std::string_view key, bool whole) {
    const auto field = feature.find(key);
    if (!field) return std::nullopt;
    const double bound = field->real();
    if (std::abs(bound) > kLargestBound) {
        field->refuse(fmt::format("expected a number from -{0} to {0}, got {1}", kLargestBound, bound));
    }
    if (whole && bound != std::floor(bound)) {
        field->refuse(fmt::format("expected a whole number, got {}; for fractions use 'bins', not 'bucket'", bound));
    }
    return bound;
}

Feature read_feature(const JsonField& field, const std::vector<std::string>& known) {
    if (field.is_text()) return {.name = known[field.one_of("feature", known)]};

    field.allow_only({"name", "min", "max", "bucket", "bins"});
    Feature feature{.name = known[field.at("name").one_of("feature", known)]};
    if (const auto bucket = field.find("bucket")) feature.bucket = bucket->whole(1, kLargestBound);
    if (const auto bins = field.find("bins")) feature.bins = bins->whole(1, kLargestBound);
    if (feature.bucket && feature.bins) field.refuse("give either 'bucket' or 'bins', not both");
    feature.min = read_bound(field, "min", feature.bucket.has_value());
    feature.max = read_bound(field, "max", feature.bucket.has_value());

    const double min = feature.min.value_or(-kLargestBound);
    const double max = feature.max.value_or(kLargestBound);
    if (min >= max) field.refuse(fmt::format("'min' must be below 'max', but they are {} and {}", min, max));
    return feature;
}

std::vector<Feature> read_features(const JsonField& list, const std::vector<std::string>& known) {
    std::vector<Feature> features;
    for (const JsonField& item : list.items(1, known.size())) {
        const Feature feature = read_feature(item, known);
        if (std::ranges::count(features, feature.name, &Feature::name) > 0) {
            item.refuse(in_quotes(feature.name) + " is listed twice");
        }
        features.push_back(feature);
    }
    return features;
}

SearchConfig read_search(const JsonField& object) {
    object.allow_only({"algorithm", "budget", "random", "iterations"});
    const auto random = object.find("random");
    const auto iterations = object.find("iterations");
    SearchConfig search{.algorithm = random || iterations ? Algorithm::map_elites : Algorithm::automatic};
    if (const auto name = object.find("algorithm")) {
        search.algorithm = static_cast<Algorithm>(name->one_of("algorithm", kAlgorithmNames));
    }
    if (search.algorithm == Algorithm::automatic && (random || iterations)) {
        (random ? random : iterations)->refuse("it belongs to 'map-elites'; 'auto' takes only a 'budget' of games");
    }
    if (random) search.random = random->whole(0, kMostCandidates);
    if (iterations) search.iterations = iterations->whole(0, kMostCandidates);
    if (const auto budget = object.find("budget")) {
        if (iterations) budget->refuse("give either 'budget' or 'iterations', not both");
        search.budget = budget->whole(1, kLargestBudget);
    }
    return search;
}

std::vector<std::string> read_levels(const JsonField& root) {
    const auto plural = root.find("levels");
    if (plural && root.find("level")) plural->refuse("give either 'level' or 'levels', not both");
    const JsonField field = plural ? *plural : root.at("level");
    std::vector<std::string> levels;
    for (const JsonField& level : field.is_list() ? field.items(1, kMostLevels) : std::vector{field}) {
        levels.push_back(level.is_number() ? std::to_string(level.whole(0, kLargestBound)) : read_name(level));
    }
    return levels;
}

/// Every candidate plays every level.
void require_enough_games(const TeamConfig& config, const JsonField& root) {
    const auto require = [&](std::string_view key, std::uint64_t games, std::uint64_t least, std::string_view why) {
        if (games < least) root.refuse(fmt::format("'{}' is {}, and must be at least {}: {}", key, games, least, why));
    };
    const std::uint64_t budget = config.search.budget.value_or(kLargestBudget);
    require("budget", budget, config.levels.size(), "one game for each level");
    if (config.search.algorithm != Algorithm::map_elites) return;
    require("games", config.games, config.levels.size(), "one for each level");
    require("budget", budget, config.games, "the games of one candidate");
}

}  // namespace

TeamConfig detail::read_team_config(const JsonField& root, const Vocabulary& vocabulary) {
    read_fixed(root, "kind", "team");  // first, since another kind would have other keys
    root.allow_only({"kind", "game", "level", "levels", "agent", "genome", "behaviours", "enemies", "items", "games",
                     "features", "fitness", "search", "seed"});

    TeamConfig config;
    config.game = read_name(root.at("game"));
    config.levels = read_levels(root);
    if (const auto genome = root.find("genome"))
        config.genome = static_cast<GenomeKind>(genome->one_of("genome", kGenomeNames));
    if (const auto agent = root.find("agent")) config.agent = read_agent(*agent);
    if (const auto list = root.find("behaviours")) config.behaviours = read_behaviours(*list, vocabulary.behaviours);
    if (const auto list = root.find("enemies")) config.enemies = list->texts(0, kMostNames);
    if (const auto list = root.find("items")) config.items = list->texts(0, kMostNames);
    if (const auto games = root.find("games")) config.games = games->whole(1, kMostGames);
    config.features = read_features(root.at("features"), vocabulary.statistics);
    if (const auto fitness = root.find("fitness")) {
        config.fitness = static_cast<Fitness>(fitness->one_of("fitness", kFitnessNames));
    }
    if (const auto search = root.find("search")) config.search = read_search(*search);
    if (const auto seed = root.find("seed")) config.seed = seed->whole(0, std::numeric_limits<Seed>::max());
    require_enough_games(config, root);
    return config;
}

std::vector<std::string> gene_names(const TeamConfig& config) {
    std::vector<std::string> genes = config.behaviours;
    if (config.genome == GenomeKind::wide && config.agent.type == AgentKind::mcts) genes.push_back(kSkillGene);
    return genes;
}

TeamConfig read_team_config(const Source& source, const Vocabulary& vocabulary) {
    return detail::read_team_config(JsonField::parse(source.name, source.text), vocabulary);
}

}  // namespace troupe
