#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json/reader.hpp"
#include "games/generators/pass.hpp"

namespace troupe::generators {

/// A generator: ordered passes over one map.
struct Recipe {
    std::string name;  ///< for messages
    int width = 128;
    int height = 80;
    std::vector<Pass> passes;
    Locks locks;
};

/// The names of the recipes that are inside the program.
[[nodiscard]] std::vector<std::string> ready_made_recipes();

/// A ready-made recipe's name, in any letter case, or else a path relative to `folder`. Throws InputError.
[[nodiscard]] Recipe open_recipe(std::string_view name_or_path, const std::filesystem::path& folder = {},
                                 std::span<const PassKind> kinds = builtin_passes());

/// `field` is a recipe, or a text for open_recipe(). Its paths are relative to `folder`. Throws InputError.
[[nodiscard]] Recipe read_recipe(const JsonField& field, const std::filesystem::path& folder = {},
                                 std::span<const PassKind> kinds = builtin_passes());

/// JSON for read_recipe() that is complete, and names no other file.
[[nodiscard]] std::string recipe_text(const Recipe& recipe);

/// All of them, by their full names: `width`, `height`, `maze.cells`, `dungeon.weight.block` and so on.
[[nodiscard]] std::vector<Parameter> parameters_of(const Recipe& recipe);

/// Throws InputError for an unknown name, or a value that the parameter cannot take.
void set_parameter(Recipe& recipe, std::string_view name, double value);
/// The same from a text such as `maze.cells=11` or `repair.enabled=false`.
void set_parameter(Recipe& recipe, std::string_view assignment);

/// One for each pass. It depends on `seed` and the pass's name alone, whatever other passes there are.
[[nodiscard]] std::vector<Seed> pass_seeds(const Recipe& recipe, Seed seed);

/// Throws InputError, with the cause and what to try, if the parameters or locks allow no level.
[[nodiscard]] Generated generate(const Recipe& recipe, Seed seed);
[[nodiscard]] Generated generate(const Recipe& recipe, std::span<const Seed> seed_of_each_pass);

}  // namespace troupe::generators
