#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/json/reader.hpp"
#include "experiments/search/roster.hpp"
#include "games/source.hpp"

namespace troupe::levels {

/// What a game that is not built in is called, beside the levels that are saved for it.
inline constexpr const char* kSavedGame = "game.txt";

/// An archive of levels, as much of it as it takes to look at them and hand them on. It needs no judge or generator.
struct Collection {
    Roster roster;  ///< each elite has the texts "level" and "proof"
    Source game;
    std::vector<Source> originals;  ///< the designer's levels, if the search edited any
    SearchConfig search;
    Seed seed = 0;
    std::optional<JsonField> map = {};  ///< as stored_map() reads it, if the search began from an editor's
};

/// The text that an elite has if its search varied the game's parameters.
inline constexpr const char* kOwnGame = "game";

/// The game that the elite's level and proof are for.
[[nodiscard]] Source game_of(const Collection& collection, const Elite& elite);

/// A file as an archive holds it: its `name` and `text`.
[[nodiscard]] Json source_json(const Source& source);
[[nodiscard]] Source stored_source(const JsonField& field);

/// Throws InputError. The levels and their proofs are not yet looked into.
[[nodiscard]] Collection read_collection(const JsonField& root);

}  // namespace troupe::levels
