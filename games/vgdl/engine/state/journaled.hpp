#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/vgdl/engine/state/buffer.hpp"

namespace troupe::vgdl {

/// An array that notes where it is written, so that undoing a rollout costs what it changed, whatever the level's area.
template <class T>
class Journaled {
public:
    Journaled() = default;
    explicit Journaled(std::size_t size) : items_(size) {}

    [[nodiscard]] std::int32_t size() const { return static_cast<std::int32_t>(items_.size()); }
    [[nodiscard]] const T& operator[](std::int32_t index) const { return items_[index]; }

    [[nodiscard]] T& edit(std::int32_t index) {
        if (!overflowed()) written_.push_back(index);
        return items_[index];
    }

    std::int32_t append() {
        lost_track_ = overflowed();
        items_.emplace_back();
        return size() - 1;
    }

    /// The two were equal at the last rewind, or have become equal since, and `original` has not changed from then on.
    void rewind(const Journaled& original) {
        if (overflowed()) {
            copy_all(original);
        } else {
            for (const std::int32_t index : written_) {
                if (index < original.size()) items_[index] = original.items_[index];
            }
            items_.erase(items_.begin() + original.size(), items_.end());
        }
        written_.clear();
        lost_track_ = false;
    }

private:
    [[gnu::noinline]] void copy_all(const Journaled& original) { items_ = original.items_; }

    /// A journal as long as the array saves nothing, and one that is never rewound must not grow for ever.
    [[nodiscard]] bool overflowed() const { return lost_track_ || written_.size() >= items_.size(); }

    std::vector<T> items_;
    Buffer<std::int32_t> written_;
    bool lost_track_ = false;
};

}  // namespace troupe::vgdl
