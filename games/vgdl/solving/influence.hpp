#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/vgdl/solving/cast.hpp"

namespace troupe::vgdl {

/// What can affect how a game ends. A coin that only scores cannot, so a search need not tell states apart by it.
struct Influence {
    std::vector<bool> types;
    std::vector<bool> resources;  ///< by type: whether the amount held of it counts
    std::vector<Link> links;
    bool score = false;
    bool clock = false;  ///< the tick counts other than as a limit
    bool dice = false;
};

/// The resource of which a link may change what A or B holds, if there is one.
[[nodiscard]] TypeId stock_of(const Cast& cast, const Link& link);

/// To touch one of the `untouched` types counts as an end.
[[nodiscard]] Influence influence_of(const Cast& cast, std::span<const TypeId> untouched);

/// The rules without those by which moving things kill the avatar, if there are any, and if each win of the game is
/// also a win without them.
[[nodiscard]] std::optional<Rules> with_harmless_enemies(const Cast& cast);

}  // namespace troupe::vgdl
