#include "report/team_text.hpp"

#include <doctest/doctest.h>

namespace troupe::report {
namespace {

Team team_of_one() {
    return {.config = {.game = "moth\x1b[2J", .level = "0", .behaviours = {"killer"}, .features = {{"kills", 0, 6, 1}}},
            .vocabulary = {.statistics = {"ticks", "hits", "kills"}},
            .games_played = 8,
            .elites = {{.id = 4, .cell = {2}, .genome = {0.5}, .stats = {{120}, {9}, {2.25}}}}};
}

TEST_CASE("the table of the nearest shows the features, what was asked, and the weights") {
    const Team team = team_of_one();
    CHECK(answer_text(team, ask(team, {"hits>9"}), 80) ==
          R"(A team of 1 for moth\x1b[2J, level 0, from 8 games of an interrupted search.
No elite meets the conditions. The nearest:

id  kills  hits   ticks  |  killer
 4   2.25  9.00  120.00  |    0.50
)");
}

TEST_CASE("the suggested command can be pasted, whatever the folder is called") {
    CHECK(run_text(team_of_one(), archive_files("-my $team"), "./run.sh", 80)
              .ends_with("  ./run.sh team ./'-my $team/archive.json' --sort kills\n"));
}

}  // namespace
}  // namespace troupe::report
