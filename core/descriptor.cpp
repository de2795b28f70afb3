#include "core/descriptor.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include <unistd.h>

namespace troupe {

std::string Descriptor::read() {
    std::array<char, 65'536> buffer;
    const ssize_t got = is_open() ? ::read(number_, buffer.data(), buffer.size()) : 0;
    if (got == 0 || (got < 0 && errno == ECONNRESET)) close();
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(got, 0))};
}

void Descriptor::close() {
    if (is_open()) ::close(std::exchange(number_, -1));
}

}  // namespace troupe
