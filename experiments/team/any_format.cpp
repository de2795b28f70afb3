#include "experiments/team/any_format.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "experiments/authors/properties.hpp"
#include "experiments/authors/result.hpp"
#include "experiments/authors/run_config.hpp"
#include "experiments/detail/json_field.hpp"
#include "experiments/native/games.hpp"
#include "experiments/team/archive.hpp"
#include "experiments/vgdl_arena.hpp"

namespace troupe {
namespace {

namespace fs = std::filesystem;
using detail::JsonField;

void refuse_choice(const fs::path& file, const authors::GameChoice& chosen) {
    if (!chosen.game && !chosen.level) return;
    throw InputError(printable(file.string()) +
                     ": it has its own game and level; --game and --level are for files in the authors' formats");
}

void refuse_other_kinds(const JsonField& root) {
    const auto config = root.find("config");
    const auto kind = config ? config->find("kind") : std::nullopt;
    if (!kind || boost::iequals(kind->text(), "team")) return;
    root.refuse(
        fmt::format("it is an archive of the kind {}, and holds no agents for a game; this command takes a team's",
                    in_quotes(kind->text())));
}

void attach_texts(Team& team, const fs::path& file, const authors::GameChoice& chosen) {
    const authors::GameLevels found =
        authors::find_levels({.game_place = file.string() + ": config.frameworkConfig.game",
                              .level_place = file.string() + ": config.frameworkConfig.level",
                              .game = team.config.game,
                              .first = std::stoull(team.config.levels[0])},
                             chosen, {});
    const GameSources sources = find_sources(found.game, found.levels[0], "");
    team.config.game = found.game;
    team.config.levels = found.levels;
    team.game_text = sources.game.text;
    team.levels[0].text = sources.level.text;
}

}  // namespace

/// The name counts too, so that a JSON file with a broken start gets a message about JSON.
bool detail::is_json(const Source& source) {
    const std::string_view text = authors::without_bom(source.text);
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    return boost::iends_with(source.name, ".json") || (start != std::string_view::npos && text[start] == '{');
}

TeamConfig detail::open_config(const Source& source, const authors::GameChoice& chosen, const Watcher& watcher) {
    if (!is_json(source)) return authors::read_run_config(source, chosen, watcher);
    refuse_choice(source.name, chosen);
    return troupe::read_team_config(source, {behaviour_names(), statistic_names()});
}

TeamConfig open_config(const fs::path& file, const authors::GameChoice& chosen, const Watcher& watcher) {
    return detail::open_config(read_source(file), chosen, watcher);
}

Team open_team(const fs::path& path, const authors::GameChoice& chosen) {
    return detail::open_team(detail::read_archive_json(path), path, chosen);
}

Team detail::open_team(const JsonField& root, const fs::path& file, const authors::GameChoice& chosen) {
    if (authors::is_result(root)) {
        Team team = authors::read_result(root);
        if (chosen.game || chosen.level) attach_texts(team, file, chosen);
        return team;
    }
    refuse_other_kinds(root);
    Team team = parse_archive(root);
    refuse_choice(file, chosen);
    return team;
}

Team open_playable_team(const fs::path& path, const authors::GameChoice& chosen) {
    return detail::open_playable_team(detail::read_archive_json(path), path, chosen);
}

Team detail::open_playable_team(const JsonField& root, const fs::path& path, const authors::GameChoice& chosen) {
    Team team = open_team(root, path, chosen);
    if (team.game_text.empty() && !chosen.game) {
        throw InputError(
            fmt::format("{}: it names the game {} and level {}, but holds neither; give them with --game and --level",
                        printable(path.string()), in_quotes(team.config.game), printable(team.config.levels[0])));
    }
    if (const std::string lack = lacking_part(team, Parts::all); !lack.empty()) root.refuse(lack);
    return team;
}

std::string lacking_part(const Team& team, Parts needed) {
    const auto lack = [](std::string_view kind, const std::string& name) {
        return fmt::format("only the program that made the team can play it, as this one has no {} {}", kind,
                           in_quotes(name));
    };
    if (needed == Parts::all) {
        try {
            static_cast<void>(native_game_of({team.config.game, team.game_text}));
        } catch (const UnknownGame& unknown) {
            return lack("game", unknown.game);
        }
    }
    for (const std::string& behaviour : team.config.behaviours) {
        if (!find_name(behaviour, behaviour_names())) return lack("behaviour", behaviour);
    }
    for (const Feature& feature : team.config.features) {
        if (needed == Parts::all && !find_name(feature.name, statistic_names())) return lack("statistic", feature.name);
    }
    return "";
}

}  // namespace troupe
