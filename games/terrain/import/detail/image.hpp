#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace troupe::terrain::importing {

inline constexpr int kLongestImageSide = 8193;  ///< in pixels
inline constexpr int kWhite = 65535;

struct ImageSize {
    int columns = 0;
    int rows = 0;

    [[nodiscard]] std::size_t pixels() const { return static_cast<std::size_t>(columns) * rows; }
    friend bool operator==(const ImageSize&, const ImageSize&) = default;
};

/// The brightness of each pixel, from 0 to kWhite, as if the picture lay on black.
struct Image {
    ImageSize size;
    std::vector<std::uint16_t> values;  ///< row by row
    bool is_16_bit = true;
    bool is_opaque_grey = true;

    [[nodiscard]] int at(int column, int row) const {
        return values[static_cast<std::size_t>(row) * size.columns + column];
    }
};

/// Throws InputError if the file is cut short, damaged or too large.
[[nodiscard]] Image read_png(const std::filesystem::path& path);

/// Little-endian 16-bit values with no header. If no size is given, they must make a square. Throws InputError.
[[nodiscard]] Image read_raw(const std::filesystem::path& path, std::optional<ImageSize> size);

/// Whether the image would be far smoother with the bytes of each value exchanged, as a big-endian RAW file is.
[[nodiscard]] bool looks_byte_swapped(const Image& image);

}  // namespace troupe::terrain::importing
