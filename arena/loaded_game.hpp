#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "agents/player.hpp"
#include "agents/solver/puzzle.hpp"
#include "arena/agent.hpp"
#include "arena/audit.hpp"
#include "arena/playback.hpp"
#include "arena/sitting.hpp"
#include "core/game.hpp"
#include "core/role.hpp"
#include "games/flaw.hpp"
#include "games/loss.hpp"
#include "games/source.hpp"

namespace troupe {

/// A member of the heuristic, as configs and messages know it.
struct BehaviourInfo {
    std::string name;
    bool has_goal = true;  ///< false if the game holds nothing that it wants
};

/// A rule as the game's author wrote it.
struct RuleInfo {
    int line = 0;
    std::string text;
    std::vector<TypeId> types;  ///< those that it is about
};

/// The types that count as enemies and as items, by name, in place of the game's own choice.
struct Categories {
    std::optional<std::vector<std::string>> enemies;
    std::optional<std::vector<std::string>> items;
};

/// What it takes to edit a game's levels as grids of characters.
struct Legend {
    struct Letter {
        std::string text;
        std::vector<TypeId> types;  ///< what it puts on its tile
    };
    struct Type {
        std::string name;
        std::vector<TypeId> family;  ///< the types that its name stands for, itself among them
        bool is_avatar = false;
    };

    std::vector<Letter> letters;
    std::vector<Type> types;
    int time_limit = 0;  ///< in ticks, of any level
};

/// A game of any origin, on one level: the one door to it. It hides the game's type, at the cost of one indirect call
/// a game. Every result depends on the arguments alone, and any number of threads may call anything at once.
struct LoadedGame {
    GameSources sources;
    GameInfo info;
    std::vector<BehaviourInfo> behaviours;  ///< in the order of Player::weights
    std::vector<std::string> statistics;    ///< in the order of Episode::statistics
    std::vector<std::string> actions;       ///< by Action, as action logs spell them
    std::vector<Action> controls;           ///< those that may be on offer, waiting first; if empty, all
    std::vector<Role> roles;                ///< by type
    /// By type, if types form a tree: itself, and those below it.
    std::vector<std::vector<TypeId>> descendants;
    std::vector<RuleInfo> rules;          ///< those of which inspect() tells
    std::vector<std::string> statements;  ///< of the game's text, so tidied that a new layout changes none
    std::vector<Loss> losses;             ///< the game's, and then the level's
    std::optional<Thrift> thrift;         ///< only if its steps are dear

    /// Has an agent play one game.
    std::function<Episode(const Player&, Seed)> play;
    /// Where one thread can play many such games at once. It gives null if the engine cannot.
    std::function<std::unique_ptr<Sitting>()> open_sitting = [] { return nullptr; };
    /// It rises when a quicker engine is ready, for which a sitting should be opened anew.
    std::function<int()> edition = [] { return 0; };
    /// Starts the game that has this Episode::game_seed, to play it back.
    std::function<std::shared_ptr<Playback>(Seed)> start;
    /// The same, but it notes which rules fire, and so may be slower.
    std::function<std::shared_ptr<Playback>(Seed)> inspect;
    /// If set, it serves playback_of() in place of the two above.
    std::function<std::shared_ptr<Playback>(const Recording&)> recall;
    /// Set only for a game that troupe must test to trust. The first call takes a moment.
    std::function<Audit()> audit;

    /// What the solver needs, for wins that never touch those types. Empty if the game's states cannot be copied.
    std::function<solver::Puzzle(std::span<const TypeId> untouched)> puzzle;

    std::function<std::vector<Flaw>()> flaws = [] { return std::vector<Flaw>(); };

    /// The same game on another level. It is cheap and silent. Throws InputError for a bad level.
    std::function<LoadedGame(const Source& level)> with_level;
    /// It covers at least the characters of those levels. Throws InputError unless they are grids of characters.
    std::function<Legend(std::span<const Source> levels)> legend;

    /// Whether a recording always replays. If not, what is said above of results holds only as far as the game lets it.
    [[nodiscard]] bool repeats() const { return !audit || audit().repeats; }
    /// For a caller that will take just the recording's actions, or the first of them.
    [[nodiscard]] std::shared_ptr<Playback> playback_of(const Recording& recording, bool inspects = false) const;

    /// From now on each episode is given to this as it ends, however it was played.
    void amend_episodes(const Sitting::Amendment& amend);
};

}  // namespace troupe
