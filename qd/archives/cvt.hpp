#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "qd/archives/partition.hpp"

namespace troupe::qd {

struct Range {
    double min = 0;
    double max = 1;
};

/// A centroidal Voronoi tessellation (Vassiliades, Chatzilygeroudis and Mouret, 2018): a chosen number of cells,
/// however many dimensions there are. A cell is one index, that of the nearest centroid.
///
/// Measures are scaled to [0, 1] first, so that one with large units does not drown the others.
class Cvt final : public Partition {
public:
    using Point = std::vector<double>;

    /// From centroids in the scaled space, as centroids() gives them.
    /// Throws std::invalid_argument unless there are ranges with min < max, and finite centroids of as many dimensions.
    Cvt(const std::vector<Range>& ranges, const std::vector<Point>& centroids);
    /// Spreads that many centroids evenly, by Lloyd's k-means on 100,000 uniform points, or ten a cell if that is more.
    /// `on_round` may throw, to abandon that.
    Cvt(const std::vector<Range>& ranges, std::size_t cells, Seed seed, const std::function<void()>& on_round = {});
    ~Cvt() override;

    [[nodiscard]] Cell cell_of(std::span<const double> measures) const override;
    [[nodiscard]] double cell_count() const override;
    [[nodiscard]] std::span<const double> widths() const override { return widths_; }
    /// Those with the nearest centroids, two for each dimension, as on a grid.
    [[nodiscard]] std::vector<Cell> neighbours(const Cell& cell) const override;
    [[nodiscard]] std::vector<Point> centroids() const;

private:
    class Tree;

    void scale_to(const std::vector<Range>& ranges);

    std::vector<double> mins_;
    std::vector<double> widths_;
    std::unique_ptr<const Tree> tree_;
};

}  // namespace troupe::qd
