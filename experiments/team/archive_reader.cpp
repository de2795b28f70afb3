#include <utility>

#include "experiments/detail/stored.hpp"
#include "experiments/search/features.hpp"
#include "experiments/team/archive.hpp"

namespace troupe {
namespace {

using detail::JsonField;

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

std::vector<std::vector<double>> read_heat_maps(const JsonField& elite, const std::vector<TeamLevel>& levels) {
    std::vector<std::vector<double>> maps;
    for (const JsonField& map : elite.at("heat_maps").items(levels.size(), levels.size())) {
        const TeamLevel& level = levels[maps.size()];
        maps.push_back(map.reals(static_cast<std::size_t>(level.width) * level.height));
    }
    return maps;
}

}  // namespace

Team detail::parse_archive(const JsonField& root) {
    check_archive_format(root);

    Team team;
    team.vocabulary.behaviours = root.at("behaviours").texts(1, kMostEntries);
    team.vocabulary.statistics = root.at("statistics").texts(1, kMostEntries);
    team.config = read_complete_config(root.at("config"), team.vocabulary);
    const std::size_t levels = team.config.levels.size();
    team.game_text = root.at("game").at("text").text();
    for (const JsonField& level : root.at("levels").items(levels, levels)) team.levels.push_back(read_level(level));

    Roster roster = team;
    detail::read_findings(root, roster);
    team.finished = roster.finished;
    team.games_played = roster.games_played;
    team.history = std::move(roster.history);
    team.elites = std::move(roster.elites);
    const std::vector<JsonField> fields = root.at("elites").items(0, kMostArchiveBytes);
    for (std::size_t i = 0; i < fields.size(); ++i) team.elites[i].heat_maps = read_heat_maps(fields[i], team.levels);
    return team;
}

Team parse_archive(const std::string& file, std::string_view text) {
    return detail::parse_archive(JsonField::parse(file, text));
}

Team read_archive(const std::filesystem::path& path) { return detail::parse_archive(detail::read_archive_json(path)); }

}  // namespace troupe
