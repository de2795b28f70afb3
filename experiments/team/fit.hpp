#pragma once

#include <string>

#include "arena/loaded_game.hpp"

/// Whether a team that was bred in one game means anything in another.
namespace troupe {

/// Why a team that was bred in the game of `home` says nothing of the game of `away`; empty if it may.
[[nodiscard]] std::string misfit(const LoadedGame& home, const LoadedGame& away);

/// Whether at least half of the kinds of sprite that `home` starts with are in `away` too.
[[nodiscard]] bool shares_cast(const LoadedGame& home, const LoadedGame& away);

}  // namespace troupe
