#include "experiments/search/query.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "experiments/search/most_different.hpp"
#include "tests/support/teams.hpp"

namespace troupe {
namespace {

using Ids = std::vector<std::uint64_t>;

// id  kills  wins  ticks  killer
//  1   0      100     20  0
//  7   2.25    75    900  0.25
//  9   4       25    300  0.8
//  0   6        0   1999  1
Roster four_elites() {
    return testing::parse_team(read_file(TROUPE_TEST_DATA "/four-elites.json", kMostArchiveBytes)).roster;
}

Answer ask_sample(const Query& query) { return ask(four_elites(), query); }

Ids ids(const std::vector<Elite>& elites) {
    Ids all;
    for (const Elite& elite : elites) all.push_back(elite.id);
    return all;
}

Ids picked(const Query& query) { return ids(ask_sample(query).elites); }

TEST_CASE("conditions pick the elites that meet them all") {
    CHECK(picked({}) == Ids{1, 7, 9, 0});
    CHECK(picked({"kills>=4"}) == Ids{9, 0});
    CHECK(picked({"kills>4"}) == Ids{0});
    CHECK(picked({"kills<4"}) == Ids{1, 7});
    CHECK(picked({" KILLS <= 4 , wins != 75 "}) == Ids{1, 9});
    CHECK(picked({"killer=0.25"}) == Ids{7});
    CHECK(picked({"id==9,fitness>-1"}) == Ids{9});
    CHECK(ask_sample({"kills>4"}).nearest.empty());
}

TEST_CASE("sorting puts the highest first, or the fittest") {
    CHECK(picked({.sort = "ticks"}) == Ids{0, 7, 9, 1});
    CHECK(picked({.sort = "fitness"}) == Ids{1, 9, 7, 0});
    CHECK(picked({.where = "wins>0", .sort = "Kills", .reverse = true}) == Ids{1, 7, 9});
}

TEST_CASE("an empty answer names the nearest, by the share of the spread that they miss") {
    const Answer answer = ask_sample({"kills>=5,ticks<100"});
    CHECK(answer.elites.empty());
    CHECK(ids(answer.nearest) == Ids{9, 1, 7});  // 1/6 + 200/1979, 5/6, 2.75/6 + 800/1979; then 1899/1979
}

TEST_CASE("a query that cannot be read is refused") {
    for (const char* bad : {"", "kills", "kills>", "kills=>5", "kills>2,5", "kills>5 and wins<3", "kills>nan", ">5"}) {
        CHECK_THROWS_WITH_AS(picked({bad}), doctest::Contains("--where: "), InputError);
    }
    CHECK_THROWS_WITH_AS(picked({.sort = "kils"}), doctest::Contains("did you mean 'kills'?"), InputError);
}

TEST_CASE("a query may name the skill of a wide genome") {
    Roster team = four_elites();
    CHECK_THROWS_AS(static_cast<void>(ask(team, {"skill>0"})), InputError);
    team.genes.push_back(kSkillGene);
    for (Elite& elite : team.elites) elite.genome.push_back(static_cast<double>(elite.id) / 10);
    CHECK(ids(ask(team, {.where = "skill>0.5", .sort = "skill"}).elites) == Ids{9, 7});
}

TEST_CASE("on other axes the fittest keeps a shared cell") {
    const Answer answer = ask_sample({.axes = " Ticks : 0 : 2000 : 500 "});
    CHECK(answer.axes == std::vector<Feature>{{"ticks", 0, 2000, 500}});
    REQUIRE(ids(answer.elites) == Ids{1, 7, 0});
    CHECK(answer.hidden == 1);
    CHECK(answer.elites[2].cell == qd::Cell{4});
    CHECK(answer.elites[2].features == std::vector<double>{1999});
    CHECK(picked({.where = "kills>0", .axes = "ticks:0:2000:500"}) == Ids{9, 7, 0});  // 1 is not there to hide 9
    CHECK(picked({.sort = "kills", .axes = "ticks:0:2000:500"}) == Ids{0, 7, 1});
}

TEST_CASE("an axis without a range is the team's own, or is fitted to it") {
    const Answer answer = ask_sample({.axes = "wins,ticks"});
    CHECK(answer.axes == std::vector<Feature>{{"wins", 0, 100, {}, 4}, {"ticks", 0, 1999, 200}});
    CHECK(answer.hidden == 0);
}

TEST_CASE("axes that cannot be read are refused") {
    for (const char* bad : {"", "kils", "kills,kills", "kills:3", "kills:a:b", "kills:3:3", "kills:0:6:0",
                            "kills:0:6.5:1", "kills:0:6:1:1", "kills:0:1e99"}) {
        CHECK_THROWS_WITH_AS(picked({.axes = bad}), doctest::Contains("--axes: "), InputError);
    }
}

TEST_CASE("the most different elites are the farthest pair, and then the farthest from those") {
    // Squared distances: 1 to 0 is 3; 7 to 1 is 0.40; 9 to 0 is 0.91, and to 1 it is 1.03.
    Roster team = four_elites();
    CHECK(ids(most_different(team, team.elites, 1)) == Ids{1});
    CHECK(ids(most_different(team, team.elites, 99)) == Ids{1, 0, 9, 7});
    CHECK(picked({.pick = 3}) == Ids{1, 9, 0});
    CHECK(picked({.where = "kills<5", .sort = "kills", .pick = 2}) == Ids{9, 1});  // unscaled, ticks would choose 7
    CHECK(picked({.where = "kills>9", .pick = 2}).empty());

    for (Elite& elite : team.elites) elite.stats = team.elites[0].stats;
    CHECK(ids(most_different(team, team.elites, 3)) == Ids{0, 1, 7});
}

TEST_CASE("picking prefers a sure elite to a doubtful one that seems a little more different") {
    Roster team{.statistics = {"kills"}};
    for (const auto& [kills, confidence] : {std::pair{0.0, 0.95}, {9.0, 0.95}, {10.0, 0.5}, {3.0, 0.95}, {4.5, 0.5}})
        team.elites.push_back({.id = team.elites.size(), .stats = {{kills}}, .confidence = confidence});
    CHECK(ids(most_different(team, team.elites, 3)) == Ids{0, 1, 3});
    CHECK(ids(ask(team, {.where = "confidence<0.7"}).elites) == Ids{2, 4});
}

}  // namespace
}  // namespace troupe
