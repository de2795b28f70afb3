#include "cli/commands.hpp"
#include "experiments/driver.hpp"
#include "experiments/open.hpp"
#include "report/search_json.hpp"
#include "report/verify_text.hpp"

namespace troupe::cli {
namespace {

struct VerifyOptions {
    std::string archive;
    std::optional<std::string> config;
    ConfigReader read_config;
    authors::GameChoice chosen;
    VerifyRequest request;
    bool json = false;
};

void declare_verify(Flags& flags, VerifyOptions& options) {
    options.read_config = flags.host().read_config;
    flags.archive(options.archive);
    flags.replay(options.request, options.config);
    flags.game_choice(options.chosen);
    flags.threads();
    flags.engine();
}

void do_verify(const VerifyOptions& options, const Means& means, const Print& print) {
    if (options.config && (options.chosen.game || options.chosen.level))
        throw InputError("--config takes neither --game nor --level, which are for files in the authors' formats");
    const ResultFile file = open_result(options.archive, options.chosen, means);
    VerifyRequest request = options.request;
    if (options.config) request.config = options.read_config(*options.config);
    const auto [found, result] = verify_archive(file.root, request, means);
    print(options.json ? report::verification_json(found, result) : report::verification_text(found, result));
}

}  // namespace

Command verify_command() {
    return make_command("verify", "Play each elite on fresh seeds, and count those that keep their cell",
                        declare_verify, do_verify);
}

}  // namespace troupe::cli
