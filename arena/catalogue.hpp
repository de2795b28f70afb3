#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <typeindex>
#include <vector>

#include "arena/loaded_game.hpp"
#include "games/generators/pass.hpp"
#include "heuristics/metrics/metric.hpp"

namespace troupe {

struct Catalogue;

/// A game that is written in C++. Where a VGDL game has its rules, in a file or an archive, this has the one line
/// `NativeGame NAME`.
struct NativeGame {
    std::string name;
    std::vector<std::string> actions;  ///< by Action, as action logs spell them
    /// Fills in what depends on the game's type. Any number of threads may call it at once. Throws InputError.
    std::function<LoadedGame(const Source& level, const Categories&, const Catalogue&)> load;
};

/// All that commands and files can name: what is built in, and whatever a program's Registry has added.
struct Catalogue {
    /// Has the program's own team play in a loaded game, whose Game this is.
    using Casting = void (*)(LoadedGame& loaded, const std::shared_ptr<const void>& game);

    Catalogue();

    std::string program = "troupe";  ///< for the commands that we suggest
    std::vector<BuiltinGame> games;
    std::vector<NativeGame> natives;
    std::vector<std::string> behaviours;
    std::vector<std::string> statistics;
    std::map<std::type_index, Casting> castings;  ///< by built-in Game; none without own behaviours or statistics
    std::vector<explorer::MetricKind> metrics;
    std::vector<generators::PassKind> passes;

    void add_native(NativeGame game, std::vector<std::string> levels);

    /// Throws std::invalid_argument for a name that is taken, or that commands and files could not hold.
    void check_names() const;

    [[nodiscard]] bool has_own_team() const { return !castings.empty(); }
    [[nodiscard]] bool has_additions() const;
    [[nodiscard]] std::vector<std::string> own_games() const;

    /// The name of the game that has this text, if it is one of `games`.
    [[nodiscard]] std::optional<std::string> name_of(const Source& game) const;

    /// Gives a built-in game the program's own behaviours and statistics, if it has any.
    template <Game G>
    void give_own_team(LoadedGame& loaded, const std::shared_ptr<const G>& game) const {
        if (const auto casting = castings.find(typeid(G)); casting != castings.end()) casting->second(loaded, game);
    }
};

}  // namespace troupe
