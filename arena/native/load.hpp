#pragma once

#include <memory>
#include <optional>
#include <string>

#include "arena/catalogue.hpp"

/// Games that are written in C++. All of these throw InputError.
namespace troupe::native {

/// What stands for the game of that name where a VGDL game has its rules.
[[nodiscard]] std::string text_of(const std::string& name);

/// The reverse. Nothing for any other text.
[[nodiscard]] std::optional<std::string> name_in(const Source& game);

/// The game that such a text names.
[[nodiscard]] const NativeGame& find(const Source& game, const Catalogue& catalogue);

[[nodiscard]] LoadedGame load(const GameSources& sources, const std::shared_ptr<const Catalogue>& catalogue,
                              const Categories& categories);

[[nodiscard]] GameInfo with_categories(GameInfo info, const Categories& categories);

}  // namespace troupe::native
