#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "games/generators/level_text.hpp"
#include "studies/replay/arms.hpp"
#include "studies/replay/band.hpp"
#include "studies/replay/statistics.hpp"

namespace troupe::replay_study {
namespace {

/// Equal once rounded to that step.
doctest::Approx to_the_nearest(double step, double value) {
    constexpr double kScale = 1e9;
    return doctest::Approx(value).scale(kScale).epsilon(step / 2 / kScale);
}

TEST_CASE("the people's times give the figures recomputed from the report") {
    const Comparison prebuilt = compare(kPeoplePrebuilt, 1);
    CHECK(prebuilt.means.first == doctest::Approx(325.8));
    CHECK(prebuilt.means.second == doctest::Approx(102.4));
    CHECK(prebuilt.ratio_of_means == to_the_nearest(0.001, 0.314));
    CHECK(prebuilt.change.value == doctest::Approx(-223.4));
    CHECK(prebuilt.change_sd == to_the_nearest(0.1, 77.3));
    CHECK(prebuilt.faster == 5);
    CHECK(sign_flip_p(kPeoplePrebuilt) == 0.0625);

    const Comparison generated = compare(kPeopleGenerated, 1);
    CHECK(generated.means.first == doctest::Approx(246.8));
    CHECK(generated.means.second == doctest::Approx(240.8));
    CHECK(generated.ratio_of_means == to_the_nearest(0.001, 0.976));
    CHECK(generated.change.value == doctest::Approx(-6.0));
    CHECK(generated.change_sd == to_the_nearest(0.1, 108.1));
    CHECK(generated.cv == to_the_nearest(0.01, 0.42));
    CHECK(sign_flip_p(kPeopleGenerated) == 0.9375);

    CHECK(count_between(kPeoplePrebuilt, kPeopleGenerated) == 4);
}

TEST_CASE("the bootstrap keeps each player's times together") {
    std::vector<Times> halved;
    for (int player = 1; player <= 20; ++player) halved.push_back({100.0 * player, 50.0 * player});
    const Estimate ratio = compare(halved, 1).median_ratio;
    CHECK(ratio.low == 0.5);
    CHECK(ratio.high == 0.5);
}

TEST_CASE("the bootstrap's interval of a mean is about two standard errors each way") {
    std::vector<Times> players;
    for (int player = 0; player < 400; ++player) players.push_back({100, player % 2 == 0 ? 80.0 : 120.0});
    const Estimate change = compare(players, 1).change;
    CHECK(change.low == to_the_nearest(0.4, -1.96));
    CHECK(change.high == to_the_nearest(0.4, 1.96));
}

TEST_CASE("memory is carried only where a level is repeated and retained") {
    const Sitting sitting = Laboratory().sit(1, 3);
    for (const ArmId arm : {kPrebuilt, kGenerated, kRepeated, kForgetful, kMatched}) {
        REQUIRE(sitting[arm].size() == 3);
        CHECK(sitting[arm][0].newness == 1);
        CHECK((sitting[arm][2].newness < 1) == (arm == kPrebuilt || arm == kRepeated));
        CHECK(sitting[arm][2].over_tour > 0.9);
    }
    CHECK(sitting[kPrebuilt][0].ticks == sitting[kForgetful][0].ticks);
    CHECK(sitting[kGenerated][0].ticks == sitting[kRepeated][0].ticks);
}

TEST_CASE("the band narrows corridors of uneven length, and does nothing for even ones") {
    const auto corridor = [](std::size_t length) {
        return generators::read_level_text({"corridor", "A" + std::string(length, '.') + "*\n"});
    };
    // Seven in ten are of about one length.
    Executor executor(2);
    const BandTrial uneven =
        try_band([&](Seed seed) { return corridor(seed % 10 < 7 ? 20 : 10 * (seed % 10)); }, 200, 1, executor, {});
    CHECK(uneven.rejected == to_the_nearest(40, 60));
    REQUIRE(uneven.rows.size() == 6);
    for (const Narrowing& row : uneven.rows) CHECK(uneven.halves(row));

    const BandTrial even = try_band([&](Seed /*seed*/) { return corridor(20); }, 20, 1, executor, {});
    CHECK(even.rejected == 0);
    for (const Narrowing& row : even.rows) CHECK(row.cv_ratio() == 1);
}

TEST_CASE("a band that rejects most levels does not count as halving") {
    const Narrowing row{.all = {.cv = 0.4}, .admitted = {.mean = 500, .cv = 0.2}};
    CHECK(BandTrial{.seeds = 100, .rejected = 50}.halves(row));
    CHECK_FALSE(BandTrial{.seeds = 100, .rejected = 51}.halves(row));
    CHECK_FALSE(BandTrial{.seeds = 100}.halves({.all = {.cv = 0.4}, .admitted = {.mean = 500, .cv = 0.21}}));
}

}  // namespace
}  // namespace troupe::replay_study
