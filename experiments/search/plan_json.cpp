#include "experiments/search/plan_json.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

#include <fmt/format.h>

#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/formulas.hpp"

namespace troupe {
namespace {

constexpr std::size_t kMostListed = 1000;
const std::vector<std::string> kScales = {"linear", "log"};
const std::vector<std::string> kArchiveTypes = {"grid", "cvt"};
/// Queries know these beside the statistics.
const std::vector<std::string> kEliteFields = {"fitness", "id", "confidence"};
constexpr std::size_t kMostDefinitions = 100;
constexpr std::size_t kMostGoals = 8;
constexpr std::uint64_t kUsualCvtCells = 100;
constexpr std::uint64_t kMostCvtCells = 20'000;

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

    field.allow_only({"name", "min", "max", "bucket", "bins", "scale"});
    Feature feature{.name = known[field.at("name").one_of("feature", known)]};
    if (const auto bucket = field.find("bucket")) feature.bucket = bucket->whole(1, kLargestBound);
    if (const auto bins = field.find("bins")) feature.bins = bins->whole(1, kLargestBound);
    if (feature.bucket && feature.bins) field.refuse("give either 'bucket' or 'bins', not both");
    feature.min = read_bound(field, "min", feature.bucket.has_value());
    feature.max = read_bound(field, "max", feature.bucket.has_value());

    const double min = feature.min.value_or(-kLargestBound);
    const double max = feature.max.value_or(kLargestBound);
    if (min >= max) field.refuse(fmt::format("'min' must be below 'max', but they are {} and {}", min, max));

    if (const auto scale = field.find("scale")) feature.logarithmic = scale->one_of("scale", kScales) == 1;
    if (feature.logarithmic && !(min > 0 && feature.max && feature.bins))
        field.refuse("a log scale needs a 'min' above 0, a 'max' and 'bins'");
    return feature;
}

Json feature_json(const Feature& feature) {
    Json json = {{"name", feature.name}};
    if (feature.min) json["min"] = json_number(*feature.min);
    if (feature.max) json["max"] = json_number(*feature.max);
    if (feature.bucket) json["bucket"] = *feature.bucket;
    if (feature.bins) json["bins"] = *feature.bins;
    if (feature.logarithmic) json["scale"] = kScales[1];
    return json;
}

std::vector<Goal> read_goals(const JsonField& field, const std::vector<std::string>& statistics,
                             std::span<const NamedGoal> words) {
    std::vector<std::string> names = names_of(words);
    std::ranges::copy_if(statistics, std::back_inserter(names), [&](const std::string& name) {
        return std::ranges::count(words, name, &NamedGoal::name) == 0;
    });
    std::vector<Goal> goals;
    for (const JsonField& item : field.is_list() ? field.items(1, kMostGoals) : std::vector{field}) {
        const std::size_t place = item.is_text() ? item.one_of("fitness", names) : 0;
        const Goal goal = !item.is_text()        ? read_goal(item, statistics)
                          : place < words.size() ? words[place].goal
                                                 : Goal{names[place]};
        if (goals.empty() && goal.of_spread)
            item.refuse("the first fitness is a mean, which the QD score counts; list a 'spread' after it");
        if (!goals.empty() && goal.worst) item.refuse("only the first fitness has a 'worst'");
        if (std::ranges::count(goals, goal) > 0) item.refuse("it is listed twice");
        goals.push_back(goal);
    }
    return goals;
}

std::optional<std::uint64_t> read_cvt_cells(const JsonField& field) {
    if (!field.is_text()) field.allow_only({"type", "cells"});
    const std::optional<JsonField> type = field.is_text() ? field : field.find("type");
    const std::optional<JsonField> cells = field.is_text() ? std::nullopt : field.find("cells");
    if (type && type->one_of("type of archive", kArchiveTypes) == 1)
        return cells ? cells->whole(1, kMostCvtCells) : kUsualCvtCells;
    if (cells) cells->refuse(R"(a grid takes its cells from the features; for this many, add "type": "cvt")");
    return std::nullopt;
}

}  // namespace

std::vector<std::string> read_names(const JsonField& list, std::string_view kind,
                                    const std::vector<std::string>& known) {
    std::vector<std::string> names;
    for (const JsonField& item : list.items(1, kMostListed)) {
        const std::string& name = known[item.one_of(kind, known)];
        if (find_name(name, names)) item.refuse(in_quotes(name) + " is listed twice");
        names.push_back(name);
    }
    return names;
}

std::vector<std::string> read_level_names(const JsonField& root) {
    const auto plural = root.find("levels");
    if (plural && root.find("level")) plural->refuse("give either 'level' or 'levels', not both");
    const JsonField field = plural ? *plural : root.at("level");
    std::vector<std::string> levels;
    for (const JsonField& level : field.is_list() ? field.items(1, kMostLevels) : std::vector{field}) {
        levels.push_back(level.is_number() ? std::to_string(level.whole(0, kLargestBound)) : level.text());
        if (levels.back().empty()) level.refuse("it is empty");
    }
    return levels;
}

std::vector<Feature> read_features(const JsonField& list, const std::vector<std::string>& known) {
    std::vector<Feature> features;
    for (const JsonField& item : list.items(1, kMostListed)) {
        const Feature feature = read_feature(item, known);
        if (std::ranges::count(features, feature.name, &Feature::name) > 0) {
            item.refuse(in_quotes(feature.name) + " is listed twice");
        }
        features.push_back(feature);
    }
    return features;
}

