#include "report/team_text.hpp"

#include <doctest/doctest.h>

#include "experiments/team/team.hpp"
#include "report/verify_text.hpp"

namespace troupe::report {
namespace {

Roster team_of_one(const std::vector<std::string>& levels = {"0"}, GenomeKind genome = GenomeKind::paper) {
    TeamConfig config;
    config.game = "moth\x1b[2J";
    config.levels = levels;
    config.genome = genome;
    config.behaviours = {"killer"};
    config.features = {{"kills", 0, 6, 1}};
    Roster team = blank_roster(config, {"ticks", "hits", "kills"});
    team.games_played = 8;
    team.elites = {{.id = 4, .cell = {2}, .genome = {0.5}, .games = 4, .stats = {{120, 30}, {9}, {2.25, 0.5}}}};
    return team;
}

TEST_CASE("the table of the nearest shows the features, what was asked, and the weights") {
    const Roster team = team_of_one();
    CHECK(answer_text(team, ask(team, {"hits>9"}), 80) ==
          R"(A team of 1 for moth\x1b[2J, level 0, from 8 games of an interrupted search.
No elite meets the conditions. The nearest:

id  kills    se  hits    se   ticks     se  |  killer
 4   2.25  0.25  9.00  0.00  120.00  15.00  |   0.500
)");
}

TEST_CASE("a wide team over several levels shows them all, and its skill") {
    Roster team = team_of_one({"0", "2"}, GenomeKind::wide);
    team.elites[0].genome = {-0.5, 0.75};
    const std::string text = answer_text(team, ask(team, {}), 80);
    CHECK(text.find("levels 0, 2,") != std::string::npos);
    CHECK(text.ends_with("|  killer  skill\n 4   2.25  0.25  120.00  15.00  |  -0.500  0.750\n"));
}

TEST_CASE("a verification shows claimed and fresh means, each with its own standard error") {
    const Verification verification{.games = 100,
                                    .statistics = {"kills", "ticks"},
                                    .retrials = {{.cell = {3}, .stats = {{2.6, 1}, {150, 40}}, .within_two_se = true}},
                                    .within_two_se = 1,
                                    .cells = 1,
                                    .claimed_qd_score = 80,
                                    .corrected_qd_score = 50};
    CHECK(verification_text(team_of_one(), verification).ends_with(R"(
            kills                       ticks
id  cell  claimed    se  fresh    se  claimed     se   fresh    se
 4     2     2.25  0.25   2.60  0.10   120.00  15.00  150.00  4.00  near, in 3

On 100 fresh games each, 0 of 1 elite stayed in their cell, and 1 within two standard errors of it.
They hold 1 different cell. The QD score is 50, where 80 was claimed.
)"));
}

TEST_CASE("the suggested command can be pasted, whatever the folder is called") {
    CHECK(run_text(team_of_one(), archive_files("-my $team"), "./run.sh", 80)
              .ends_with("  ./run.sh team ./'-my $team/archive.json' --sort kills\n"));
}

}  // namespace
}  // namespace troupe::report
