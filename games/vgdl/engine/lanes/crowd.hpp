#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/lanes.hpp"

namespace troupe::vgdl {

/// The spots on which a rule's second sprites stand in each lane, so that many against many costs their sum and not
/// their product.
class CrowdPack {
public:
    /// Forgets all marks.
    void open(std::int32_t spots) {
        spots_ = spots;
        if (stamp_++ % Ints::kMost == 0) {
            stamps_.assign(std::size_t{1} * spots * kLanes, 0);
            stamp_ = 1;
        }
    }

    void mark(Ints spot, Lanes lanes) {
        each_lane(lanes.bits(), [&, stamps = stamps_.data(), spots = spots_, stamp = stamp_](int lane) {
            stamps[lane * spots + spot[lane]] = stamp;
        });
    }

    [[nodiscard]] Lanes is_marked(Ints spot, Lanes lanes) const {
        return gather(stamps_.data(), spots_, spot, lanes).low == stamp_;
    }

private:
    std::vector<std::uint32_t> stamps_;
    std::int32_t spots_ = 0;
    std::uint32_t stamp_ = 0;
};

}  // namespace troupe::vgdl
