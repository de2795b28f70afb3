#include "experiments/team/from_files.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/interruption.hpp"
#include "core/names.hpp"
#include "core/output_folder.hpp"
#include "experiments/team/checkpoint.hpp"
#include "experiments/team/diagnosis.hpp"
#include "experiments/team/evaluator.hpp"
#include "experiments/team/search.hpp"
#include "experiments/team/typical_game.hpp"
#include "games/vgdl/text/action_log.hpp"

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

OutputFolder claim_run_folder(const RunRequest& request, bool overwrite) {
    if (request.resume && !request.out) throw InputError("--resume needs --out, with the folder of the run");
    if (!request.out) return OutputFolder::fresh(fs::absolute("runs"), request.config.stem().string());

    std::error_code ignored;  // claiming the folder reports it
    const bool has_checkpoint = fs::exists(*request.out / Checkpoint::kHead, ignored);
    if (has_checkpoint && !request.resume && !overwrite) {
        throw InputError(
            fmt::format("{}: it already holds a run; add --resume to go on with it, or --overwrite to replace it",
                        printable(request.out->string())));
    }
    const ArchiveFiles names = archive_files("");
    return {*request.out, [&](const std::string& name) {
                return !overwrite && !has_checkpoint &&
                       (name == names.json || name == names.csv || (request.page && name == names.page));
            }};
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

/// A run that goes on replaces its own page, but not a file that someone has put there since.
bool may_write_page(const fs::path& page, bool overwrite) {
    return overwrite || !fs::exists(fs::symlink_status(page)) || file_holds(page, kSearchMark);
}

void write_page(Run& run, bool team_is_new, std::span<const Arena> levels, Executor& executor,
                const RunRequest& request, const Means& means) {
    if (!may_write_page(run.files.page, means.overwrite)) {
        means.watcher.warn(
            fmt::format("{} is not this run's page, so it is left as it is; 'troupe report' with --out "
                        "writes one elsewhere",
                        printable(run.files.page.string())));
        run.files.page.clear();
        return;
    }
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

Recorder log_writer(const fs::path& folder, const Arena& arena) {
    const std::size_t wins = place_of("statistic", "wins", arena.statistics);
    const std::size_t score = place_of("statistic", "score", arena.statistics);
    return [=](std::uint64_t game, const Result& result) {
        // A VGDL game takes the low 32 bits of its seed, which is all that a log has room for.
        const vgdl::ActionLog log{.seed = static_cast<std::int32_t>(result.recording.seed),
                                  .won = result.statistics[wins] > 0,
                                  .score = result.statistics[score],
                                  .actions = result.recording.actions};
        write_atomically(folder / log_name(game), vgdl::write_action_log(log));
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
    const OutputFolder folder = claim_run_folder(request, means.overwrite);

    const std::size_t behaviours = (config.behaviours.empty() ? behaviour_names() : config.behaviours).size();
    const std::uint64_t most_games = planned_games(config, behaviours);
    const std::vector<Arena> levels = blaming(
        request.config.string(), [&] { return load_levels(config, sources.game, sources.levels, most_games, means); });
    Checkpoint checkpoint(folder.path(), config, sources, planned_games(config, levels));
    if (request.resume) checkpoint.resume();
    const ArchiveFiles files = archive_files(folder.path());
    for (const fs::path& file : {files.json, files.csv, files.page, folder.path() / Checkpoint::kHead})
        remove_drafts(file);

    Executor executor(means.threads);
    const GentleInterruption gentle;
    const SearchMemory memory{.recall = [&] { return checkpoint.recall(); },
                              .keep = [&](const PlayedBatch& batch) { checkpoint.keep(batch); }};
    Run run{search_team(std::move(config), levels, sources, executor, means.watcher, memory), files};
    if (run.team.elites.empty() && fs::exists(run.files.json)) throw Interrupted();  // an older team beats none
    checkpoint.save();
    const bool team_is_new = write_if_changed(run.files.json, archive_json(run.team));
    write_if_changed(run.files.csv, archive_csv(run.team));
    if (run.team.finished) std::ranges::for_each(diagnose(run.team), means.watcher.warn);
    if (request.page) {
        write_page(run, team_is_new, levels, executor, request, means);
    } else {
        run.files.page.clear();
    }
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
    return play_solo(solo, arena, executor, means.watcher, folder ? log_writer(folder->path(), arena) : Recorder{});
}

}  // namespace troupe
