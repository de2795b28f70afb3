#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace troupe::terrain {

/// An array that is reset in constant time: a job touches few entries, and a level has many.
template <class T>
class Stamped {
public:
    /// Makes the first `size` entries T{}.
    void reset(std::size_t size) {
        if (entries_.size() < size) entries_.resize(size);
        ++stamp_;
    }

    [[nodiscard]] T& operator[](std::size_t place) {
        Entry& entry = entries_[place];
        if (entry.stamp != stamp_) entry = {stamp_, T{}};
        return entry.value;
    }

private:
    struct Entry {
        std::uint64_t stamp = 0;
        T value{};
    };

    std::vector<Entry> entries_;
    std::uint64_t stamp_ = 0;
};

}  // namespace troupe::terrain
