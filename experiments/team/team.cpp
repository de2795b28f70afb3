#include "experiments/team/team.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/json/writer.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/plan_json.hpp"

namespace troupe {
namespace {

constexpr std::size_t kMostEntries = 1000;  // of the lists of names
constexpr std::uint64_t kLongestSide = 1 << 15;

TeamLevel read_level(const JsonField& field) {
    return {.text = field.at("text").text(),
            .width = static_cast<int>(field.at("width").whole(0, kLongestSide)),
            .height = static_cast<int>(field.at("height").whole(0, kLongestSide))};
}

std::vector<Sparse<double>> read_heat_maps(const JsonField& elite, const std::vector<TeamLevel>& levels) {
    std::vector<Sparse<double>> maps;
    for (const JsonField& map : elite.at(kHeatMapsKey).items(levels.size(), levels.size())) {
        const TeamLevel& level = levels[maps.size()];
        maps.push_back(map.sparse_reals(static_cast<std::size_t>(level.width) * level.height));
    }
    return maps;
}

}  // namespace

Roster blank_roster(const TeamConfig& config, std::vector<std::string> statistics) {
    return planned({.collective = "team",
                    .subject = fmt::format("{}, level{} {}", config.game, config.levels.size() == 1 ? "" : "s",
                                           fmt::join(config.levels, ", ")),
                    .genes = gene_names(config),
                    .statistics = std::move(statistics)},
                   config);
}

Json names_json(const Team& team) { return {{"behaviours", team.behaviours}, {"statistics", team.roster.statistics}}; }

Json inputs_json(const Team& team) {
    Json json;
    json["game"]["text"] = team.game_text;
    for (const auto& [text, width, height] : team.levels)
        json["levels"].push_back({{"width", width}, {"height", height}, {"text", text}});
    return json;
}

Team read_team_inputs(const JsonField& root) {
    Vocabulary known{root.at("behaviours").texts(1, kMostEntries), root.at("statistics").texts(1, kMostEntries)};
    for (const Definition& definition : read_definitions(root.at("config"), {}))
        std::erase(known.statistics, definition.name);
    Team team{read_team_config(root.at("config"), known), known.behaviours, root.at("game").at("text").text()};
    if (team.config.behaviours.empty()) root.at("config").refuse("the key 'behaviours' is missing");
    const std::size_t levels = team.config.levels.size();
    for (const JsonField& level : root.at("levels").items(levels, levels)) team.levels.push_back(read_level(level));
    team.roster = blank_roster(team.config, known.statistics);
    return team;
}

Team read_team(const JsonField& root) {
    if (const std::string kind = kind_of_archive(root); kind != "team") {
        root.refuse(
            fmt::format("it is an archive of the kind {}, and holds no agents for a game; this command takes a team's",
                        in_quotes(kind)));
    }
    Team team = read_team_inputs(root);
    if (!std::ranges::all_of(team.config.features, is_complete))
        root.at("config").at("features").refuse("each needs 'min', 'max', and 'bucket' or 'bins'");
    read_findings(root, team.roster);
    const std::vector<JsonField> fields = root.at("elites").items(0, kMostArchiveBytes);
    for (std::size_t i = 0; i < fields.size(); ++i)
        team.roster.elites[i].heat_maps = read_heat_maps(fields[i], team.levels);
    return team;
}

}  // namespace troupe
