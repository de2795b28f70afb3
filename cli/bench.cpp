#include "experiments/bench.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "experiments/team/config.hpp"

namespace troupe::cli {
namespace {

struct BenchOptions {
    std::optional<std::string> game;  ///< given together with `level`, or not at all
    std::optional<std::string> level;
    std::uint64_t games = 20;
    std::optional<std::string> weights;
    std::optional<int> iterations;
    int threads = 1;
    bool strict = false;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};

void declare_bench(Flags& flags, BenchOptions& options) {
    const Flag game = flags.game(options.game);
    flags.level(options.level).needs(game);
    game.needs("--level");
    flags.whole<std::uint64_t>("--games", options.games, 1, kMostGames,
                               fmt::format("How many games of each (default: {})", options.games));
    flags.text("--weights", "LIST", options.weights,
               "The agent's behaviours and weights, as for play (default: a mix of all five)");
    flags.whole("--iterations", options.iterations, 1, kMostIterations,
                fmt::format("MCTS iterations a decision (default: {})", Player{}.iterations));
    flags.threads(options.threads, 1);
    flags.engine(options.engine);
    flags.strict(options.strict);
}

void do_bench(const BenchOptions& options) {
    const Solo solo{.agent = {.iterations = options.iterations.value_or(Player{}.iterations)},
                    .weights = parse_weights(options.weights.value_or(std::string(kBenchWeights)), behaviour_names()),
                    .games = options.games};
    const auto cases =
        options.game ? std::vector{BenchCase{*options.game, options.level.value_or("")}} : builtin_cases();
    const auto rows = run_bench(
        cases, solo,
        {.threads = options.threads, .engine = options.engine, .strict = options.strict, .watcher = console_watcher()});
    print(options.json ? bench_json(rows) : bench_text(rows));
}

}  // namespace

Command bench_command() {
    return make_command("bench", "Measure the speed of the search, and hash some fixed games", declare_bench, do_bench);
}

}  // namespace troupe::cli
