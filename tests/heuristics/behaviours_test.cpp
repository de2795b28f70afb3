#include <map>

#include <doctest/doctest.h>

#include "heuristics/team_behaviour_heuristic.hpp"
#include "tests/support/tiny_game.hpp"

using namespace troupe;
using testing::TinyGame;

namespace {

/// Plays letters in the tiny game, where the hero starts on tile 3, the coin is on 1, and the rat keeps to 6 … 11.
struct Walk {
    void step(TinyGame::State& moved, char letter) {
        events.clear();
        TinyGame::step(moved, static_cast<Action>(std::string_view(".lrx").find(letter)), events);
    }

    TinyGame game;
    TinyGame::State state = TinyGame::start(1);
    Events events;
};

/// One behaviour, with the start in its memory.
template <class B>
struct Judge : Walk {
    Judge() {
        for (int look = 0; look < 2; ++look) behaviour.observe(Sight(game, state), 0);
    }

    void live(std::string_view letters) {
        for (const char letter : letters) {
            step(state, letter);
            for (const Event& event : events) behaviour.remember(event, state.tick - 1);
            behaviour.observe(Sight(game, state), state.tick - 1);
        }
    }

    double raw(std::string_view letters) {
        TinyGame::State copy = state;
        typename B::Trace trace;
        ++rollout;
        for (const char letter : letters) {
            step(copy, letter);
            for (const Event& event : events) behaviour.meet(trace, event, rollout);
            behaviour.pass(trace, Sight(game, copy), rollout);
        }
        return behaviour.value(trace, Sight(game, copy));
    }

    B behaviour{game.info()};
    Stamp rollout = 0;
};

}  // namespace

TEST_CASE("the winner counts the score gained, and a thousand for the outcome") {
    Judge<Winner> judge;
    CHECK(judge.raw("ll") == 1);
    judge.live("ll");
    CHECK(judge.raw("rrrrrrrrrrrrrr") == 1000);
    judge.live(std::string(77, '.'));
    CHECK(judge.raw(".") == -1000);
}

TEST_CASE("the explorer prizes new tiles, and charges for worn ones and for missing steps") {
    Judge<Explorer> judge;                  // the start has been seen twice, so V = 2
    CHECK(judge.raw("rrll") == 2 * 8 - 2);  // L = 4 and P = 8: tiles 4 and 5 are new, 3 is worn
    CHECK(judge.raw("r") == 8 - 3 * 2);
    CHECK(judge.raw("rrrrrrrrrrrr") == 11 * 22 - 22);  // the winning step does not count, and ends the game
}

TEST_CASE("the curious prizes new kinds, new places, places and events") {
    Judge<Curious> judge;
    CHECK(judge.raw("lllll") == 1111 + 1111 + 1);  // the coin, the wall, the wall again
    judge.live("llll");
    CHECK(judge.raw("ll") == 11 + 1);
    CHECK(judge.raw("rrrrrrrrrrrrrrr") == 1111 - 1111);  // the door is new, and ends the game
}

TEST_CASE("the killer counts hits on enemies, and the collector collisions with items") {
    Judge<Killer> killer;
    Judge<Collector> collector;
    killer.state.rat = collector.state.rat = 4;
    CHECK(killer.raw("xll") == 1);
    CHECK(killer.raw("ll") == 0);
    CHECK(collector.raw("xll") == 1);
    CHECK(collector.raw("x") == 0);
    CHECK(collector.raw("rrrrrrrrrrrr") == -1);
}

TEST_CASE("raw values are scaled to the game's bounds, and records stand out within a decision") {
    Scale scale;
    CHECK(scale(10) == 0.5);
    CHECK(scale(10) == 0.5);
    CHECK(scale(20) == 1);
    CHECK(scale(30) == 1.01);
    CHECK(scale(0) == 0);
    CHECK(scale(-10) == -0.01);
    CHECK(scale(0) == 0.25);
    scale.begin_decision();
    CHECK(scale(30) == 1);
    CHECK(scale(40) == 1);
}

TEST_CASE("the team weighs its enabled members, and all members keep statistics") {
    Walk walk;
    walk.state.rat = 4;
    const std::array weights{0.2, 0.0, 0.6};
    PaperTeam team(walk.game.info(), weights);
    team.observe(Sight(walk.game, walk.state), {}, 0);
    auto trace = team.begin_rollout();
    CHECK(team.value(trace, Sight(walk.game, walk.state)) == doctest::Approx(0.4));

    for (const char letter : std::string_view("xlllllrrrrrrrrrrrrrrr")) {
        walk.step(walk.state, letter);
        team.observe(Sight(walk.game, walk.state), walk.events, walk.state.tick - 1);
    }
    std::map<std::string_view, double> got;
    for (const std::string_view name : PaperTeam::statistic_names()) got.emplace(name, team.statistics()[got.size()]);
    const std::map<std::string_view, double> expected{{"ticks", 20},
                                                      {"wins", 100},
                                                      {"score", 3},
                                                      {"explored", 15},
                                                      {"exploration", 93.75},
                                                      {"discovery", 4},
                                                      {"unique_interactions", 4},
                                                      {"curiosity", 4},
                                                      {"collisions", 4},
                                                      {"hits", 1},
                                                      {"interactions", 5},
                                                      {"kills", 1},
                                                      {"items", 1},
                                                      {"last_score_change", 2},
                                                      {"last_score_gain", 2},
                                                      {"last_new_tile", 19},
                                                      {"last_discovery", 0},
                                                      {"last_new_collision", 20},
                                                      {"last_new_hit", 0},
                                                      {"last_curiosity", 20},
                                                      {"last_kill", 0},
                                                      {"last_item", 2}};
    CHECK(got.size() == expected.size());
    for (const auto& statistic : expected)
        CHECK_MESSAGE(got.at(statistic.first) == statistic.second, std::string(statistic.first));
}
