#include "studies/teams/trial.hpp"

#include <cmath>
#include <ctime>

#include "core/files.hpp"
#include "core/json/reader.hpp"
#include "core/stop.hpp"
#include "experiments/driver.hpp"
#include "experiments/open.hpp"
#include "experiments/search/checkpoint.hpp"

namespace troupe::teams_study {
namespace {

namespace fs = std::filesystem;

constexpr const char* kFiguresName = "figures.json";
constexpr const char* kFiguresFormat = "troupe-teams-figures";

Figures read_figures(const fs::path& file) {
    const JsonField root = JsonField::parse(file.string(), read_source(file).text);
    static_cast<void>(root.at("version").whole(1, 1));
    const auto count = [&](std::string_view key) { return root.at(key).whole(0, kLargestBudget); };
    const JsonField seconds = root.at("cpu_seconds");
    return {count("games"), count("size"), count("stayed"), count("cells"),
            seconds.is_null() ? std::nullopt : std::optional(seconds.real())};
}

void write_figures(const fs::path& file, const Figures& figures) {
    Json json{{"format", kFiguresFormat}, {"version", 1}};
    json.update(figures_json(figures));
    write_atomically(file, laid_out(json));
}

}  // namespace

Json figures_json(const Figures& figures) {
    return {{"games", figures.games},
            {"size", figures.size},
            {"stayed", figures.stayed},
            {"cells", figures.cells},
            {"cpu_seconds", figures.cpu_seconds ? Json(*figures.cpu_seconds) : Json()}};
}

Figures try_search(const Source& config, const VerifyRequest& replay, bool resume, const Means& means) {
    const fs::path folder = fs::path(config.name).replace_extension();
    const bool goes_on = resume && fs::exists(folder / Checkpoint::kHead);
    if (!goes_on && (resume || means.overwrite)) fs::remove(folder / kFiguresName);

    // A finished search is taken up too, for its checkpoint refuses another config or game.
    const std::clock_t start = std::clock();
    const Roster team = run_experiment({.config = config, .out = folder, .resume = resume}, means).roster;
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (!team.finished || means.stop.requested()) throw Interrupted();
    if (goes_on && fs::exists(folder / kFiguresName)) {
        const Figures earlier = read_figures(folder / kFiguresName);
        if (earlier.games == team.games_played) return earlier;
    }

    const Verification fresh = verify_archive(open_result(folder, {}, means).root, replay, means).verification;
    const Figures figures{team.games_played, team.elites.size(), fresh.stayed, fresh.cells,
                          goes_on ? std::nullopt : std::optional(std::round(seconds * 10) / 10)};
    write_figures(folder / kFiguresName, figures);
    return figures;
}

}  // namespace troupe::teams_study
