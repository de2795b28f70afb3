#include "experiments/vgdl/replay.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace troupe::cli {
namespace {

struct ReplayOptions {
    std::string game;
    std::string level;
    std::string actions;
    bool trace = false;
    bool strict = false;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};

void declare_replay(Flags& flags, ReplayOptions& options) {
    flags.game(options.game).required();
    flags.level(options.level).required();
    flags.text("--actions", "FILE", options.actions, "An action log, from GVGAI or play --record").required();
    flags.toggle("--trace", options.trace, "Print the state after each tick, as a line of JSON");
    flags.engine(options.engine);
    flags.strict(options.strict);
}

void do_replay(const ReplayOptions& options) {
    const GameSources sources = find_sources(options.game, options.level, {});
    const ArenaOptions arena{.strict = options.strict, .engine = options.engine, .warn = warn, .note = note};
    const ReplayResult result =
        replay_log(sources, read_source(options.actions), arena, options.trace ? print : TraceSink());
    if (!options.trace) print(options.json ? replay_json(result) : replay_text(result));
}

}  // namespace

Command replay_command() { return make_command("replay", "Play back an action log", declare_replay, do_replay); }

}  // namespace troupe::cli
