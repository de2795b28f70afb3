#pragma once

// All of troupe's commands, for a program with games, behaviours and statistics of its own. Link troupe::troupe.

#include <concepts>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "arena/native/level_text.hpp"
#include "cli/program.hpp"
#include "core/error.hpp"
#include "core/game.hpp"
#include "core/role.hpp"
#include "core/state_key.hpp"
#include "games/generators/pass.hpp"
#include "heuristics/behaviour.hpp"
#include "heuristics/metrics/metric.hpp"
#include "troupe/detail/own_game.hpp"
#include "troupe/detail/own_team.hpp"
#include "troupe/detail/statistic.hpp"

namespace troupe {

/// What commands and files know of a game.
struct GameEntry {
    std::string name;                      ///< for --game, and for a config's "game"
    std::vector<std::string> actions;      ///< by Action, so waiting is first; as action logs spell them
    std::vector<std::string> levels = {};  ///< the texts of its levels 0, 1 and so on
};

/// What a program adds to troupe, to hand to troupe::main. Each of `Own` derives from Behaviour or from Statistic.
/// They are types, so that they are compiled into the agents. One that has `using OnlyIn = SomeGame` may look into that
/// game's state, and is idle in all others.
template <class... Own>
class Registry : public Catalogue {
public:
    Registry() {
        if constexpr (sizeof...(Own) > 0) Team::join(*this);
    }

    /// `read` makes a Game from a LevelText, or refuses it. Any number of threads may call it at once.
    template <std::invocable<const LevelText&> Read>
    void add_game(GameEntry entry, Read read) {
        static_assert(Game<std::invoke_result_t<Read, const LevelText&>>, "what is read must meet the Game concept");
        add_native(detail::own_game<Team>(entry.name, entry.actions, std::move(read)), std::move(entry.levels));
    }

    /// For a game whose constructor reads the level.
    template <Game G>
        requires std::constructible_from<G, const LevelText&>
    void add_game(GameEntry entry) {
        add_game(std::move(entry), [](const LevelText& level) { return G(level); });
    }

    /// A motive for explorers, which `explore --weights` and configs can then name.
    void add_metric(std::string name, explorer::MetricMaker make) {
        metrics.push_back({std::move(name), std::move(make)});
    }

    /// A pass for generators, which recipes can then name.
    void add_pass_kind(generators::PassKind kind) { passes.push_back(std::move(kind)); }

private:
    using Team = detail::OwnTeam<Own...>;
};

}  // namespace troupe
