#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "games/generators/level_text.hpp"
#include "games/generators/recipe.hpp"

namespace troupe::generators::test {

inline Recipe starhunt_with(std::initializer_list<std::string_view> settings = {}) {
    Recipe recipe = open_recipe("starhunt");
    for (const std::string_view setting : settings) set_parameter(recipe, setting);
    return recipe;
}

inline Recipe recipe_from(std::string_view json) {
    return read_recipe(JsonField::parse("mine.json", json), RECIPE_SAMPLES);
}

inline int count_of(const TileMap& map, Code code) { return static_cast<int>(std::ranges::count(map.codes, code)); }

inline Code code_at(const TileMap& map, int x, int y) { return map.codes[map.tile(x, y)]; }

inline void check_refused(auto work, const std::string& words) {
    CHECK_THROWS_WITH_AS(static_cast<void>(work()), doctest::Contains(words.c_str()), InputError);
}

/// Locks every tile of an area as `letter`.
inline void draw(Locks& locks, const Rect& area, char letter) {
    locks.rows.resize(std::max<std::size_t>(locks.rows.size(), area.y + area.height));
    for (int y = area.y; y < area.y + area.height; ++y) {
        locks.rows[y].resize(std::max<std::size_t>(locks.rows[y].size(), area.x + area.width), Locks::kFree);
        std::fill_n(locks.rows[y].begin() + area.x, area.width, letter);
    }
}

/// What breaks the guarantee in a level with two stars, or nothing. It shares no code with the generator.
std::string broken_promise(const TileMap& map);

}  // namespace troupe::generators::test
