#include <limits>
#include <set>
#include <utility>

#include "core/files.hpp"
#include "experiments/detail/stored.hpp"
#include "experiments/team/archive.hpp"
#include "experiments/team/features.hpp"

namespace troupe {
namespace {

using detail::JsonField;

constexpr std::uint64_t kAny = std::numeric_limits<std::uint64_t>::max();
constexpr std::size_t kMostEntries = 1000;  // of the lists of names
constexpr std::uint64_t kLongestSide = 1 << 15;

TeamConfig read_complete_config(const JsonField& field, const Vocabulary& vocabulary) {
    TeamConfig config = detail::read_team_config(field, vocabulary);
    if (config.behaviours.empty()) field.refuse("the key 'behaviours' is missing");
    for (const Feature& feature : config.features) {
        if (!is_complete(feature)) field.at("features").refuse("each needs 'min', 'max', and 'bucket' or 'bins'");
    }
    return config;
}

TeamLevel read_level(const JsonField& field) {
    return {.text = field.at("text").text(),
            .width = static_cast<int>(field.at("width").whole(0, kLongestSide)),
            .height = static_cast<int>(field.at("height").whole(0, kLongestSide))};
}

Elite read_elite(const JsonField& field, const Team& team) {
    Elite elite{.id = field.at("id").whole(0, kAny),
                .fitness = field.at("fitness").real(),
                .objective = field.at("objective").real(),
                .games = field.at("games").whole(1, kAny)};

    const std::vector<Feature>& features = team.config.features;
    const std::vector<JsonField> cell = field.at("cell").items(features.size(), features.size());
    for (std::size_t i = 0; i < features.size(); ++i) {
        elite.cell.push_back(static_cast<std::int64_t>(cell[i].whole(0, qd::cell_count(axis_of(features[i])) - 1)));
        elite.features.push_back(field.at("features").at(features[i].name).real());
    }
    for (const std::string& name : gene_names(team.config)) elite.genome.push_back(field.at("genome").at(name).real());
    elite.stats = detail::read_stats(field.at("stats"), team.vocabulary.statistics);

    const std::vector<JsonField> maps = field.at("heat_maps").items(team.levels.size(), team.levels.size());
    for (std::size_t i = 0; i < maps.size(); ++i) {
        elite.heat_maps.push_back(
            maps[i].reals(static_cast<std::size_t>(team.levels[i].width) * team.levels[i].height));
    }
    return elite;
}

}  // namespace

void detail::check_archive_format(const JsonField& root) {
    check_format(root, kArchiveFormat, kArchiveVersion, "an archive", "troupe run");
}

Team detail::parse_archive(const JsonField& root) {
    check_archive_format(root);

    Team team;
    team.vocabulary.behaviours = root.at("behaviours").texts(1, kMostEntries);
    team.vocabulary.statistics = root.at("statistics").texts(1, kMostEntries);
    team.config = read_complete_config(root.at("config"), team.vocabulary);
    const std::size_t levels = team.config.levels.size();
    team.game_text = root.at("game").at("text").text();
    for (const JsonField& level : root.at("levels").items(levels, levels)) team.levels.push_back(read_level(level));
    team.finished = root.at("finished").flag();
    team.games_played = root.at("games_played").whole(0, kAny);
    if (const auto history = root.find("history")) {
        for (const JsonField& point : history->items(0, kMostArchiveBytes)) {
            team.history.push_back({point.at("games").whole(0, kAny), point.at("elites").whole(0, kAny),
                                    point.at("coverage").real(), point.at("qd_score").real()});
        }
    }

    std::set<qd::Cell> cells;
    std::set<std::uint64_t> ids;
    for (const JsonField& field : root.at("elites").items(0, kMostArchiveBytes)) {
        Elite elite = read_elite(field, team);
        if (!cells.insert(elite.cell).second) field.at("cell").refuse("an earlier elite has the same");
        if (!ids.insert(elite.id).second) field.at("id").refuse("an earlier elite has the same");
        team.elites.push_back(std::move(elite));
    }
    return team;
}

Team parse_archive(const std::string& file, std::string_view text) {
    return detail::parse_archive(JsonField::parse(file, text));
}

Team read_archive(const std::filesystem::path& path) {
    std::error_code ignored;  // reading reports it
    const std::filesystem::path file = std::filesystem::is_directory(path, ignored) ? archive_files(path).json : path;
    return parse_archive(file.string(), read_file(file, kMostArchiveBytes));
}

ArchiveFiles archive_files(const std::filesystem::path& folder) {
    return {.json = folder / "archive.json", .csv = folder / "archive.csv", .page = folder / "report.html"};
}

}  // namespace troupe
