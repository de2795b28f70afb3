#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/executor.hpp"
#include "experiments/kinds.hpp"
#include "experiments/team/inspection_json.hpp"
#include "report/verify_text.hpp"

namespace troupe::cli {
namespace {

struct VerifyOptions {
    std::string archive;
    authors::GameChoice chosen;
    VerifyRequest request;
    int threads = 1;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};

void declare_verify(Flags& flags, VerifyOptions& options) {
    flags.archive(options.archive);
    flags.whole<std::uint64_t>("--games", options.request.games, 1, kMostGames,
                               fmt::format("How many games of each elite (default: {})", options.request.games));
    flags.seed(options.request.seed,
               fmt::format("The seed; none repeats a search's games (default: {})", options.request.seed));
    flags.game_choice(options.chosen);
    flags.threads(options.threads, default_threads());
    flags.engine(options.engine);
}

void do_verify(const VerifyOptions& options) {
    const auto [found, result] =
        verify_file(options.archive, options.chosen, options.request,
                    {.threads = options.threads, .engine = options.engine, .watcher = console_watcher()});
    print(options.json ? verification_json(found, result) : report::verification_text(found, result));
}

}  // namespace

Command verify_command() {
    return make_command("verify", "Play each elite on fresh seeds, and count those that keep their cell",
                        declare_verify, do_verify);
}

}  // namespace troupe::cli
