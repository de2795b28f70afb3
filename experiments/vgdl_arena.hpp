#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "experiments/arena.hpp"
#include "games/source.hpp"

namespace troupe {

/// How the rules are run. Results are the same either way.
enum class EngineChoice { automatic, compiled, interpreted };

struct ArenaOptions {
    using Listener = std::function<void(const std::string&)>;

    bool strict = false;  ///< a warning about the files is an InputError
    EngineChoice engine = EngineChoice::automatic;
    /// Names of the types that count as enemies, and as items; a name stands for its descendants too.
    /// Without them, enemies are the NPCs and items are the resources.
    std::optional<std::vector<std::string>> enemies;
    std::optional<std::vector<std::string>> items;
    /// The size of the job, as games × iterations a decision. It tells `automatic` whether compiling pays.
    double planned_effort = 0;
    Listener warn = [](const std::string&) {};
    Listener note = [](const std::string&) {};
};

/// The game may also be a native one.
/// Throws InputError for a fault in the files or the names, and std::runtime_error if it must compile and cannot.
[[nodiscard]] Arena make_vgdl_arena(const GameSources& sources, const ArenaOptions& options);

/// What every VGDL arena has, in its order.
[[nodiscard]] const std::vector<std::string>& behaviour_names();
[[nodiscard]] const std::vector<std::string>& statistic_names();

}  // namespace troupe
