#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/interruption.hpp"
#include "experiments/team/from_files.hpp"
#include "experiments/team/json.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {

void play(const PlayOptions& options) {
    const Solo solo{.agent = {.type = options.agent, .iterations = options.iterations},
                    .weights = parse_weights(options.weights, behaviour_names()),
                    .seed = options.seed,
                    .first_game = options.first_game,
                    .games = options.games};
    const PlayRequest request{.game = options.game, .level = options.level, .solo = solo, .record = options.record};
    const SoloResult result = play_files(request, {.threads = options.threads,
                                                   .engine = options.engine,
                                                   .strict = options.strict,
                                                   .overwrite = options.overwrite,
                                                   .watcher = console_watcher()});
    print(options.json ? solo_json(result) : report::solo_text(result));
    if (result.tally.games() < options.games) throw Interrupted();
}

}  // namespace troupe::cli
