#include "experiments/studies/teams/study.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/output_folder.hpp"
#include "experiments/studies/teams/write_up.hpp"
#include "experiments/team/config_json.hpp"
#include "experiments/team/search.hpp"

namespace troupe::teams_study {
namespace {

namespace fs = std::filesystem;

constexpr const char* kStudyJson = "study.json";
constexpr const char* kStudyText = "study.txt";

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

TeamConfig by_algorithm(Algorithm algorithm, TeamConfig config, const Request& request) {
    if (algorithm == Algorithm::automatic)
        config.search = {.budget = request.budget.value_or(planned_games(config, config.behaviours.size()))};
    return config;
}

std::string search_name(const Map& map, Algorithm algorithm) {
    return map.name + "-" + kAlgorithmNames[static_cast<std::size_t>(algorithm)];
}

/// A study that goes on keeps the maps that it has begun, so that it can be done a block at a time.
std::vector<Map> maps_of(const Request& request) {
    std::vector<std::string> names = request.maps;
    if (request.resume && request.out && !names.empty()) {
        for (const Map& map : choose_maps({})) {
            if (fs::exists(*request.out / search_name(map, Algorithm::map_elites))) names.push_back(map.name);
        }
    }
    return choose_maps(names);
}

OutputFolder study_folder(const Request& request, const Means& means) {
    if (request.resume && !request.out) throw InputError("--resume needs --out, with the folder of the study");
    if (!request.out) return OutputFolder::fresh(fs::absolute("runs"), "teams");
    return {*request.out, [&](const std::string& name) {
                return !means.overwrite && !request.resume && (name.ends_with(".json") || name == kStudyText);
            }};
}

}  // namespace

WriteUp run_study(const Request& request, const Means& means) {
    std::vector<Row> rows;
    for (Map& map : maps_of(request)) {
        map.config = requested(map.config, request);
        // A missing or broken file shows now, not after the searches before its own.
        static_cast<void>(make_vgdl_arena(find_sources(map.config.game, map.config.levels.at(0), ""),
                                          {.engine = EngineChoice::interpreted}));
        rows.push_back({map});
    }
    const OutputFolder folder = study_folder(request, means);

    for (const Algorithm algorithm : {Algorithm::map_elites, Algorithm::automatic}) {
        for (Row& row : rows) {
            TeamConfig config = by_algorithm(algorithm, row.map.config, request);
            if (request.files) config = seen_from(folder.path(), config);
            const std::string name = search_name(row.map, algorithm);
            const fs::path file = folder.path() / (name + ".json");
            const std::string text = detail::laid_out(detail::config_json(config));
            if (!request.configs_only) {
                means.watcher.note("Searching " + name);
                (algorithm == Algorithm::map_elites ? row.published : row.automatic) =
                    try_search(config, file, request.resume, means);
                const WriteUp so_far = write_up(request, rows);
                write_atomically(folder.path() / kStudyJson, so_far.json);
                write_atomically(folder.path() / kStudyText, so_far.text);
            }
            write_atomically(file, text);
        }
    }
    means.watcher.note("The files are in " + folder.path().string());
    return write_up(request, rows);
}

}  // namespace troupe::teams_study
