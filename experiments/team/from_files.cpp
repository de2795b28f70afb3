#include "experiments/team/from_files.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/cluster/leader.hpp"
#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/interruption.hpp"
#include "core/names.hpp"
#include "core/output_folder.hpp"
#include "experiments/arena_maker.hpp"
#include "experiments/search/run_folder.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/brief.hpp"
#include "experiments/team/diagnosis.hpp"
#include "experiments/team/evaluator.hpp"
#include "experiments/team/search.hpp"
#include "experiments/team/typical_game.hpp"

namespace troupe {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLogPrefix = "game-";

ArenaOptions arena_options(const Means& means, const AgentConfig& agent, std::uint64_t games) {
    const int iterations = agent.type == AgentKind::mcts ? agent.iterations : 1;
    return {.strict = means.strict,
            .engine = means.engine,
            .planned_effort = static_cast<double>(games) * iterations,
            .warn = means.watcher.warn,
            .note = means.watcher.note};
}

/// Does `work`, and says in any InputError where in the config its input came from.
template <class Work>
auto blaming(const std::string& place, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", printable(place), error.what()));
    }
}

TeamSources sources_of(const TeamConfig& config, const fs::path& file) {
    const fs::path folder = file.parent_path();
    // The game is looked for alone first, so that a fault in finding the two can only be the level's.
    TeamSources sources{blaming(file.string() + ": game", [&] { return find_game(config.game, folder); })};
    for (const std::string& level : config.levels) {
        sources.levels.push_back(
            blaming(file.string() + ": level", [&] { return find_sources(config.game, level, folder).level; }));
    }
    return sources;
}

/// Only a team in the authors' format, whose level is named apart from it, can meet a level of another size.
void warn_of_other_levels(const Team& team, std::span<const Arena> levels, const Watcher& watcher) {
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const TeamLevel& bred = team.levels[i];
        const GameInfo& given = levels[i].info;
        if (team.elites.empty() || (bred.width == given.width && bred.height == given.height)) continue;
        watcher.warn(fmt::format("the team comes from a level of {} x {} tiles, and the level {} has {} x {}",
                                 bred.width, bred.height, in_quotes(team.config.levels[i]), given.width, given.height));
    }
}

void write_page(const Run& run, bool team_is_new, std::span<const Arena> levels, Executor& executor,
                const RunRequest& request, const Means& means) {
    Showcase showcase = showcase_of(run.team, levels);
    if (run.team.finished) add_replays(showcase, run.team, levels, executor, {.warn = means.watcher.warn});
    if (interrupted() && !team_is_new && fs::exists(run.files.page)) return;  // that one may have its replays
    write_if_changed(run.files.page, request.page(run.team, showcase));
}

std::string log_name(std::uint64_t game) { return fmt::format("{}{}.actions", kLogPrefix, game); }

bool would_record(const Solo& solo, const std::string& name) {
    if (!name.starts_with(kLogPrefix)) return false;
    std::uint64_t game = 0;
    std::from_chars(name.data() + kLogPrefix.size(), name.data() + name.size(), game);
    return name == log_name(game) && game >= solo.first_game && game - solo.first_game < solo.games;
}

Recorder log_writer(const fs::path& folder, const Source& rules, const Arena& arena) {
    const std::size_t wins = place_of("statistic", "wins", arena.statistics);
    const std::size_t score = place_of("statistic", "score", arena.statistics);
    return [=](std::uint64_t game, const Result& result) {
        write_atomically(folder / log_name(game),
                         proof_text(rules, result.recording, result.statistics[wins] > 0, result.statistics[score]));
    };
}

}  // namespace

std::vector<Arena> load_levels(const TeamConfig& config, const Source& game, std::span<const Source> levels,
                               std::uint64_t games, const Means& means) {
    ArenaOptions options = arena_options(means, config.agent, games);
    options.enemies = config.enemies;
    options.items = config.items;
    // What is said of the game is said again with each level.
    std::set<std::string> said;
    options.warn = [&](const std::string& warning) {
        if (said.insert(warning).second) means.watcher.warn(warning);
    };
    std::vector<Arena> arenas;
    for (const Source& level : levels) {
        arenas.push_back(make_vgdl_arena({game, level}, options));
        options.note = [](const std::string&) {};
    }
    return arenas;
}

std::vector<Arena> load_levels(const Team& team, std::uint64_t games, const Means& means) {
    std::vector<Source> texts;
    for (std::size_t i = 0; i < team.levels.size(); ++i) {
        texts.push_back({"level " + team.config.levels[i], team.levels[i].text});
    }
    std::vector<Arena> levels = load_levels(team.config, {team.config.game, team.game_text}, texts, games, means);
    warn_of_other_levels(team, levels, means.watcher);
    return levels;
}

Showcase make_showcase(const Team& team, const Means& means) {
    if (team.game_text.empty()) return showcase_of(team, {});
    if (const std::string lack = lacking_part(team, Parts::all); !lack.empty()) {
        means.watcher.warn("the report has no replays: " + lack);
        return showcase_of(team, {});
    }
    const std::uint64_t games = typical_tries(team) * std::min(team.elites.size(), kMostFilmed);
    const std::vector<Arena> levels = load_levels(team, games, means);
    Showcase showcase = showcase_of(team, levels);
    Executor executor(means.threads);
    add_replays(showcase, team, levels, executor, means.watcher);
    return showcase;
}

Run run_config(TeamConfig config, const RunRequest& request, const Means& means) {
    config.seed = request.seed.value_or(config.seed);
    const TeamSources sources = sources_of(config, request.config);
    detail::RunFolder folder({request.config, request.out, request.resume, request.page != nullptr}, means);

    const std::size_t behaviours = (config.behaviours.empty() ? behaviour_names() : config.behaviours).size();
    const std::uint64_t most_games = planned_games(config, behaviours);
    const std::vector<Arena> levels = blaming(
        request.config.string(), [&] { return load_levels(config, sources.game, sources.levels, most_games, means); });
    const SearchMemory memory = folder.remember_in({folder.path(), config, sources, planned_games(config, levels)});

    const GentleInterruption gentle;
    Executor executor = means.ranks != nullptr
                            ? means.ranks->brief(detail::team_brief(config, sources, levels), levels[0].statistics)
                            : Executor(means.threads);
    Run run{search_team(std::move(config), levels, sources, executor, means.watcher, memory)};
    const bool team_is_new = folder.store(run.team, archive_json(run.team));
    if (run.team.finished) std::ranges::for_each(diagnose(run.team), means.watcher.warn);
    const bool takes_page = folder.takes_page();
    run.files = folder.files;
    if (takes_page) write_page(run, team_is_new, levels, executor, request, means);
    return run;
}

SoloResult play_files(const PlayRequest& request, const Means& means) {
    const Solo& solo = request.solo;
    const GameSources sources = find_sources(request.game, request.level, "");
    std::optional<OutputFolder> folder;
    if (request.record) {
        folder.emplace(*request.record,
                       [&](const std::string& name) { return !means.overwrite && would_record(solo, name); });
    }
    const Arena arena = make_vgdl_arena(sources, arena_options(means, solo.agent, solo.games));

    Executor executor(means.threads);
    const GentleInterruption gentle;
    return play_solo(solo, arena, executor, means.watcher,
                     folder ? log_writer(folder->path(), sources.game, arena) : Recorder{});
}

}  // namespace troupe
