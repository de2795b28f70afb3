#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/interruption.hpp"
#include "core/names.hpp"
#include "experiments/studies/sphere.hpp"

namespace troupe::cli {
namespace {

const std::vector<std::string> kStudyNames = {"sphere"};

struct Options {
    SphereRequest sphere;
    bool json = false;
};

void declare(Flags& flags, Options& options) {
    const auto check_name = [](const std::string& name) {
        if (!find_name(name, kStudyNames)) throw InputError(unknown_name("study", name, kStudyNames));
    };
    flags.value("name", "NAME", check_name, fmt::format("The study: {}", fmt::join(kStudyNames, ", "))).required();
    SphereRequest& sphere = options.sphere;
    flags.choice("--algorithm", sphere.algorithm, kSphereAlgorithmNames, "The search");
    flags.whole<std::uint64_t>("--iterations", sphere.iterations, 1, kMostSphereIterations,
                               fmt::format("How many batches of solutions (default: {})", sphere.iterations));
    flags.seed(sphere.seed, fmt::format("The seed (default: {})", sphere.seed));
    flags.text("--out", "DIR", sphere.out, "Where the results go (default: a new folder under runs/)");
    flags.toggle("--overwrite", sphere.overwrite, "Replace earlier results in that folder");
}

void work(const Options& options) {
    const SphereResult result = study_sphere(options.sphere, console_watcher("iterations"));
    print(options.json ? result.json : result.text);
    if (!result.finished) throw Interrupted();
}

}  // namespace

Command study_command() { return make_command("study", "Rerun a published study", declare, work); }

}  // namespace troupe::cli
