#include "arena/solve.hpp"

#include <ctime>

#include "arena/load.hpp"
#include "cli/commands.hpp"
#include "report/solve_text.hpp"

namespace troupe::cli {
namespace {

struct SolveOptions {
    std::string game;
    std::string level;
    solver::Question question;
    std::optional<std::string> without;
    bool json = false;
};

void declare_solve(Flags& flags, SolveOptions& options) {
    solver::Question& question = options.question;
    flags.game(options.game).required();
    flags.level(options.level).required();
    flags.toggle("--shortest", question.shortest, "Look for the fewest moves");
    flags.toggle("--soft-locks", question.soft_locks, "Look for a state in which one lives on but cannot win");
    flags.text("--without", "SPRITE", options.without, "Count only wins that never touch that sprite");
    flags.effort(question.effort);
    flags.seed(question.seed, fmt::format("The seed of the game's dice (default: {})", question.seed));
    flags.threads();
    flags.engine();
    flags.strict();
}

void do_solve(const SolveOptions& options, const Means& given, const Print& print) {
    Means means = given;
    if (means.engine == EngineChoice::automatic) means.engine = EngineChoice::interpreted;  // it only replays one game
    const LoadedGame game = load_game(find_sources(options.game, options.level, {}, means.catalogue->games), means);
    const std::vector<TypeId> untouched = options.without ? types_named(game, *options.without) : std::vector<TypeId>();
    Executor executor = means.executor();
    const std::clock_t started = std::clock();
    const Solution solution = solve_level(game, options.question, untouched, executor);
    const report::SolveContext context{game.sources.level.name,
                                       game.info.width,
                                       game.actions,
                                       options.without.value_or(""),
                                       options.question.soft_locks,
                                       static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC};
    print(options.json ? report::solution_json(solution, context) : report::solution_text(solution, context));
    if (solution.verdict != solver::Verdict::winnable) throw LevelFailed();
}

}  // namespace

Command solve_command() {
    return make_command("solve", "Prove that a level can be won, or that it cannot", declare_solve, do_solve);
}

}  // namespace troupe::cli
