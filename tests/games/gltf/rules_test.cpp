#include <algorithm>

#include "tests/games/gltf/scene.hpp"

namespace troupe::terrain {
namespace {

using Names = std::vector<std::string>;

TEST_CASE("the highest surface is the ground, and where there is none the way is blocked") {
    const Layout layout = Scene()
                              .add(R"({"name": "terrain deck", "mesh": 0, "translation": [4, 5, 4]},
                {"name": "TERRAIN_island", "mesh": 0, "matrix": [2,0,0,0, 0,1,0,0, 0,0,10,0, 13,-1,0,1]})",
                                   "[2, 0, 1, 3]")
                              .read();
    REQUIRE(layout.width == 15);
    CHECK(height_at(layout, 3, 4) == 0);
    CHECK(height_at(layout, 5, 5) == 5);
    CHECK(height_at(layout, 11, 5) == -1);
    CHECK(std::ranges::count(layout.blocked, 1) == 30);
    CHECK(layout.blocked.at(9) == 0);
    CHECK(layout.blocked.at(10) == 1);
}

TEST_CASE("letter case makes no new type, and no mesh changes its role unremarked") {
    Scene scene;
    std::string said;
    scene.options.warn = [&](const std::string& warning) { said += warning; };
    scene.add(R"({"name": "Rock", "mesh": 0}, {"name": "ROCK.001", "mesh": 0}, {"name": "TerrainRock", "mesh": 0},
                 {"name": "Spawner", "mesh": 0, "children": [6]}, {"name": "Tent", "mesh": 0},
                 {"name": "Copse", "children": [8, 9]}, {"name": "Tree", "mesh": 0}, {"name": "Tree.001", "mesh": 0})",
              "[0, 1, 2, 3, 4, 5, 7]");
    CHECK(scene.read().types == Names{"Rock", "Copse"});
    for (const char* name : {"'TerrainRock'", "'Spawner'", "'Tent'", "'Copse'"}) check_says(said, name);
}

TEST_CASE("a terrain turned by a quarter in floats keeps its rim") {
    const Layout layout =
        Scene()
            .change(R"("scale")", R"("rotation": [0, 0.7071068, 0, 0.7071067], "translation": [0, 0, 10], "scale")")
            .read();
    CHECK(layout.width == 10);
    CHECK(layout.depth == 10);
    CHECK(layout.blocked.empty());
}

TEST_CASE("strips, fans, embedded buffers and a BOM give the same level") {
    const Layout plain = Scene().read();
    CHECK(Scene().change(R"("indices": 1)", R"("mode": 5)").read() == plain);
    Scene fan;
    fan.indices = {0, 1, 3, 2, 2, 2};
    CHECK(fan.change(R"("indices": 1)", R"("indices": 1, "mode": 6)").read() == plain);
    CHECK(Scene().change("{", "\xEF\xBB\xBF{\r\n\t").read() == plain);
    CHECK(Scene()
              .change("level.bin",
                      "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAAAAAIA/"
                      "AACAPwAAAAAAAIA/AAABAAIAAgABAAMA")
              .read() == plain);
}

TEST_CASE("a type is the property, or else the name less the marks of a copy") {
    Scene scene;
    scene.add(
        R"json({"name": "Oak (3).001", "mesh": 0}, {"name": "Oak", "mesh": 0}, {"name": "Hut2", "mesh": 0}, {"mesh": 0},
        {"name": "Oak.002", "mesh": 0, "extras": {"Type": "stump"}}, {"name": "Lamp"})json",
        "[0, 1, 2, 3, 4, 5, 6, 7]");
    const Layout layout = scene.read();
    CHECK(layout.types == Names{"Oak", "Hut2", "object", "stump"});
    REQUIRE(layout.objects.size() == 5);
    CHECK(layout.objects[1] == Object{0, {0.5, 0.5}, 0.5, 0.01});
}

TEST_CASE("brackets in a name are not nesting") {
    CHECK(Scene().change("Plane", R"(\")" + std::string(100, '[')).read() == Scene().read());
}

TEST_CASE("what holds the terrain is looked into, and so is the terrain") {
    Scene scene;
    scene.change(R"("name": "Terrain",)", R"("name": "Terrain", "children": [3],)");
    scene.add(R"({"name": "Level", "children": [0, 4]}, {"name": "Bush", "mesh": 0, "scale": [0.1, 1, 0.1]},
        {"name": "Spawns", "children": [1]})",
              "[2]");
    const Layout layout = scene.read();
    CHECK(layout.types == Names{"Bush"});
    CHECK(layout.spawns == std::vector<Point>{{2, 3}});
}

TEST_CASE("the terrain may be named by an empty parent, or by its mesh") {
    const Layout plain = Scene().read();
    CHECK(Scene().change("Terrain", "Tile").add(R"({"name": "Terrain", "children": [0]})", "[2, 1]").read() == plain);
    CHECK(Scene().change("Terrain", "Ground").change("Plane", "terrain.001").read() == plain);
}

TEST_CASE("objects beyond the terrain are left out, with a warning") {
    Scene scene;
    std::string warnings;
    scene.options.warn = [&](const std::string& text) { warnings += text; };
    CHECK(scene.add(R"({"name": "Moon", "mesh": 0, "translation": [50, 0, 0]})", "[0, 1, 2]").read().objects.empty());
    check_says(warnings, "'Moon': outside the terrain");
}

TEST_CASE("a terrain that stands on its side draws a warning") {
    Scene scene;
    std::string warnings;
    scene.options.warn = [&](const std::string& text) { warnings += text; };
    scene.vertices[7] = scene.vertices[10] = 80;
    (void)scene.read();
    check_says(warnings, "+Y up");
}

TEST_CASE("images are not looked at") {
    Scene scene;
    scene.change("{", R"({"extensionsRequired": ["KHR_texture_basisu"],
        "images": [{"uri": "../gone.png"}, {"uri": "data:image/png;base64,AAAA"}, {"bufferView": 99}],)");
    CHECK(scene.read() == Scene().read());
}

}  // namespace
}  // namespace troupe::terrain
