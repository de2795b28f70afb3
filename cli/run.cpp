#include <numeric>

#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "core/cluster/follower.hpp"
#include "core/cluster/launch.hpp"
#include "core/cluster/leader.hpp"
#include "core/earlier_files.hpp"
#include "core/stop.hpp"
#include "experiments/driver.hpp"
#include "experiments/open.hpp"
#include "experiments/overrides.hpp"
#include "report/results.hpp"
#include "report/search_json.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {
namespace {

struct RunOptions {
    std::string program;  ///< how the user called troupe, for the commands that we suggest
    std::string config;
    ConfigReader read_config;
    authors::GameChoice chosen;
    std::optional<std::filesystem::path> out;
    std::optional<Seed> seed;
    std::optional<std::string> seeds;
    std::vector<std::string> settings;
    bool resume = false;
    bool json = false;
    bool names_threads = false;  ///< if not, the ranks on one machine share its cores
    cluster::Follower* follower = nullptr;
};

void declare_run(Flags& flags, RunOptions& options) {
    options.program = flags.program();
    options.follower = flags.host().follower;
    options.read_config = flags.host().read_config;
    flags.text("config", "FILE", options.config, "The search, as JSON or as the authors' key=value lines").required();
    flags.out(options.out);
    flags.overwrite("Replace earlier results in that folder");
    flags.toggle("--resume", options.resume, "Go on from the checkpoint in that folder, if there is one");
    const Flag seed = flags.seed(options.seed, "The seed, in place of the config's");
    flags.text("--seeds", "LIST", options.seeds, "Run once for each, as in 1..5, in folders named seed-1 and so on")
        .excludes(seed);
    flags.texts("--set", "KEY=VALUE", options.settings, "Change the config, as in search.budget=500; may be repeated");
    flags.game_choice(options.chosen);
    flags.check([&options, threads = flags.threads()] { options.names_threads = threads.is_given(); });
    flags.engine();
    flags.strict();
}

cluster::Seat seat_of(const RunOptions& options, const Means& means) {
    const std::string seeds = options.seed ? std::to_string(*options.seed) : options.seeds.value_or("");
    return cluster::own_seat(options.names_threads ? means.threads : 0,
                             fmt::format("{}\n{}\n{}\n{}", options.config, options.out.value_or("").string(), seeds,
                                         fmt::join(options.settings, "\n")));
}

void do_run(const RunOptions& options, const Means& asked, const Print& print) {
    Means means = asked;
    if (options.follower != nullptr) {
        means.watcher = {};
        return options.follower->serve(seat_of(options, means),
                                       [&](const std::string& brief) { return evaluator_for(brief, means); });
    }
    if (means.ranks != nullptr) {
        const std::vector<int>& threads = means.ranks->meet(seat_of(options, means));
        means.threads = threads.front();
        means.watcher.note(fmt::format("Playing on {} ranks, with {} threads in all", threads.size(),
                                       std::reduce(threads.begin(), threads.end())));
    }

    const RunRequest request{
        .config =
            with_settings(open_config(options.read_config(options.config), options.chosen, means), options.settings),
        .out = options.out,
        .seed = options.seed,
        .resume = options.resume,
        .wants_page = true};
    std::vector<report::RunSummary> summaries;
    const auto keep = [&](const Run& run) {
        const ArchiveFiles& files = run.folder->files;
        if (run.display) write_if_changed(files.page, report::report_on(*run.display).documents.front().text);
        summaries.push_back(report::summary_of(run.roster, files));
    };
    if (options.seeds) {
        run_seeds(request, parse_seeds(*options.seeds), means, keep);
        print(options.json ? report::runs_json(summaries) : report::runs_text(summaries, options.program));
    } else {
        const Run run = run_experiment(request, means);
        keep(run);
        print(options.json ? report::run_json(summaries[0])
                           : report::run_text(run.roster, run.folder->files, options.program, terminal_columns()));
    }
    if (!summaries.back().finished || means.stop.requested()) throw Interrupted();
}

}  // namespace

Command run_command() {
    return make_command("run", "Evolve a team, explorers, levels or the genes of an outside program", declare_run,
                        do_run);
}

}  // namespace troupe::cli
