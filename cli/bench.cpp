#include "arena/bench.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "report/play_text.hpp"

namespace troupe::cli {
namespace {

struct BenchOptions {
    std::optional<std::string> game;  ///< given together with `level`, or not at all
    std::optional<std::string> level;
    std::uint64_t games = 20;
    std::optional<std::string> weights;
    std::optional<int> iterations;
    bool json = false;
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
    flags.threads(1);
    flags.engine();
    flags.strict();
}

void do_bench(const BenchOptions& options, const Means& means, const Print& print) {
    const Solo solo{
        .agent = {.iterations = options.iterations.value_or(Player{}.iterations)},
        .weights = parse_weights(options.weights.value_or(std::string(kBenchWeights)), means.catalogue->behaviours),
        .games = options.games};
    const auto cases =
        options.game ? std::vector{BenchCase{*options.game, options.level.value_or("")}} : builtin_cases();
    const auto rows = run_bench(cases, solo, means);
    print(options.json ? report::bench_json(rows) : report::bench_text(rows));
}

}  // namespace

Command bench_command() {
    return make_command("bench", "Measure the speed of the search, and hash some fixed games", declare_bench, do_bench);
}

}  // namespace troupe::cli
