#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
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
        forget();
    }

    /// Visits each index that has been written since the last rewind, once and in order. It may visit others too.
    void each_written(auto&& visit) {
        if (overflowed()) {
            for (std::int32_t index = 0; index < size(); ++index) visit(index);
            return;
        }
        std::sort(written_.begin(), written_.end());
        written_.cut_at(std::unique(written_.begin(), written_.end()));
        for (const std::int32_t index : written_) visit(index);
    }

    /// The same, and it starts a new journal.
    void take_written(auto&& visit) {
        each_written(visit);
        forget();
    }

    /// What turns one state of the array into another.
    struct Patch {
        std::int32_t size = 0;
        std::vector<std::pair<std::int32_t, T>> items;
    };

    /// The patch that leads to `target`, which is this array or its original, from the other of the two.
    [[nodiscard]] Patch patch_towards(const Journaled& target) {
        Patch patch{target.size()};
        each_written([&](std::int32_t index) {
            if (index < target.size()) patch.items.emplace_back(index, target[index]);
        });
        return patch;
    }

    /// It starts a new journal.
    void apply(const Patch& patch) {
        items_.resize(patch.size);
        for (const auto& [index, item] : patch.items) items_[index] = item;
        forget();
    }

    /// Starts a new journal.
    void forget() {
        written_.clear();
        lost_track_ = false;
    }
    [[nodiscard]] bool is_untouched() const { return written_.empty() && !lost_track_; }

private:
    [[gnu::noinline]] void copy_all(const Journaled& original) { items_ = original.items_; }

    /// A journal as long as the array saves nothing, and one that is never rewound must not grow for ever.
    [[nodiscard]] bool overflowed() const { return lost_track_ || written_.size() >= items_.size(); }

    std::vector<T> items_;
    Buffer<std::int32_t> written_;
    bool lost_track_ = false;
};

}  // namespace troupe::vgdl
