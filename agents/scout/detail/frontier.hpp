#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace troupe::scout::detail {

/// The open list of A*, as a stack for each rank. Ranks are small whole numbers, so this takes constant time where a
/// heap would take most of a play's.
class Frontier {
public:
    struct Place {
        std::int16_t x = 0;
        std::int16_t y = 0;
        int cost = 0;  ///< of the way to it
    };

    void clear() {
        for (const Entry& entry : entries_) tops_[entry.rank] = kNone;
        entries_.clear();
        lowest_ = 0;
        waiting_ = 0;
    }

    /// The rank must be no lower than that of the last one popped.
    void push(std::uint32_t rank, Place place) {
        if (rank >= tops_.size()) tops_.resize(std::size_t{rank} * 2 + 1, kNone);
        entries_.push_back({place, rank, tops_[rank]});
        tops_[rank] = static_cast<std::int32_t>(entries_.size() - 1);
        ++waiting_;
    }

    /// The newest of the lowest rank.
    [[nodiscard]] std::optional<Place> pop() {
        if (waiting_ == 0) return std::nullopt;
        --waiting_;
        while (tops_[lowest_] == kNone) ++lowest_;
        const Entry& entry = entries_[static_cast<std::size_t>(tops_[lowest_])];
        tops_[lowest_] = entry.below;
        return entry.place;
    }

private:
    static constexpr std::int32_t kNone = -1;

    struct Entry {
        Place place;
        std::uint32_t rank = 0;
        std::int32_t below = kNone;
    };

    std::vector<Entry> entries_;
    std::vector<std::int32_t> tops_;  ///< by rank
    std::size_t lowest_ = 0;
    std::size_t waiting_ = 0;
};

}  // namespace troupe::scout::detail
