#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "games/vgdl/rules.hpp"

namespace troupe::vgdl {

/// Rules that wait for a tick. Of those due together, the one queued last comes first.
class Timers {
public:
    [[nodiscard]] std::size_t size() const { return heap_.size(); }
    [[nodiscard]] std::int64_t first_tick() const {
        return heap_.empty() ? std::numeric_limits<std::int64_t>::max() : heap_.front().tick;
    }
    [[nodiscard]] bool due(std::int32_t tick) const { return first_tick() <= tick; }

    /// A trigger without a first type runs its rule once, on nothing.
    void add(std::int64_t tick, const Trigger& trigger) {
        heap_.push_back({tick, queued_++, trigger});
        std::push_heap(heap_.begin(), heap_.end());
    }

    Trigger take() {
        std::pop_heap(heap_.begin(), heap_.end());
        const Trigger trigger = heap_.back().trigger;
        heap_.pop_back();
        return trigger;
    }

    /// Visits each tick and trigger, in the order in which they would be taken.
    void each(auto&& visit) const {
        for (Timers rest = *this; rest.size() > 0;) {
            const std::int64_t tick = rest.heap_.front().tick;
            visit(tick, rest.take());
        }
    }

private:
    struct Timer {
        std::int64_t tick = 0;
        std::uint32_t order = 0;
        Trigger trigger;

        /// Whether it fires later than the other.
        bool operator<(const Timer& other) const {
            return tick != other.tick ? tick > other.tick : order < other.order;
        }
    };

    std::vector<Timer> heap_;
    std::uint32_t queued_ = 0;
};

}  // namespace troupe::vgdl
