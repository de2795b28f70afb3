#include "playtest/survey/layout_json.hpp"

#include <cmath>

#include "core/files.hpp"
#include "tests/games/import/level.hpp"

namespace troupe::testing {
namespace {

using explorer::layout_json;

terrain::Layout read(const std::string& text) { return explorer::read_layout(JsonField::parse("stored.json", text)); }

terrain::Layout tiny() {
    return {.name = "tiny",
            .width = 2,
            .depth = 1,
            .origin = {-0.1, 7},
            .heights = {0, 0.1F, -3, 1e-20F, 4, 5},
            .light = {0, 0.2F, 0.4F, 0.6F, 0.8F, 1},
            .blocked = {0, 1},
            .types = {"tree", "rock"},
            .objects = {{1, {1.0 / 3, 0.5}, 0.1, 2}},
            .spawns = {{0.5, 0.25}}};
}

TEST_CASE("a stored level reads back exactly") {
    for (const terrain::Layout& layout : {tiny(), sample_layout()}) CHECK(read(layout_json(layout).dump()) == layout);
    CHECK(read(read_file(SAMPLE_DIR "/stored.json", 1000)) == tiny());
}

TEST_CASE("a stored level that is damaged is refused") {
    const auto check = [](const char* key, const Json& value, const char* cause) {
        Json json = layout_json(tiny());
        json[key] = value;
        CHECK_THROWS_WITH_AS(read(json.dump()), doctest::Contains(cause), InputError);
    };
    const std::string heights = layout_json(tiny())["heights"];
    for (std::size_t size = 0; size + 4 <= heights.size(); ++size) check("heights", heights.substr(0, size), "damaged");
    check("heights", "not base64!!", "damaged");
    check("heights", layout_json(sample_layout())["heights"], "does not hold the 6 values");
    check("width", 3, "does not hold the 8 values");
    check("width", 5000, "from 1 to 4096");
    check("objects", Json::parse("[[2, 0, 0, 1, 1]]"), "not a place in the list of 2 types");
    check("objects", Json::parse("[[0, 0, 0, 0, 1]]"), "above 0");
    check("spawns", Json::parse("[[3, 0]]"), "outside the level");
    check("light", heights, "from 0 to 1");

    terrain::Layout broken = tiny();
    broken.heights[2] = std::nanf("");
    check("heights", layout_json(broken)["heights"], "finite");
}

}  // namespace
}  // namespace troupe::testing
