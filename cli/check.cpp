#include "experiments/check.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace troupe::cli {

void check(const CheckOptions& options) {
    const CheckResult result =
        check_files({.game = options.game, .level = options.level, .strict = options.strict, .warn = warn});
    print(options.json ? check_json(result) : check_text(result));
}

}  // namespace troupe::cli
