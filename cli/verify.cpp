#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/executor.hpp"
#include "experiments/external/experiment.hpp"
#include "experiments/kinds.hpp"
#include "experiments/team/inspection_json.hpp"
#include "report/verify_text.hpp"

namespace troupe::cli {
namespace {

struct VerifyOptions {
    std::string archive;
    std::optional<std::string> config;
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
    flags.text("--config", "FILE", options.config, "For an external search: the config whose command may be run");
    flags.game_choice(options.chosen);
    flags.threads(options.threads, default_threads());
    flags.engine(options.engine);
}

void do_verify(const VerifyOptions& options) {
    if (options.config && (options.chosen.game || options.chosen.level))
        throw InputError("--config takes neither --game nor --level, which are for files in the authors' formats");
    const Means means{.threads = options.threads, .engine = options.engine, .watcher = console_watcher()};
    const auto [found, result] = options.config
                                     ? external::verify_with(options.archive, *options.config, options.request, means)
                                     : verify_file(options.archive, options.chosen, options.request, means);
    print(options.json ? verification_json(found, result) : report::verification_text(found, result));
}

}  // namespace

Command verify_command() {
    return make_command("verify", "Play each elite on fresh seeds, and count those that keep their cell",
                        declare_verify, do_verify);
}

}  // namespace troupe::cli
