#include <unordered_set>

#include <doctest/doctest.h>

#include "games/vgdl/interpreter.hpp"
#include "tests/solver/puzzles.hpp"

namespace troupe::testing {
namespace {

using solver::Verdict;
using vgdl::Interpreter;

/// Tries every action in every state, tick by tick. It takes none of the engine's short cuts, and merges only states
/// that are the same in all but the numbers of their sprites.
class BruteForce {
public:
    BruteForce(const Texts& texts, std::vector<TypeId> untouched)
        : sample_(texts.rules()),
          game_(sample_.rules(), sample_.level(texts.level), vgdl::ShortCuts::none),
          untouched_(std::move(untouched)) {}

    [[nodiscard]] Interpreter::State after(Seed seed, const std::vector<Action>& actions) const {
        Interpreter::State state = game_.start(seed);
        for (Events events; const Action action : actions) game_.step(state, action, events);
        return state;
    }
    void reseed(Interpreter::State& state, Seed seed) const { game_.reseed(state, seed); }

    /// 0 if there is no win within so many moves; nothing if there are too many states to tell.
    [[nodiscard]] std::optional<std::size_t> fewest(const Interpreter::State& from, std::size_t most_moves) const {
        constexpr std::size_t kMostWork = 40'000;
        std::vector layer{from};
        for (std::size_t moves = 1, work = 0; moves <= most_moves && !layer.empty(); ++moves) {
            std::unordered_set<std::string> seen;
            for (const Interpreter::State& state : std::exchange(layer, {})) {
                work += static_cast<std::size_t>(state.population) + static_cast<std::size_t>(state.work);
                if (work > kMostWork) return std::nullopt;
                for (Action action = vgdl::kNil; action <= vgdl::kUse; ++action) {
                    Interpreter::State next = state;
                    Events events;
                    game_.step(next, action, events);
                    if (std::ranges::any_of(events, [&](const Event& event) {
                            return std::ranges::count(untouched_, event.other) > 0;
                        }))
                        continue;
                    if (next.outcome == Outcome::win) return moves;
                    if (next.outcome == Outcome::running && seen.insert(bytes_of(next)).second)
                        layer.push_back(std::move(next));
                }
            }
        }
        return 0;
    }

private:
    static std::string bytes_of(const Interpreter::State& state) {
        std::string bytes;
        const auto add = [&](const auto& value) { bytes.append(reinterpret_cast<const char*>(&value), sizeof value); };
        for (TypeId type = 0; type < std::ssize(state.census); ++type) {
            add(state.census[type].count);
            if (state.census[type].count == 0 || type == vgdl::kWallType) continue;
            for (vgdl::Sprite sprite : state.sprites(type)) {
                sprite.serial = 0;
                sprite.rest = std::min<std::uint16_t>(sprite.rest, 4);  // no cooldown here is longer
                add(sprite);
            }
            for (const std::int32_t extra : state.extras[type]) add(extra);
        }
        for (const vgdl::Sprite& wall : state.sprites(vgdl::kWallType)) add(wall.at);
        state.timers.each([&](std::int64_t tick, const vgdl::Trigger& trigger) { add(tick * 1000 + trigger.rule); });
        add(state.dice);
        add(state.helm.angle);
        return bytes;
    }

    vgdl::test::Sample sample_;
    Interpreter game_;
    std::vector<TypeId> untouched_;
};

struct Claims {
    int unwinnable = 0;
    int fewest = 0;
    int soft_locks = 0;
};

void check_claims(Texts texts, const std::string& without, Claims& claims) {
    const std::optional<LoadedGame> game = texts.load_if_legal();
    if (!game) return;
    INFO(texts.rules(), texts.level, "without: ", without);
    const Solution solution = solve(*game, {.effort = {12'000}, .shortest = true, .soft_locks = true}, without);
    INFO(solution.reason);
    const std::vector<TypeId> untouched = without.empty() ? std::vector<TypeId>() : types_named(*game, without);
    const BruteForce timed(texts, untouched);
    const std::size_t all_moves = static_cast<std::size_t>(texts.time_limit) + 1;
    texts.time_limit = 0;
    const BruteForce untimed(texts, untouched);

    const Seed dice = game->puzzle(untouched).real.is_exact ? 1 : 3;
    for (Seed seed = 2; seed < 2 + dice; ++seed) {  // never the solver's own
        if (solution.verdict == Verdict::unwinnable)
            CHECK(timed.fewest(timed.after(seed, {}), all_moves).value_or(0) == 0);
        if (solution.is_shortest)
            CHECK(timed.fewest(timed.after(seed, {}), solution.actions.size() - 1).value_or(0) == 0);
        if (!solution.soft_lock) continue;
        Interpreter::State locked = untimed.after(solution.seed, solution.soft_lock->actions);
        CHECK(locked.living_avatar() != nullptr);
        untimed.reseed(locked, seed);
        CHECK(untimed.fewest(locked, 2 * all_moves).value_or(0) == 0);
    }
    claims.unwinnable += solution.verdict == Verdict::unwinnable ? 1 : 0;
    claims.fewest += solution.is_shortest ? 1 : 0;
    claims.soft_locks += solution.soft_lock && !solution.soft_lock->actions.empty() ? 1 : 0;
}

TEST_CASE("brute force refutes no claim about a random puzzle") {
    Claims claims;
    for (Seed seed = 0; seed < games_to_try(60); ++seed) {
        CAPTURE(seed);
        check_claims(RandomPuzzle(seed).texts(), std::array{"", "", "", "box", "key", "gate"}[seed % 6], claims);
    }
    MESSAGE(claims.unwinnable, " unwinnable, ", claims.fewest, " fewest, ", claims.soft_locks, " soft locks");
    CHECK(claims.unwinnable >= 10);
    CHECK(claims.fewest >= 10);
    CHECK(claims.soft_locks >= 3);
}

TEST_CASE("brute force refutes no claim about a game of any classes and effects") {
    Claims claims;
    for (Seed seed = 0; seed < games_to_try(30); ++seed) {
        CAPTURE(seed);
        if (const Texts texts = wild_texts(seed); texts.level.size() < 100) check_claims(texts, "", claims);
    }
    MESSAGE(claims.unwinnable, " unwinnable, ", claims.fewest, " fewest, ", claims.soft_locks, " soft locks");
    CHECK(claims.unwinnable >= 5);
}

}  // namespace
}  // namespace troupe::testing
