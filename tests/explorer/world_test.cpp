#include "games/terrain/world.hpp"

#include <cmath>
#include <set>

#include "core/error.hpp"
#include "core/random.hpp"
#include "games/terrain/builtin.hpp"
#include "games/terrain/geometry.hpp"
#include "games/terrain/route.hpp"
#include "tests/explorer/scenes.hpp"

using namespace troupe;
using namespace troupe::scenes;
using namespace troupe::terrain;

TEST_CASE("grids are read bilinearly, and as at the edge beyond it") {
    Layout layout = plain({}, 3, 1);
    layout.heights = {0, 4, 7, 7, 2, 10, 7, 7};
    layout.spawns = {{3, 1}};
    const World world(layout);
    CHECK(world.height({0.25, 0.5}) == about(2.5));
    CHECK(world.height({3, 1}) == 7);
    CHECK(world.height({-5, 9}) == 2);
}

TEST_CASE("a line of any length reads exactly what its points do, within the level and beyond") {
    Random random(1);
    Layout layout = plain({}, 40, 30);
    layout.heights = corners(layout, [&](int, int) { return random.uniform() / 2; });
    const World world(layout);
    for (int count = 0; count < 200; ++count) {
        const Line line{{40 * random.uniform(), 30 * random.uniform()}, 0.2 * direction(360 * random.uniform()), count};
        std::vector<double> expected;
        for (int i = 1; i <= count; ++i) expected.push_back(world.height(line.from + i * line.step));
        for (int i = 1; i <= count; ++i) expected.push_back(world.light(line.from + i * line.step));
        std::vector<double> read;
        world.heights_along(line, [&](double value) { read.push_back(value); });
        world.light_along(line, [&](double value) { read.push_back(value); });
        CHECK(read == expected);
    }
}

TEST_CASE("baked light follows the slope, and objects cast shadows along -x") {
    const World world(plain({{0, {100, 100}, 2, 10}}));
    CHECK(world.light({20, 20}) == about(0.765685));
    for (const Point shaded : {Point{102, 100}, {88, 100}, {95, 102}}) CHECK(world.light(shaded) == about(0.2));
    for (const Point lit : {Point{103, 100}, {87, 100}, {95, 103}, {88, 101}})
        CHECK(world.light(lit) == about(0.765685));
    CHECK(world.layout().light.empty());

    Layout slope = plain({}, 10, 10);
    slope.heights = corners(slope, [](int x, int) { return -x; });
    CHECK(World(slope).light({5, 5}) == about(1));
    slope.heights = corners(slope, [](int x, int) { return x; });
    CHECK(World(slope).light({5, 5}) == about(0.2));
}

TEST_CASE("ground beyond a cliff is walkable but not reachable") {
    Layout layout = plain({}, 20, 5);
    layout.heights = corners(layout, [](int x, int) { return x <= 10 ? x : 11.01; });
    const World world(layout);
    CHECK(world.reachable(9, 2));
    CHECK_FALSE(world.walkable(10, 2));
    CHECK(world.walkable(11, 2));
    CHECK_FALSE(world.reachable(11, 2));
    CHECK_FALSE(world.reachable(-1, 2));
    CHECK(route(world, {1, 1}, {15, 1}, 1000).empty());
}

TEST_CASE("an unsound layout is refused, in the designer's coordinates") {
    Layout layout = plain({{1, {5, 6}, 1, 1}}, 14, 10);
    layout.origin = {-100, 200};
    const auto refused = [&](const char* cause) {
        CHECK_THROWS_WITH_AS(World{layout}, doctest::Contains(cause), InputError);
    };
    SUBCASE("height") {
        layout.heights[16] = NAN;
        refused("plain: the height at (-99, 201) is nan");
    }
    SUBCASE("light") {
        layout.light.assign(layout.heights.size(), 2);
        refused("the light at (-100, 200) is 2");
    }
    SUBCASE("grid") {
        layout.heights.pop_back();
        refused("164 heights, but the level needs 165");
    }
    SUBCASE("mask") {
        layout.blocked = {0};
        refused("blocked mask");
    }
    SUBCASE("side") {
        layout.width = kLongestSide + 1;
        refused("from 1 to 4096");
    }
    SUBCASE("radius") {
        layout.objects[0].r = 0;
        refused("'tent' at (-95, 206) has radius 0");
    }
    SUBCASE("object's height") {
        layout.objects[0].h = NAN;
        refused("height nan");
    }
    SUBCASE("position") {
        layout.objects[0].at.x = INFINITY;
        refused("must lie within");
    }
    SUBCASE("type") {
        layout.objects[0].type = 2;
        refused("only 2 types");
    }
    SUBCASE("crowd") {
        layout.objects.resize(kMostInSquare + 1, {0, {1, 1}, 1, 1});
        refused("more than 1000 objects");
    }
    SUBCASE("no spawn") {
        layout.spawns.clear();
        refused("no spawn");
    }
    SUBCASE("spawn outside") {
        layout.spawns = {{15, 1}};
        refused("(-85, 201) is outside the level");
    }
    SUBCASE("spawn not a number") {
        layout.spawns = {{NAN, 1}};
        refused("outside the level");
    }
    SUBCASE("spawn on a cliff") {
        layout.heights[5 * 15 + 4] = 9;
        refused("steeper than 45 degrees");
    }
    SUBCASE("spawn blocked") {
        wall(layout, 4, 0, 10);
        refused("(-96, 205) is on unwalkable ground: it is blocked");
    }
}

