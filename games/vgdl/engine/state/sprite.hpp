#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include "games/vgdl/engine/state/lattice.hpp"
#include "games/vgdl/rules.hpp"

namespace troupe::vgdl {

/// Sprites are numbered as they are made, so that their order can be told wherever they are kept.
using Serial = std::uint32_t;

/// What can change in a sprite. All else is its type's.
struct Sprite {
    enum Flag : std::uint16_t {
        kFresh = 1,      ///< it has yet to skip its first passive move
        kShot = 2,       ///< the avatar made it
        kDoomed = 4,     ///< it leaves at the end of the tick
        kDead = 8,       ///< an avatar that was killed; it stays
        kGrounded = 16,  ///< it stands on something solid
        kOriented = 32,  ///< though its type is not
    };

    Point at;       ///< set by put(), in motion.hpp
    Point last;     ///< where it was before this tick's update
    Spot spot = 0;  ///< of `at`, kept because most rules ask for it and most ticks leave it alone
    Spot last_spot = 0;
    Vec facing;
    double speed = 0;
    Serial serial = 0;
    std::int32_t health = 0;
    std::int32_t count = 0;  ///< a spawner's products, or the updates for which a wanderer has kept its heading
    std::uint16_t flags = 0;
    std::uint16_t rest = 0;     ///< updates since its last step
    std::uint16_t age = 0;      ///< updates so far, for the classes that care
    std::uint16_t heading = 0;  ///< a wanderer's, as an action
    std::uint16_t shape = 0;    ///< its size, as an index into Stage::shapes
    std::uint16_t last_shape = 0;

    [[nodiscard]] constexpr bool is(unsigned any) const { return (flags & any) != 0; }
    constexpr void set(Flag flag) { flags |= flag; }
    constexpr void clear(Flag flag) { flags &= static_cast<std::uint16_t>(~flag); }
    [[nodiscard]] constexpr Point moved() const { return at - last; }
};
static_assert(sizeof(Sprite) <= 72 && std::is_trivially_copyable_v<Sprite>, "a rollout begins by copying the movers");

/// Names a sprite until the end of the tick. A Sprite& lasts only until the next sprite is made.
struct Ref {
    TypeId type = kNoType;
    std::int32_t index = kNone;  ///< in its type's list, or among the fixtures

    explicit constexpr operator bool() const { return type != kNoType; }
    friend constexpr bool operator==(Ref, Ref) = default;
};

}  // namespace troupe::vgdl
