#pragma once

#include <vector>

#include "core/state_key.hpp"
#include "games/vgdl/engine/state/world.hpp"
#include "games/vgdl/solving/symmetry.hpp"

namespace troupe::vgdl {

/// Makes keys that leave out all that cannot affect how a game ends, the time limit aside.
class Keys {
public:
    Keys(const Cast& cast, const Influence& influence, const Plan& plan);

    /// A state's key is this plus that of each of its fixtures.
    [[nodiscard]] StateKey of_movers(const World<Plan>& world) const;
    [[nodiscard]] StateKey of_fixture(const Fixtures::Piece& piece) const;

private:
    struct Kept : Distinctions {
        bool at_all = false;
        bool is_updated = false;  ///< so its last place is forgotten before anything reads it
        bool is_clocked = false;
        std::uint16_t flags = 0;
    };

    [[nodiscard]] StateKey of_sprite(const World<Plan>& world, Ref ref) const;
    [[nodiscard]] StateKey of_looks(TypeId type, const Sprite& sprite, std::uint64_t timing) const;

    std::vector<Kept> kept_;  ///< by type
    std::vector<TypeId> listed_;
    std::vector<std::int32_t> slots_;    ///< of the resources that count
    std::vector<std::int32_t> periods_;  ///< of the spawners that may yet be made, whose phases the tick will set
    std::vector<bool> timed_rules_;      ///< by rule: whether it counts
    bool keeps_score_;
    bool keeps_tick_;
    bool keeps_dice_;
};

}  // namespace troupe::vgdl
