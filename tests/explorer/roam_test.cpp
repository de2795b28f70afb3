#include <algorithm>
#include <cmath>
#include <future>
#include <numeric>
#include <stdexcept>

#include "agents/explorer/measures.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "games/terrain/builtin.hpp"
#include "tests/explorer/scenes.hpp"

using namespace troupe;
using namespace troupe::explorer;
using namespace troupe::scenes;
using namespace troupe::terrain;

namespace {

const Explorer kRandom{.random = true};
const Explorer kSingle{.weights = {1}};

Ground ground_of(Layout layout, std::vector<std::string> metrics = {"sim"}, Settings settings = {}) {
    return {std::make_shared<World>(std::move(layout)), std::move(settings), std::move(metrics)};
}

double statistic(const Ground& ground, const Trail& trail, const char* name) {
    return measure(ground, trail).at(find_name(name, statistic_names()).value());
}

/// Over the level's three spawns.
double mean(const Ground& ground, const Explorer& explorer, const char* name) {
    double sum = 0;
    for (std::size_t spawn = 0; spawn < 3; ++spawn) sum += statistic(ground, ground.roam(explorer, spawn, spawn), name);
    return sum / 3;
}

}  // namespace

TEST_CASE("the random agent heads within 67.5 degrees of the centre") {
    Layout layout = plain();
    layout.spawns = {{25, 25}};
    const Ground ground = ground_of(layout, {}, {.seconds = 1});
    std::vector<double> headings;
    for (Seed seed = 0; seed < 500; ++seed) {
        const Trail trail = ground.roam(kRandom, 0, seed);
        headings.push_back(bearing({1, 0}, trail.path[1] - trail.path[0]));
    }
    const auto [least, most] = std::ranges::minmax(headings);
    CHECK((least >= -22.5 && least < -20));
    CHECK((most <= 112.5 && most > 110));
}

TEST_CASE("a straight walk to a far object is measured") {
    Layout layout = plain({{0, {325, 25}, 1, 1}, {0, {0, 350}, 1, 1}});
    layout.spawns = {{25, 25}};
    layout.heights = corners(layout, [](int x, int) { return x / 2.0; });
    layout.light.assign(layout.heights.size(), 0.25F);
    const Ground ground = ground_of(layout, {"sim"}, {.view = 300, .fov = 180, .seconds = 60});
    const Trail trail = ground.roam(kSingle, 0, 1);
    CHECK(trail.path[580] == Point{315, 25});
    CHECK(trail.entries == std::vector{0, 50, 150, 250, 350, 450, 550});
    CHECK(statistic(ground, trail, "coverage") == about(100.0 * 7 / 49));
    CHECK(statistic(ground, trail, "inspection") == 50);
    CHECK(statistic(ground, trail, "seen") == 50);
    CHECK(statistic(ground, trail, "mean_coverage") == about(100.0 * 4 / 49));
    CHECK(statistic(ground, trail, "distance") == about(299.5));
    CHECK(statistic(ground, trail, "light") == about(0.25));
    CHECK(statistic(ground, trail, "height") == doctest::Approx(87.375).epsilon(1e-3));
    CHECK(trail.novelty[0] == about(0.149));
    CHECK(trail.novelty[1] == about(0.1));
}

TEST_CASE("t90 and the spread of novelty concern the regions entered") {
    const Ground ground = ground_of(plain());
    Trail trail{.path = std::vector<Point>(1800),
                .ticks = std::vector<std::uint32_t>(49),
                .novelty = std::vector<double>(49),
                .entries = {0, 80, 200, 310, 450, 600, 720, 900, 1100, 1700}};
    std::fill_n(trail.ticks.begin(), 10, 180);
    std::fill_n(trail.novelty.begin(), 5, 0.4);
    CHECK(statistic(ground, trail, "t90") == 110);
    CHECK(statistic(ground, trail, "novelty") == about(2));
    CHECK(statistic(ground, trail, "novelty_spread") == about(0.2));
    CHECK(statistic(ground, trail, "inspection") == 0);
}

TEST_CASE("regions cover a level of any shape") {
    const Ground ground = ground_of(plain({}, 120, 100));
    CHECK(ground.columns() == 3);
    CHECK(ground.rows() == 2);
    CHECK(ground.region({50, 49.9}) == 1);
    CHECK(ground.region({120, 100}) == 5);
}

TEST_CASE("an explorer walks round a wall to an object, unless the way is too long or shut") {
    const auto first_ten_seconds = [](int first, int end, double view = 80) {
        Layout layout = plain({{0, {135, 175}, 1, 1}});
        wall(layout, 115, first, end);
        return ground_of(layout, {"sim"}, {.view = view, .fov = 360, .seconds = 10}).roam(kSingle, 0, 1);
    };
    CHECK(first_ten_seconds(165, 185).visited.size() == 1);
    CHECK(first_ten_seconds(0, 350).visited.empty());
    // A gap at either end of the level is some 365 units round: between four views of 80, and four of 100.
    CHECK(first_ten_seconds(0, 349).path == first_ten_seconds(1, 350).path);
    CHECK(first_ten_seconds(0, 349, 100).path.back().z > 210);
    CHECK(first_ten_seconds(1, 350, 100).path.back().z < 140);
}