Seed read_seed(const JsonField& config) {
    const std::optional<JsonField> seed = config.find("seed");
    return seed ? seed->whole(0, std::numeric_limits<Seed>::max()) : 1;
}

std::vector<Definition> read_definitions(const JsonField& config, const std::vector<std::string>& taken) {
    const std::optional<JsonField> object = config.find("define");
    if (!object) return {};
    const std::vector<std::string> names = object->keys();
    if (names.size() > kMostDefinitions)
        object->refuse(fmt::format("it has {} statistics, and the limit is {}", names.size(), kMostDefinitions));
    std::vector<Definition> definitions;
    for (const std::string& name : names) {
        const JsonField field = object->at(name);
        if (const std::string fault = fault_of_name(name); !fault.empty()) field.refuse(fault);
        if (find_name(name, taken) || find_name(name, kEliteFields)) field.refuse("that name is taken; choose another");
        definitions.push_back({name, field.text()});
    }
    return definitions;
}

Goal read_goal(const JsonField& object, const std::vector<std::string>& statistics) {
    constexpr double kFarthestWorst = 1e16;  // beyond any statistic
    object.allow_only({"statistic", "minimise", "worst", "spread"});
    Goal goal{statistics[object.at("statistic").one_of("statistic", statistics)]};
    if (const auto minimise = object.find("minimise")) goal.minimise = minimise->flag();
    if (const auto worst = object.find("worst")) goal.worst = worst->real(-kFarthestWorst, kFarthestWorst);
    if (const auto spread = object.find("spread")) goal.of_spread = spread->flag();
    return goal;
}

Json goal_json(const Goal& goal) {
    Json json = {{"statistic", goal.statistic}, {"minimise", goal.minimise}};
    if (goal.worst) json["worst"] = json_number(*goal.worst);
    if (goal.of_spread) json["spread"] = true;
    return json;
}

std::vector<std::string> with_plan_keys(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"kind", "define", "features", "first_features", "fitness", "archive", "search", "seed"});
    return keys;
}

void read_plan(const JsonField& config, Plan& plan, std::vector<std::string> statistics,
               std::span<const NamedGoal> words) {
    for (const Definition& definition : plan.define) statistics.push_back(definition.name);
    if (plan.features.empty() || config.find("features"))
        plan.features = read_features(config.at("features"), statistics);
    if (plan.fitness.empty() || config.find("fitness"))
        plan.fitness = read_goals(config.at("fitness"), statistics, words);
    if (const auto archive = config.find("archive")) plan.cvt_cells = read_cvt_cells(*archive);
    if (plan.fitness.size() > 1) plan.search.algorithm = kParetoSearch;
    plan.search = read_search(config.find("search").value_or(JsonField::parse("", "{}")), plan.search);
    plan.seed = read_seed(config);
    if (const auto first = config.find("first_features")) {
        plan.first_features = read_features(*first, statistics);
        if (!plan.search.races() || names_of(plan.first_features) != names_of(plan.features) ||
            !std::ranges::all_of(plan.first_features, is_complete))
            first->refuse("these only repeat a racing search that had the same 'features'; leave them out");
    }

    if (plan.fitness.size() > 1 && plan.search.algorithm != kParetoSearch)
        config.at("fitness").refuse("only the algorithm 'mome' takes several; give one, or leave out the algorithm");
    if (plan.fitness.size() == 1 && plan.search.algorithm == kParetoSearch) {
        config.at("search").refuse(
            R"('mome' needs a list as its 'fitness', such as [{"statistic": "ticks", "minimise": true}, "score"])");
    }
    if (plan.cvt_cells && std::ranges::any_of(plan.features, &Feature::logarithmic))
        config.at("archive").refuse("a CVT takes no log scale; define a statistic with log() in its place");
    if (plan.cvt_cells && plan.search.algorithm == kNoveltySearch)
        config.at("archive").refuse("the algorithm 'dns' keeps a population, and takes no cells");
}

void write_plan(Json& config, const Plan& plan, std::span<const NamedGoal> words) {
    for (const auto& [name, formula] : plan.define) config["define"][name] = formula;
    config["features"] = features_json(plan.features);
    if (!plan.first_features.empty()) config["first_features"] = features_json(plan.first_features);
    Json goals = Json::array();
    for (const Goal& goal : plan.fitness) {
        const auto word = std::ranges::find(words, goal, &NamedGoal::goal);
        goals.push_back(word != words.end() ? Json(word->name) : goal_json(goal));
    }
    config["fitness"] = goals.size() == 1 ? goals[0] : goals;
    if (plan.cvt_cells) config["archive"] = {{"type", kArchiveTypes[1]}, {"cells", *plan.cvt_cells}};
    config["search"] = search_json(plan.search);
    config["seed"] = plan.seed;
}

void check_planned_games(const JsonField& config, std::uint64_t games) {
    if (games <= kLargestBudget) return;
    config.refuse(
        fmt::format("it plans at least {} games, and the limit of a search is {}; ask for fewer candidates, "
                    "or fewer games of each",
                    games, kLargestBudget));
}

Json features_json(std::span<const Feature> features) {
    Json json = Json::array();
    for (const Feature& feature : features) json.push_back(feature_json(feature));
    return json;
}

}  // namespace troupe
