#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "core/json/reader.hpp"
#include "core/json/writer.hpp"
#include "experiments/authors/levels.hpp"
#include "experiments/authors/names.hpp"
#include "experiments/authors/result.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/features.hpp"

namespace troupe::authors {
namespace {

constexpr std::size_t kLongestSide = 1 << 15;
constexpr std::size_t kMostNames = 1000;

double read_bound(const JsonField& field) {
    const double bound = field.real();
    if (bound != std::floor(bound) || std::abs(bound) > kLargestBound) {
        field.refuse(fmt::format("expected a whole number from -{0} to {0}, got {1}", kLargestBound, bound));
    }
    return bound;
}

Feature read_feature(const JsonField& name, const JsonField& all_details) {
    const Statistic& statistic = feature_statistic(name.one_of("feature", feature_names()));
    const JsonField details = all_details.at(statistic.feature);
    Feature feature{.name = std::string(statistic.ours),
                    .min = read_bound(details.at("minValueMap")),
                    .max = read_bound(details.at("maxValueMap")),
                    .bucket = details.at("bucketSize").whole(1, kLargestBound)};
    if (*feature.min >= *feature.max) details.refuse("'minValueMap' must be below 'maxValueMap'");
    return feature;
}

TeamConfig read_config(const JsonField& root) {
    const JsonField framework = root.at("config").at("frameworkConfig");
    const JsonField search = root.at("config").at("mapElitesConfig");
    TeamConfig config;
    config.game = boost::to_lower_copy(framework.at("game").text());
    config.levels = {std::to_string(framework.at("level").whole(0, kLastLevel))};
    config.agent.type = static_cast<AgentKind>(framework.at("agent").one_of("agent", kAgents));
    config.behaviours = read_behaviours(root.at("teamInfo").at("enabledBehaviours"));
    config.games = framework.at("nGameRuns").whole(1, kMostGames);
    config.fitness = {search.at("performanceCriteria").one_of("criterion", kCriteria) == 0 ? kFast : kSlow};
    config.search = {.algorithm = kMapElites,
                     .random = search.at("nRandomInitialisations").whole(0, kMostCandidates),
                     .iterations = search.at("nMapElitesIterations").whole(0, kMostCandidates)};
    for (const char* key : {"featureX", "featureY"}) {
        config.features.push_back(read_feature(search.at(key), root.at("featuresDetails")));
    }
    if (config.features[0] == config.features[1]) search.at("featureY").refuse("it is the same as featureX");
    return config;
}

/// What result_json() adds to their format, so that the agents play as they did.
void read_additions(const JsonField& field, Team& team) {
    team.config.agent.iterations = static_cast<int>(field.at("iterations").whole(1, kMostIterations));
    team.roster.games_played = field.at("games_played").whole(0, kAnyWhole);
    if (const auto list = field.find("enemies")) team.config.enemies = list->texts(0, kMostNames);
    if (const auto list = field.find("items")) team.config.items = list->texts(0, kMostNames);
}

Summary read_summary(const JsonField& field, double scale) {
    const double variance = field.at("variance").real();
    if (variance < 0) field.at("variance").refuse("it is negative");
    // Their running mean drifts, as to 91.99999999999998 for 92 wins, which would fail 'wins>=92'. A whole sum doesn't.
    constexpr double kMostDrift = 1e-9;
    const double mean = scale * field.at("mean").real();
    const double sum = scale * field.at("sum").real();
    const double exact = sum / static_cast<double>(field.at("n").whole(1, kAnyWhole));
    return {.mean = sum == std::floor(sum) && std::abs(exact - mean) < kMostDrift ? exact : mean,
            .sd = scale * std::sqrt(variance),
            .min = scale * field.at("min").real(),
            .max = scale * field.at("max").real()};
}

/// The first elite shows which statistics the file has, and the size of the level.
void read_layout(const JsonField& stats, Team& team) {
    for (const Statistic& statistic : kStatistics) {
        const auto is_it = [&](const Feature& feature) { return feature.name == statistic.ours; };
        const bool needed = statistic.ours == kFitnessStatistic || std::ranges::any_of(team.config.features, is_it);
        if (!needed && !stats.find(statistic.field)) std::erase(team.roster.statistics, statistic.ours);
    }
    const std::vector<JsonField> rows = stats.at("heatMapExplorationMatrixAvg").items(0, kLongestSide);
    team.levels[0].height = static_cast<int>(rows.size());
    team.levels[0].width = rows.empty() ? 0 : static_cast<int>(rows[0].items(0, kLongestSide).size());
}

Elite read_elite(const JsonField& field, qd::Cell cell, const Team& team) {
    const JsonField stats = field.at("gameStats");
    const auto id = field.find("id");
    const double performance = field.at("performance").real();
    Elite elite{.id = id ? id->whole(0, kAnyWhole) : team.roster.elites.size(),
                .cell = std::move(cell),
                .genome = read_weights(field.at("heuristicsWeightList"), team.config.behaviours.size()),
                .features = field.at("featureValues").reals(2),
                .fitness = std::abs(performance),
                .objective = performance,
                .games = stats.at(kStatistics[0].field).at("n").whole(1, kAnyWhole)};
    for (const std::string& name : team.roster.statistics) {
        const Statistic& statistic = *std::ranges::find(kStatistics, name, &Statistic::ours);
        elite.stats.push_back(read_summary(stats.at(statistic.field), statistic.scale));
    }
    Sparse<double>& heat_map = elite.heat_maps.emplace_back();
    const TeamLevel& level = team.levels[0];
    for (const JsonField& row : stats.at("heatMapExplorationMatrixAvg").items(level.height, level.height)) {
        for (const double visits : row.reals(level.width)) heat_map.push_back(visits);
    }
    return elite;
}

void read_map(const JsonField& map, Team& team) {
    const auto lane = [&](const JsonField& list, std::size_t axis) {
        const auto cells = static_cast<std::size_t>(qd::cell_count(axis_of(team.config.features[axis])));
        return list.items(cells, cells);
    };
    std::set<std::uint64_t> ids;
    const std::vector<JsonField> columns = lane(map, 0);
    for (std::int64_t x = 0; x < std::ssize(columns); ++x) {
        const std::vector<JsonField> cells = lane(columns[x], 1);
        for (std::int64_t y = 0; y < std::ssize(cells); ++y) {
            if (cells[y].is_null()) continue;
            if (team.roster.elites.empty()) read_layout(cells[y].at("gameStats"), team);
            team.roster.elites.push_back(read_elite(cells[y], {x, y}, team));
            if (!ids.insert(team.roster.elites.back().id).second) cells[y].refuse("an earlier elite has the same id");
        }
    }
}

Team read_result(const JsonField& root) {
    Team team{.config = read_config(root), .behaviours = kBehaviours, .levels = {TeamLevel{}}};
    team.roster = blank_roster(team.config, {});
    for (const Statistic& statistic : kStatistics) team.roster.statistics.emplace_back(statistic.ours);

    const TeamConfig& config = team.config;
    const auto cut_short = root.find("iteration");
    const std::uint64_t iterations = cut_short ? cut_short->whole(0, kMostCandidates) : config.search.iterations;
    team.roster.finished = !cut_short;
    team.roster.games_played = config.games * (config.behaviours.size() + config.search.random + iterations);
    if (const auto additions = root.find("troupe")) read_additions(*additions, team);
    read_map(root.at("result").at("mapElites"), team);
    return team;
}

void attach_texts(Team& team, const JsonField& root, const GameChoice& chosen, const Means& means) {
    const JsonField framework = root.at("config").at("frameworkConfig");
    const auto [game, levels] = find_levels({.game_place = framework.at("game").place(),
                                             .level_place = framework.at("level").place(),
                                             .game = team.config.game,
                                             .first = std::stoull(team.config.levels[0])},
                                            chosen, means.for_a_look());
    const GameSources sources = find_sources(game, levels[0], "", means.catalogue->games);
    team.config.game = game;
    team.config.levels = levels;
    team.game_text = sources.game.text;
    TeamLevel& bred = team.levels[0];
    bred.text = sources.level.text;

    const GameInfo given = load_game(sources, means.for_a_look()).info;
    if (team.roster.elites.empty() || (bred.width == given.width && bred.height == given.height)) return;
    means.watcher.warn(fmt::format("the team comes from a level of {} x {} tiles, and the level {} has {} x {}",
                                   bred.width, bred.height, in_quotes(levels[0]), given.width, given.height));
}

}  // namespace

bool is_result(const JsonField& root) { return !root.find("format") && (root.find("result") || root.find("teamInfo")); }

std::string archive_of_result(const JsonField& root, const GameChoice& chosen, const Means& means) {
    Team team = read_result(root);
    if (chosen.game || chosen.level) attach_texts(team, root, chosen, means);
    Json members = names_json(team);
    members.update(inputs_json(team));
    return archive_text(troupe::config_json(team.config), members, team.roster);
}

}  // namespace troupe::authors
