#include <numeric>

#include "cli/commands.hpp"
#include "core/cluster/follower.hpp"
#include "core/cluster/launch.hpp"
#include "core/cluster/leader.hpp"
#include "core/earlier_files.hpp"
#include "core/stop.hpp"
#include "experiments/driver.hpp"
#include "experiments/open.hpp"
#include "report/results.hpp"
#include "report/search_json.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {
namespace {

struct RunOptions {
    std::string program;  ///< how the user called troupe, for the commands that we suggest
    std::string config;
    authors::GameChoice chosen;
    std::optional<std::filesystem::path> out;
    std::optional<Seed> seed;
    bool resume = false;
    bool json = false;
    bool names_threads = false;  ///< if not, the ranks on one machine share its cores
    cluster::Follower* follower = nullptr;
};

void declare_run(Flags& flags, RunOptions& options) {
    options.program = flags.program();
    options.follower = flags.host().follower;
    flags.text("config", "FILE", options.config, "The search, as JSON or as the authors' key=value lines").required();
    flags.out(options.out);
    flags.overwrite("Replace earlier results in that folder");
    flags.toggle("--resume", options.resume, "Go on from the checkpoint in that folder, if there is one");
    flags.seed(options.seed, "The seed, in place of the config's");
    flags.game_choice(options.chosen);
    flags.check([&options, threads = flags.threads()] { options.names_threads = threads.is_given(); });
    flags.engine();
    flags.strict();
}

cluster::Seat seat_of(const RunOptions& options, const Means& means) {
    const std::string seed = options.seed ? std::to_string(*options.seed) : "";
    return cluster::own_seat(options.names_threads ? means.threads : 0,
                             options.config + '\n' + options.out.value_or("").string() + '\n' + seed);
}

void do_run(const RunOptions& options, const Means& asked) {
    Means means = asked;
    if (options.follower != nullptr) {
        means.watcher = {};
        return options.follower->serve(seat_of(options, means),
                                       [&](const std::string& brief) { return evaluator_for(brief, means); });
    }
    if (means.ranks != nullptr) {
        const std::vector<int>& threads = means.ranks->meet(seat_of(options, means));
        means.threads = threads.front();
        note(fmt::format("Playing on {} ranks, with {} threads in all", threads.size(),
                         std::reduce(threads.begin(), threads.end())));
    }

    const Run run = run_experiment({.config = open_config(options.config, options.chosen, means),
                                    .out = options.out,
                                    .seed = options.seed,
                                    .resume = options.resume,
                                    .wants_page = true},
                                   means);
    const ArchiveFiles& files = run.folder->files;
    if (run.display) write_if_changed(files.page, report::report_on(*run.display).documents.front().text);
    print(options.json ? report::run_json(run.roster, files)
                       : report::run_text(run.roster, files, options.program, terminal_columns()));
    if (!run.roster.finished || means.stop.requested()) throw Interrupted();
}

}  // namespace

Command run_command() {
    return make_command("run", "Evolve a team, explorers, levels or the genes of an outside program", declare_run,
                        do_run);
}

}  // namespace troupe::cli
