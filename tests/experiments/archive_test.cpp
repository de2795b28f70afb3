
#include <doctest/doctest.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/teams.hpp"

namespace troupe {
namespace {

using doctest::Contains;
using testing::parse_team;

/// A small archive with round numbers. tests/stored/ has real ones.
std::string sample() { return read_file(TROUPE_TEST_DATA "/four-elites.json", kMostArchiveBytes); }

Team read_with(const std::string& old_text, const std::string& new_text) {
    std::string text = sample();
    return parse_team(text.replace(text.find(old_text), old_text.size(), new_text));
}

TEST_CASE("an archive is read, and written back whole") {
    const Team team = parse_team(sample());
    CHECK(team.levels == std::vector<TeamLevel>{{"A m\n", 3, 1}});
    CHECK(team.roster.elites.at(1) == Elite{.id = 7,
                                            .cell = {2, 3},
                                            .genome = {0.25, 0.66},
                                            .features = {2.25, 75},
                                            .fitness = 900,
                                            .objective = -900,
                                            .games = 4,
                                            .stats = {{900, 0, 900, 900}, {75, 50, 0, 100}, {2.25, 0.5, 2, 3}},
                                            .heat_maps = {{301, 300, 300}}});
    Json members = names_json(team);
    members.update(inputs_json(team));
    CHECK(parse_team(archive_text(config_json(team.config), members, team.roster)) == team);
}

TEST_CASE("fields that a later troupe adds to an archive are passed over") {
    CHECK(read_with(R"("id":7)", R"("proof":"","id":7)") == parse_team(sample()));
}

TEST_CASE("a damaged archive is refused with the place of the damage") {
    const std::vector<std::vector<std::string>> faults = {
        {"troupe-archive", "other", "not an archive"},
        {R"("version": 1)", R"("version": 2)", "version: it is 2, and this troupe reads up to 1"},
        {"\n  ]\n}", "", "not valid JSON"},
        {R"(,"bins":4)", "", "config.features: each needs"},
        {"[2,3]", "[2,4]", "elites[1].cell[1]: expected a whole number from 0 to 3, got 4"},
        {"[2,3]", "[2]", "elites[1].cell: expected a list of 2"},
        {"[2,3]", "[0,3]", "elites[1].cell: an earlier elite has the same"},
        {R"("id":7)", R"("id":1)", "elites[1].id: an earlier elite has the same"},
        {R"("killer":0.25,)", "", "elites[1].genome: the key 'killer' is missing"},
        {R"("sd":0.5)", R"("sd":null)", "elites[1].stats.kills.sd: expected a number, got null"},
        {"[301,300,300]", "[301,300]", "elites[1].heat_maps[0]: expected a list of 3"},
    };
    for (const auto& fault : faults) {
        CHECK_THROWS_WITH_AS(read_with(fault[0], fault[1]), Contains(("a.json: " + fault[2]).c_str()), InputError);
    }
}

TEST_CASE_FIXTURE(Scratch, "a file's heat maps are read without their zeros, and as strictly") {
    const auto read_map = [&](const std::string& map) {
        std::string text = sample();
        write_atomically(root / "a.json", text.replace(text.find("[301,300,300]"), 13, map));
        return read_team(JsonField::read(root / "a.json", kMostArchiveBytes, kHeatMapsKey)).roster.elites[1].heat_maps;
    };
    CHECK(read_map("[0,2.5,0]").at(0) == Sparse<double>{0, 2.5, 0});
    CHECK(read_map("[0,0,0]").at(0) == Sparse<double>{0, 0, 0});
    CHECK_THROWS_WITH_AS(read_map("[1,0]"), Contains("heat_maps[0]: expected a list of 3, got a list of 2"),
                         InputError);
    for (const char* map : {"[1,null,0]", "[1,[2],0]", "[1,{},0]"})
        CHECK_THROWS_WITH_AS(read_map(map), Contains("elites[1].heat_maps[0]: expected only numbers"), InputError);
}

TEST_CASE("the table has the columns of pyribs, with a row-major index") {
    Roster team = parse_team(sample()).roster;
    team.elites = {team.elites[1]};
    CHECK(archive_csv(team) ==
          "solution_0,solution_1,objective,measures_0,measures_1,threshold,id,fitness,games,"
          "ticks_mean,ticks_se,ticks_sd,wins_mean,wins_se,wins_sd,kills_mean,kills_se,kills_sd,index,confidence,kills,"
          "wins,killer,winner\n"
          "0.25,0.66,-900,2.25,75,-900,7,900,4,900,0,0,75,25,50,2.25,0.25,0.5,11,,2.25,75,0.25,0.66\n");

    team.features.assign(3, {.min = 0, .max = 1, .bins = 1'000'000'000});
    team.elites[0].cell = {999'999'999, 0, 5};
    CHECK(archive_csv(team).find(",999999999000000000000000005,") != std::string::npos);
}

TEST_CASE("a name in the table never becomes a formula") {
    Roster team = parse_team(sample()).roster;
    team.statistics[0] = R"x(=SUM(1,"2"))x";
    CHECK(archive_csv(team).find(R"x(,"'=SUM(1,""2"")_mean",)x") != std::string::npos);
}

}  // namespace
}  // namespace troupe
