#include <algorithm>

#include <doctest/doctest.h>

#include "experiments/team/archive.hpp"
#include "experiments/team/evaluator.hpp"
#include "experiments/team/search.hpp"
#include "tests/support/tiny_arena.hpp"

namespace troupe {
namespace {

TEST_CASE("a hand-written game goes through the same config, search and archive as VGDL") {
    const Arena arena = testing::tiny_arena();
    const Source file{"tiny.json", R"({"game": "tiny", "level": 0, "games": 5, "features": ["exploration", "wins"],
                                       "search": {"random": 5, "iterations": 10}})"};
    const TeamConfig config = read_team_config(file, vocabulary_of(arena));
    Executor one(1);
    Executor eight(8);
    const Team team = search_team(config, {&arena, 1}, {.levels = {{}}}, one);

    CHECK(team.finished);
    REQUIRE(team.elites.size() >= 3);
    CHECK(std::ranges::any_of(team.elites, [](const Elite& elite) { return elite.features[1] > 0; }));
    CHECK(parse_archive("", archive_json(search_team(config, {&arena, 1}, {.levels = {{}}}, eight))) == team);
}

}  // namespace
}  // namespace troupe