TEST_CASE("a route goes straight if it can, round a wall if it must, and no farther than allowed") {
    Layout layout = plain({}, 40, 40);
    wall(layout, 20, 0, 30);
    const World world(layout);
    CHECK(route(world, {1, 35}, {39, 31}, 0) == std::vector<Point>{{39, 31}});

    const double shortest = 2 * (9 * std::sqrt(2) + 11) + 2;
    Point at{10.5, 10.5};
    double walked = 0;
    for (const Point next : route(world, at, {30.5, 10.5}, shortest + 0.01)) {
        walked += length(next - at);
        at = next;
    }
    CHECK(walked == about(shortest));
    CHECK(route(world, {10.5, 10.5}, {30.5, 10.5}, shortest - 0.01).empty());
}

TEST_CASE("no line cuts the corner of a blocked cell") {
    Layout layout = plain({}, 10, 10);
    wall(layout, 5, 4, 5);
    const World world(layout);
    CHECK_FALSE(world.clear({4.5, 4.5}, {5.5, 5.5}));
    CHECK_FALSE(world.clear({5.5, 5.5}, {4.5, 4.5}));
    CHECK(world.clear({4.5, 4.6}, {5.5, 5.6}));
    CHECK_FALSE(world.clear({9, 9}, {10.1, 9}));
}

TEST_CASE("in random mazes, routes join just the connected points and stay on walkable ground") {
    Random random(1);
    int detours = 0;
    for (int maze = 0; maze < 10; ++maze) {
        Layout layout = plain({}, 30, 17);
        for (int cell = 0; cell < 30 * 17; ++cell) layout.blocked.push_back(cell > 0 && random.below(10) < 3);
        layout.spawns = {{0, 0}};
        const World world(layout);
        for (int trip = 0; trip < 40; ++trip) {
            Point at{30 * random.uniform(), 17 * random.uniform()};
            const Point to{30 * random.uniform(), 17 * random.uniform()};
            const std::vector<Point> points = route(world, at, to, 1000);
            REQUIRE(points.empty() != world.connected(at, to));
            detours += points.size() > 1;
            bool on_foot = true;
            for (const Point next : points) {
                for (int i = 0; i <= 50; ++i) on_foot &= world.walkable(at + i / 50.0 * (next - at));
                at = next;
            }
            CHECK(on_foot);
        }
    }
    CHECK(detours > 50);
}

TEST_CASE("the index finds each near disc once, whatever its size or place") {
    Random random(2);
    const auto anywhere = [&] { return Point{300 * random.uniform() - 50, 200 * random.uniform() - 50}; };
    Layout layout = plain({{0, {9000, 0}, 8900, 1}}, 200, 90);
    for (int i = 0; i < 300; ++i) layout.objects.push_back({0, anywhere(), std::exp(8 * random.uniform() - 2), 1});
    const World world(layout);
    for (int query = 0; query < 50; ++query) {
        const Point at = anywhere();
        const double reach = 60 * random.uniform();
        std::multiset<std::uint32_t> found;
        std::multiset<std::uint32_t> expected;
        world.index().near(at, reach, [&](std::uint32_t id, const Object&) { found.insert(id); });
        for (std::uint32_t id = 0; id < layout.objects.size(); ++id) {
            if (length(layout.objects[id].at - at) - layout.objects[id].r <= reach) expected.insert(id);
        }
        CHECK(found == expected);
    }
}

TEST_CASE("the built-in worlds hold their objects, and are reachable throughout") {
    std::vector<std::size_t> counts;
    for (const std::string& name : builtin_world_names()) {
        const World world(builtin_world(name));
        counts.push_back(world.layout().objects.size());
        int reachable = 0;
        for (int cell = 0; cell < 350 * 350; ++cell) reachable += world.reachable(cell % 350, cell / 350);
        CHECK(reachable == 350 * 350);
        for (const Object& object : world.layout().objects) CHECK(world.contains(object.at));
    }
    CHECK(counts == std::vector<std::size_t>{61, 90, 71, 83, 1000, 6});
    CHECK_THROWS_WITH_AS((void)builtin_world("dune"), doctest::Contains("did you mean 'dunes'"), InputError);
}
