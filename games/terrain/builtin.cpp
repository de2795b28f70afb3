#include "games/terrain/builtin.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <utility>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/random.hpp"
#include "games/terrain/geometry.hpp"

namespace troupe::terrain {
namespace {

constexpr int kSide = 350;

struct Hill {
    Point top;
    double height;
    double spread;
};

struct Kind {
    const char* type;
    double r;
    double h;
};

double wave(double along, double period) { return std::sin(2 * std::numbers::pi * along / period); }
double flat(Point) { return 0; }
double ripples(Point at) { return wave(at.x, 120) * wave(at.z, 120); }

class Builder {
public:
    Builder(std::string name, Seed seed) : random_(seed) {
        layout_.name = std::move(name);
        layout_.width = layout_.depth = kSide;
        layout_.spawns = {{60, 40}, {300, 180}, {130, 310}};
    }

    void ground(double (*base)(Point), std::initializer_list<Hill> hills = {}) {
        for (int z = 0; z <= kSide; ++z) {
            for (int x = 0; x <= kSide; ++x) {
                const Point at{static_cast<double>(x), static_cast<double>(z)};
                double height = base(at);
                for (const Hill& hill : hills) {
                    height +=
                        hill.height * std::exp(-dot(at - hill.top, at - hill.top) / (2 * hill.spread * hill.spread));
                }
                layout_.heights.push_back(static_cast<float>(height));
            }
        }
    }

    void put(const Kind& kind, Point at) {
        std::vector<std::string>& types = layout_.types;
        const auto type = static_cast<std::uint32_t>(std::ranges::find(types, kind.type) - types.begin());
        if (type == types.size()) types.emplace_back(kind.type);
        layout_.objects.push_back({type, at, kind.r, kind.h});
    }

    /// Uniform in a disc.
    void cluster(int count, const Kind& kind, double radius, Point centre) {
        while (count > 0) {
            const Point offset{2 * random_.uniform() - 1, 2 * random_.uniform() - 1};
            if (dot(offset, offset) > 1) continue;
            put(kind, centre + radius * offset);
            --count;
        }
    }

    void scatter(int count, const Kind& kind) {
        for (int i = 0; i < count; ++i) put(kind, anywhere());
    }

    Point anywhere() {
        constexpr double kMargin = 10;
        return Point{kMargin, kMargin} + (kSide - 2 * kMargin) * Point{random_.uniform(), random_.uniform()};
    }

    Layout finish() && { return std::move(layout_); }

private:
    Layout layout_;
    Random random_;
};

void dunes(Builder& world) {
    world.ground([](Point at) { return 3 * wave(at.x + at.z / 2, 70); }, {{{175, 310}, 35, 40}});
    world.put({"spire", 6, 40}, {175, 310});
    for (const Point site : {Point{80, 90}, {260, 120}, {110, 220}, {270, 240}}) {
        world.cluster(8, {"ruin", 2.5, 6}, 12, site);
    }
    for (int i = 0; i < 12; ++i) world.put({"marker", 0.5, 3}, {175, 60.0 + 12 * i});
    world.scatter(6, {"arch", 5, 12});
    world.scatter(10, {"rock", 1.5, 2});
}

void three_hills(Builder& world) {
    const std::initializer_list<Hill> hills{{{100, 110}, 25, 35}, {{250, 140}, 18, 30}, {{170, 260}, 30, 40}};
    world.ground(flat, hills);
    for (const Hill& hill : hills) world.cluster(20, {"tree", 2, 9}, 25, hill.top);
    world.put({"tower", 3, 20}, {170, 260});
    for (int i = 0; i < 8; ++i) world.put({"stone", 1, 4}, Point{270, 270} + 10 * direction(45 * i));
    world.put({"hut", 4, 5}, {60, 250});
    for (const Point bed : {Point{180, 60}, {180, 170}}) world.cluster(10, {"flower", 0.5, 0.5}, 6, bed);
}

void craters(Builder& world) {
    world.ground([](Point at) { return 2 * wave(at.x, 110) * wave(at.z, 90); },
                 {{{90, 250}, -10, 22}, {{260, 90}, -10, 22}, {{270, 270}, 16, 28}});
    world.scatter(25, {"rock", 2, 3});
    world.scatter(6, {"pillar", 6, 18});
    for (int i = 0; i < 5; ++i) world.cluster(7, {"plant", 1, 4}, 8, world.anywhere());
    world.put({"wreck", 8, 6}, {90, 250});
    world.cluster(4, {"shed", 4, 5}, 12, {250, 180});
}

void highland(Builder& world) {
    world.ground(flat, {{{70, 70}, 40, 40}, {{240, 200}, 14, 35}, {{120, 280}, 12, 25}, {{280, 70}, -6, 25}});
    world.cluster(35, {"tree", 2, 10}, 35, {230, 290});
    world.cluster(15, {"tree", 2, 10}, 20, {60, 190});
    world.put({"hall", 12, 25}, {240, 200});
    world.cluster(12, {"ruin", 2.5, 5}, 20, {195, 170});
    world.put({"tower", 4, 40}, {170, 90});
    for (const Point site : {Point{70, 70}, {310, 130}, {120, 280}, {310, 310}}) world.put({"shrine", 3, 5}, site);
    world.scatter(15, {"rock", 1.5, 2});
}

void thicket(Builder& world) {
    world.ground(ripples);
    world.scatter(1000, {"tree", 2, 10});
}

void waste(Builder& world) {
    world.ground(ripples);
    world.scatter(6, {"rock", 1.5, 2});
}

constexpr std::array kBuilders{dunes, three_hills, craters, highland, thicket, waste};

}  // namespace

const std::vector<std::string>& builtin_world_names() {
    static const std::vector<std::string> names{"dunes", "three-hills", "craters", "highland", "thicket", "waste"};
    return names;
}

Layout builtin_world(std::string_view name) {
    const std::vector<std::string>& names = builtin_world_names();
    const auto place = find_name(name, names);
    if (!place) throw InputError(unknown_name("world", name, names));
    Builder world(names[*place], *place + 1);
    kBuilders[*place](world);
    return std::move(world).finish();
}

}  // namespace troupe::terrain
