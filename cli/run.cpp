#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/interruption.hpp"
#include "experiments/team/from_files.hpp"
#include "experiments/team/json.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {

void run(const RunOptions& options) {
    const RunRequest request{.config = options.config, .out = options.out, .seed = options.seed};
    const auto [found, files] = run_config(request, {.threads = options.threads,
                                                     .engine = options.engine,
                                                     .strict = options.strict,
                                                     .overwrite = options.overwrite,
                                                     .watcher = console_watcher()});
    print(options.json ? run_json(found, files) : report::run_text(found, files, options.program, terminal_columns()));
    if (!found.finished) throw Interrupted();
}

}  // namespace troupe::cli
