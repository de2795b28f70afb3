#include "arena/bench.hpp"

#include <bit>

#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "core/stop.hpp"

namespace troupe {

std::vector<BenchCase> builtin_cases() {
    std::vector<BenchCase> cases;
    for (const BuiltinGame& game : builtin_games()) cases.push_back({game.name, "0"});
    return cases;
}

std::vector<BenchRow> run_bench(const std::vector<BenchCase>& cases, const Solo& solo, const Means& means) {
    Executor executor = means.executor();
    std::vector<BenchRow> rows;
    for (const BenchCase& played : cases) {
        // A measure of speed is of the engine that a long job would get.
        const LoadedGame level = load_game(find_sources(played.game, played.level, {}, means.catalogue->games), means,
                                           {.effort = std::numeric_limits<double>::infinity()});
        std::uint64_t hash = 0;
        const auto absorb = [&](std::uint64_t /*game*/, const Result& result) {
            for (const Action action : result.recording.actions) hash = derive(hash, action);
            for (const double value : result.statistics) hash = derive(hash, std::bit_cast<std::uint64_t>(value));
        };
        const SoloResult result = play_solo(solo, level, executor, {.warn = means.watcher.warn}, absorb);
        if (result.tally.games() < solo.games) throw Interrupted();
        rows.push_back({played, result.tally.cost(), hash});
    }
    return rows;
}

}  // namespace troupe
