#include <limits>
#include <memory>
#include <stdexcept>

#include "tests/support/game_checks.hpp"
#include "tests/support/tiny_game.hpp"

namespace troupe::testing {
namespace {

enum class Defect {
    none,
    short_navigable,
    twin_types,
    outlasts,
    stray_avatar,
    stray_figure,
    stray_event,
    untouchable,
    ghost,
    nan_score,
    offers_waiting,
    obeys_any_action,
    shared_state,
    memory_in_game,
    partial_rewind,
    idle_reseed,
    meddling_reseed,
    throws,
};

/// The tiny game, with one thing wrong. Its swipe is on offer only at even ticks.
class BrokenGame {
public:
    struct State {
        TinyGame::State tiny;
        std::shared_ptr<int> bonus = std::make_shared<int>(0);
    };

    explicit BrokenGame(Defect defect) : defect_(defect), info_(TinyGame().info()) {
        if (is(Defect::short_navigable)) info_.navigable.pop_back();
        if (is(Defect::twin_types)) info_.types[TinyGame::kRat].name = "coin";
        if (is(Defect::outlasts)) --info_.last_tick;
        if (is(Defect::untouchable)) info_.types[TinyGame::kCoin].touchable = false;
    }

    [[nodiscard]] const GameInfo& info() const { return info_; }
    [[nodiscard]] State start(Seed seed) const {
        return {TinyGame::start(is(Defect::memory_in_game) ? seed + ++starts_ : seed)};
    }
    void reseed(State& state, Seed seed) const {
        if (!is(Defect::idle_reseed)) TinyGame::reseed(state.tiny, seed);
        if (is(Defect::meddling_reseed)) state.tiny.hero = 0;
    }
    void rewind(State& copy, const State& original) const {
        const int rat = copy.tiny.rat;
        copy = original;
        if (is(Defect::partial_rewind)) copy.tiny.rat = rat;
    }
    [[nodiscard]] std::span<const Action> actions(const State& state) const {
        static constexpr std::array<Action, 4> kAll{kWait, TinyGame::kLeft, TinyGame::kRight, TinyGame::kSwipe};
        return std::span(kAll).first(state.tiny.tick % 2 == 0 ? 4 : 3).subspan(is(Defect::offers_waiting) ? 0 : 1);
    }
    void step(State& state, Action action, Events& events) const {
        if (is(Defect::throws) && state.tiny.tick == 5) throw std::runtime_error("oops");
        if (is(Defect::shared_state)) ++*state.bonus;
        if (is(Defect::stray_event)) events.push_back({.other = 99});
        const bool is_offered = action != TinyGame::kSwipe || state.tiny.tick % 2 == 0;
        TinyGame::step(state.tiny, is_offered || is(Defect::obeys_any_action) ? action : kWait, events);
    }
    [[nodiscard]] double score(const State& state) const {
        return is(Defect::nan_score) ? std::numeric_limits<double>::quiet_NaN() : state.tiny.score + *state.bonus;
    }
    [[nodiscard]] static Outcome outcome(const State& state) { return state.tiny.outcome; }
    [[nodiscard]] Tile avatar_tile(const State& state) const {
        return is(Defect::stray_avatar) ? TinyGame::kLength : state.tiny.hero;
    }
    [[nodiscard]] bool is_alive(const State& state, TypeId type) const {
        return TinyGame::is_alive(state.tiny, type) && !(is(Defect::ghost) && type == TinyGame::kRat);
    }
    [[nodiscard]] std::vector<Figure> draw(const State& state) const {
        return is(Defect::stray_figure) ? std::vector<Figure>{{.type = -1}} : TinyGame::draw(state.tiny);
    }

private:
    [[nodiscard]] bool is(Defect defect) const { return defect_ == defect; }

    Defect defect_;
    GameInfo info_;
    mutable Seed starts_ = 0;
};

}  // namespace

TEST_CASE("a sound game breaks no promise") { check_conformance(BrokenGame(Defect::none)); }

TEST_CASE("each defect of a game is found, and is the only thing named") {
    const std::vector<std::pair<Defect, const char*>> cases{
        {Defect::short_navigable, "one entry for each tile"},
        {Defect::twin_types, "a name of its own"},
        {Defect::outlasts, "must end by info().last_tick"},
        {Defect::stray_avatar, "avatar_tile() must be a tile"},
        {Defect::stray_figure, "draw() must use only"},
        {Defect::stray_event, "events must use only the types of info().types (seed 1, tick 0)"},
        {Defect::untouchable, "must be touchable"},
        {Defect::ghost, "is_alive() must be true"},
        {Defect::nan_score, "score() must be a finite number (seed 1, at the start)"},
        {Defect::offers_waiting, "actions() must be positive"},
        {Defect::obeys_any_action, "must count as waiting"},
        {Defect::shared_state, "leave the original alone"},
        {Defect::memory_in_game, "the same seed and actions"},
        {Defect::partial_rewind, "rewound"},
        {Defect::idle_reseed, "reseed() must replace the dice"},
        {Defect::meddling_reseed, "reseed() must change only the dice"},
        {Defect::throws, "threw: oops"},
    };
    for (const auto& each : cases) {
        const std::string words = each.second;
        const std::vector<std::string> broken = broken_promises(BrokenGame(each.first));
        INFO(words);
        REQUIRE(broken.size() == 1);
        CHECK_MESSAGE(broken[0].find(words) != std::string::npos, broken[0]);
    }
}

}  // namespace troupe::testing
