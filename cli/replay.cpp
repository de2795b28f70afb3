#include "experiments/vgdl/replay.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace troupe::cli {

void replay(const ReplayOptions& options) {
    const GameSources sources = find_sources(options.game, options.level, {});
    const ArenaOptions arena{.strict = options.strict, .engine = options.engine, .warn = warn, .note = note};
    const ReplayResult result =
        replay_log(sources, read_source(options.actions), arena, options.trace ? print : TraceSink());
    if (!options.trace) print(options.json ? replay_json(result) : replay_text(result));
}

}  // namespace troupe::cli
