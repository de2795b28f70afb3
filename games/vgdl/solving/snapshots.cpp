#include "games/vgdl/solving/snapshots.hpp"

#include <cstring>
#include <utility>

namespace troupe::vgdl {

void Cursor::each_part(auto&& visit) {
    const Outline& outline = world.tables().outline;
    const auto visit_first = [&](auto& items, std::size_t count) {
        if (items.size() < count) items.resize(count);
        if (count > 0) visit(items.data(), count * sizeof(items[0]));
    };
    visit_first(world.census, world.census.size());  // first, as it gives the sizes of the rest
    for (const TypeId type : world.list(outline.listed)) {
        const auto count = static_cast<std::size_t>(world.census[type].count);
        visit_first(world.lists[type], count);
        // The engine makes room for extras when it does for sprites.
        if (!world.plan(type).has_extras) continue;
        world.extras[type].resize(world.lists[type].size() * outline.extras);
        visit_first(world.extras[type], count * outline.extras);
    }
    visit_first(world.verdicts, world.verdicts.size());
    if (outline.has_helm) visit(&world.helm, sizeof(Helm));
}

Snapshot Cursor::save() {
    constexpr std::size_t kOverhead = 48;  // of an allocation or two
    Snapshot snapshot{.timers = world.timers, .bytes = sizeof(Snapshot) + kOverhead + 32 * world.timers.size()};
    if (!world.fixtures.is_untouched()) {
        FixtureChange change{change_, change_ ? change_->depth + 1 : 1, world.fixtures.patch_towards(settled_),
                             world.fixtures.patch_towards(world.fixtures), fixtures_key()};
        const auto bytes_of = [](const Fixtures::Patch& patch) {
            return patch.cells.items.capacity() * sizeof(patch.cells.items[0]) +
                   patch.pieces.items.capacity() * sizeof(patch.pieces.items[0]);
        };
        const std::size_t bytes = sizeof(FixtureChange) + 3 * kOverhead + bytes_of(change.undo) + bytes_of(change.redo);
        snapshot.bytes += bytes;
        shared_bytes_ += bytes;
        change_ = {new FixtureChange(std::move(change)), [&count = shared_bytes_, bytes](const FixtureChange* ended) {
                       count -= bytes;
                       delete ended;
                   }};
        apply(change_->redo);
    }
    snapshot.fixtures = change_;

    std::size_t size = sizeof(Status);
    each_part([&](const void* /*part*/, std::size_t bytes) { size += bytes; });
    snapshot.movers.resize(size);
    snapshot.bytes += size;
    const Status status = world;
    std::byte* to = snapshot.movers.data();
    const auto put = [&](const void* part, std::size_t bytes) {
        std::memcpy(to, part, bytes);
        to += bytes;
    };
    put(&status, sizeof(Status));
    each_part(put);
    return snapshot;
}

void Cursor::restore(const Snapshot& snapshot) {
    const std::byte* from = snapshot.movers.data();
    const auto take = [&](void* part, std::size_t bytes) {
        std::memcpy(part, from, bytes);
        from += bytes;
    };
    Status status;
    take(&status, sizeof(Status));
    static_cast<Status&>(world) = status;
    each_part(take);
    world.timers = snapshot.timers;

    if (!world.fixtures.is_untouched()) world.fixtures.rewind(settled_);
    if (change_ == snapshot.fixtures) return;
    // Go back to the last change that the two have in common, and on from there.
    const auto depth = [](const FixtureChange* change) { return change == nullptr ? 0 : change->depth; };
    std::vector<const FixtureChange*> ahead;
    for (const FixtureChange *own = change_.get(), *other = snapshot.fixtures.get(); own != other;) {
        if (depth(own) >= depth(other)) {
            apply(own->undo);
            own = own->earlier.get();
        } else {
            ahead.push_back(std::exchange(other, other->earlier.get()));
        }
    }
    for (auto change = ahead.rbegin(); change != ahead.rend(); ++change) apply((*change)->redo);
    change_ = snapshot.fixtures;
}

void Cursor::apply(const Fixtures::Patch& patch) {
    world.fixtures.apply(patch);
    settled_.apply(patch);
}

StateKey Cursor::fixtures_key() {
    StateKey key = change_ ? change_->key : StateKey{};
    if (world.fixtures.is_untouched()) return key;
    world.fixtures.each_written([&](std::int32_t slot) {
        key += keys_.of_fixture(world.fixtures[slot]);
        if (slot < settled_.slots()) key -= keys_.of_fixture(settled_[slot]);
    });
    return key;
}

}  // namespace troupe::vgdl
