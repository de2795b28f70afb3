#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/interruption.hpp"
#include "experiments/authors/gameplay.hpp"
#include "experiments/team/inspection_json.hpp"
#include "experiments/team/json.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {

void play(const PlayOptions& options) {
    const Means means{.threads = options.threads,
                      .engine = options.engine,
                      .strict = options.strict,
                      .overwrite = options.overwrite,
                      .watcher = console_watcher()};
    const authors::Gameplay gameplay =
        options.file ? authors::read_gameplay(read_source(*options.file), options.chosen, means.watcher)
                     : authors::Gameplay{.where = {*options.chosen.game, {*options.chosen.level}},
                                         .weights = parse_weights(options.weights, behaviour_names()),
                                         .games = kUsualGames};
    const Solo solo{.agent = {.type = options.agent, .iterations = options.iterations},
                    .weights = gameplay.weights,
                    .seed = options.seed,
                    .first_game = options.first_game,
                    .games = options.games.value_or(gameplay.games)};
    const auto levels = authors::play_levels(gameplay.where, solo, options.record, means);
    const SoloResult& last = levels.back().result;
    if (options.file) {
        print(options.json ? gameplay_json(levels) : report::gameplay_text(levels));
    } else {
        print(options.json ? solo_json(last) : report::solo_text(last));
    }
    if (levels.size() < gameplay.where.levels.size() || last.tally.games() < solo.games) throw Interrupted();
}

}  // namespace troupe::cli
