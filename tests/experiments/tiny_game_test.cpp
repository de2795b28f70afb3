#include <algorithm>

#include <doctest/doctest.h>

#include "tests/support/teams.hpp"
#include "tests/support/tiny_loaded.hpp"

namespace troupe {
namespace {

TEST_CASE("a hand-written game goes through the same config, search and archive as VGDL") {
    const LoadedGame game = testing::tiny_loaded();
    const Source file{"tiny.json", R"({"game": "tiny", "level": 0, "games": 5, "features": ["exploration", "wins"],
                                       "search": {"random": 5, "iterations": 10}})"};
    const TeamConfig config =
        read_team_config(JsonField::parse(file.name, file.text), {names_of(game.behaviours), game.statistics});
    const std::string archive = testing::searched_archive({game}, config, {});
    const Roster team = testing::parse_team(archive).roster;

    CHECK(team.finished);
    REQUIRE(team.elites.size() >= 3);
    CHECK(std::ranges::any_of(team.elites, [](const Elite& elite) { return elite.features[1] > 0; }));
    CHECK(testing::searched_archive({game}, config, {.threads = 8}) == archive);
}

}  // namespace
}  // namespace troupe
