#include "report/frame_pixels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace troupe::report {
namespace {

// The page's colours, whose hues are Okabe and Ito's ("Color Universal Design", 2008).
constexpr std::uint32_t kBoard = 0x171B23, kWhite = 0xFFFFFF, kSilver = 0xC3C9D4, kGrey = 0x8B93A3;
constexpr std::uint32_t kOrange = 0xE69F00, kSky = 0x56B4E9, kGreen = 0x009E73, kYellow = 0xF0E442;
constexpr std::uint32_t kBlue = 0x0072B2, kVermilion = 0xD55E00, kPurple = 0xCC79A7;

/// `covers` takes a point whose x runs right and y down, each from -1 to 1.
struct RoleLook {
    bool (*covers)(double x, double y);
    std::array<std::uint32_t, 3> colours;  ///< which its types take in turn
};

/// By Role.
constexpr std::array<RoleLook, kRoleNames.size()> kRoleLooks{{
    {[](double, double) { return true; }, {kBoard, 0x15283A, 0x2A281C}},
    {[](double x, double y) { return x < 0.9 && y < 0.9; }, {0x4A5365, 0x76808F, 0x4A6A8A}},
    {[](double x, double y) { return std::max(std::abs(x), std::abs(y)) < 0.85; }, {0x7D6244, kSilver, kOrange}},
    {[](double x, double y) { return std::max(std::abs(x), std::abs(y)) < 0.45; }, {kGrey, kBlue, kPurple}},
    {[](double x, double y) { return std::abs(x) < 0.7 && (y > 0 || x * x + y * y < 0.5); }, {kGreen, kWhite, kBlue}},
    {[](double x, double y) { return std::abs(x) + std::abs(y) < 0.8; }, {kYellow, kOrange, kGreen}},
    {[](double x, double y) { return y < 0.8 && y > 2 * std::abs(x) - 0.9; }, {kPurple, kOrange, kVermilion}},
    {[](double x, double y) { return x * x + y * y < 0.7; }, {kVermilion, kPurple, kOrange}},
    {[](double x, double y) { return std::min(std::abs(x), std::abs(y)) < 0.2; }, {kWhite, kSky, kYellow}},
    {[](double x, double y) { return y > 0 ? y > std::abs(x) * 0.9 : x * x + (y + 0.4) * (y + 0.4) < 0.25; },
     {kSky, kWhite, kYellow}},
}};

void paint(Pixels& picture, std::int64_t column, std::int64_t row, std::uint32_t colour) {
    if (column < 0 || row < 0 || column >= picture.width || row >= picture.height) return;
    for (int part = 0; part < 3; ++part)
        picture.rgb[3 * (row * picture.width + column) + part] = static_cast<std::uint8_t>(colour >> (16 - 8 * part));
}

}  // namespace

Pixels frame_pixels(const GameInfo& info, std::span<const Role> roles, std::vector<Figure> figures) {
    constexpr int kUsualTile = 16, kLongestSide = 1024;
    const int side = std::clamp(kLongestSide / std::max(info.width, info.height), 1, kUsualTile);
    Pixels picture{side * info.width, side * info.height};
    picture.rgb.resize(std::size_t{3} * picture.width * picture.height);
    for (int pixel = 0; pixel < picture.width * picture.height; ++pixel)
        paint(picture, pixel % picture.width, pixel / picture.width, kBoard);

    std::array<std::size_t, kRoleLooks.size()> seen{};
    std::vector<std::uint32_t> colours;
    for (const Role role : roles) {
        const auto& own = kRoleLooks.at(static_cast<std::size_t>(role)).colours;
        colours.push_back(own.at(seen.at(static_cast<std::size_t>(role))++ % own.size()));
    }
    std::ranges::stable_sort(figures, {}, [&](const Figure& figure) { return roles[figure.type]; });
    for (const auto& [type, x, y] : figures) {
        const RoleLook& look = kRoleLooks.at(static_cast<std::size_t>(roles[type]));
        const std::int64_t left = std::int64_t{x} * side / info.tile_size;
        const std::int64_t top = std::int64_t{y} * side / info.tile_size;
        const auto centred = [side](int pixel) { return (2.0 * pixel + 1) / side - 1; };
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                if (look.covers(centred(column), centred(row))) paint(picture, left + column, top + row, colours[type]);
            }
        }
    }
    return picture;
}

}  // namespace troupe::report
