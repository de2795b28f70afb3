#pragma once

#include <map>
#include <memory>
#include <string>
#include <typeindex>
#include <vector>

#include "experiments/native/games.hpp"

namespace troupe {

struct OwnGame {
    NativeGame game;
    std::vector<std::string> levels;  ///< the texts of its numbered ones
};

/// What a user's program adds to troupe, with the types hidden. A Registry fills it in.
struct Additions {
    /// Has the program's team play in the arena, whose game this is.
    using Casting = void (*)(Arena& arena, const std::shared_ptr<const void>& game);

    std::vector<OwnGame> games;
    // These three are empty unless it has behaviours or statistics. The names include the built-in ones.
    std::vector<std::string> behaviours;
    std::vector<std::string> statistics;
    std::map<std::type_index, Casting> castings;  ///< by the type of a built-in game
};

/// Makes them this process's, in place of any before. `program` is argv[0]. Call it before other threads start.
/// Throws std::invalid_argument for a name that is taken, or that commands and files could not hold.
void adopt(const Additions& additions, const std::string& program);

[[nodiscard]] const Additions& additions();

/// For the commands that we suggest: "troupe", unless they need the program that has the additions.
[[nodiscard]] const std::string& program_name();

[[nodiscard]] inline bool has_own_team() { return !additions().castings.empty(); }

/// Gives the arena of a built-in game the program's own behaviours and statistics, if it has any.
template <Game G>
void give_own_team(Arena& arena, const std::shared_ptr<const G>& game) {
    const auto casting = additions().castings.find(typeid(G));
    if (casting != additions().castings.end()) casting->second(arena, game);
}

}  // namespace troupe
