#include "cli/ranks.hpp"

#include <cstdio>
#include <optional>
#include <string_view>
#include <tuple>

#include <fmt/core.h>

#include "cli/arguments.hpp"
#include "core/cluster/launch.hpp"
#include "core/error.hpp"
#include "core/interruption.hpp"
#include "core/names.hpp"

namespace troupe::cli {
namespace {

std::optional<cluster::Leader> leading;
std::optional<cluster::Follower> following;

void perform_together(int argc, const char* const* argv, int ranks) {
    const std::function<void()> work = parse_arguments(argc, argv);
    const std::string_view first = argv[1];  // there is one, or that would have thrown
    if (first == "run" || first == "--version" || first == "--help" || first == "-h") return work();
    throw InputError(
        fmt::format("only 'run' shares its work among ranks, so {} would be done {} times over. Start it "
                    "as one process",
                    in_quotes(first), ranks));
}

}  // namespace

Ranks::~Ranks() {
    leading.reset();
    following.reset();
}

void Ranks::perform(int argc, const char* const* argv) {
    const cluster::Launch launch = cluster::launch();
    if (launch.ranks == 1) return parse_arguments(argc, argv)();

    // They join before anything else can fail, since MPI waits for ever for a rank that has already left.
    transport_ = cluster::connect(launch);
    cluster::hide_launch();
    if (launch.rank == 0) {
        leading.emplace(*transport_);
        return perform_together(argc, argv, launch.ranks);
    }
    hush_interruptions();
    std::ignore = std::freopen("/dev/null", "w", stdout);
    following.emplace(*transport_).perform([&] { perform_together(argc, argv, launch.ranks); });
}

cluster::Leader* Ranks::leader() { return leading ? &*leading : nullptr; }

cluster::Follower* Ranks::follower() { return following ? &*following : nullptr; }

}  // namespace troupe::cli
