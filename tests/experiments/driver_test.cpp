#include "experiments/driver.hpp"

#include <future>
#include <latch>

#include <doctest/doctest.h>

#include "arena/catalogue.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "tests/support/scratch.hpp"

namespace troupe {
namespace {

const Source kTeamConfig{"team.json", R"({"game": "zelda", "level": 0, "agent": {"type": "random"}, "games": 2,
                                          "features": ["exploration"], "search": {"random": 3, "iterations": 3}})"};
const Source kWestConfig{"west.json", R"({"kind": "explorers", "world": "dunes", "metrics": ["west", "sim"], "games": 3,
                                          "explorer": {"seconds": 5}, "search": {"iterations": 20}})"};

Means with_west() {
    const auto catalogue = std::make_shared<Catalogue>();
    catalogue->metrics.push_back({"west", explorer::builtin_metrics().front().make});
    return {.threads = 2, .catalogue = catalogue};
}

TEST_CASE_FIXTURE(Scratch, "two searches at once share neither their stop nor their catalogue") {
    const auto archive_in = [&](const char* folder) {
        return read_file(root / folder / "archive.json", kMostArchiveBytes);
    };
    static_cast<void>(run_experiment({kWestConfig, root / "alone"}, with_west()));

    // Each waits in its first game's report until the other has got that far, and the team's has been asked to stop.
    std::latch both_play(2);
    Means stopping{.threads = 2};
    stopping.watcher.progress = [&](std::uint64_t games, std::uint64_t /*all*/) {
        if (games != 1) return;
        stopping.stop.request();
        both_play.arrive_and_wait();
    };
    Means going_on = with_west();
    going_on.watcher.progress = [&](std::uint64_t games, std::uint64_t /*all*/) {
        if (games == 1) both_play.arrive_and_wait();
    };
    auto stopped = std::async(std::launch::async, [&] {
        return run_experiment({kTeamConfig, root / "team"}, stopping).roster;
    });
    CHECK(run_experiment({kWestConfig, root / "beside"}, going_on).roster.finished);
    CHECK_FALSE(stopped.get().finished);
    CHECK(archive_in("beside") == archive_in("alone"));

    CHECK_THROWS_WITH_AS(static_cast<void>(run_experiment({kWestConfig, root / "plain"}, {})),
                         doctest::Contains("unknown metric 'west'"), InputError);
}

}  // namespace
}  // namespace troupe
