#include <algorithm>
#include <cmath>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/authors/levels.hpp"
#include "experiments/authors/names.hpp"
#include "experiments/authors/result.hpp"
#include "experiments/search/features.hpp"

namespace troupe::authors {
namespace {

namespace fs = std::filesystem;

/// The format lists the empty cells too.
constexpr std::int64_t kMostCells = 1'000'000;
/// By AgentKind.
constexpr std::array<std::string_view, 2> kAgentClasses = {
    "heuristic_diversification.controllers.sampleMCTS.Agent",
    "heuristic_diversification.controllers.sampleonesteplookahead.Agent"};

[[noreturn]] void refuse(std::string_view what) {
    throw InputError(fmt::format("the authors' format cannot hold {}", what));
}

const Statistic& statistic_of(const Feature& feature) {
    const auto* statistic = std::ranges::find(kStatistics, feature.name, &Statistic::ours);
    if (statistic == kStatistics.end() || statistic->feature.empty()) refuse("the feature " + in_quotes(feature.name));
    return *statistic;
}

std::int64_t cells_along(const Feature& feature) { return qd::cell_count(axis_of(feature)); }

void require_fit(const TeamConfig& config) {
    if (config.levels.size() != 1) refuse("a team for several levels");
    if (config.genome != GenomeKind::paper) refuse("the wide genome, with its skill gene and negative weights");
    if (config.agent.type == AgentKind::random) refuse("the random agent");
    if (config.agent.type == AgentKind::planner) refuse("the planner");
    if (config.agent.type == AgentKind::sampler) refuse("the sampler");
    for (const std::string& name : config.behaviours) {
        if (!find_name(name, kBehaviours)) refuse("the behaviour " + in_quotes(name));
    }
    if (config.fitness.size() > 1 || config.fitness[0].statistic != kFitnessStatistic)
        refuse("a fitness other than 'fast' or 'slow'");
    if (config.cvt_cells) refuse("a CVT");
    if (config.search.algorithm == kNoveltySearch) refuse("a population, of which several may share a cell");
    if (config.features.size() != 2)
        refuse(fmt::format("a map with other than 2 features; this one has {}", config.features.size()));
    for (const Feature& feature : config.features) {
        if (!feature.bucket)
            refuse(fmt::format("'bins', which the feature {} has; it needs a 'bucket'", in_quotes(feature.name)));
    }
    if (const std::int64_t cells = cells_along(config.features[0]) * cells_along(config.features[1]);
        cells > kMostCells) {
        refuse(fmt::format("a map of {} cells; the limit is {}", cells, kMostCells));
    }
}

Json details_json(const Feature& feature) {
    const qd::Axis axis = axis_of(feature);
    Json labels = Json::array({fmt::format("[<={:.0f}]", *feature.min)});
    for (std::int64_t cell = 1; cell + 1 < cells_along(feature); ++cell) {
        labels.push_back(fmt::format("[{:.0f} - {:.0f}]", qd::start_of(axis, cell), qd::start_of(axis, cell + 1) - 1));
    }
    labels.push_back(fmt::format("[>={:.0f}]", *feature.max));
    return {{"arraySize", cells_along(feature)},
            {"minValueMap", json_number(*feature.min)},
            {"maxValueMap", json_number(*feature.max)},
            {"bucketSize", *feature.bucket},
            {"isPercentage", statistic_of(feature).scale != 1},
            {"bucketsRangeInfo", labels}};
}

Json summary_json(const Summary& summary, std::uint64_t games, double scale) {
    constexpr double kMostDrift = 1e-6;  // of a sum of counts that is worked back from their mean
    const double sum = summary.mean * static_cast<double>(games) / scale;
    const double sd = summary.sd / scale;
    return {{"mean", summary.mean / scale},
            {"variance", sd * sd},
            {"n", games},
            {"max", summary.max / scale},
            {"min", summary.min / scale},
            {"sum", std::abs(sum - std::round(sum)) < kMostDrift ? std::round(sum) : sum}};
}

Json stats_json(const Elite& elite, const Team& team) {
    const std::vector<std::string>& names = team.roster.statistics;
    Json json = Json::object();
    for (const Statistic& statistic : kStatistics) {
        if (const auto place = find_name(statistic.ours, names)) {
            json[std::string(statistic.field)] = summary_json(elite.stats[*place], elite.games, statistic.scale);
        }
    }
    const auto mean = [&](std::string_view name) {
        const std::optional<std::size_t> place = find_name(name, names);
        return place ? elite.stats[*place].mean : 0;
    };
    json["mapSize"] =
        json_number(mean("exploration") > 0 ? std::round(100 * mean("explored") / mean("exploration")) : 0);

    Json rows = Json::array();
    const std::vector<double> heat_map = elite.heat_maps[0].dense();
    const TeamLevel& level = team.levels[0];
    for (std::ptrdiff_t row = 0; row < level.height; ++row) {
        const auto start = heat_map.begin() + row * level.width;
        rows.push_back(std::vector<double>(start, start + level.width));
    }
    json["heatMapExplorationMatrixAvg"] = rows;
    // An archive does not record which types were met.
    for (const char* key : {"finalStypesDiscovered", "finalStypesKilled", "finalStypesCollected"})
        json[key] = Json::array();
    return json;
}

Json elite_json(const Elite& elite, const Team& team) {
    std::vector<double> weights;
    for (const std::string& name : kBehaviours) {
        if (const auto gene = find_name(name, team.config.behaviours)) weights.push_back(elite.genome[*gene]);
    }
    return {{"agentName", kAgentClasses.at(static_cast<std::size_t>(team.config.agent.type))},
            {"heuristicsWeightList", weights},
            {"performance", elite.objective},
            {"featureValues", elite.features},
            {"gameStats", stats_json(elite, team)},
            {"id", elite.id}};
}

Json map_json(const Team& team) {
    const std::vector<Feature>& features = team.config.features;
    Json occupied = Json::array();
    Json map(cells_along(features[0]), Json(cells_along(features[1]), Json()));
    for (const Elite& elite : team.roster.elites) {
        occupied.push_back({{"x", elite.cell[0]}, {"y", elite.cell[1]}});
        map[elite.cell[0]][elite.cell[1]] = elite_json(elite, team);
    }
    return {{"performanceCriteria", kCriteria[team.config.fitness[0].minimise ? 0 : 1]},
            {"featureInfoX", statistic_of(features[0]).feature},
            {"featureInfoY", statistic_of(features[1]).feature},
            {"occupiedCellsIdx", occupied},
            {"mapElites", map}};
}

/// The iterations of the published algorithm that the team's games amount to. No other algorithm has any.
std::uint64_t iterations_reached(const Team& team) {
    const TeamConfig& config = team.config;
    if (!config.search.is_published()) return 0;
    const std::uint64_t starts = config.behaviours.size() + config.search.random;
    return std::min(std::max(team.roster.games_played / config.games, starts) - starts, kMostCandidates);
}

Json config_json(const Team& team, const std::string& experiment) {
    const TeamConfig& config = team.config;
    const bool published = config.search.is_published();
    const Json framework = {{"game", boost::to_upper_copy(fs::path(config.game).stem().string())},
                            {"level", level_number(config.levels[0]).value_or(0)},
                            {"agent", kAgents[static_cast<std::size_t>(config.agent.type)]},
                            {"nGameRuns", config.games},
                            {"visuals", false},
                            {"saveActionFile", false}};
    const Json search = {{"performanceCriteria", kCriteria[config.fitness[0].minimise ? 0 : 1]},
                         {"featureX", statistic_of(config.features[0]).feature},
                         {"featureY", statistic_of(config.features[1]).feature},
                         {"nRandomInitialisations", published ? config.search.random : 0},
                         {"nMapElitesIterations",
                          published && !config.search.budget ? config.search.iterations : iterations_reached(team)}};
    return {{"experimentId", experiment}, {"frameworkConfig", framework}, {"mapElitesConfig", search}};
}

}  // namespace

std::string result_json(const Team& team, const std::string& experiment) {
    const TeamConfig& config = team.config;
    require_fit(config);
    Json json = {{"config", config_json(team, experiment)}};
    json["gameInfo"]["spriteDetails"] = Json::object();
    for (const std::string& name : kBehaviours) {
        if (find_name(name, config.behaviours))
            json["teamInfo"]["enabledBehaviours"].push_back(boost::to_upper_copy(name));
    }
    for (const Feature& feature : config.features) {
        json["featuresDetails"][std::string(statistic_of(feature).feature)] = details_json(feature);
    }
    if (!team.roster.finished) json["iteration"] = iterations_reached(team);
    json["result"] = map_json(team);
    json["troupe"] = {{"iterations", config.agent.iterations}, {"games_played", team.roster.games_played}};
    if (config.enemies) json["troupe"]["enemies"] = *config.enemies;
    if (config.items) json["troupe"]["items"] = *config.items;
    return laid_out(json);
}

void export_result(const Team& team, const fs::path& origin, const fs::path& file, bool overwrite) {
    const std::string text = result_json(team, file.stem().string());
    const auto refuse_file = [&](std::string_view why) {
        throw InputError(fmt::format("{}: cannot write the result there: {}", printable(file.string()), why));
    };
    std::error_code ignored;  // writing reports it
    if (!fs::is_directory(fs::absolute(file).parent_path(), ignored)) refuse_file("there is no such folder");
    if (fs::exists(file, ignored)) {
        if (!fs::is_regular_file(file, ignored)) refuse_file("it is not a plain file; --out names one");
        if (fs::equivalent(origin, file)) refuse_file("it is the archive that is being exported");
        if (!overwrite) refuse_file("the file exists; name another, or add --overwrite");
    }
    write_atomically(file, text);
}

}  // namespace troupe::authors
