#include "experiments/playtest_request.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "core/error.hpp"
#include "experiments/open.hpp"
#include "experiments/search/most_different.hpp"
#include "experiments/team/fit.hpp"
#include "experiments/team/levels.hpp"
#include "games/editors/maps.hpp"
#include "playtest/level_folder.hpp"
#include "playtest/proofs.hpp"
#include "playtest/sweep.hpp"
#include "playtest/testers.hpp"

namespace troupe::playtest {
namespace {

/// The elites that play most differently, or all.
std::vector<Tester> testers_of(const Team& team, const Request& request, const Catalogue& catalogue) {
    const Roster& roster = team.roster;
    if (const std::string lack = lacking_part(team, Parts::behaviours, catalogue); !lack.empty())
        throw InputError(fmt::format("{}: {}", printable(request.archive->string()), lack));
    if (roster.elites.empty()) throw InputError("the team has no elites, as its search was stopped too soon");

    const Breed breed(team.config.agent, roster.genes, catalogue.behaviours);
    const bool takes_all = request.all || roster.elites.size() <= kUsualTesters;
    std::vector<Tester> testers;
    for (const Elite& elite : takes_all ? roster.elites : most_different(roster, roster.elites, kUsualTesters))
        testers.push_back({fmt::format("elite {}", elite.id), breed.player_of(elite.genome)});
    return testers;
}

/// The rules of a version, and the name under which its numbered levels are found.
struct Edition {
    Source game;
    std::string name;
};

/// The game that is named, or else the team's own.
Edition edition_of(const std::optional<std::string>& named, const Request& request, const Team& team,
                   const Catalogue& catalogue) {
    if (named) return {find_game(*named, "", catalogue.games), *named};
    if (team.game_text.empty()) {
        throw InputError(request.archive
                             ? printable(request.archive->string()) + ": it holds no game; name one with --game"
                             : "name the level's game with --game, or give the archive of a team");
    }
    const Source game{team.config.game, team.game_text};
    if (const std::string reason = why_untrusted(game, {}); !reason.empty())
        throw InputError(fmt::format("{}: {}", printable(request.archive.value_or("").string()), reason));
    return {game, named_game(game).value_or(game.name)};
}

/// What is not named for the baseline is the same as under test.
Versions<GameSources> level_sources(const Request& request, const Edition& now, const Edition& before,
                                    const Catalogue& catalogue) {
    const GameSources tested{now.game, find_level(now.name, request.level, "", catalogue.games)};
    if (request.baseline_level)
        return {tested,
                GameSources{before.game, find_level(before.name, *request.baseline_level, "", catalogue.games)}};
    if (request.baseline_game) return {tested, GameSources{before.game, tested.level}};
    return {tested};
}

/// A level that the baseline's folder lacks is new, and has no baseline.
std::vector<Versions<GameSources>> campaign_sources(const Request& request, const Source& now, const Source& before) {
    const std::array<std::filesystem::path, 3> others{request.game.value_or(""), request.baseline_game.value_or(""),
                                                      request.accept.value_or("")};
    const std::vector<Source> levels = levels_in(*request.levels, others);
    const std::vector<Source> earlier = request.baseline_levels ? levels_in(*request.baseline_levels, others)
                                        : request.baseline_game ? levels
                                                                : std::vector<Source>();
    std::vector<Versions<GameSources>> all;
    for (const Source& level : levels) {
        all.push_back({{now, level}});
        const auto twin = std::ranges::find(earlier, level_name(level), level_name);
        if (twin != earlier.end()) all.back().baseline = GameSources{before, *twin};
    }
    return all;
}

void refuse_misfit(const Request& request, const Team& team, const GameSources& sources, const Means& means) {
    if (request.any_game || team.game_text.empty() || team.game_text == sources.game.text) return;
    const Means quietly = means.for_a_look();
    const std::string reason = misfit(load_levels(team, 0, quietly).at(0), load_game(sources, quietly));
    if (reason.empty()) {
        means.watcher.note("The game is not quite the one that the team was bred in.");
        return;
    }
    throw InputError(fmt::format(
        "{}: the team does not fit this game: it was bred in {}, and this is {}; {}. Leave the archive out to use the "
        "default testers, or add --any-game",
        printable(request.archive->string()), in_quotes(team.config.game), in_quotes(sources.game.name), reason));
}

/// VGDL only warns of characters that it doesn't know, so a level of another game would be played as a bare room.
void refuse_foreign_level(const Team& team, const LoadedGame& home, const GameSources& sources, const Means& means) {
    Means quietly = means.for_a_look();
    std::string warning;
    quietly.watcher.warn = [&](const std::string& text) {
        if (warning.empty() && text.starts_with(printable(sources.level.name))) warning = text;
    };
    const LoadedGame away = load_game(sources, quietly, purpose_of(team.config, 0));
    if (warning.empty() || shares_cast(home, away)) return;
    throw InputError(
        fmt::format("{}\nThe team does not fit this level, which seems to be of another game than {}. Name its game "
                    "with --game, or add --any-game",
                    warning, in_quotes(team.config.game)));
}

}  // namespace

void take_project_as_campaign(Request& request) {
    if (request.levels || request.vary || !editors::is_map(request.level) || read_levels(request.level).size() == 1)
        return;
    request.levels = std::exchange(request.level, "");
    request.baseline_levels = std::exchange(request.baseline_level, std::nullopt);
}

Commission commission_of(const Request& request, const Means& given) {
    Means means = given;
    const Catalogue& catalogue = *means.catalogue;
    const Team team = request.archive ? read_team(open_result(*request.archive, {}, means).root) : Team{};
    Commission commission{
        .testers = request.archive ? testers_of(team, request, catalogue) : stock_testers(catalogue.behaviours),
        .categories = {team.config.enemies, team.config.items},
        .plan = request.plan,
        .has_stock_testers = !request.archive,
        .guests = request.guests};
    const Edition now = edition_of(request.game, request, team, catalogue);
    if (now.game.home && !is_vgdl(now.game)) means.own_game = now.game;
    const Edition before = request.baseline_game ? edition_of(request.baseline_game, request, team, catalogue) : now;
    commission.levels = request.levels ? campaign_sources(request, now.game, before.game)
                                       : std::vector{level_sources(request, now, before, catalogue)};
    if (request.accept) commission.plan.accepted = read_acceptances(read_source(*request.accept));
    const auto& [first, baseline] = commission.levels.front();
    refuse_misfit(request, team, baseline.value_or(first), means);
    if (request.archive && !request.game && !request.any_game) {
        const LoadedGame home = load_levels(team, 0, means.for_a_look()).at(0);
        for (const auto& versions : commission.levels) refuse_foreign_level(team, home, versions.level, means);
    }
    if (request.vary) {
        std::error_code ignored;
        if (const auto& proofs = request.plan.proofs; proofs && !std::filesystem::is_directory(*proofs, ignored))
            throw InputError(printable(proofs->string()) + ": it is no folder, and --vary only reads solutions");
        add_sweep(commission, *request.vary, means);
    }
    return commission;
}

}  // namespace troupe::playtest
