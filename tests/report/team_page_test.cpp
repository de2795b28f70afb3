#include "report/team_page.hpp"

#include <doctest/doctest.h>

#include "report/description.hpp"

namespace troupe::report {
namespace {

/// A Summary is a mean, a standard deviation, a least and a most.
Team hunter_and_runner() {
    Team team{.levels = {{.width = 40, .height = 40}}};
    team.config.game = "moth";
    team.config.levels = {"0"};
    team.config.behaviours = {"killer"};
    team.config.features = {{"kills", 0, 6, 1}};
    team.roster = blank_roster(team.config, {"wins", "ticks", "kills", "items", "exploration"});
    const std::vector<std::vector<Summary>> stats{
        {{0, 0, 0, 0}, {500, 0, 500, 500}, {6, 0, 6, 6}, {0, 0, 0, 0}, {99.7, 1, 98, 100}},
        {{75, 50, 0, 100}, {39, 5, 30, 45}, {0, 0, 0, 0}, {1, 0, 1, 1}, {12, 2, 10, 14}}};
    for (const std::vector<Summary>& own : stats) {
        team.roster.elites.push_back({.id = team.roster.elites.size(),
                                      .cell = {static_cast<std::int64_t>(own[2].mean)},
                                      .genome = {0.5},
                                      .games = 4,
                                      .stats = own,
                                      .heat_maps = {std::vector<double>(1600, 0.12345)}});
    }
    return team;
}

std::size_t count(std::string_view text, std::string_view part) {
    std::size_t found = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++found;
    return found;
}

TEST_CASE("a description says what the statistics say, beside the team and the level") {
    const std::vector<LevelFacts> level{{.enemies = 6, .items = 1, .last_tick = 500}};
    const std::vector<std::string> said = describe_elites(hunter_and_runner().roster, level);
    CHECK(said[0] ==
          "Never wins. Never leaves before time runs out. Kills 6 enemies a game (the level starts with 6), more than "
          "any other elite. Collects nothing. Covers nearly all of the level (over 99%), more than any other elite.");
    CHECK(said[1] ==
          "Usually wins: 3 of 4 games. Lasts about 39 ticks, shorter than any other elite. Kills nothing. Collects 1 "
          "item a game (the level starts with 1), more than any other elite. Covers little of the level (12%), less "
          "than any other elite.");
}

TEST_CASE("an elite alone is compared with nobody, and nothing is said of what its game lacks") {
    Team team = hunter_and_runner();
    team.roster.elites.pop_back();
    CHECK(describe_elites(team.roster, {})[0] ==
          "Never wins. Lasts about 500 ticks. Kills 6 enemies a game. Covers nearly all of the level (over 99%).");
}

TEST_CASE("a page that is short of room gives up heat maps, then replays, and never an elite") {
    const Team team = hunter_and_runner();
    const auto replay = [](char letter) { return EliteReplay{.footage = {.frames = std::string(8000, letter)}}; };
    const Showcase showcase{
        .scenes = {{.width = 40, .height = 40}}, .order = {1, 0}, .replays = {replay('A'), replay('B')}};
    struct Case {
        std::size_t bytes, heat_maps, replays;
    };
    for (const Case& room : {Case{50'000, 2, 2}, Case{34'000, 1, 2}, Case{24'000, 0, 2}, Case{14'000, 0, 1}}) {
        CAPTURE(room.bytes);
        const std::string page = team_page_json(team, showcase, {}, room.bytes);
        CHECK(page.size() <= room.bytes);
        CHECK(count(page, "[[0.123,") == room.heat_maps);
        CHECK(count(page, "\"frames\"") == room.replays);
        CHECK(count(page, "\"BBBB") == 1);  // the first in the showcase's order
        CHECK(count(page, "\"description\"") == 2);
    }
}

}  // namespace
}  // namespace troupe::report
