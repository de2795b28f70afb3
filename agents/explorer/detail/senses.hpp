#pragma once

#include <cstdint>
#include <vector>

#include "agents/explorer/explorer.hpp"
#include "games/terrain/stamped.hpp"
#include "heuristics/metrics/metric.hpp"

namespace troupe::explorer::detail {

struct Pose {
    terrain::Point at;
    terrain::Point heading;  ///< a direction
};

/// What an explorer remembers. One serves episode after episode, so that none pays for the size of the level.
struct Memory {
    enum class Known : std::uint8_t { unseen, seen, visited };
    static constexpr int kRecoveryTicks = 100;  ///< for a type's novelty to grow back in full

    struct Type {
        int last_seen = -kRecoveryTicks;
    };

    terrain::Stamped<Known> objects;
    terrain::Stamped<Type> types;
};

/// An explorer's sight and memory over one episode.
class Senses {
public:
    /// An object whose disc may be within the length of the view.
    struct Nearby {
        terrain::Object object;
        std::uint32_t id = 0;
        Memory::Known known{};
    };

    /// Empties `memory`. Objects are added to the trail as they are seen and visited.
    Senses(const terrain::World& world, const Settings& settings, Memory& memory, Trail& trail);

    /// Looks about, and gives the novelty that this earns. Ticks must rise from call to call.
    double look(const Pose& pose, int tick);

    // As of the last look:
    [[nodiscard]] const Pose& pose() const { return pose_; }
    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] const std::vector<Nearby>& nearby() const { return nearby_; }

    /// Whether a point at this offset from the explorer is in view.
    [[nodiscard]] bool in_view(terrain::Point offset) const {
        const double squared = dot(offset, offset);
        const double ahead = dot(offset, pose_.heading);
        return ahead * std::abs(ahead) >= cone_ * squared && squared <= range_;
    }

private:
    void gather();

    Memory& memory_;
    Trail& trail_;
    View view_;
    Pose pose_;
    double cone_;   ///< the signed square of the cosine of half the field of view
    double range_;  ///< the square of the view's length
    std::vector<Nearby> nearby_;
    terrain::Point gathered_at_;
};

}  // namespace troupe::explorer::detail
