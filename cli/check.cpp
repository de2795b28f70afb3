#include "experiments/check.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace troupe::cli {
namespace {

struct CheckOptions {
    std::string game;
    std::optional<std::string> level;
    bool strict = false;
    bool json = false;
};

void declare_check(Flags& flags, CheckOptions& options) {
    flags.game(options.game).required();
    flags.level(options.level);
    flags.strict(options.strict);
}

void do_check(const CheckOptions& options) {
    const CheckResult result =
        check_files({.game = options.game, .level = options.level, .strict = options.strict, .warn = warn});
    print(options.json ? check_json(result) : check_text(result));
}

}  // namespace

Command check_command() {
    return make_command("check", "Say what is wrong or suspicious in a game and a level", declare_check, do_check);
}

}  // namespace troupe::cli
