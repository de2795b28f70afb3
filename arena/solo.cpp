#include "arena/solo.hpp"

#include <charconv>

#include <fmt/format.h>

#include "arena/evaluator.hpp"
#include "arena/load.hpp"
#include "arena/proof.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "core/output_folder.hpp"
#include "core/watcher.hpp"

namespace troupe {
namespace {

constexpr std::string_view kLogPrefix = "game-";

std::string log_name(std::uint64_t game) { return fmt::format("{}{}.actions", kLogPrefix, game); }

bool would_record(const Solo& solo, const std::string& name) {
    if (!name.starts_with(kLogPrefix)) return false;
    std::uint64_t game = 0;
    std::from_chars(name.data() + kLogPrefix.size(), name.data() + name.size(), game);
    return name == log_name(game) && game >= solo.first_game && game - solo.first_game < solo.games;
}

Recorder log_writer(const std::filesystem::path& folder, const LoadedGame& level) {
    const std::size_t wins = place_of("statistic", "wins", level.statistics);
    const std::size_t score = place_of("statistic", "score", level.statistics);
    return [=, &level](std::uint64_t game, const Result& result) {
        write_atomically(folder / log_name(game),
                         proof_text(level, result.recording, result.statistics[wins] > 0, result.statistics[score]));
    };
}

}  // namespace

SoloResult play_solo(const Solo& solo, const LoadedGame& level, Executor& executor, const Watcher& watcher,
                     const Recorder& record) {
    std::vector<std::string> genes = names_of(level.behaviours);
    if (solo.weights.size() > genes.size()) genes.push_back(kSkillGene);
    const AgentEvaluator evaluator({&level, 1}, suited(solo.agent, solo.unsaid, level.thrift), genes);
    const Job job{.genome = solo.weights,
                  .run_seed = solo.seed,
                  .first_game = solo.first_game,
                  .games = solo.games,
                  .record = static_cast<bool>(record)};
    GameCounter counter(watcher, solo.games);
    const auto tallies =
        executor.tally(evaluator, {&job, 1}, [&](std::size_t, std::uint64_t game, const Result& result) {
            if (record) record(game, result);
            counter.count(result);
        });
    return {.statistics = level.statistics, .tally = tallies.empty() ? Tally{} : tallies.front()};
}

SoloResult play_files(const Solo& solo, const GameSources& sources, const std::optional<std::filesystem::path>& record,
                      const Means& means) {
    std::optional<OutputFolder> folder;
    if (record)
        folder.emplace(*record, [&](const std::string& name) { return !means.overwrite && would_record(solo, name); });
    const LoadedGame level = load_game(sources, means, {.effort = solo.agent.effort(solo.games)});

    Executor executor = means.executor();
    const GentleStop gentle(means.stop);
    return play_solo(solo, level, executor, means.watcher, folder ? log_writer(folder->path(), level) : Recorder{});
}

}  // namespace troupe
