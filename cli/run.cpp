#include "cli/commands.hpp"
#include "cli/console.hpp"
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
    int threads = 1;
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
    flags.engine(options.engine);
    flags.strict(options.strict);
}

void do_run(const RunOptions& options) {
    const Means means{.threads = options.threads,
                      .engine = options.engine,
                      .strict = options.strict,
                      .overwrite = options.overwrite,
                      .watcher = console_watcher()};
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
    return make_command("run", "Evolve a team, explorers or levels, as a config file says", declare_run, do_run);
}

}  // namespace troupe::cli
