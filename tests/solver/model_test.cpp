#include <map>
#include <set>

#include <doctest/doctest.h>

#include "games/vgdl/interpreter.hpp"
#include "games/vgdl/solving/reach.hpp"
#include "tests/solver/puzzles.hpp"

/// The promises that proofs rest on, each tried on random play.
namespace troupe::testing {
namespace {

using solver::Sandbox;
using solver::Turn;

void each_random_game(Seed games, const auto& check) {
    for (Seed seed = 0; seed < games_to_try(games); ++seed) {
        Texts texts = seed % 2 == 0 ? RandomPuzzle(seed).texts() : wild_texts(seed);
        texts.time_limit = 0;
        const std::optional<LoadedGame> game = texts.level.size() < 100 ? texts.load_if_legal() : std::nullopt;
        INFO("seed ", seed, "\n", texts.rules(), texts.level);
        if (game) check(texts, *game, Random(seed));
    }
}

Action any_action(Random& random) { return static_cast<Action>(random.below(vgdl::kEscape)); }

TEST_CASE("no sprite gets anywhere that the rules were thought to bar") {
    int barred = 0;
    each_random_game(300, [&](const Texts& texts, const LoadedGame& /*game*/, Random random) {
        vgdl::test::Sample sample(texts.rules());
        const vgdl::Level level = sample.level(texts.level);
        const vgdl::Cast cast(sample.rules(), level);
        const vgdl::Reach reach = vgdl::reach_of(cast, {}).value();
        std::set<std::pair<TypeId, Tile>> allowed;
        std::set<TypeId> anywhere;
        for (const vgdl::Reach::Node& node : reach.nodes) {
            if (node.is_resting) allowed.emplace(node.type, node.tile);
            if (node.is_anywhere) anywhere.insert(node.type);
        }
        barred += anywhere.empty() ? 1 : 0;

        const vgdl::Interpreter game(sample.rules(), level);
        for (int play = 0; play < 6; ++play) {
            vgdl::Interpreter::State state = game.start(random.seed());
            for (Events events; state.tick < 40 && state.outcome == Outcome::running && state.population < 200;
                 events.clear()) {
                for (const Figure& figure : game.draw_changing(state)) {
                    const Tile tile = tile_of(figure, game.info());
                    if (!anywhere.contains(figure.type) && !allowed.contains({figure.type, tile}))
                        FAIL(sample.rules().type_names[figure.type], " is on tile ", tile, " at tick ", state.tick);
                }
                game.step(state, any_action(random), events);
            }
        }
    });
    CHECK(barred > 50);
}

TEST_CASE("states of one key have one future, whatever the dice and however they were reached") {
    int meetings = 0;
    each_random_game(300, [&](const Texts& /*texts*/, const LoadedGame& game, Random random) {
        const solver::Puzzle puzzle = game.puzzle({});
        const solver::Model& model = puzzle.real.is_exact ? puzzle.real : puzzle.eased;
        if (!model.is_exact) return;
        const std::unique_ptr<Sandbox> box = model.open();
        std::map<std::pair<std::uint64_t, Action>, std::pair<Turn, std::uint64_t>> futures;
        for (int play = 0; play < 20; ++play) {
            box->start(random.seed());
            Turn turn = Turn::going;
            for (int tick = 0; tick < 40 && turn == Turn::going && box->weight() < 500; ++tick) {
                const std::pair before(box->key().low, any_action(random));
                turn = box->step(before.second);
                if (turn == Turn::unsure) break;
                const std::pair after(turn, turn == Turn::going ? box->key().low : 0);
                const auto [earlier, is_new] = futures.emplace(before, after);
                meetings += is_new ? 0 : 1;
                if (earlier->second != after) FAIL("they part at tick ", tick, " of play ", play);
            }
        }
    });
    CHECK(meetings > 10'000);
}

TEST_CASE("a win passes through no hopeless state, and wins the eased game too") {
    int wins = 0;
    int eased_wins = 0;
    each_random_game(300, [&](const Texts& /*texts*/, const LoadedGame& game, Random random) {
        const solver::Puzzle puzzle = game.puzzle({});
        const std::unique_ptr<Sandbox> real = puzzle.real.open();
        const std::unique_ptr<Sandbox> eased = (puzzle.eased.open ? puzzle.eased : puzzle.real).open();
        for (int play = 0; play < 20; ++play) {
            const Seed seed = random.seed();
            real->start(seed);
            eased->start(seed);
            bool was_hopeless = !puzzle.obstacle.empty();
            Turn turn = Turn::going;
            Turn eased_turn = Turn::going;
            for (int tick = 0; tick < 60 && turn == Turn::going && real->weight() < 500; ++tick) {
                was_hopeless = was_hopeless || real->is_hopeless();
                const Action action = any_action(random);
                turn = real->step(action);
                if (eased_turn == Turn::going) eased_turn = eased->step(action);
            }
            if (turn != Turn::won) continue;
            ++wins;
            eased_wins += puzzle.eased.open ? 1 : 0;
            REQUIRE_FALSE(was_hopeless);
            REQUIRE(eased_turn == Turn::won);
        }
    });
    CHECK(wins > 300);
    CHECK(eased_wins > 20);
}

TEST_CASE("a state that is taken up in another sandbox goes on as the game itself does") {
    each_random_game(100, [&](const Texts& /*texts*/, const LoadedGame& game, Random random) {
        const solver::Model model = game.puzzle({}).real;
        const std::array boxes{model.open(), model.open()};
        boxes[0]->start(7);
        std::vector<std::tuple<solver::Saved, std::vector<Action>, StateKey>> kept{
            {boxes[0]->save(), {}, boxes[0]->key()}};
        for (int trip = 0; trip < 12; ++trip) {
            auto [saved, actions, key] = kept[random.below(static_cast<std::uint32_t>(kept.size()))];
            Sandbox& box = *boxes[random.below(2)];
            box.restore(saved);
            REQUIRE(box.key() == key);
            Turn turn = Turn::going;
            for (int tick = 0; tick < 3 && turn == Turn::going; ++tick)
                turn = box.step(actions.emplace_back(any_action(random)));
            if (turn != Turn::going || box.weight() > 500) continue;

            const std::shared_ptr<Playback> playback = game.start(7);
            for (const Action action : actions) playback->step(action);
            const auto sorted = [](std::vector<Figure> figures) {
                return std::multiset(figures.begin(), figures.end());
            };
            REQUIRE(sorted(box.figures()) == sorted(playback->changing_figures()));
            kept.emplace_back(box.save(), actions, box.key());
        }
    });
}

}  // namespace
}  // namespace troupe::testing
