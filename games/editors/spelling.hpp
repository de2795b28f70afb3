#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/editors/drawing.hpp"
#include "games/loss.hpp"

/// Between a map and the text of a level. Both ways throw InputError.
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

/// `name` is the level's, for messages.
[[nodiscard]] Spelling spell(const Drawing& drawing, const Alphabet& alphabet, const std::string& name);

/// A level's rows, painted as far as can be with what the model paints those sprites with. It points into the model.
[[nodiscard]] Painting painting_of(const std::string& text, const Drawing& model, const Alphabet& alphabet);

}  // namespace troupe::editors
