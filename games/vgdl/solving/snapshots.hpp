#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <vector>

#include "games/vgdl/solving/keys.hpp"

namespace troupe::vgdl {

/// How the fixtures differ from those of an earlier snapshot.
struct FixtureChange {
    std::shared_ptr<const FixtureChange> earlier;
    int depth = 0;
    Fixtures::Patch undo;
    Fixtures::Patch redo;
    StateKey key;  ///< of all the fixtures, less that of those at the start
};

/// A state in a few hundred bytes, whatever the level's area. Snapshots share what they have in common.
struct Snapshot {
    std::vector<std::byte> movers;
    Timers timers;
    std::shared_ptr<const FixtureChange> fixtures;  ///< null while they are as at the start
    std::size_t bytes = 0;                          ///< that it has added to the memory in use
};

/// One state, which can be kept as a snapshot and be set to any snapshot of the same level.
class Cursor {
public:
    /// The keys must outlive it. `shared_bytes` counts the fixture changes that exist, and must outlive those.
    Cursor(World<Plan> start, const Keys& keys, std::atomic<std::size_t>& shared_bytes)
        : world(std::move(start)), keys_(keys), shared_bytes_(shared_bytes), settled_(world.fixtures) {
        world.fixtures.rewind(settled_);
    }

    [[nodiscard]] Snapshot save();
    void restore(const Snapshot& snapshot);

    [[nodiscard]] StateKey key() { return fixtures_key() += keys_.of_movers(world); }
    [[nodiscard]] StateKey fixtures_key();

    World<Plan> world;

private:
    void apply(const Fixtures::Patch& patch);
    /// Visits the first byte and the size of each part that a snapshot copies.
    void each_part(auto&& visit);

    const Keys& keys_;
    std::atomic<std::size_t>& shared_bytes_;
    Fixtures settled_;  ///< as they were at the last save or restore
    std::shared_ptr<const FixtureChange> change_;
};

}  // namespace troupe::vgdl
