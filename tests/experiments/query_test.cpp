#include "experiments/team/query.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "experiments/team/archive.hpp"

namespace troupe {
namespace {

using Ids = std::vector<std::uint64_t>;

// id  kills  wins  ticks  killer
//  1   0      100     20  0
//  7   2.25    75    900  0.25
//  9   4       25    300  0.8
//  0   6        0   1999  1
Answer ask_sample(const Query& query) { return ask(read_archive(TROUPE_TEST_DATA "/archive-v1.json"), query); }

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

}  // namespace
}  // namespace troupe