TEST_CASE("among obstacles, explorers keep to reachable ground and to their speed, and keep moving") {
    Random random(3);
    Layout layout = plain({}, 140, 90);
    for (int i = 0; i < 150; ++i) {
        const auto z = static_cast<int>(random.below(85));
        wall(layout, static_cast<int>(random.below(140)), z, z + 5);
        layout.objects.push_back({0, {160 * random.uniform() - 10, 90 * random.uniform()}, 1, 2});
    }
    layout.blocked[0] = 0;
    layout.spawns = {{0, 0}};
    const Ground ground = ground_of(layout, {"sim", "ope"});
    for (Seed seed = 0; seed < 12; ++seed) {
        const Explorer explorer{{2 * random.uniform() - 1, 2 * random.uniform() - 1}, seed < 3};
        const Trail trail = ground.roam(explorer, 0, seed);
        bool sound = true;
        Point before = trail.path.front();
        for (const Point at : trail.path) {
            sound &= ground.world().connected(before, at) && length(at - before) <= 0.5 + 1e-9;
            before = at;
        }
        CHECK(sound);
        CHECK(std::accumulate(trail.ticks.begin(), trail.ticks.end(), 0U) == 1800);
        // The baseline never turns away from the centre, so a wall can hold it for good.
        if (!explorer.random) CHECK(statistic(ground, trail, "distance") > 600);
    }
}

TEST_CASE("a level smaller than one move holds its explorer") {
    const Ground ground = ground_of(plain({}, 1, 1));
    const Trail trail = ground.roam(kSingle, 0, 1);
    CHECK(std::ranges::all_of(trail.path, [&](Point at) { return ground.world().contains(at); }));
    CHECK(statistic(ground, trail, "distance") > 0);
}

TEST_CASE("a trail depends on its seed, and not on the thread or on earlier episodes") {
    const Ground ground = ground_of(builtin_world("craters"), names_of(builtin_metrics()));
    const Explorer explorer{std::vector<double>(builtin_metrics().size(), 1)};
    const auto play = [&] { return measure(ground, ground.roam(explorer, 1, 7)); };
    auto elsewhere = std::async(std::launch::async, play);
    (void)ground_of(builtin_world("thicket")).roam(kSingle, 0, 1);
    CHECK(play() == elsewhere.get());

    const Ground empty = ground_of(plain());
    CHECK(empty.roam(kSingle, 0, 1).path != empty.roam(kSingle, 0, 2).path);
}

TEST_CASE("a program can add a metric") {
    const MetricMaker westward = [](const World&, const Settings&) {
        return Metric{.direction = [](const View&, const Ray& ray) { return (1 - ray.direction.x) / 2; }};
    };
    const Ground ground(std::make_shared<const World>(plain()), {.seconds = 20}, {"west"},
                        std::vector<MetricKind>{{"west", westward}});
    CHECK(ground.roam(kSingle, 0, 1).path.back().x < 50);
}

TEST_CASE("unsound metrics, settings, weights and spawns are refused") {
    CHECK_THROWS_WITH_AS(ground_of(plain(), {"simm"}), doctest::Contains("unknown metric 'simm'"), InputError);
    CHECK_THROWS_WITH_AS(ground_of(plain(), {}, {.fov = 361}), doctest::Contains("fov is 361"), InputError);
    CHECK_THROWS_AS(ground_of(plain(), {}, {.speed = NAN}), InputError);
    CHECK_THROWS_AS(ground_of(plain(), {}, {.seconds = 0}), InputError);
    const Ground ground = ground_of(plain());
    CHECK_THROWS_AS((void)ground.roam({{1, 1}}, 0, 1), std::invalid_argument);
    CHECK_THROWS_AS((void)ground.roam({{NAN}}, 0, 1), std::invalid_argument);
    CHECK_THROWS_AS((void)ground.roam(kSingle, 1, 1), std::invalid_argument);
}

TEST_CASE("on every built-in world, motives cover more than chance, and seeking objects inspects more than space") {
    const std::vector<std::string> paper = paper_metrics();
    const auto moved_by = [&](const std::string& one, const std::string& other) {
        Explorer explorer;
        for (const std::string& name : paper) explorer.weights.push_back(name == one || name == other);
        return explorer;
    };
    for (const std::string& world : builtin_world_names()) {
        const Ground ground = ground_of(builtin_world(world), paper);
        const double chance = mean(ground, kRandom, "coverage");
        for (std::size_t a = 0; a < paper.size(); ++a) {
            for (std::size_t b = a; b < paper.size(); ++b) {
                INFO(world, ": ", paper[a], "+", paper[b]);
                CHECK(mean(ground, moved_by(paper[a], paper[b]), "coverage") > chance);
            }
        }
        INFO(world);
        CHECK(mean(ground, moved_by("sim", "sim"), "inspection") > mean(ground, moved_by("ope", "ope"), "inspection"));
    }
}
