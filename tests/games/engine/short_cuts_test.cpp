#include "games/vgdl/interpreter.hpp"
#include "tests/games/corpus.hpp"
#include "tests/games/engine/random_games.hpp"
#include "tests/support/game_checks.hpp"

using namespace troupe;
using namespace troupe::vgdl;
using namespace troupe::testing;

namespace {

/// The engine plays alike with and without its short cuts, and its copies behave.
void check_game(const Rules& rules, const Level& level, Seed seed, int ticks) {
    const Interpreter quick(rules, level);
    const Interpreter plain(rules, level, ShortCuts::none);
    auto one = quick.start(seed);
    auto other = plain.start(seed);
    StickyPlayer player(seed);
    constexpr int kMostSprites = 1500;  // trying every pair of more is slow
    int tick = 0;
    for (; tick < ticks && Interpreter::outcome(one) == Outcome::running && one.population < kMostSprites; ++tick) {
        CAPTURE(tick);
        const Action action = player(quick.actions(one));
        const Look seen = step_and_look(quick, one, action);
        const Look expected = step_and_look(plain, other, action);
        if (other.fault == Fault::too_much_work) break;  // the short cuts spare some of it
        REQUIRE((seen == expected));
        REQUIRE(quick.possessions(one).amounts == plain.possessions(other).amounts);
        REQUIRE(quick.possessions(one).health == plain.possessions(other).health);
    }
    check_conformance(quick, {.games = 1, .most_ticks = tick, .seed = seed});
}

void check_sources(const GameSources& sources, int ticks) {
    INFO(sources.level.name);
    Warnings warnings;
    const GameFile game = read_game(sources.game, warnings);
    check_game(game.rules, read_level(sources.level, game, warnings), 7, ticks);
}

}  // namespace

TEST_CASE("short cuts and copies change nothing in random games") {
    Seed played = 0;
    const Seed games = test::each_random_game([&](const Rules& rules, const Level& level, Seed seed) {
        check_game(rules, level, seed, 40);
        ++played;
    });
    CHECK(played > games / 2);
}

TEST_CASE("short cuts and copies change nothing in the built-in games") {
    for (const BuiltinGame& game : builtin_games()) {
        for (int level = 0; level < std::ssize(game.levels); ++level)
            check_sources(find_sources(game.name, std::to_string(level), {}), 150);
    }
}

TEST_CASE("short cuts and copies change nothing in GVGAI's games") {
    const auto folder = test::corpus_folder();
    if (!folder) return;
    int games = 0;
    test::each_first_level(*folder, [&](const GameSources& sources) {
        check_sources(sources, 100);
        ++games;
    });
    CHECK(games >= 134);
}
