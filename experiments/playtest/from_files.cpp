#include "experiments/playtest/from_files.hpp"

#include <set>

#include <fmt/core.h>

#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/interruption.hpp"
#include "core/names.hpp"
#include "core/output_folder.hpp"
#include "experiments/native/games.hpp"
#include "experiments/playtest/file.hpp"
#include "experiments/team/any_format.hpp"

namespace troupe::playtest {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kResult = "playtest.json";
constexpr std::string_view kPage = "report.html";
constexpr std::string_view kJunit = "junit.xml";

/// The game is the one that is named, or else the team's own.
GameSources level_sources(const Request& request, const Team& team) {
    if (request.game) return find_sources(*request.game, request.level, "");
    if (team.game_text.empty()) {
        throw InputError(request.archive
                             ? printable(request.archive->string()) + ": it holds no game; name one with --game"
                             : "name the level's game with --game, or give the archive of a team");
    }
    const Source game{team.config.game, team.game_text};
    if (const NativeGame* native = native_game_of(game))
        return {game, find_sources(native->name, request.level, "").level};
    return {game, authors::is_builtin(game.name) ? find_sources(game.name, request.level, "").level
                                                 : read_source(request.level)};
}

/// What is not named is the same as under test.
std::optional<GameSources> baseline_sources(const Request& request, const Team& team, const GameSources& tested) {
    if (!request.baseline_game && !request.baseline_level) return std::nullopt;
    if (!request.baseline_level) return GameSources{find_game(*request.baseline_game, ""), tested.level};
    Request baseline = request;
    baseline.level = *request.baseline_level;
    if (request.baseline_game) baseline.game = request.baseline_game;
    return level_sources(baseline, team);
}

void refuse_misfit(const Request& request, const Team& team, const GameSources& sources, const Means& means) {
    if (request.any_game || team.game_text.empty() || team.game_text == sources.game.text) return;
    const Means quietly{.engine = EngineChoice::interpreted};
    const std::string reason = misfit(load_levels(team, 0, quietly).at(0),
                                      load_levels({}, sources.game, {&sources.level, 1}, 0, quietly).at(0));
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
void refuse_foreign_level(const Request& request, const Team& team, const GameSources& sources) {
    if (request.any_game || request.game || !request.archive) return;
    Means quietly{.engine = EngineChoice::interpreted};
    const Arena home = load_levels(team, 0, quietly).at(0);
    std::string warning;
    quietly.watcher.warn = [&](const std::string& text) {
        if (warning.empty() && text.starts_with(printable(sources.level.name))) warning = text;
    };
    const Arena away = load_levels(team.config, sources.game, {&sources.level, 1}, 0, quietly).at(0);
    if (warning.empty() || shares_cast(home, away)) return;
    throw InputError(
        fmt::format("{}\nThe team does not fit this level, which seems to be of another game than {}. Name its game "
                    "with --game, or add --any-game",
                    warning, in_quotes(team.config.game)));
}

OutputFolder claim_folder(const Request& request, bool overwrite) {
    if (!request.out) return OutputFolder::fresh(fs::absolute("runs"), "playtest");
    return {*request.out, [&](const std::string& name) {
                if (overwrite || (name != kResult && name != kPage && name != kJunit)) return false;
                const std::string mark = fmt::format("\"{}\"", name == kJunit ? kSuiteName : kPlaytestFormat);
                return !file_holds(*request.out / name, name == kPage ? kPageMark : mark);
            }};
}

}  // namespace

Finished playtest_files(const Request& request, const Means& means) {
    const Team team = request.archive ? open_team(*request.archive) : Team{};
    if (const std::string lack = lacking_part(team, Parts::behaviours); request.archive && !lack.empty()) {
        throw InputError(fmt::format("{}: {}", printable(request.archive->string()), lack));
    }
    const Testers testers =
        request.archive ? testers_of(team, request.all ? team.elites.size() : kUsualTesters) : default_testers();
    const GameSources tested = level_sources(request, team);
    const std::optional<GameSources> compared = baseline_sources(request, team, tested);
    Plan plan = request.plan;
    if (request.accept) plan.accepted = read_acceptances(read_source(*request.accept));
    refuse_misfit(request, team, compared.value_or(tested), means);
    refuse_foreign_level(request, team, tested);
    const OutputFolder folder = claim_folder(request, means.overwrite);

    TeamConfig config = team.config;
    config.agent = testers.agent;
    const std::uint64_t games = (compared ? 2 : 1) * testers.members.size() * plan.games;
    Means loading = means;  // what is said of the game would be said again with the baseline
    std::set<std::string> said;
    loading.watcher.warn = [&](const std::string& warning) {
        if (said.insert(warning).second) means.watcher.warn(warning);
    };
    const auto load = [&](const GameSources& sources) -> Subject {
        return {sources, load_levels(config, sources.game, {&sources.level, 1}, games, loading).at(0)};
    };
    const Subject level = load(tested);
    const std::optional<Subject> baseline = compared ? std::optional(load(*compared)) : std::nullopt;

    Executor executor(means.threads);
    const GentleInterruption gentle;
    Finished finished{run_playtest(testers, level, baseline, plan, executor, means.watcher), folder.path()};
    write_atomically(folder.path() / kResult, playtest_json(finished.playtest, Detail::all));
    if (request.junit) write_atomically(folder.path() / kJunit, request.junit(finished.playtest));
    if (request.page) write_atomically(folder.path() / kPage, request.page(finished.playtest));
    return finished;
}

}  // namespace troupe::playtest
