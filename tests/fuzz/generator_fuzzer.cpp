// A libFuzzer target. An input is read as a typed mapping, as a mapping in JSON, and as a recipe.
// Any exception but InputError is a finding, as is whatever the sanitizers report.

#include <cstdint>
#include <string>

#include "arena/load.hpp"
#include "experiments/levels/mapping.hpp"
#include "games/generators/recipe.hpp"
#include "tests/fuzz/allowing_refusal.hpp"

namespace troupe::levels {
namespace {

void try_input(const std::string& text) {
    constexpr int kMostTiles = 5000;
    static const LoadedGame kGame = load_game(find_sources("zelda", "0", {}), Means().for_a_look());
    static const generators::TileMap kMap = generators::generate(generators::open_recipe("spelunky"), 1).map;
    allowing_refusal([&] { return mapped_level(kMap, mapping_for(kGame, typed_mapping({&text, 1}))); });
    allowing_refusal([&] { return mapped_level(kMap, read_mapping(JsonField::parse("mapping", text), kGame)); });
    allowing_refusal([&] {
        const generators::Recipe recipe = generators::read_recipe(JsonField::parse("recipe", text));
        if (recipe.width * recipe.height <= kMostTiles) static_cast<void>(generators::generate(recipe, 1));
    });
}

}  // namespace
}  // namespace troupe::levels

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    troupe::levels::try_input({reinterpret_cast<const char*>(data), size});
    return 0;
}
