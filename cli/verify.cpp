#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/inspection_json.hpp"
#include "report/verify_text.hpp"

namespace troupe::cli {

void verify(const VerifyOptions& options) {
    const Team found = open_playable_team(options.archive, options.chosen);
    const Verification result = verify_team(
        found, options.request, {.threads = options.threads, .engine = options.engine, .watcher = console_watcher()});
    print(options.json ? verification_json(found, result) : report::verification_text(found, result));
}

}  // namespace troupe::cli
