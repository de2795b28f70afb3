#include "qd/archives/dominated_novelty.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <nanoflann.hpp>

namespace troupe::qd {
namespace {

/// As nanoflann reads them.
struct RankedPoints {
    std::span<const double> values;
    std::size_t dimensions;

    [[nodiscard]] std::size_t kdtree_get_point_count() const { return values.size() / dimensions; }
    [[nodiscard]] double kdtree_get_pt(std::size_t point, std::size_t axis) const {
        return values[point * dimensions + axis];
    }
    static bool kdtree_get_bbox(auto& /*box*/) { return false; }
};

/// Collects the nearest of the points that come before one.
struct NearestFitter : nanoflann::KNNResultSet<double> {
    NearestFitter(std::size_t wanted, std::size_t point) : KNNResultSet(wanted), before(point) {}

    bool addPoint(double square, std::size_t point) { return point >= before || KNNResultSet::addPoint(square, point); }

    std::size_t before;
};

}  // namespace

std::vector<double> dominated_novelty(std::span<const double> points, std::size_t dimensions, std::size_t neighbours) {
    const RankedPoints ranked{points, dimensions};
    std::vector<double> novelty(ranked.kdtree_get_point_count(), std::numeric_limits<double>::infinity());
    if (novelty.size() < 2) return novelty;

    using Metric = nanoflann::L2_Simple_Adaptor<double, RankedPoints>;
    const nanoflann::KDTreeSingleIndexAdaptor<Metric, RankedPoints> tree(static_cast<int>(dimensions), ranked);
    std::vector<std::size_t> found(std::min(neighbours, novelty.size()));
    std::vector<double> squares(found.size());
    for (std::size_t point = 1; point < novelty.size(); ++point) {
        NearestFitter nearest(std::min(neighbours, point), point);
        nearest.init(found.data(), squares.data());
        tree.findNeighbors(nearest, &points[point * dimensions], {});
        double sum = 0;
        for (const double square : std::span(squares).first(nearest.size())) sum += std::sqrt(square);
        novelty[point] = sum / static_cast<double>(nearest.size());
    }
    return novelty;
}

}  // namespace troupe::qd
