#pragma once

#include "experiments/vgdl/loaded_game.hpp"
#include "games/vgdl/text/game_file.hpp"

namespace troupe::vgdl {

/// A game's rules, read once and given an engine once, for any number of levels and threads.
class BoundGame {
public:
    /// Throws as make_vgdl_arena does.
    BoundGame(const GameSources& sources, const ArenaOptions& options);

    /// The level that it was made with.
    [[nodiscard]] const LoadedGame& first() const { return *first_; }
    [[nodiscard]] Arena first_arena() const { return arena_of(first_, first_level_); }
    /// Says nothing. Throws InputError, for a warning too if the options were strict.
    [[nodiscard]] Arena arena(const Source& level) const;

private:
    /// All but the kernel. `warnings` holds any that came before.
    [[nodiscard]] std::shared_ptr<LoadedGame> set_up(const Source& level, Warnings warnings,
                                                     const ArenaOptions::Listener& warn) const;
    [[nodiscard]] Arena arena_of(const std::shared_ptr<const LoadedGame>& game, const Source& level) const;

    std::shared_ptr<const GameFile> file_;
    std::vector<RuleInfo> rules_;
    bool strict_;
    std::optional<std::vector<std::string>> enemies_;
    std::optional<std::vector<std::string>> items_;
    Source first_level_;
    std::shared_ptr<const LoadedGame> first_;
};

}  // namespace troupe::vgdl
