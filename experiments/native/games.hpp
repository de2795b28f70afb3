#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "experiments/arena.hpp"
#include "games/source.hpp"

namespace troupe {

/// The types that count as enemies and as items, by name, in place of the game's own choice.
struct Categories {
    std::optional<std::vector<std::string>> enemies;
    std::optional<std::vector<std::string>> items;
};

/// A game that is written in C++. Where a VGDL game has its rules, in a file or an archive, this has the one line
/// `NativeGame NAME`. That line and its built-in levels are the folder games/native/NAME.
struct NativeGame {
    std::string name;
    std::vector<std::string> actions;  ///< by Action, as action logs spell them
    /// Any number of threads may call it at once. Throws InputError.
    std::function<Arena(const Source& level, const Categories&)> make_arena;
};

/// What the Playback of a native game is as well.
class HealthGauge {
public:
    virtual ~HealthGauge() = default;

    [[nodiscard]] virtual int health() const = 0;
};

/// A game's text names a native game that is not in this program.
class UnknownGame : public InputError {
public:
    UnknownGame(const std::string& message, std::string name) : InputError(message), game(std::move(name)) {}

    std::string game;
};

/// The built-in ones, in list.cpp.
[[nodiscard]] std::span<const NativeGame> native_games();

/// The native game that a game's text names, or null for any other text. Throws UnknownGame.
[[nodiscard]] const NativeGame* native_game_of(const Source& game);

/// `info` with those categories. Throws InputError for an unknown name.
[[nodiscard]] GameInfo with_categories(GameInfo info, const Categories& categories);

}  // namespace troupe
