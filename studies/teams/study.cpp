#include "studies/teams/study.hpp"

#include <fmt/format.h>

#include "arena/load.hpp"
#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "experiments/team/experiment.hpp"
#include "studies/teams/write_up.hpp"

namespace troupe::teams_study {
namespace {

namespace fs = std::filesystem;

/// The map's config as the request changes it, with paths from the working directory.
TeamConfig requested(TeamConfig config, const Request& request) {
    config.games = request.games;
    config.seed = request.seed;
    config.search.iterations = request.iterations.value_or(config.search.iterations);
    std::string& level = config.levels.at(0);
    if (request.files) {
        level = *request.files / fmt::format("{}_lvl{}.txt", config.game, level);
        config.game = *request.files / (config.game + ".txt");
    } else {
        level = "0";  // the built-in levels are numbered in their own way
    }
    return config;
}

/// With paths from that folder, as a config file has them.
TeamConfig seen_from(const fs::path& folder, TeamConfig config) {
    config.game = fs::proximate(config.game, folder);
    config.levels.at(0) = fs::proximate(config.levels.at(0), folder);
    return config;
}

TeamConfig by_algorithm(const std::string& algorithm, TeamConfig config, const Request& request) {
    if (algorithm == kAuto)
        config.search = {.budget = request.budget.value_or(teams::planned_games(config, config.behaviours.size()))};
    return config;
}

std::string search_name(const Map& map, const std::string& algorithm) { return map.name + "-" + algorithm; }

/// A study that goes on keeps the maps that it has begun, so that it can be done a block at a time.
std::vector<Map> maps_of(const Request& request) {
    std::vector<std::string> names = request.maps;
    if (request.resume && request.out && !names.empty()) {
        for (const Map& map : choose_maps({})) {
            if (fs::exists(*request.out / search_name(map, kMapElites))) names.push_back(map.name);
        }
    }
    return choose_maps(names);
}

OutputFolder teams_folder(const Request& request, const Means& means) {
    if (request.resume && !request.out) throw InputError("--resume needs --out, with the folder of the study");
    return OutputFolder::for_results(request.out, "teams", [&](const std::string& name) {
        if (means.overwrite || !(name.ends_with(".json") || name == "study.txt")) return false;
        if (!request.resume) return true;
        if (name.starts_with("study.")) return !file_opens_with(*request.out / "study.json", "troupe-teams-study");
        const bool names_search = name.ends_with("-auto.json") || name.ends_with("-map-elites.json");
        return names_search && !file_opens_with(*request.out / name, R"("kind": "team")");
    });
}

}  // namespace

WriteUp run_study(const Request& request, const Means& means) {
    std::vector<Row> rows;
    for (Map& map : maps_of(request)) {
        map.config = requested(map.config, request);
        // A missing or broken file shows now, not after the searches before its own.
        static_cast<void>(load_game(find_sources(map.config.game, map.config.levels.at(0), ""), means.for_a_look()));
        rows.push_back({map});
    }
    const OutputFolder folder = teams_folder(request, means);

    for (const std::string& algorithm : {kMapElites, kAuto}) {
        for (Row& row : rows) {
            TeamConfig config = by_algorithm(algorithm, row.map.config, request);
            if (request.files) config = seen_from(folder.path(), config);
            const std::string name = search_name(row.map, algorithm);
            const fs::path file = folder.path() / (name + ".json");
            const std::string text = laid_out(config_json(config));
            if (!request.configs_only) {
                means.watcher.note("Searching " + name);
                (algorithm == kMapElites ? row.published : row.automatic) = try_search(
                    {file.string(), text}, {.games = config.games, .seed = config.seed}, request.resume, means);
                save(write_up(request, rows), folder);
            }
            write_atomically(file, text);
        }
    }
    means.watcher.note("The files are in " + folder.path().string());
    return write_up(request, rows);
}

}  // namespace troupe::teams_study
