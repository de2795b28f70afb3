#include "tests/games/generators/level_checks.hpp"

namespace troupe::generators::test {

TEST_CASE("a recipe's file names templates and locks beside it") {
    const Generated level = generate(open_recipe("recipe.json", RECIPE_SAMPLES), 1);
    CHECK(broken_promise(level.map) == "");
    CHECK(code_at(level.map, 3, 2) == Code::start);
    CHECK(std::ranges::count(level.rooms, "moat", &Room::interior) > 0);
    CHECK(std::ranges::count(level.rooms, "block", &Room::interior) == 0);
}

TEST_CASE("a recipe's text is complete") {
    std::vector<std::string> names = ready_made_recipes();
    names.emplace_back("recipe.json");
    for (const std::string& name : names) {
        const Recipe recipe = open_recipe(name, RECIPE_SAMPLES);
        const Recipe again = read_recipe(JsonField::parse("stored", recipe_text(recipe)), "/nowhere");
        CHECK(again.passes == recipe.passes);
        CHECK(generate(again, 5) == generate(recipe, 5));
    }
}

TEST_CASE("a recipe can start from a ready-made one") {
    const Recipe recipe = recipe_from(R"({"from": "StarHunt", "parameters": {"Maze.Cells": 11, "repair.enabled": false},
                                          "locks": {"drawing": "camp.txt", "rectangles": [[2, 1, 2, 2]]}})");
    CHECK(recipe.passes == starhunt_with({"maze.cells = 11", "repair.enabled=0"}).passes);
    CHECK(recipe.locks.rows == std::vector<std::string>{"", "??##???", "??#A???", "?????????", "???????"});
    CHECK(recipe_from(R"("starhunt")").passes == starhunt_with().passes);
}

TEST_CASE("a program's own pass obeys the locks") {
    const PassKind flood{"flood", [](Canvas& canvas, const Pass&, Random&) {
                             canvas.fill({-9, -9, 99, 99}, Code::deep);
                         }};
    const char* const text = R"({"width": 5, "height": 5, "passes": [{"pass": "flood"}], "locks": ["?A"]})";
    const Recipe recipe = read_recipe(JsonField::parse("recipe", text), {}, {&flood, 1});
    CHECK(level_text(generate(recipe, 1).map) == "~A~~~\n~~~~~\n~~~~~\n~~~~~\n~~~~~\n");
}

TEST_CASE("a bad recipe is refused with its place") {
    const auto refused = [](const std::string& json, const std::string& words) {
        check_refused([&] { return generate(recipe_from(json), 1); }, words);
    };
    refused(R"("starhnut")", "did you mean 'starhunt'");
    refused(R"({"version": 2, "from": "starhunt"})", "only version 1");
    refused(R"({"passes": [{"pass": "mase"}]})", "mine.json: passes[0].pass: unknown pass 'mase'; did you mean 'maze'");
    refused(R"({"passes": [{"pass": "maze", "cells": 4}]})", "passes[0].cells: maze.cells must be an odd number");
    refused(R"({"passes": [{"pass": "maze", "rooms": 4}]})", "unknown key 'rooms'");
    refused(R"({"passes": [{"pass": "maze"}, {"pass": "maze"}]})", "a \"name\" of its own");
    refused(R"({"passes": [{"pass": "repair"}]})", "put a 'start' pass before");
    refused(R"({"passes": [{"pass": "start"}, {"pass": "repair"}]})", "no star");
    refused(R"({"from": "starhunt", "locks": "missing.txt"})", "missing.txt");

    const auto with_template = [](const std::string& item) {
        return R"({"passes": [{"pass": "dungeon", "templates": [)" + item + "]}]}";
    };
    const auto with_middle_row = [&](const std::string& row) {
        const std::string floor = R"(".........",".........",".........",".........")";
        return with_template(R"({"name": "mine", "drawing": [)" + floor + ",\"" + row + "\"," + floor + "]}");
    };
    refused(with_middle_row(".xxxxxxx#"),
            "the template 'mine' does not join its east door to the north one; clear a way");
    refused(with_middle_row("....*...."), "'*' in row 5, column 5");
    refused(with_middle_row("...."), "the row has 4 tiles");
    refused(with_template(R"({"name": "mine", "drawing": ["..", ".."]})"), "is 2 x 2 tiles; draw the 9 x 9");
    refused(with_template(R"({"name": "blok", "weight": 2})"), "did you mean 'block'");
    refused(with_template(R"("moat.txt", "moat.txt")"), "already a template called 'moat'");
}

}  // namespace troupe::generators::test
