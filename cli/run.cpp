#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/interruption.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/from_files.hpp"
#include "experiments/team/json.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {

void run(const RunOptions& options) {
    const RunRequest request{
        .config = options.config, .out = options.out, .seed = options.seed, .resume = options.resume};
    const Watcher watcher = console_watcher();
    const TeamConfig config = open_config(options.config, options.chosen, watcher);
    const auto [found, files] = run_config(config, request,
                                           {.threads = options.threads,
                                            .engine = options.engine,
                                            .strict = options.strict,
                                            .overwrite = options.overwrite,
                                            .watcher = watcher});
    print(options.json ? run_json(found, files) : report::run_text(found, files, options.program, terminal_columns()));
    if (!found.finished) throw Interrupted();
}

}  // namespace troupe::cli
