#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <boost/crc.hpp>
#include <boost/endian/conversion.hpp>
#include <fmt/core.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "games/terrain/import/detail/image.hpp"

namespace {

/// stb_image grows its buffer for as long as a stream inflates, whatever size the image claims. This stops it.
thread_local std::size_t largest_buffer = 0;

}  // namespace

#define STBI_MALLOC(size) std::malloc(size)
#define STBI_REALLOC(memory, size) ((size) <= largest_buffer ? std::realloc(memory, size) : nullptr)
#define STBI_FREE(memory) std::free(memory)
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>

namespace troupe::terrain::importing {
namespace {

constexpr std::size_t kMostPngBytes = 256 << 20;
constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";

[[noreturn]] void refuse(const std::filesystem::path& path, std::string_view problem) {
    throw InputError(fmt::format("{}: {}", printable(path.string()), problem));
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    return boost::endian::load_big_u32(reinterpret_cast<const unsigned char*>(bytes.data() + offset));
}

/// stb_image checks no checksum, so a damaged file would become wrong ground.
void check_chunks(const std::filesystem::path& path, std::string_view bytes) {
    constexpr std::size_t kFrame = 12;  // a chunk's length, name and checksum
    if (!bytes.starts_with(kSignature)) refuse(path, "it is not a PNG image");
    for (bytes.remove_prefix(kSignature.size());;) {
        if (bytes.size() < kFrame || word_at(bytes, 0) > bytes.size() - kFrame) {
            refuse(path, "the image is cut short; export it again");
        }
        const std::string_view chunk = bytes.substr(4, 4 + word_at(bytes, 0));
        boost::crc_32_type checksum;
        checksum.process_bytes(chunk.data(), chunk.size());
        if (checksum() != word_at(bytes, 4 + chunk.size())) {
            refuse(path, "the image is damaged: a checksum is wrong; export it again");
        }
        if (chunk.starts_with("IEND")) return;
        bytes.remove_prefix(8 + chunk.size());
    }
}

/// From the first chunk, as stb_image does not tell the size of an image that it finds too large.
ImageSize checked_size(const std::filesystem::path& path, std::string_view bytes) {
    if (bytes.substr(12, 4) != "IHDR" || word_at(bytes, 8) != 13) refuse(path, "the image has no header");
    const std::uint32_t columns = word_at(bytes, 16);
    const std::uint32_t rows = word_at(bytes, 20);
    if (columns > kLongestImageSide || rows > kLongestImageSide) {
        refuse(path, fmt::format("the image is {} x {} pixels, and the limit is {} a side; scale it down", columns,
                                 rows, kLongestImageSide));
    }
    return {static_cast<int>(columns), static_cast<int>(rows)};
}

/// A pixel is grey or red, green and blue, and then perhaps its opacity.
void add_pixel(std::span<const stbi_us> pixel, Image& image) {
    const bool is_grey = pixel.size() < 3 || (pixel[0] == pixel[1] && pixel[1] == pixel[2]);
    const std::uint32_t opacity = pixel.size() % 2 == 0 ? pixel.back() : kWhite;
    const std::uint32_t luma = is_grey ? pixel[0] : (2126 * pixel[0] + 7152 * pixel[1] + 722 * pixel[2]) / 10000;
    image.values.push_back(static_cast<std::uint16_t>(luma * opacity / kWhite));
    image.is_opaque_grey = image.is_opaque_grey && is_grey && opacity == kWhite;
}

}  // namespace

Image read_png(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, kMostPngBytes);
    check_chunks(path, bytes);
    Image image{.size = checked_size(path, bytes)};

    constexpr std::size_t kWidestPixel = 10;  // in bytes, with its share of the filter bytes
    largest_buffer = 2 * (bytes.size() + kWidestPixel * image.size.pixels()) + 4096;
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    int channels = 0;
    const std::unique_ptr<stbi_us, void (*)(void*)> pixels(
        stbi_load_16_from_memory(data, length, &image.size.columns, &image.size.rows, &channels, 0), stbi_image_free);
    if (!pixels) refuse(path, "the image is damaged: its pixels cannot be decoded; export it again");

    image.is_16_bit = stbi_is_16_bit_from_memory(data, length) != 0;
    image.values.reserve(image.size.pixels());
    for (std::size_t pixel = 0; pixel < image.size.pixels(); ++pixel) {
        add_pixel({pixels.get() + pixel * channels, static_cast<std::size_t>(channels)}, image);
    }
    return image;
}

}  // namespace troupe::terrain::importing
