#include "arena/check.hpp"

#include "cli/commands.hpp"
#include "report/play_text.hpp"

namespace troupe::cli {
namespace {

struct CheckOptions {
    std::string game;
    std::optional<std::string> level;
    bool json = false;
};

void declare_check(Flags& flags, CheckOptions& options) {
    flags.game(options.game).required();
    flags.level(options.level);
    flags.strict();
}

void do_check(const CheckOptions& options, const Means& means, const Print& print) {
    const CheckResult result = check_files(options.game, options.level, means);
    print(options.json ? report::check_json(result) : report::check_text(result));
}

}  // namespace

Command check_command() {
    return make_command("check", "Say what is wrong or suspicious in a game and a level", declare_check, do_check);
}

}  // namespace troupe::cli
