#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "arena/native/level_text.hpp"
#include "arena/native/of_game.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "troupe/conformance.hpp"

/// A program's own game, as a native one.
namespace troupe::detail {

/// G, started from only those bits of a seed that an action log keeps, so that every log replays.
template <Game G>
struct Loggable : G {
    explicit Loggable(G game) : G(std::move(game)) {}

    [[nodiscard]] typename G::State start(Seed seed) const { return G::start(static_cast<std::uint32_t>(seed)); }
};

/// Whatever a reader throws, such as std::stoi's complaint, is blamed on the level.
auto read_own_level(const auto& read, const LevelText& level) {
    try {
        return read(level);
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& fault) {
        if (std::string_view(fault.what()).starts_with(printable(level.name) + ":")) throw;
        level.refuse(fault.what());
    }
}

template <class Team, class Read>
[[nodiscard]] NativeGame own_game(const std::string& name, const std::vector<std::string>& actions, Read read) {
    using G = std::invoke_result_t<Read, const LevelText&>;
    static_assert(!std::is_final_v<G>, "troupe derives from a game, so it must not be final");

    return {name, actions,
            [name, named = std::ssize(actions), read = std::move(read)](
                const Source& source, const Categories& categories, const Catalogue& /*catalogue*/) {
                const LevelText level(source);
                Loggable<G> game(read_own_level(read, level));
                // These would make troupe read beyond its tables.
                if (const auto broken = broken_promises(game, {.games = 1, .most_ticks = 0}); !broken.empty()) {
                    level.refuse("the game " + in_quotes(name) + " has read it wrongly: " + broken.front());
                }
                const auto start = game.start(0);
                for (const Action action : game.actions(start)) {
                    if (action < named) continue;
                    level.refuse("the game " + in_quotes(name) + " offers action " + std::to_string(action) +
                                 ", which its entry does not name; the first name is that of waiting");
                }
                const auto played =
                    std::make_shared<const native::Categorised<Loggable<G>>>(std::move(game), categories);
                LoadedGame loaded = native::without_agents(played);
                Team::cast(loaded, played);
                return loaded;
            }};
}

}  // namespace troupe::detail
