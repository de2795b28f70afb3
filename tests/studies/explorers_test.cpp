#include <doctest/doctest.h>

#include "studies/explorers/statements.hpp"

namespace troupe::explorer {
namespace {

TEST_CASE("the study's verdicts follow its figures") {
    const study::Round round{.episodes = {37, std::vector<study::Episode>(3, {.coverage = 50})},
                             .distances = Distances(36, std::vector<double>(36, 100))};
    study::Trial trial(6, round);
    const auto holds = [&](std::size_t number) { return study::statements(trial).at(number - 1).holds(); };
    CHECK(study::statements(trial).size() == 17);
    CHECK(holds(2));
    CHECK_FALSE(holds(1));
    CHECK_FALSE(holds(15));

    for (study::Round& level : trial) level.episodes[study::kRandom].assign(3, {.coverage = 10});
    trial[5].distances.assign(36, std::vector<double>(36, 101));
    for (std::size_t who = 0; who < 6; ++who) {
        for (study::Round& level : trial) level.episodes[who].assign(3, {.coverage = 20});
    }
    CHECK_FALSE(holds(2));
    CHECK(holds(1));
    CHECK(holds(15));
}

}  // namespace
}  // namespace troupe::explorer
