#include <numeric>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/ranks.hpp"
#include "core/cluster/launch.hpp"
#include "core/executor.hpp"
#include "core/interruption.hpp"
#include "experiments/kinds.hpp"
#include "report/results.hpp"
#include "report/team_page.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {
namespace {

struct RunOptions {
    std::string program;  ///< how the user called troupe, for the commands that we suggest
    std::string config;
    authors::GameChoice chosen;
    std::optional<std::string> out;
    std::optional<Seed> seed;
    int threads = 0;  ///< unless it is named
    bool overwrite = false;
    bool resume = false;
    bool strict = false;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};

void declare_run(Flags& flags, RunOptions& options) {
    options.program = flags.program();
    flags.text("config", "FILE", options.config, "The search, as JSON or as the authors' key=value lines").required();
    flags.text("--out", "DIR", options.out, "Where the results go (default: a new folder under runs/)");
    flags.toggle("--overwrite", options.overwrite, "Replace earlier results in that folder");
    flags.toggle("--resume", options.resume, "Go on from the checkpoint in that folder, if there is one");
    flags.seed(options.seed, "The seed, in place of the config's");
    flags.game_choice(options.chosen);
    flags.threads(options.threads, default_threads());
    options.threads = 0;
    flags.engine(options.engine);
    flags.strict(options.strict);
}

cluster::Seat seat_of(const RunOptions& options) {
    const std::string seed = options.seed ? std::to_string(*options.seed) : "";
    return cluster::own_seat(options.threads, options.config + '\n' + options.out.value_or("") + '\n' + seed);
}

void do_run(const RunOptions& options) {
    Means means{.threads = options.threads > 0 ? options.threads : default_threads(),
                .engine = options.engine,
                .strict = options.strict,
                .overwrite = options.overwrite,
                .ranks = Ranks::leader()};
    if (cluster::Follower* const follower = Ranks::follower())
        return follower->serve(seat_of(options), [&](const std::string& brief) { return evaluator_for(brief, means); });
    means.watcher = console_watcher();
    if (means.ranks != nullptr) {
        const std::vector<int>& threads = means.ranks->meet(seat_of(options));
        means.threads = threads.front();
        note(fmt::format("Playing on {} ranks, with {} threads in all", threads.size(),
                         std::reduce(threads.begin(), threads.end())));
    }
    const auto team_page = [](const Team& team, const Showcase& showcase) { return report::team_html(team, showcase); };
    const auto page = [&](const std::filesystem::path& archive) {
        return report::report_on(archive, {.means = {.threads = means.threads, .engine = means.engine}})
            .documents.at(0)
            .text;
    };
    const auto [found, files] = search_file(
        {{options.config, options.out, options.seed, options.resume, team_page}, options.chosen, page}, means);
    print(options.json ? run_json(found, files) : report::run_text(found, files, options.program, terminal_columns()));
    if (!found.finished || interrupted()) throw Interrupted();
}

}  // namespace

Command run_command() {
    return make_command("run", "Evolve a team, explorers, levels or the genes of an outside program", declare_run,
                        do_run);
}

}  // namespace troupe::cli
