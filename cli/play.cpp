#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "core/stop.hpp"
#include "experiments/authors/gameplay.hpp"
#include "report/play_text.hpp"

namespace troupe::cli {
namespace {

constexpr std::uint64_t kUsualGames = 100;
constexpr std::uint64_t kLastFirstGame = 1'000'000'000'000;

struct PlayOptions {
    std::optional<std::string> file;  ///< without it, both a game and a level are chosen
    authors::GameChoice chosen;
    std::string weights = "winner=1";
    AgentKind agent = AgentKind::mcts;
    int iterations = Player{}.iterations;
    Unsaid unsaid;
    std::optional<std::uint64_t> games;
    std::uint64_t first_game = 0;
    Seed seed = 1;
    std::optional<std::string> record;
    bool json = false;
};

void declare_play(Flags& flags, PlayOptions& options) {
    const Flag file =
        flags.text("file", "FILE", options.file, "The authors' automated-gameplay JSON, which has the weights");
    flags.game(options.chosen.game);
    flags.level(options.chosen.level);
    flags
        .text("--weights", "LIST", options.weights,
              fmt::format("Behaviours and their weights from -1 to 1, as in winner=0.66,killer=-0.2; there are {}. "
                          "skill=0 to 1 scales the iterations (default: {})",
                          fmt::join(flags.catalogue().behaviours, ", "), options.weights))
        .excludes(file);
    const Flag agent = flags.choice("--agent", options.agent, kAgentNames, "How it decides");
    const Flag iterations = flags.whole(
        "--iterations", options.iterations, 1, kMostIterations,
        fmt::format("How much it thinks about a move (default: {}, or less in an outside game)", options.iterations));
    flags.check([&options, agent, iterations] {
        options.unsaid = {!agent.is_given(), !iterations.is_given()};
        if (options.file) return;
        if (!options.chosen.game) Flags::missing("--game");
        if (!options.chosen.level) Flags::missing("--level");
    });
    flags.whole<std::uint64_t>("--games", options.games, 1, kMostGames,
                               fmt::format("How many games (default: {}, or as the file says)", kUsualGames));
    flags.whole<std::uint64_t>("--first-game", options.first_game, 0, kLastFirstGame,
                               "The number of the first; a game is the same alone as in a batch (default: 0)");
    flags.seed(options.seed, fmt::format("The seed (default: {})", options.seed));
    flags.text("--record", "DIR", options.record, "Write an action log of each game there");
    flags.overwrite("Replace earlier logs in that folder");
    flags.threads();
    flags.engine();
    flags.strict();
}

void do_play(const PlayOptions& options, const Means& means, const Print& print) {
    const authors::Gameplay gameplay =
        options.file ? authors::read_gameplay(read_source(*options.file), options.chosen, means)
                     : authors::Gameplay{.where = {*options.chosen.game, {*options.chosen.level}},
                                         .weights = parse_weights(options.weights, means.catalogue->behaviours),
                                         .games = kUsualGames};
    const Solo solo{.agent = {.type = options.agent, .iterations = options.iterations},
                    .weights = gameplay.weights,
                    .seed = options.seed,
                    .first_game = options.first_game,
                    .games = options.games.value_or(gameplay.games),
                    .unsaid = options.unsaid};
    const auto levels = authors::play_levels(gameplay.where, solo, options.record, means);
    const SoloResult& last = levels.back().result;
    if (options.file) {
        print(options.json ? report::gameplay_json(levels) : report::gameplay_text(levels));
    } else {
        print(options.json ? report::solo_json(last) : report::solo_text(last));
    }
    if (levels.size() < gameplay.where.levels.size() || last.tally.games() < solo.games) throw Interrupted();
}

}  // namespace

Command play_command() {
    return make_command("play", "Play one agent, and print its statistics", declare_play, do_play);
}

}  // namespace troupe::cli
