#include "experiments/overrides.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"

namespace troupe {
namespace {

std::string after(const std::vector<std::string>& settings) {
    return with_settings({"my.json", R"({"Games": 1, "list": ["a", {"b": 2}]})"}, settings).text;
}

TEST_CASE("a setting replaces, adds or removes a key, in any letter case") {
    CHECK(after({"games=5"}) == R"({"Games":5,"list":["a",{"b":2}]})");
    CHECK(after({"list=null", "search.algorithm = cma-mae"}) == R"({"Games":1,"search":{"algorithm":"cma-mae"}})");
    CHECK(after({"list[1].b=[true]", "list.0=x == 1"}) == R"({"Games":1,"list":["x == 1",{"b":[true]}]})");
    CHECK(after({"list[0]=null", "games=\"5\""}) == R"({"Games":"5","list":[{"b":2}]})");
}

TEST_CASE("a setting that cannot be made is refused") {
    for (const char* setting :
         {"games", "=1", "a..b=1", "list[2]=1", "list.b=1", "games.a=1", "games=[1,", "a={\"b\":1,\"B\":2}"})
        CHECK_THROWS_WITH_AS(after({setting}), doctest::Contains("--set '"), InputError);
}

TEST_CASE("seeds are listed singly and in ranges") {
    CHECK(parse_seeds("1..3, 7") == std::vector<Seed>{1, 2, 3, 7});
    CHECK(parse_seeds("18446744073709551614..18446744073709551615").size() == 2);
    for (const char* list : {"", "3..1", "1..", "-1", "1.5", "1..3,2", "1..1001", "0..18446744073709551615"})
        CHECK_THROWS_WITH_AS(static_cast<void>(parse_seeds(list)), doctest::Contains("--seeds: "), InputError);
}

}  // namespace
}  // namespace troupe
