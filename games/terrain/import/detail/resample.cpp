#include "games/terrain/import/detail/resample.hpp"

#include <algorithm>
#include <cmath>

namespace troupe::terrain::importing {
namespace {

/// A place between two pixels of a row or column.
struct Between {
    int before;
    int after;
    double share;  ///< of the way from one to the other
};

std::vector<Between> corner_places(int pixels, double length) {
    std::vector<Between> places;
    for (int corner = 0; corner <= cells_across(length); ++corner) {
        const double place = std::min<double>(corner * (pixels - 1) / length, pixels - 1);
        const auto before = static_cast<int>(place);
        places.push_back({before, std::min(before + 1, pixels - 1), place - before});
    }
    return places;
}

struct Overlap {
    int first;
    int end;
};

std::vector<Overlap> cell_overlaps(int pixels, double length) {
    std::vector<Overlap> overlaps;
    for (int cell = 0; cell < cells_across(length); ++cell) {
        overlaps.push_back({std::min(static_cast<int>(cell * pixels / length), pixels - 1),
                            std::min(static_cast<int>(std::ceil((cell + 1) * pixels / length)), pixels)});
    }
    return overlaps;
}

bool any_bright(const Image& image, Overlap columns, Overlap rows) {
    for (int row = rows.first; row < rows.end; ++row) {
        for (int column = columns.first; column < columns.end; ++column) {
            if (image.at(column, row) > kWhite / 2) return true;
        }
    }
    return false;
}

}  // namespace

int cells_across(double length) { return static_cast<int>(std::ceil(length)); }

std::vector<float> corner_values(const Image& image, Point extent, double black, double white) {
    const std::vector<Between> columns = corner_places(image.size.columns, extent.x);
    const std::vector<Between> rows = corner_places(image.size.rows, extent.z);
    std::vector<float> values;
    values.reserve(columns.size() * rows.size());
    for (const Between& z : rows) {
        for (const Between& x : columns) {
            const auto along = [&](int row) {
                return std::lerp(image.at(x.before, row), image.at(x.after, row), x.share);
            };
            const double brightness = std::lerp(along(z.before), along(z.after), z.share) / kWhite;
            values.push_back(static_cast<float>(std::lerp(black, white, brightness)));
        }
    }
    return values;
}

std::vector<std::uint8_t> bright_cells(const Image& image, Point extent) {
    const std::vector<Overlap> columns = cell_overlaps(image.size.columns, extent.x);
    std::vector<std::uint8_t> cells;
    for (const Overlap z : cell_overlaps(image.size.rows, extent.z)) {
        for (const Overlap x : columns) cells.push_back(any_bright(image, x, z) ? 1 : 0);
    }
    return cells;
}

}  // namespace troupe::terrain::importing
