#include <doctest/doctest.h>

#include "arena/evaluator.hpp"
#include "arena/load.hpp"

namespace troupe {
namespace {

TEST_CASE("a built-in game has a table, at which the games of several candidates and levels are those played singly") {
    for (const BuiltinGame& game : builtin_games()) {
        CAPTURE(game.name);
        const std::vector sources{find_sources(game.name, "0", {}), find_sources(game.name, "1", {})};
        std::vector<LoadedGame> levels = load_games(sources, {}, {});
        REQUIRE(levels[0].open_sitting() != nullptr);
        for (LoadedGame& level : levels) {
            level.amend_episodes(
                [](const Player& player, Episode& episode) { episode.statistics[0] += player.weights[0]; });
        }
        const AgentEvaluator evaluator(levels, {.iterations = 4}, {"winner", "explorer", "curious"});
        const std::vector<Job> jobs{
            {.genome = {1, 0.5, 0}, .games = 35, .record = true},
            {.genome = {0.2, 0, 1}, .candidate = 1, .first_game = 3, .games = 40, .record = true}};
        CHECK(evaluator.open_desk()->capacity() == 1);
        int received = 0;
        Executor(1).play(evaluator, jobs, [&](std::size_t job, std::uint64_t number, const Result& result) {
            const Result alone = evaluator.evaluate(jobs[job], number);
            CHECK((result.statistics == alone.statistics));
            CHECK((result.recording.actions == alone.recording.actions));
            CHECK((result.visits == alone.visits));
            CHECK(result.cost.steps == alone.cost.steps);
            ++received;
        });
        CHECK(received == 75);
    }
}

}  // namespace
}  // namespace troupe
