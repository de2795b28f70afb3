#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "experiments/detail/json_field.hpp"
#include "experiments/footage.hpp"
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
};

/// A file as an archive holds it: its `name` and `text`.
[[nodiscard]] Source stored_source(const troupe::detail::JsonField& field);

[[nodiscard]] bool holds_levels(const troupe::detail::JsonField& root);

/// Throws InputError. The levels and their proofs are not yet looked into.
[[nodiscard]] Collection read_collection(const troupe::detail::JsonField& root);

/// The name of the built-in game that has this text, if there is one.
[[nodiscard]] std::optional<std::string> builtin_name(const Source& game);

/// The command that plays `stem`.actions on `stem`.txt.
[[nodiscard]] std::string replay_command(const Source& game, const std::string& stem);

/// A level and its proof, as far as they can be played.
struct Exhibit {
    std::optional<Scene> scene;
    std::optional<Footage> footage;
    std::string fault;  ///< a sentence; empty if all is well
};

/// Damage is told in the result, and not thrown.
[[nodiscard]] Exhibit exhibit_of(const Source& game, const Source& level);
/// The same, with the proof played back, and filmed in at most `most_bytes`.
[[nodiscard]] Exhibit exhibit_of(const Source& game, const Elite& elite, std::size_t most_bytes);

}  // namespace troupe::levels
