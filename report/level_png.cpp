#include "report/level_png.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <new>
#include <vector>

#include <png.h>

#include "core/error.hpp"
#include "core/files.hpp"

namespace troupe::report {
namespace {

using generators::Code;
using Rgb = std::array<std::uint8_t, 3>;

constexpr Rgb kFloorColour{0xF4, 0xEF, 0xE2};

/// A shape on a ground. `covers` takes a point whose x runs right and y down, each from -1 to 1.
struct TileLook {
    Rgb ground;
    Rgb ink{};
    bool (*covers)(double x, double y) = [](double, double) { return false; };
};

/// The hues are Okabe and Ito's ("Color Universal Design", 2008).
TileLook look_of(Code code) {
    using std::abs;
    switch (code) {
        case Code::floor: break;
        case Code::shallow: return {{0xB5, 0xDD, 0xF4}};
        case Code::deep:
            return {{0x00, 0x72, 0xB2}, {0x56, 0xB4, 0xE9}, [](double x, double y) {
                        return abs(y + 0.3 - 0.6 * abs(x)) < 0.12 && abs(x) < 0.7;
                    }};
        case Code::rock:
            return {{0x9A, 0x8F, 0x80}, {0x6E, 0x65, 0x59}, [](double x, double y) {
                        return y < 0.5 && y > 1.6 * abs(x) - 0.6;
                    }};
        case Code::wall: return {{0x33, 0x36, 0x40}};
        case Code::blade:
            return {kFloorColour, {0x00, 0x00, 0x00}, [](double x, double y) {
                        return abs(abs(x) - abs(y)) < 0.3 && std::max(abs(x), abs(y)) < 0.8;
                    }};
        case Code::star:
            return {{0x00, 0x00, 0x00}, {0xF0, 0xE4, 0x42}, [](double x, double y) {
                        return std::sqrt(abs(x)) + std::sqrt(abs(y)) < 1.3;
                    }};
        case Code::enemy:
            return {kFloorColour, {0xD5, 0x5E, 0x00}, [](double x, double y) { return x * x + y * y < 0.7; }};
        case Code::start:
            return {{0x00, 0x9E, 0x73}, {0xFF, 0xFF, 0xFF}, [](double x, double y) {
                        return x > -0.5 && 1.6 * abs(y) < 0.7 - x;
                    }};
    }
    return {kFloorColour};
}

/// A tile's pixels, row by row.
std::vector<Rgb> tile_pixels(Code code, int pixels) {
    const TileLook look = look_of(code);
    const auto centre = [pixels](int pixel) { return (2.0 * pixel + 1) / pixels - 1; };
    std::vector<Rgb> square;
    for (int y = 0; y < pixels; ++y) {
        for (int x = 0; x < pixels; ++x) square.push_back(look.covers(centre(x), centre(y)) ? look.ink : look.ground);
    }
    return square;
}

/// Empty if it is no PNG file, or too large.
std::string pixels_in(std::string_view file, std::size_t most_bytes) {
    png_image image{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&image, file.data(), file.size()) == 0) return {};
    image.format = PNG_FORMAT_RGBA;
    const std::size_t bytes = std::size_t{4} * image.width * image.height;
    std::string pixels(bytes <= most_bytes ? bytes : 0, '\0');
    if (pixels.empty() || png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) == 0) pixels.clear();
    png_image_free(&image);
    return pixels;
}

}  // namespace

bool shows_same(const std::filesystem::path& file, std::string_view png) try {
    constexpr std::size_t kMostBytes = 64 << 20;
    return pixels_in(read_file(file, kMostBytes), kMostBytes) == pixels_in(png, kMostBytes);
} catch (const InputError&) {
    return false;
}

std::string level_png(const generators::TileMap& map, int pixels) {
    std::map<Code, std::vector<Rgb>> squares;
    for (const Code code : map.codes) {
        if (!squares.contains(code)) squares[code] = tile_pixels(code, pixels);
    }
    std::vector<Rgb> picture;
    picture.reserve(map.codes.size() * static_cast<std::size_t>(pixels * pixels));
    for (int y = 0; y < map.height * pixels; ++y) {
        for (int x = 0; x < map.width; ++x) {
            const Code code = map.codes[static_cast<std::size_t>(map.tile(x, y / pixels))];
            const auto row = squares[code].begin() + std::ptrdiff_t{y % pixels} * pixels;
            picture.insert(picture.end(), row, row + pixels);
        }
    }

    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(map.width * pixels),
                    .height = static_cast<png_uint_32>(map.height * pixels),
                    .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string file(size, '\0');
    if (png_image_write_to_memory(&image, file.data(), &size, 0, picture.data(), 0, nullptr) == 0) {
        throw std::bad_alloc();  // nothing else makes it fail
    }
    file.resize(size);
    return file;
}

std::string level_png(const generators::TileMap& map) {
    constexpr int kMostPixelsAcross = 1536;
    return level_png(map, std::clamp(kMostPixelsAcross / std::max(map.width, map.height), 1, 16));
}

}  // namespace troupe::report
