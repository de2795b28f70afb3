#include "agents/scout/scout.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "agents/scout/detail/navigator.hpp"
#include "core/error.hpp"
#include "games/generators/recipe.hpp"
#include "games/starhunt/game.hpp"

namespace troupe::scout {
namespace {

using generators::Code;
using generators::TileMap;

TileMap drawn(const std::vector<std::string>& rows) {
    TileMap map{.width = static_cast<int>(rows[0].size()), .height = static_cast<int>(rows.size())};
    for (const std::string& row : rows) {
        for (const char code : row) map.codes.push_back(static_cast<Code>(code));
    }
    map.zones.resize(map.codes.size());
    return map;
}

/// Rocks, blades and enemies at random, from a start in one corner to a star in the other.
TileMap rubble(Seed seed) {
    Random random(seed);
    std::vector<std::string> rows(20, std::string(30, '.'));
    for (std::string& row : rows) {
        for (char& code : row) code = random.below(5) == 0 ? "^^^^^^^^xxxe"[random.below(12)] : '.';
    }
    rows.front().front() = 'A';
    rows.back().back() = '*';
    return drawn(rows);
}

/// By relaxing every tile until nothing changes. -1 if there is no way.
int cheapest_way(const detail::Chart& chart, Tile from, Tile to) {
    std::vector<int> costs(static_cast<std::size_t>(chart.width() * chart.height()), -1);
    costs[from] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (Tile tile = 0; tile < std::ssize(costs); ++tile) {
            for (std::size_t way = 0; way < 4 && costs[tile] >= 0; ++way) {
                const int x = tile % chart.width() + starhunt::kDx[way];
                const int y = tile / chart.width() + starhunt::kDy[way];
                if (x < 0 || y < 0 || x >= chart.width() || y >= chart.height()) continue;
                const Tile next = y * chart.width() + x;
                const int cost = costs[tile] + chart.cost(next);
                if (chart.cost(next) == detail::kBarred || (costs[next] >= 0 && costs[next] <= cost)) continue;
                costs[next] = cost;
                changed = true;
            }
        }
    }
    return costs[to];
}

// The straight way is a dead end, whose far wall is out of sight at first. The way round takes 17 steps.
const std::vector<std::string> kDeadEnd{"..............",  //
                                        ".###########..",  //
                                        "A..........#.*",  //
                                        "##############"};

TEST_CASE("a scout walks into a dead end that it cannot see, and not again while it remembers") {
    const TileMap map = drawn(kDeadEnd);
    Memory memory;
    const Play first = play(map, {.sight = 2, .caution = 1}, 1, memory);
    CHECK(first.finished);
    CHECK(first.ticks == 9 + 9 + 17);
    CHECK(first.newness == 1);

    const Play second = play(map, {.sight = 2, .caution = 1}, 2, memory);
    CHECK(second.ticks == 17);
    CHECK(second.newness == 0);
    CHECK(second.visited.size() == 18);

    const Play forgetful = play(map, {.sight = 2, .caution = 1, .retention = 0}, 3, memory);
    CHECK(forgetful.ticks == first.ticks);
    CHECK(forgetful.newness == 1);

    CHECK(play(map, {.sight = 11, .caution = 1}, 1).ticks == 17);
    CHECK(play(map, {.sight = 10, .caution = 1}, 1).ticks == 19);
}

TEST_CASE("a scout keeps about its retention of what it knew") {
    const TileMap map = rubble(1);
    Memory memory(map.codes.size(), 1);
    CHECK(play(map, {.sight = 30, .retention = 0.7}, 1, memory).newness == doctest::Approx(0.3).epsilon(0.05));
}

TEST_CASE("a scout keeps its target, though another star comes nearer") {
    // It passes two steps from the left star on the 14 round to the right one, and comes back for it in 12.
    CHECK(play(drawn({"##.......",  //
                      "##.#####.",  //
                      "*.....A#*"}),
               {}, 1)
              .ticks == 14 + 12);
}

TEST_CASE("a scout goes round blades, and fights what stands in its way") {
    const Play round = play(drawn({"A.x.*", "....."}), {}, 1);
    CHECK(round.ticks == 6);
    CHECK(round.damage == 0);

    const Play fight = play(drawn({"A....e....*"}), {}, 1);
    CHECK(fight.finished);
    CHECK(std::ranges::count(fight.actions, starhunt::kAttack) == 2);
    CHECK(fight.damage > 0);
}

TEST_CASE("a scout with no way to a star waits until time is up") {
    const Play played = play(drawn({"A.#*"}), {}, 1);
    CHECK_FALSE(played.finished);
    CHECK(played.ticks == starhunt::kMostTicks);
}

TEST_CASE("dashing saves time, and wariness saves health") {
    CHECK(play(drawn({"A.............*"}), {.dash = 1}, 1).ticks == 12);  // the second dash is not ready in time

    int plain = 0;
    int wary = 0;
    for (Seed seed = 0; seed < 10; ++seed) {
        const TileMap map = generate(generators::open_recipe("starhunt"), seed).map;
        plain += play(map, {}, seed).damage;
        const Play played = play(map, {.wariness = 1}, seed);
        wary += played.damage;
        CHECK(played.finished);  // on the first level, endless swerves would send it to and fro
    }
    CHECK(wary < plain);
}

TEST_CASE("the plain scout repeats a generated level in about 0.63 of the time") {
    const generators::Recipe recipe = generators::open_recipe("starhunt");
    std::vector<double> ratios;
    for (Seed seed = 0; seed < 41; ++seed) {
        const starhunt::Game game(generate(recipe, seed).map);
        Memory memory;
        const double first = play(game, {}, derive(seed, 1), memory).ticks;
        ratios.push_back(play(game, {}, derive(seed, 2), memory).ticks / first);
    }
    std::ranges::sort(ratios);
    CHECK(ratios[20] == doctest::Approx(0.63).scale(0).epsilon(0.15));
}

TEST_CASE("ticks in the maze are those that end there") {
    TileMap map = drawn({"A.....*"});
    std::fill_n(map.zones.begin() + 2, 3, generators::Zone::maze);
    CHECK(play(map, {}, 1).maze_ticks == 3);
}

TEST_CASE("a plan is as cheap as any, whatever is known") {
    for (Seed seed = 0; seed < 40; ++seed) {
        const TileMap map = rubble(seed);
        Random random(seed);
        Memory memory(map.codes.size());
        detail::Chart chart(map, {.sight = 3, .caution = 1 + 3 * random.uniform()}, memory);
        detail::Navigator navigator(chart, random.seed());
        navigator.aim_at(599);
        for (int glance = 0; glance < 6; ++glance) navigator.learn(chart.look(static_cast<Tile>(random.below(600))));
        navigator.plan(0);
        int cost = navigator.steps() == 0 ? -1 : 0;
        for (std::size_t step = 1; step <= navigator.steps(); ++step) cost += chart.cost(navigator.after(step));
        CHECK(cost == cheapest_way(chart, 0, 599));
    }
}

TEST_CASE("a play follows from its seed, and its actions repeat it") {
    const starhunt::Game game(rubble(3));
    std::set<std::vector<Action>> plain_plays;
    for (Seed seed = 0; seed < 10; ++seed) {
        Traits traits = draw_participant(seed);
        traits.dash = traits.wariness = 0.5;
        const Play played = play(game, traits, seed);
        CHECK(played.actions == play(game, traits, seed).actions);

        starhunt::State state = game.start();
        for (const Action action : played.actions) {
            Events events;
            game.step(state, action, events);
        }
        CHECK(played.finished);
        CHECK(state.outcome == Outcome::win);
        CHECK(state.damage == played.damage);
        plain_plays.insert(play(game, {}, seed).actions);
    }
    CHECK(plain_plays.size() > 1);
}

TEST_CASE("participants differ within the stated ranges") {
    std::set<int> sights;
    for (Seed seed = 0; seed < 100; ++seed) {
        const Traits traits = draw_participant(seed);
        sights.insert(traits.sight);
        CHECK((traits.caution >= 1 && traits.caution <= 4 && traits.retention >= 0.6 && traits.whim <= 0.1));
    }
    CHECK(sights == std::set{5, 6, 7, 8, 9});
}

TEST_CASE("a trait out of range is refused by name") {
    CHECK_THROWS_WITH_AS((void)play(drawn({"A*"}), {.caution = 0.5}, 1),
                         "a scout's caution must be from 1 to 16, not 0.5", InputError);
}

}  // namespace
}  // namespace troupe::scout
