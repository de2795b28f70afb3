#pragma once

#include <cstddef>
#include <unordered_set>
#include <vector>

#include "agents/explorer/detail/interest.hpp"
#include "core/random.hpp"

namespace troupe::explorer::detail {

inline constexpr int kTicksPerDecision = 2 * kTicksPerSecond;

/// Chooses where an explorer goes, and takes it there.
class Walker {
public:
    /// It starts facing the level's centre.
    Walker(const terrain::World& world, const Settings& settings, terrain::Point spawn, Seed seed);

    /// Sets out for the best slot that is not barred, or anywhere if all are.
    void follow(InterestMap map);

    /// The baseline's decision: roughly towards the level's centre.
    void wander();

    /// Moves for one tick.
    void step();

    [[nodiscard]] const Pose& pose() const { return pose_; }

private:
    [[nodiscard]] terrain::Point to_centre() const;
    [[nodiscard]] terrain::Point free_move(terrain::Point direction) const;
    void set_out(terrain::Point direction);
    [[nodiscard]] bool set_out_for(const terrain::Object& object, bool may_search);

    const terrain::World& world_;
    const Settings& settings_;
    Random random_;
    Pose pose_;
    std::vector<terrain::Point> route_;
    std::size_t next_ = 0;  ///< a place in route_
    bool blind_ = false;    ///< whether the route may meet an obstacle
    std::unordered_set<const terrain::Object*> too_far_round_;
};

}  // namespace troupe::explorer::detail
