#pragma once

#include <cstddef>
#include <vector>

namespace troupe::vgdl {

/// A list that is filled and emptied all the time. It grows out of line: the code with which a std::vector grows would
/// be copied into every rule that appends to it, and be half of what a game has to compile.
template <class T>
class Buffer {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] T* begin() { return items_.data(); }
    [[nodiscard]] T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

    void push_back(T item) {
        if (size_ == items_.size()) grow();
        items_[size_++] = item;
    }
    void clear() { size_ = 0; }
    /// Drops that item and all after it.
    void cut_at(const T* item) { size_ = static_cast<std::size_t>(item - begin()); }

private:
    [[gnu::noinline, gnu::cold]] void grow() { items_.resize(2 * size_ + 8); }

    std::vector<T> items_;
    std::size_t size_ = 0;
};

}  // namespace troupe::vgdl
