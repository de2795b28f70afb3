#include <algorithm>
#include <stdexcept>

#include <doctest/doctest.h>

#include "experiments/search/roster.hpp"
#include "experiments/vgdl_arena.hpp"
#include "tests/support/tiny_game.hpp"
#include "troupe/troupe.hpp"

namespace troupe::testing {
namespace {

using doctest::Contains;

/// Keeps to the middle of the corridor, and counts the ticks beside it.
struct Sentry : Behaviour {
    static constexpr std::string_view kName = "sentry";
    static constexpr std::array<std::string_view, 1> kStatistics{"beside"};
    using OnlyIn = TinyGame;

    void observe(const auto& sight, int /*tick*/) { beside += gap(sight.state) <= 1 ? 1 : 0; }
    static double value(const Trace& /*trace*/, const auto& end) { return -gap(end.state); }
    [[nodiscard]] std::array<double, 1> statistics() const { return {1.0 * beside}; }

    static int gap(const TinyGame::State& state) { return std::abs(state.hero - TinyGame::kLength / 2); }

    int beside = 0;
};

/// A thousand for each start, one for each tick, and a thousandth for each event.
struct Calls : Statistic {
    static constexpr std::string_view kName = "calls";

    void begin(const auto& /*sight*/) { sum += 1000; }
    void remember(const Event& /*event*/, int /*tick*/) { sum += 0.001; }
    void observe(const auto& /*sight*/, int /*tick*/) { ++sum; }
    [[nodiscard]] double value() const { return sum; }

