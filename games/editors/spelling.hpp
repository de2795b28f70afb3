#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/editors/drawing.hpp"
#include "games/loss.hpp"

/// From a map to the text of a level.
namespace troupe::editors {

/// What a game's levels are written with.
struct Alphabet {
    struct Letter {
        std::string text;
        std::vector<std::size_t> sprites;
    };

    std::vector<std::string> sprites;
    std::vector<bool> is_floor;  ///< by sprite: it has no part in play, so a map may have it or not
    std::vector<Letter> letters;
    bool takes_more = false;  ///< a level may define letters of its own, as in VGDL
    std::string place;        ///< where the letters are defined, for messages
};

struct Spelling {
    std::string text;
    int left = 0;  ///< the map's column and row of the level's first tile
    int top = 0;
    std::vector<Loss> losses;
    std::vector<std::string> hidden_layers;  ///< from which sprites were taken
};

/// `name` is the level's, for messages. Throws InputError.
[[nodiscard]] Spelling spell(const Drawing& drawing, const Alphabet& alphabet, const std::string& name);

}  // namespace troupe::editors
