#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace troupe {

/// What is legal in a game or a level, but is probably not what its author meant. It holds however well one plays.
struct Flaw {
    enum class Kind { no_win, over_at_once, dead_rule, unused_sprite, unreachable_sprite, idle_behaviour, unsteady };

    Kind kind = Kind::no_win;
    std::string message;
    std::string cause = {};  ///< of no_win: the reason alone

    [[nodiscard]] std::string_view kind_name() const {
        constexpr std::array kNames{
            "no_win", "over_at_once", "dead_rule", "unused_sprite", "unreachable_sprite", "idle_behaviour", "unsteady"};
        return kNames.at(static_cast<std::size_t>(kind));
    }
};

}  // namespace troupe
