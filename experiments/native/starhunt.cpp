#include "experiments/native/starhunt.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/native/native_arena.hpp"
#include "games/generators/level_text.hpp"
#include "games/starhunt/game.hpp"

namespace troupe {
namespace {

starhunt::Game read_hunt(const Source& level) {
    generators::TileMap map = generators::read_level_text(level);
    try {
        return starhunt::Game(std::move(map));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", printable(level.name), error.what()));
    }
}

std::vector<Flaw> sealed_stars(const starhunt::Game& game, const Source& level) {
    for (const Tile star : game.stars()) {
        if (game.info().navigable[star]) continue;
        return {
            {"no_win", fmt::format("{}: no path leads from the start to the star in row {}, column {}",
                                   printable(level.name), star / game.info().width + 1, star % game.info().width + 1)}};
    }
    return {};
}

Arena hunt_arena(const Source& level, const Categories& categories) {
    starhunt::Game game = read_hunt(level);
    const std::vector<Flaw> flaws = sealed_stars(game, level);
    Arena arena = make_native_arena(std::move(game), categories);
    arena.flaws = [flaws] { return std::vector(flaws); };
    return arena;
}

}  // namespace

NativeGame native_starhunt() {
    return {"starhunt", {starhunt::kActionNames.begin(), starhunt::kActionNames.end()}, hunt_arena};
}

}  // namespace troupe
