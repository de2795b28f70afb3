#include <algorithm>
#include <stdexcept>

#include <doctest/doctest.h>

#include "arena/load.hpp"
#include "core/names.hpp"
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

Means with(const Catalogue& catalogue) { return {.catalogue = std::make_shared<const Catalogue>(catalogue)}; }

LoadedGame load(const Means& means, const std::string& game, const std::string& level = "0") {
    return load_game(find_sources(game, level, {}, means.catalogue->games), means);
}

struct WithOwnParts {
    WithOwnParts() {
        Registry<Calls, Sentry> registry;
        registry.add_game({"tiny", {"wait", "left", "right", "swipe"}, {"1"}}, read_tiny);
        means = with(registry);
    }

    Means means;
};

double measured(const LoadedGame& game, const Episode& episode, std::string_view name) {
    return episode.statistics.at(place_of("statistic", name, game.statistics));
}

}  // namespace

TEST_CASE_FIXTURE(WithOwnParts, "every game has the same names, and a statistic is no behaviour") {
    CHECK(means.catalogue->behaviours ==
          std::vector<std::string>{"winner", "explorer", "curious", "killer", "collector", "sentry"});
    for (const std::string name : {"tiny", "zelda", "starhunt"}) {
        const LoadedGame game = load(means, name);
        CHECK(game.statistics == means.catalogue->statistics);
        REQUIRE(game.behaviours.size() == 6);
        CHECK(game.behaviours.back().has_goal == (name == "tiny"));
    }
}

TEST_CASE_FIXTURE(WithOwnParts, "a statistic sees the start once, and each tick and event once") {
    for (const char* name : {"tiny", "zelda"}) {
        const LoadedGame game = load(means, name);
        const Episode episode = game.play({.agent = AgentKind::random}, 3);
        const double events = measured(game, episode, "interactions");
        CHECK(events > 0);
        CHECK(measured(game, episode, "calls") ==
              doctest::Approx(1000 + static_cast<double>(episode.actions.size()) + events / 1000).epsilon(1e-9));
    }
}

TEST_CASE_FIXTURE(WithOwnParts, "a behaviour gets its weight, though a statistic was listed before it") {
    const LoadedGame game = load(means, "tiny");
    const auto beside = [&](double weight) {
        return measured(game, game.play({.weights = {0, 0, 0, 0, 0, weight}}, 1), "beside");
    };
    CHECK(beside(1) > beside(-1) + 20);
}

TEST_CASE_FIXTURE(WithOwnParts, "an own game starts alike from a seed and from what a log keeps of it") {
    const LoadedGame game = load(means, "tiny");
    const auto whole = game.start(0x1234'5678'8000'0001);
    const auto logged = game.start(static_cast<Seed>(static_cast<std::int32_t>(0x8000'0001)));
    for (int tick = 0; tick < 30; ++tick) {
        whole->step(kWait);
        logged->step(kWait);
        REQUIRE((whole->figures() == logged->figures()));
    }
}

TEST_CASE_FIXTURE(WithOwnParts, "whatever a reader throws names the level once") {
    const auto read = [&](const char* text) { static_cast<void>(load(means, "tiny").with_level({"my.txt", text})); };
    CHECK_THROWS_WITH_AS(read("2"), "my.txt:1: it is not 1", InputError);
    CHECK_THROWS_WITH_AS(read("two"), "my.txt: stoi", InputError);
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
    const Means means = with(registry);
    CHECK_THROWS_WITH(load(means, "careless").play({.agent = AgentKind::random}, 1), Contains("still ran at tick 2"));
    CHECK_THROWS_WITH(static_cast<void>(load(means, "careless", "1")), Contains("roles()"));
    CHECK_THROWS_WITH(static_cast<void>(load(means, "unnamed")), Contains("offers action 3"));
}

TEST_CASE("a program that adds only games keeps the compiled engine") {
    Registry<> registry;
    registry.add_game({"tiny", {"wait", "left", "right", "swipe"}}, read_tiny);
    const Means means = with(registry);
    CHECK_NOTHROW(static_cast<void>(load({.engine = EngineChoice::compiled, .catalogue = means.catalogue}, "zelda")));
    CHECK_THROWS_WITH_AS(static_cast<void>(load(means, "tiny")), Contains("tiny has no numbered levels"), InputError);
    const LoadedGame game = load_game({find_game("tiny", {}, registry.games), {"level", "1"}}, means);
    CHECK(game.play({.weights = {1}}, 1).statistics.size() == means.catalogue->statistics.size());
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
    const auto refuses = [](const auto& add, const char* words) {
        Registry<Calls, Sentry> registry;
        registry.add_game({"mine", {"wait"}}, read_tiny);
        registry.check_names();
        add(registry);
        CHECK_THROWS_WITH_AS(registry.check_names(), Contains(words), std::invalid_argument);
    };
    const auto game = [](const char* name, const std::vector<std::string>& actions = {"wait"}) {
        return [=](Catalogue& catalogue) { catalogue.add_native({name, actions}, {}); };
    };
    refuses(game("Zelda"), "cannot register the game 'Zelda': there is already the built-in game 'zelda'");
    refuses(game("starhunt"), "already the built-in game");
    refuses(game("MINE"), "already the game 'mine'");
    refuses(game("my game"), "a name is a letter, and then");
    refuses(game("other", {}), "name its actions");
    refuses(game("other", {"wait", "Wait"}), "already the action 'wait'");

    const auto column = [](std::vector<std::string> Catalogue::*names, const char* name) {
        return [=](Catalogue& catalogue) { (catalogue.*names).emplace_back(name); };
    };
    refuses(column(&Catalogue::behaviours, "Winner"),
            "the behaviour 'Winner': there is already the behaviour 'winner'");
    refuses(column(&Catalogue::behaviours, "skill"), "already the column 'skill'");
    refuses(column(&Catalogue::statistics, "kills"), "already the statistic 'kills'");
    refuses(column(&Catalogue::statistics, "sentry"), "already the behaviour 'sentry'");
    refuses(column(&Catalogue::statistics, "a,b"), "a name is a letter");
    refuses([](auto& registry) { registry.add_metric("Sim", {}); }, "already the metric 'sim'");
    refuses([](auto& registry) { registry.add_pass_kind({"maze"}); }, "already the pass 'maze'");
}

}  // namespace troupe::testing