    double sum = 0;
};

/// The level is a number, and must be 1.
TinyGame read_tiny(const LevelText& level) {
    if (std::stoi(level.text) != 1) level.refuse(0, "it is not 1");
    return {};
}

/// The process has these additions for as long as a test runs.
struct WithOwnParts {
    WithOwnParts() {
        Registry<Calls, Sentry> registry;
        registry.add_game({"tiny", {"wait", "left", "right", "swipe"}, {"1"}}, read_tiny);
        adopt(registry, "bin/mine");
    }
    ~WithOwnParts() { adopt({}, ""); }
};

Arena own_arena(const std::string& game) { return make_vgdl_arena(find_sources(game, "0", {}), {}); }

double measured(const Arena& arena, const Episode& episode, std::string_view name) {
    return episode.statistics.at(place_of("statistic", name, arena.statistics));
}

}  // namespace

TEST_CASE_FIXTURE(WithOwnParts, "every game has the same names, and a statistic is no behaviour") {
    CHECK(program_name() == "mine");
    CHECK(behaviour_names() ==
          std::vector<std::string>{"winner", "explorer", "curious", "killer", "collector", "sentry"});
    for (const std::string game : {"tiny", "zelda", "starhunt"}) {
        const Arena arena = own_arena(game);
        CHECK(arena.statistics == statistic_names());
        REQUIRE(arena.behaviours.size() == 6);
        CHECK(arena.behaviours.back().has_goal == (game == "tiny"));
    }
}

TEST_CASE_FIXTURE(WithOwnParts, "a statistic sees the start once, and each tick and event once") {
    for (const char* game : {"tiny", "zelda"}) {
        const Arena arena = own_arena(game);
        const Episode episode = arena.play({.agent = AgentKind::random}, 3);
        const double events = measured(arena, episode, "interactions");
        CHECK(events > 0);
        CHECK(measured(arena, episode, "calls") ==
              doctest::Approx(1000 + static_cast<double>(episode.actions.size()) + events / 1000).epsilon(1e-9));
    }
}

TEST_CASE_FIXTURE(WithOwnParts, "a behaviour gets its weight, though a statistic was listed before it") {
    const Arena arena = own_arena("tiny");
    const auto beside = [&](double weight) {
        return measured(arena, arena.play({.weights = {0, 0, 0, 0, 0, weight}}, 1), "beside");
    };
    CHECK(beside(1) > beside(-1) + 20);
}

TEST_CASE_FIXTURE(WithOwnParts, "an own game starts alike from a seed and from what a log keeps of it") {
    const Arena arena = own_arena("tiny");
    const auto whole = arena.start(0x1234'5678'8000'0001);
    const auto logged = arena.start(static_cast<Seed>(static_cast<std::int32_t>(0x8000'0001)));
    for (int tick = 0; tick < 30; ++tick) {
        whole->step(kWait);
        logged->step(kWait);
        REQUIRE((whole->figures() == logged->figures()));
    }
}

TEST_CASE_FIXTURE(WithOwnParts, "whatever a reader throws names the level once") {
    const auto load = [](const char* text) {
        static_cast<void>(make_vgdl_arena({find_game("tiny", {}), {"my.txt", text}}, {}));
    };
    CHECK_THROWS_WITH_AS(load("2"), "my.txt:1: it is not 1", InputError);
    CHECK_THROWS_WITH_AS(load("two"), "my.txt: stoi", InputError);
}

TEST_CASE("a game that would hang or upset a later command is stopped") {
    struct Careless : TinyGame {
        explicit Careless(const LevelText& level) : mistaken(TinyGame::info()), fault(level.text[0]) {
            mistaken.last_tick = 1;
        }
        // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): it is never used through its base
        [[nodiscard]] const GameInfo& info() const { return mistaken; }
        [[nodiscard]] std::vector<Role> roles() const {
            return std::vector<Role>(fault == 'r' ? 1 : mistaken.types.size());
        }

        GameInfo mistaken;
        char fault;
    };
    Registry<> registry;
    registry.add_game<Careless>({"careless", {"wait", "left", "right", "swipe"}, {"t", "r"}});
    registry.add_game({"unnamed", {"left", "right", "swipe"}, {"1"}}, read_tiny);
    adopt(registry, "mine");
    CHECK_THROWS_WITH(own_arena("careless").play({.agent = AgentKind::random}, 1), Contains("still ran at tick 2"));
    CHECK_THROWS_WITH(static_cast<void>(make_vgdl_arena(find_sources("careless", "1", {}), {})), Contains("roles()"));
    CHECK_THROWS_WITH(static_cast<void>(own_arena("unnamed")), Contains("offers action 3"));
    adopt({}, "");
}

TEST_CASE("a program that adds only games keeps the compiled engine") {
    Registry<> registry;
    registry.add_game({"tiny", {"wait", "left", "right", "swipe"}}, read_tiny);
    adopt(registry, "mine");
    CHECK_NOTHROW(
        static_cast<void>(make_vgdl_arena(find_sources("zelda", "0", {}), {.engine = EngineChoice::compiled})));
    CHECK_THROWS_WITH_AS(static_cast<void>(own_arena("tiny")), Contains("tiny has no numbered levels"), InputError);
    const Arena arena = make_vgdl_arena({find_game("tiny", {}), {"level", "1"}}, {});
    CHECK(arena.play({.weights = {1}}, 1).statistics.size() == statistic_names().size());
    adopt({}, "");
}

TEST_CASE("a level's text is the same however it was saved") {
    for (const char* text : {"a\n\nb", "a\r\n\r\nb\r\n \r\n", "a\r\rb\r",
                             "\xEF\xBB\xBF"
                             "a\n\nb\n\n"}) {
        const LevelText level({"level", text});
        CHECK(level.rows == std::vector<std::string>{"a", "", "b"});
        CHECK(level.text == "a\n\nb\n");
    }
}

TEST_CASE("names that are taken, or that files could not hold, are refused") {
    const auto refuses = [](const Additions& additions, const char* words) {
        CHECK_THROWS_WITH_AS(adopt(additions, ""), Contains(words), std::invalid_argument);
    };
    const auto game = [](const char* name, std::vector<std::string> actions = {"wait"}) {
        return OwnGame{{name, std::move(actions)}};
    };
    refuses({.games = {game("Zelda")}}, "cannot register the game 'Zelda': there is already the built-in game 'zelda'");
    refuses({.games = {game("starhunt")}}, "already the built-in game");
    refuses({.games = {game("mine"), game("MINE")}}, "already the game 'mine'");
    refuses({.games = {game("my game")}}, "a name is a letter, and then");
    refuses({.games = {game("mine", {})}}, "name its actions");
    refuses({.games = {game("mine", {"wait", "Wait"})}}, "already the action 'wait'");

    const Registry<Calls, Sentry> sound;
    const auto with = [&](std::vector<std::string> Additions::*names, const char* name) {
        Additions additions = sound;
        (additions.*names).emplace_back(name);
        return additions;
    };
    refuses(with(&Additions::behaviours, "Winner"), "the behaviour 'Winner': there is already the behaviour 'winner'");
    refuses(with(&Additions::behaviours, "skill"), "already the column 'skill'");
    refuses(with(&Additions::statistics, "kills"), "already the statistic 'kills'");
    refuses(with(&Additions::statistics, "sentry"), "already the behaviour 'sentry'");
    refuses(with(&Additions::statistics, "a,b"), "a name is a letter");
    CHECK(additions().games.empty());
}

}  // namespace troupe::testing
