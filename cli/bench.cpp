#include "experiments/bench.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace troupe::cli {

void bench(const BenchOptions& options) {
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

}  // namespace troupe::cli
