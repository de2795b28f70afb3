// valley.glb is what Blender 3.4.1 exported from make_valley.py. The figures here are worked out from that script.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/files.hpp"
#include "core/random.hpp"
#include "tests/games/gltf/scene.hpp"

namespace troupe::terrain {
namespace {

bool is_near(double a, double b) { return std::abs(a - b) < 1e-4; }

bool is_at(const Layout& layout, Point point, Point in_blender) {
    return is_near(point.x + layout.origin.x, in_blender.x) && is_near(point.z + layout.origin.z, -in_blender.z);
}

bool has(const Layout& layout, std::string_view type, Point in_blender, double r, double h) {
    return std::ranges::any_of(layout.objects, [&](const Object& object) {
        return layout.types.at(object.type) == type && is_at(layout, object.at, in_blender) && is_near(object.r, r) &&
               is_near(object.h, h);
    });
}

TEST_CASE("Blender's scaled terrain has the right height at every corner") {
    const Layout layout = read_gltf(TROUPE_VALLEY, {});
    CHECK(layout.name == "valley.glb");
    CHECK(layout.origin == Point{-50, -60});
    REQUIRE(layout.width == 120);
    REQUIRE(layout.depth == 80);
    CHECK(layout.blocked.empty());
    int wrong = 0;
    for (int z = 0; z <= 80; ++z) {
        for (int x = 0; x <= 120; ++x)
            wrong += !is_near(height_at(layout, x, z), std::abs(x - 60) / 10.0 + (40 - z) / 20.0 + 3);
    }
    CHECK(wrong == 0);
}

TEST_CASE("Blender's nested, scaled and rotated nodes stand where the script put them") {
    const Layout layout =
        read_gltf(TROUPE_VALLEY, {.groups = {"forest"}, .warn = [](const std::string& text) { FAIL(text); }});
    CHECK(layout.objects.size() == 7);
    CHECK(layout.types.size() == 4);
    CHECK(has(layout, "Rock", {-30, 40}, 2, 3));
    CHECK(has(layout, "Rock", {50, -10}, std::numbers::sqrt2, 2));
    CHECK(has(layout, "log", {0, 50}, 3, 1));
    CHECK(has(layout, "Tower", {40, 32}, 4, 9));
    for (const Point tree : {Point{-20, 0}, {-20, -10}, {30, 0}}) CHECK(has(layout, "Tree", tree, 1, 8));
    CHECK(layout.spawns.size() == 2);
    for (const Point spawn : {Point{10, 0}, {30, 30}}) {
        CHECK(std::ranges::any_of(layout.spawns, [&](Point at) { return is_at(layout, at, spawn); }));
    }
}

TEST_CASE("a forest that is not named as a group is one object, with a warning") {
    std::string warnings;
    const Layout layout =
        read_gltf(TROUPE_VALLEY, {.groups = {}, .warn = [&](const std::string& text) { warnings += text; }});
    CHECK(layout.objects.size() == 5);
    CHECK(has(layout, "Forest", {5, -5}, 26, 8));
    check_says(warnings, "valley.glb: 'Forest': one object");
    check_says(refusal_of(TROUPE_VALLEY, {.groups = {"Forrest"}, .warn = {}}), "did you mean 'Forest'");
}

TEST_CASE("a .glb that is cut short is refused, and a damaged one is read or refused") {
    const Scratch scratch;
    const std::filesystem::path path = scratch.root / "damaged.glb";
    const std::string whole = read_file(TROUPE_VALLEY, 1 << 20);
    for (std::size_t size = 4; size < whole.size(); size += size < 32 ? 1 : 97) {
        save(path, whole.substr(0, size));
        check_says(refusal_of(path), "damaged.glb: the file is cut short");
    }
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes = whole;
        bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] = "0123456789-\xff"[random.below(12)];
        save(path, bytes);
        CHECK_NOTHROW(refusal_of(path));
    }
}

}  // namespace
}  // namespace troupe::terrain
