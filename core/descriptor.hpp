#pragma once

#include <string>
#include <utility>

namespace troupe {

/// An open file, pipe or socket, or none.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    /// What it holds now, up to 64 KiB. At the end of its data it closes.
    [[nodiscard]] std::string read();
    void close();

private:
    int number_;
};

}  // namespace troupe
