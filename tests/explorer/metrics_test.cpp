#include <cmath>
#include <string>

#include "agents/explorer/detail/walker.hpp"
#include "core/names.hpp"
#include "heuristics/metrics/motives.hpp"
#include "tests/explorer/scenes.hpp"

using namespace troupe;
using namespace troupe::explorer;
using namespace troupe::scenes;
using namespace troupe::terrain;
using explorer::detail::InterestMap;

namespace {

constexpr Point kHere{100, 175};
constexpr Point kEast{1, 0};
constexpr Point kWest{-1, 0};

/// An explorer that the test places and turns.
struct Scene {
    explicit Scene(Layout layout, Settings with = {}) : world(std::move(layout)), settings(std::move(with)) {
        look(kHere, kEast);
    }

    Metric metric(std::string_view name) const {
        return builtin_metrics()[place_of("metric", name, names_of(builtin_metrics()))].make(world, settings);
    }

    double look(Point at, Point heading) { return senses.look({at, heading}, tick++); }

    InterestMap map(const std::vector<std::string>& names, const std::vector<double>& weights = {1}) const {
        std::vector<Metric> metrics;
        for (const std::string& name : names) metrics.push_back(metric(name));
        return explorer::detail::Interests(settings, metrics, weights).map(senses);
    }

    double score(const char* name, std::uint32_t id) const {
        const Object& object = world.layout().objects[id];
        return metric(name).object(senses.view(), {id, object, length(object.at - senses.pose().at)});
    }

    double along_x(const char* name) const { return metric(name).direction(senses.view(), {kEast, 80, 80}); }

    World world;
    Settings settings;
    explorer::detail::Memory memory;
    Trail trail;
    explorer::detail::Senses senses{world, settings, memory, trail};
    int tick = 0;
};

Object ahead(double distance, double r = 2, double h = 1) { return {0, kHere + distance * kEast, r, h}; }

double pattern_of(const std::vector<Point>& places, std::uint32_t first_type = 0) {
    std::vector<Object> objects;
    for (const Point at : places) objects.push_back({objects.empty() ? first_type : 0, kHere + at, 1, 1});
    return Scene(plain(objects)).score("pat", 1);
}

}  // namespace

TEST_CASE("a bearing falls in its nearest slot") {
    using explorer::detail::slot_of;
    CHECK(slot_of(-45, 90) == 0);
    CHECK(slot_of(0, 90) == 18);
    CHECK(slot_of(-1e-13, 90) == 18);
    CHECK(slot_of(10, 90) == 22);
    CHECK(slot_of(45, 90) == 35);
    CHECK(slot_of(-80, 90) == 0);
}

TEST_CASE("anto is the share of the view that an object hides") {
    const auto anto = [](double r, double d) { return Scene(plain({ahead(d, r)})).score("anto", 0); };
    CHECK(motives::shadow(2, 20, 80).umbra == about(510));
    CHECK(motives::shadow(2, 20, 80).penumbra == about(180));
    CHECK(anto(2, 20) == about(0.137271));
    CHECK(anto(2, 60) == about(0.019231));
    CHECK(anto(10, 20) == about(0.614736));
    CHECK(anto(20, 15) == 1);
    CHECK(anto(2, 80) == 0);
    CHECK(motives::shadow(0.25, 20, 80).umbra == about(5));
    CHECK(motives::shadow(0.25, 20, 80).penumbra == about(160));
    CHECK(anto(0.25, 20) == about(0.032826));
}

TEST_CASE("ope and antd read the first disc that a ray enters") {
    const Scene scene(plain({ahead(40), ahead(20), ahead(60), ahead(-20)}));
    const InterestMap ope = scene.map({"ope"});
    CHECK(ope[18].interest == about(0.225543));
    CHECK(ope[19].interest == about(0.230553));
    CHECK(ope[20].interest == 1);
    const InterestMap antd = scene.map({"antd"});
    CHECK(antd[18].interest == about(0.137271));
    CHECK(antd[19].interest == about(0.137271));
    CHECK(antd[20].interest == 0);
}

TEST_CASE("rays pass visited discs and those that hold the explorer, but not a rim whose centre is out of view") {
    const double cosine = direction(1.25).x;
    CHECK(Scene(plain({ahead(9), ahead(20, 25)})).map({"ope"})[18].interest == 1);
    CHECK(Scene(plain({{0, kHere + 150 * direction(1.25), 110, 1}})).map({"ope"})[18].interest == about(0.5));
    CHECK(Scene(plain({{0, kHere + 20 * direction(50), 4, 1}})).map({"ope"})[35].interest < 0.25);

    Scene edge(plain());
    edge.look({20, 175}, kWest);
    CHECK(edge.map({"ope"})[18].interest == about(20 / cosine / 80));
    edge.look({1, 175}, kWest);
    CHECK(edge.map({"las"})[18].interest == 0);
}

TEST_CASE("las is the mean light along a ray") {
    Layout layout = plain();
    layout.light = corners(layout, [](int x, int) { return x <= 120 ? 1 : 0.2; });
    CHECK(Scene(layout).along_x("las") == about(0.4));
}

TEST_CASE("ele is the greatest rise along a ray") {
    const auto ele = [](double slope) {
        Layout layout = plain();
        layout.heights = corners(layout, [&](int x, int) { return slope * x; });
        return Scene(layout).along_x("ele");
    };
    CHECK(ele(0.05) == about(0.4));
    CHECK(ele(0.2) == 1);
    CHECK(ele(-0.1) == 0);
}

