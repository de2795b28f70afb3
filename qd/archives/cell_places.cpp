#include "qd/archives/cell_places.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/random.hpp"

namespace troupe::qd {

std::size_t CellPlaces::slot_of(std::span<const std::int64_t> cell) const {
    std::uint64_t hash = 0;
    for (const std::int64_t index : cell) hash = scramble(hash + kGoldenRatio + static_cast<std::uint64_t>(index));
    for (;; ++hash) {
        const std::size_t start = (hash & (capacity_ - 1)) * (cell.size() + 1);
        if (slots_[start] < 0 ||
            std::ranges::equal(cell, std::span(slots_).subspan(start + 1, cell.size()), std::equal_to{}))
            return start;
    }
}

std::optional<std::size_t> CellPlaces::find(const Cell& cell) const {
    const std::int64_t place = count_ == 0 ? -1 : slots_[slot_of(cell)];
    return place < 0 ? std::nullopt : std::optional<std::size_t>(place);
}

void CellPlaces::add(const Cell& cell) {
    const std::size_t width = cell.size() + 1;
    if (2 * count_ == capacity_) {
        capacity_ = std::max<std::size_t>(2 * capacity_, 16);
        const auto old = std::exchange(slots_, std::vector<std::int64_t>(capacity_ * width, -1));
        for (std::size_t start = 0; start < old.size(); start += width) {
            const auto slot = std::span(old).subspan(start, width);
            if (slot[0] >= 0) std::ranges::copy(slot, &slots_[slot_of(slot.subspan(1))]);
        }
    }
    const std::size_t start = slot_of(cell);
    slots_[start] = static_cast<std::int64_t>(count_++);
    std::ranges::copy(cell, slots_.data() + start + 1);
}

}  // namespace troupe::qd
