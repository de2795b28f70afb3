#include "arena/replay.hpp"

#include "arena/load.hpp"
#include "cli/commands.hpp"
#include "report/play_text.hpp"

namespace troupe::cli {
namespace {

struct ReplayOptions {
    std::string game;
    std::string level;
    std::string actions;
    bool trace = false;
    bool json = false;
};

void declare_replay(Flags& flags, ReplayOptions& options) {
    flags.game(options.game).required();
    flags.level(options.level).required();
    flags.text("--actions", "FILE", options.actions, "An action log, from GVGAI or play --record").required();
    flags.toggle("--trace", options.trace, "Print the state after each tick, as a line of JSON");
    flags.engine();
    flags.strict();
}

void do_replay(const ReplayOptions& options, const Means& means, const Print& print) {
    const GameSources sources = find_sources(options.game, options.level, {}, means.catalogue->games);
    const Source log = read_source(options.actions);
    const ReplayResult result =
        replay_log(load_game(sources, means), log, means.watcher, options.trace ? print : TraceSink());
    if (!options.trace) print(options.json ? report::replay_json(result) : report::replay_text(result));
}

}  // namespace

Command replay_command() { return make_command("replay", "Play back an action log", declare_replay, do_replay); }

}  // namespace troupe::cli
