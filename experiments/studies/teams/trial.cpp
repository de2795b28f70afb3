#include "experiments/studies/teams/trial.hpp"

#include <cmath>
#include <ctime>

#include "core/files.hpp"
#include "core/interruption.hpp"
#include "experiments/detail/json_field.hpp"
#include "experiments/search/checkpoint.hpp"
#include "experiments/team/verify.hpp"

namespace troupe::teams_study {
namespace {

namespace fs = std::filesystem;

constexpr const char* kFiguresName = "figures.json";
constexpr const char* kFiguresFormat = "troupe-teams-figures";

Figures read_figures(const fs::path& file) {
    const detail::JsonField root = detail::JsonField::parse(file.string(), read_source(file).text);
    static_cast<void>(root.at("version").whole(1, 1));
    const auto count = [&](std::string_view key) { return root.at(key).whole(0, kLargestBudget); };
    const detail::JsonField seconds = root.at("cpu_seconds");
    return {count("games"), count("size"), count("stayed"), count("cells"),
            seconds.is_null() ? std::nullopt : std::optional(seconds.real())};
}

void write_figures(const fs::path& file, const Figures& figures) {
    detail::Json json{{"format", kFiguresFormat}, {"version", 1}};
    json.update(figures_json(figures));
    write_atomically(file, detail::laid_out(json));
}

}  // namespace

detail::Json figures_json(const Figures& figures) {
    return {{"games", figures.games},
            {"size", figures.size},
            {"stayed", figures.stayed},
            {"cells", figures.cells},
            {"cpu_seconds", figures.cpu_seconds ? detail::Json(*figures.cpu_seconds) : detail::Json()}};
}

Figures try_search(const TeamConfig& config, const fs::path& file, bool resume, const Means& means) {
    const fs::path folder = fs::path(file).replace_extension();
    const bool goes_on = resume && fs::exists(folder / Checkpoint::kHead);
    if (!goes_on && (resume || means.overwrite)) fs::remove(folder / kFiguresName);

    // A finished search is taken up too, for its checkpoint refuses another config or game.
    const std::clock_t start = std::clock();
    const Team team = run_config(config, {.config = file, .out = folder, .resume = resume}, means).team;
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (!team.finished || interrupted()) throw Interrupted();
    if (goes_on && fs::exists(folder / kFiguresName)) {
        const Figures earlier = read_figures(folder / kFiguresName);
        if (earlier.games == team.games_played) return earlier;
    }

    const Verification replay = verify_team(team, {.games = config.games, .seed = config.seed}, means);
    const Figures figures{team.games_played, team.elites.size(), replay.stayed, replay.cells,
                          goes_on ? std::nullopt : std::optional(std::round(seconds * 10) / 10)};
    write_figures(folder / kFiguresName, figures);
    return figures;
}

}  // namespace troupe::teams_study