TEST_CASE("lod compares with the largest object yet seen") {
    Scene scene(plain({ahead(20, 2), ahead(-20, 1, 10), ahead(-30, 2.5)}));
    CHECK(scene.score("lod", 0) == 1);
    scene.look(kHere, kWest);
    CHECK(scene.score("lod", 1) == 1);
    CHECK(scene.score("lod", 2) == 0.5);
    scene.look(kHere, kEast);
    CHECK(scene.score("lod", 0) == about(0.4));
}

TEST_CASE("grd counts unvisited neighbours") {
    Scene scene(plain({ahead(30, 1), ahead(33, 1), {0, kHere + Point{30, 4}, 1, 1}, ahead(35, 1)}));
    CHECK(scene.score("grd", 0) == about(0.2));
    scene.look(kHere + Point{30, 13}, kEast);
    CHECK(scene.trail.visited == std::vector<std::uint32_t>{2});
    CHECK(scene.score("grd", 0) == about(0.1));
    CHECK(Scene(plain(std::vector(12, ahead(30)))).score("grd", 0) == 1);
}

TEST_CASE("the weights decide between an object and open ground") {
    const Scene scene(plain({ahead(20)}));
    const auto heading = [&](double sim, double interest) {
        const InterestMap map = scene.map({"ope", "anto", "sim"}, {0.5, 1, sim});
        CHECK(map[18].interest == about(interest));
        explorer::detail::Walker walker(scene.world, scene.settings, kHere, 1);
        walker.follow(map);
        walker.step();
        return bearing(kEast, walker.pose().heading);
    };
    CHECK(std::abs(heading(0.2, 0.450042)) > 6);
    CHECK(heading(0.3, 0.550042) == 0);
}

TEST_CASE("a slot sums its objects, and keeps the best, then the nearest, then the first") {
    const Scene scene(plain({ahead(50, 1, 9), ahead(30, 1), ahead(30, 1)}));
    const std::vector<Object>& objects = scene.world.layout().objects;
    CHECK(scene.map({"sim"})[18].interest == 3);
    CHECK(scene.map({"sim"})[18].object == &objects[1]);
    CHECK(scene.map({"lod"})[18].object == &objects[0]);
    CHECK(scene.map({"sim"}, {-1})[18].object == nullptr);
}

TEST_CASE("an object is visited only once it has been seen") {
    Scene scene(
        plain({ahead(-5), ahead(80), ahead(80.1), {0, kHere + Point{20, 20}, 1, 1}, {0, kHere + Point{20, 21}, 1, 1}}));
    std::ranges::sort(scene.trail.seen);
    CHECK(scene.trail.seen == std::vector<std::uint32_t>{1, 3});
    CHECK(scene.trail.visited.empty());
    scene.look(kHere, kWest);
    CHECK(scene.trail.visited == std::vector<std::uint32_t>{0});
    CHECK(Scene(plain({ahead(-30)}), {.fov = 360}).trail.seen.size() == 1);
}

TEST_CASE("lmk favours the odd one out") {
    const auto lmk = [](std::uint32_t type, double size) {
        std::vector<Object> objects{{type, kHere, 1, size}, ahead(41, 5, 90)};
        for (int i = 1; i <= 9; ++i) objects.push_back(ahead(4 * i, 2, 10));
        return Scene(plain(objects)).score("lmk", 0);
    };
    CHECK(lmk(1, 3) == 1);
    CHECK(lmk(0, 10) == about(0.1));
    CHECK(lmk(0, 25) == about(0.6));
    CHECK(Scene(plain({ahead(20)})).score("lmk", 0) == 1);
}

TEST_CASE("pat favours four or more of a type, evenly spaced") {
    const std::vector<Point> square{{0, 0}, {10, 0}, {0, 10}, {10, 10}};
    CHECK(pattern_of(square) == about(1));
    CHECK(pattern_of({{0, 0}, {10, 0}, {21, 0}, {30, 0}}) == about(0.591752));
    CHECK(pattern_of({{0, 0}, {2, 0}, {12, 0}, {17, 0}}) == 0);
    CHECK(pattern_of(square, 1) == 0);
    CHECK(pattern_of({{0, 0}, {16, 0}, {32, 0}, {48, 0}}) == 0);
    CHECK(pattern_of(std::vector<Point>(4)) == 0);
}

TEST_CASE("typ favours the wanted types") {
    const Scene scene(plain({ahead(20), {1, kHere, 1, 1}}), {.wanted = {"Tent"}});
    CHECK(scene.score("typ", 0) == 0);
    CHECK(scene.score("typ", 1) == 1);
}

TEST_CASE("a type's novelty is spent by seeing it, and grows back") {
    const auto total = [](auto in_view) {
        Scene scene(plain({ahead(-20), ahead(-30)}));
        double sum = 0;
        for (int tick = 0; tick < 1800; ++tick) sum += scene.look(kHere, in_view(tick) ? kWest : kEast);
        return sum;
    };
    CHECK(total([](int tick) { return tick == 0 || tick == 30 || tick == 200; }) == about(0.23));
    CHECK(total([](int) { return true; }) == about(1.899));
}
