#include "experiments/team/diagnosis.hpp"

#include <doctest/doctest.h>

namespace troupe {
namespace {

/// Elites of 100 games, whose ticks have a standard error of 10.
doctest::String warnings(const std::vector<double>& ticks, double kills_sd, std::uint64_t games = 100) {
    Roster team{.statistics = {"ticks", "kills"}, .features = {{"kills", 0, 6, 1}}, .fitness = "ticks"};
    for (const double mean : ticks) {
        team.elites.push_back({.fitness = mean, .games = games, .stats = {{mean, 100}, {1, kills_sd}}});
    }
    std::string all;
    for (const std::string& warning : diagnose(team)) all += warning;
    return all.c_str();
}

TEST_CASE("cells narrower than four standard errors get a warning, with a width that would do") {
    CHECK(warnings({100, 200, 300}, 2.4) == "");
    CHECK(warnings({100, 200, 300}, 5) == doctest::Contains("make them 2 wide, or play 4 times the games"));
    CHECK(warnings({100, 200, 300}, 0, 1) == doctest::Contains("a single game"));
}

TEST_CASE("a fitness that differs only by noise gets a warning") {
    CHECK(warnings({1990, 2000, 2000, 1985}, 1) == doctest::Contains("fitness tells nothing apart"));
    CHECK(warnings({1990, 2000, 2000, 1900}, 1) == "");
    CHECK(warnings({}, 1) == "");
}

}  // namespace
}  // namespace troupe
