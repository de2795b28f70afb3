#include "qd/archives/cvt.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <Eigen/Core>
#include <fmt/format.h>
#include <nanoflann.hpp>

namespace troupe::qd {
namespace {

using Points = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr std::size_t kLeastSamples = 100'000;
constexpr std::size_t kSamplesPerCell = 10;
constexpr std::size_t kMostCells = 10'000'000;
/// Later rounds of k-means move few centroids, and not far.
constexpr int kMostRounds = 30;
/// In widths of a range. Much further out, rounding would put all centroids at one distance.
constexpr double kFarthest = 1e6;

}  // namespace

class Cvt::Tree {
public:
    explicit Tree(Points centroids)
        : centroids_(std::move(centroids)), index_(static_cast<int>(centroids_.cols()), std::cref(centroids_)) {}

    [[nodiscard]] const Points& centroids() const { return centroids_; }

    [[nodiscard]] Eigen::Index nearest(const double* point) const {
        Eigen::Index found = 0;
        double distance = 0;
        index_.query(point, 1, &found, &distance);
        return found;
    }

    [[nodiscard]] std::vector<Eigen::Index> nearest(const double* point, Eigen::Index most) const {
        std::vector<Eigen::Index> found(std::min(most, centroids_.rows()));
        index_.query(point, found.size(), found.data(), std::vector<double>(found.size()).data());
        return found;
    }

    /// One round of Lloyd's algorithm: each centroid moves to the mean of the samples nearest to it, if there are any.
    [[nodiscard]] Points recentred(const Points& samples) const {
        Points sums = Points::Zero(centroids_.rows(), centroids_.cols());
        std::vector<double> counts(centroids_.rows());
        for (const auto& sample : samples.rowwise()) {
            const Eigen::Index cell = nearest(sample.data());
            sums.row(cell) += sample;
            ++counts[cell];
        }
        Points moved = centroids_;
        for (Eigen::Index cell = 0; cell < moved.rows(); ++cell) {
            if (counts[cell] > 0) moved.row(cell) = sums.row(cell) / counts[cell];
        }
        return moved;
    }

private:
    Points centroids_;
    nanoflann::KDTreeEigenMatrixAdaptor<Points, -1, nanoflann::metric_L2_Simple> index_;
};

Cvt::Cvt(const std::vector<Range>& ranges, const std::vector<Point>& centroids) {
    scale_to(ranges);
    if (centroids.empty()) throw std::invalid_argument("a CVT needs at least one centroid");
    Points points(centroids.size(), ranges.size());
    for (Eigen::Index cell = 0; cell < points.rows(); ++cell) {
        const Point& centroid = centroids[cell];
        if (centroid.size() != ranges.size() ||
            !std::ranges::all_of(centroid, [](double x) { return std::isfinite(x); })) {
            throw std::invalid_argument(fmt::format("centroid {} needs {} finite coordinates", cell, ranges.size()));
        }
        std::ranges::copy(centroid, points.row(cell).data());
    }
    tree_ = std::make_unique<Tree>(std::move(points));
}

Cvt::Cvt(const std::vector<Range>& ranges, std::size_t cells, Seed seed, const std::function<void()>& on_round) {
    scale_to(ranges);
    if (cells == 0 || cells > kMostCells) {
        throw std::invalid_argument(fmt::format("a CVT needs from 1 to {} cells, not {}", kMostCells, cells));
    }
    Random random(seed);
    Points samples(std::max(kLeastSamples, kSamplesPerCell * cells), ranges.size());
    std::generate_n(samples.data(), samples.size(), [&] { return random.uniform(); });
    tree_ = std::make_unique<Tree>(samples.topRows(cells));
    for (int round = 0; round < kMostRounds; ++round) {
        if (on_round) on_round();
        Points moved = tree_->recentred(samples);
        if (moved == tree_->centroids()) break;
        tree_ = std::make_unique<Tree>(std::move(moved));
    }
}

Cvt::~Cvt() = default;

void Cvt::scale_to(const std::vector<Range>& ranges) {
    const auto usable = [](const Range& range) {
        return range.min < range.max && std::isfinite(range.max - range.min);
    };
    if (ranges.empty() || !std::ranges::all_of(ranges, usable)) {
        throw std::invalid_argument("a CVT needs finite ranges, each with min < max");
    }
    for (const auto& [min, max] : ranges) {
        mins_.push_back(min);
        widths_.push_back(max - min);
    }
}

Cell Cvt::cell_of(std::span<const double> measures) const {
    if (measures.size() != widths_.size()) {
        throw std::invalid_argument(fmt::format("expected {} measures, got {}", widths_.size(), measures.size()));
    }
    Point scaled(measures.size());
    for (std::size_t i = 0; i < scaled.size(); ++i) {
        scaled[i] = std::clamp((measures[i] - mins_[i]) / widths_[i], -kFarthest, kFarthest);
    }
    return {tree_->nearest(scaled.data())};
}

double Cvt::cell_count() const { return static_cast<double>(tree_->centroids().rows()); }

std::vector<Cell> Cvt::neighbours(const Cell& cell) const {
    std::vector<Cell> cells;
    for (const auto near : tree_->nearest(tree_->centroids().row(cell[0]).data(), 2 * std::ssize(widths_) + 1)) {
        if (near != cell[0]) cells.push_back({near});
    }
    return cells;
}

std::vector<Cvt::Point> Cvt::centroids() const {
    std::vector<Point> points;
    for (const auto& centroid : tree_->centroids().rowwise()) points.emplace_back(centroid.begin(), centroid.end());
    return points;
}

}  // namespace troupe::qd
