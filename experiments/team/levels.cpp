#include "experiments/team/levels.hpp"

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "core/names.hpp"

namespace troupe {

std::string lacking_part(const Team& team, Parts needed, const Catalogue& catalogue) {
    const auto lack = [](std::string_view kind, const std::string& name) {
        return fmt::format("only the program that made the team can play it, as this one has no {} {}", kind,
                           in_quotes(name));
    };
    const auto game = needed == Parts::all ? named_game({team.config.game, team.game_text}) : std::nullopt;
    if (game && !find_name(*game, names_of(catalogue.games))) return lack("game", *game);
    for (const std::string& behaviour : team.config.behaviours) {
        if (!find_name(behaviour, catalogue.behaviours)) return lack("behaviour", behaviour);
    }
    std::vector<std::string> known = names_of(team.config.define);
    known.insert(known.end(), catalogue.statistics.begin(), catalogue.statistics.end());
    std::vector<std::string> judged = names_of(team.config.features);
    judged.push_back(team.roster.fitness);
    if (!team.config.define.empty()) judged = team.roster.statistics;  // its formulas may use any
    for (const std::string& name : judged) {
        if (needed == Parts::all && !find_name(name, known)) return lack("statistic", name);
    }
    return "";
}

Team read_playable_team(const JsonField& root, const Catalogue& catalogue) {
    Team team = read_team(root);
    if (team.game_text.empty()) {
        root.refuse(
            fmt::format("it names the game {} and level {}, but holds neither; give them with --game and --level",
                        in_quotes(team.config.game), printable(team.config.levels[0])));
    }
    if (const std::string lack = lacking_part(team, Parts::all, catalogue); !lack.empty()) root.refuse(lack);
    return team;
}

Purpose purpose_of(const TeamConfig& config, std::uint64_t games) {
    return {{config.enemies, config.items}, config.agent.effort(games)};
}

std::vector<LoadedGame> load_levels(const Team& team, std::uint64_t games, const Means& means) {
    std::vector<GameSources> sources;
    for (std::size_t i = 0; i < team.levels.size(); ++i)
        sources.push_back(
            {{team.config.game, team.game_text}, {"level " + team.config.levels[i], team.levels[i].text}});
    return load_games(sources, means, purpose_of(team.config, games));
}

}  // namespace troupe
