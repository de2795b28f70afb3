#include <map>

#include <doctest/doctest.h>

#include "agents/episode.hpp"
#include "tests/support/game_checks.hpp"
#include "tests/support/tiny_game.hpp"

using namespace troupe;
using testing::TinyGame;

namespace {

double mean(const auto& game, const Player& player, std::string_view statistic, int games = 40) {
    constexpr auto kNames = PaperTeam::statistic_names();
    const auto index = std::ranges::find(kNames, statistic) - kNames.begin();
    double sum = 0;
    for (int seed = 0; seed < games; ++seed) sum += play_episode(game, player, seed).statistics.at(index);
    return sum / games;
}

/// Each tick a coin is tossed, and calling it right scores. With `leaks`, copies keep the real dice.
struct CoinToss : TinyGame {
    bool leaks = false;

    void reseed(State& state, Seed seed) const {
        if (!leaks) TinyGame::reseed(state, seed);
    }
    static void step(State& state, Action action, Events& /*events*/) {
        state.score += action == kLeft + static_cast<Action>(state.dice.below(3)) ? 1 : 0;
        if (++state.tick == 60) state.outcome = Outcome::loss;
    }
};

/// A lookahead in which a rollout is worth what a function says of its actions.
template <class Worth>
struct Puzzle {
    std::vector<Action> begin() { return {}; }
    bool step(std::vector<Action>& trace, Action action) {
        trace.push_back(action);
        return trace.size() < length;
    }
    double value(const std::vector<Action>& trace) {
        rollouts.push_back(trace);
        return worth(trace);
    }

    Worth worth;
    std::size_t length = 100;
    std::vector<std::vector<Action>> rollouts;
};
template <class Worth>
Puzzle(Worth, std::size_t = 0) -> Puzzle<Worth>;

constexpr std::array<Action, 3> kActions{4, 5, 6};

}  // namespace

TEST_CASE("the tiny game conforms") { testing::check_conformance(TinyGame()); }

TEST_CASE("weights decide how an agent plays") {
    const TinyGame game;
    CHECK(mean(game, {.weights = {1, 0.3}}, "wins") > 90);
    CHECK(mean(game, {.weights = {0, 0.1, 0, 1}}, "kills") > 0.9);
    CHECK(mean(game, {.weights = {0, 0, 0, 0, 1}}, "items") > 0.9);
    CHECK(mean(game, {.weights = {0, 0, 0, 0, 1}}, "wins") == 0);
    CHECK(mean(game, {.agent = AgentKind::one_step, .weights = {0, 1}}, "explored") >
          mean(game, {.agent = AgentKind::random}, "explored") + 3);
}

TEST_CASE("an agent cannot foresee the real dice") {
    for (const AgentKind agent : {AgentKind::mcts, AgentKind::one_step}) {
        const Player player{.agent = agent, .weights = {1}};
        CHECK(mean(CoinToss{.leaks = false}, player, "score") == doctest::Approx(20).epsilon(0.1));
        CHECK(mean(CoinToss{.leaks = true}, player, "score") > 35);  // so this test would notice
    }
}

TEST_CASE("an episode depends on its seed alone, and its actions replay it") {
    const TinyGame game;
    const Player player{.weights = {0.5, 0.5, 0.5, 0.5, 0.5}};
    const Episode episode = play_episode(game, player, 5);
    CHECK(play_episode(game, player, 5).actions == episode.actions);
    CHECK(play_episode(game, player, 6).actions != episode.actions);
    CHECK(episode.effort.iterations == 30 * episode.actions.size());

    auto state = TinyGame::start(episode.game_seed);
    for (const Action action : episode.actions) testing::step_and_look(game, state, action);
    CHECK(state.outcome != Outcome::running);
    CHECK(state.score == episode.statistics[2]);
}

TEST_CASE("MCTS tries each action once, then follows the selection rule") {
    Puzzle puzzle{[](const std::vector<Action>& trace) { return trace[0] == 5 ? 7.0 : 3.0; }};
    CHECK(Mcts(8, 1).decide(puzzle, kActions) == 5);
    std::string firsts;
    for (const auto& rollout : puzzle.rollouts) {
        CHECK(rollout.size() == 10);
        firsts += rollout[0] == 5 ? '+' : '-';
    }
    CHECK(std::ranges::count(firsts.substr(0, 3), '+') == 1);
    // With n visits in all and k of the best, it leads while 1 + √(2 ln(n + 1) / k) > √(2 ln(n + 1)): up to k = 4.
    CHECK(firsts.substr(3) == "++++-");
}

TEST_CASE("MCTS copes with games that end inside its tree, and with fewer iterations than actions") {
    for (const std::size_t length : {1, 2, 100}) {
        Puzzle puzzle{[](const std::vector<Action>& trace) { return trace[0] == 6 ? 1.0 : 0.0; }, length};
        CHECK(Mcts(3000, 1).decide(puzzle, kActions) == 6);
        const Action only_tried = Mcts(1, 1).decide(puzzle, kActions);
        CHECK(only_tried == puzzle.rollouts.back()[0]);
    }
}

TEST_CASE("ties are broken evenly") {
    Puzzle flat{[](const std::vector<Action>&) { return 0.5; }};
    Mcts mcts(7, 1);
    OneStep one_step(1);
    std::map<Action, std::array<int, 2>> chosen;
    for (int decision = 0; decision < 900; ++decision) {
        ++chosen[mcts.decide(flat, kActions)][0];
        ++chosen[one_step.decide(flat, kActions)][1];
    }
    for (const Action action : kActions) {
        for (const int times : chosen[action]) CHECK(times == doctest::Approx(300).epsilon(0.17));
    }
}
