#include "qd/emitters/gaussian_process.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <Eigen/Cholesky>

namespace troupe::qd {
namespace {

using Eigen::Index, Eigen::MatrixXd, Eigen::VectorXd;
using Kernel = GaussianProcess::Kernel;

/// An exact likelihood is cubic in the readings. This many take a millisecond.
constexpr Index kMostFittedReadings = 200;
/// Keeps a covariance positive definite when inputs repeat.
constexpr double kJitter = 1e-6;

struct Standard {
    double centre = 0;
    double spread = 1;
    VectorXd values;
    VectorXd noise;
};

Standard standardised(const Readings& readings) {
    const double centre = readings.values.mean();
    const double variance = (readings.values.array() - centre).square().mean();
    const double spread = variance > 0 ? std::sqrt(variance) : 1;
    return {centre, spread, (readings.values.array() - centre) / spread, readings.noise / (spread * spread)};
}

/// Twice the negative log likelihood, less a constant.
double surprise(const Kernel& kernel, const MatrixXd& inputs, const Standard& seen) {
    MatrixXd covariance = kernel.between(inputs, inputs);
    covariance.diagonal().array() += seen.noise.array() + kernel.nugget + kJitter;
    const Eigen::LLT<MatrixXd> factors(covariance);
    return factors.matrixL().solve(seen.values).squaredNorm() + 2 * factors.matrixLLT().diagonal().array().log().sum();
}

}  // namespace

MatrixXd Kernel::between(const MatrixXd& some, const MatrixXd& others) const {
    const VectorXd scales = std::sqrt(3.0) * lengths.cwiseInverse();
    const MatrixXd rows = (scales.asDiagonal() * some).transpose();
    MatrixXd covariance(some.cols(), others.cols());
    Eigen::ArrayXd distance(some.cols());
    for (Index column = 0; column < others.cols(); ++column) {
        distance.setZero();
        for (Index axis = 0; axis < scales.size(); ++axis) {
            distance += (rows.col(axis).array() - scales[axis] * others(axis, column)).square();
        }
        distance = distance.sqrt();
        covariance.col(column) = signal * (1 + distance) * (-distance).exp();
    }
    return covariance;
}

Kernel GaussianProcess::fit(const Readings& readings) {
    const Index count = readings.values.size();
    const auto sample = Eigen::seq(0, count - 1, (count + kMostFittedReadings - 1) / kMostFittedReadings);
    const MatrixXd inputs = readings.inputs(Eigen::indexing::all, sample);
    Standard seen = standardised(readings);
    seen.values = seen.values(sample).eval();
    seen.noise = seen.noise(sample).eval();

    // Each number in turn is tried larger and smaller, by ever finer factors. That also bounds them all.
    Kernel kernel{.lengths = VectorXd::Constant(inputs.rows(), 0.5)};
    double least = surprise(kernel, inputs, seen);
    const auto adjust = [&](double& number, double factor) {
        const double before = number;
        for (const double trial : {before * factor, before / factor}) {
            number = trial;
            if (const double own = surprise(kernel, inputs, seen); own < least) {
                least = own;
                return;
            }
        }
        number = before;
    };
    for (const double factor : {2.5, 1.8, 1.4}) {
        for (double& length : kernel.lengths) adjust(length, factor);
        adjust(kernel.signal, factor);
        adjust(kernel.nugget, factor * factor);
    }
    return kernel;
}

GaussianProcess::GaussianProcess(const Readings& readings, MatrixXd anchors, Kernel kernel)
    : kernel_(std::move(kernel)), anchors_(std::move(anchors)) {
    const Standard seen = standardised(readings);
    centre_ = seen.centre;
    spread_ = seen.spread;

    // In coordinates where the anchors are independent, this is linear regression with a unit prior.
    const MatrixXd identity = MatrixXd::Identity(anchors_.cols(), anchors_.cols());
    const MatrixXd whiten = (kernel_.between(anchors_, anchors_) + kJitter * identity).llt().matrixL().solve(identity);
    MatrixXd loads = whiten.triangularView<Eigen::Lower>() * kernel_.between(anchors_, readings.inputs);
    const Eigen::ArrayXd unexplained = (kernel_.signal - loads.colwise().squaredNorm().transpose().array()).max(0);
    private_ = unexplained + kernel_.nugget + kJitter;
    const VectorXd trust = (seen.noise + private_).array().rsqrt();
    loads *= trust.asDiagonal();

    MatrixXd precision = identity;
    precision.selfadjointView<Eigen::Lower>().rankUpdate(loads);
    const Eigen::LLT<MatrixXd> posterior(precision);
    weights_ = whiten.transpose() * posterior.solve(loads * trust.cwiseProduct(seen.values));
    explained_ = whiten.transpose() * (whiten - posterior.solve(whiten));
}

Belief GaussianProcess::at(const MatrixXd& inputs) const {
    const MatrixXd near = kernel_.between(anchors_, inputs);
    const Eigen::ArrayXd explained = (explained_ * near).cwiseProduct(near).colwise().sum();
    return {.mean = centre_ + spread_ * (near.transpose() * weights_).array(),
            .variance = spread_ * spread_ * ((kernel_.signal - explained).max(0) + kernel_.nugget + kJitter)};
}

Belief GaussianProcess::without_each(const Readings& readings) const {
    constexpr double kMostLeverage = 1 - 1e-9;
    const Belief with = at(readings.inputs);
    const Eigen::ArrayXd own = spread_ * spread_ * private_.array();
    const Eigen::ArrayXd shared = (with.variance.array() - own).max(0);
    const Eigen::ArrayXd kept = 1 - (shared / (own + readings.noise.array())).min(kMostLeverage);
    return {.mean = readings.values.array() - (readings.values - with.mean).array() / kept,
            .variance = shared / kept + own};
}

}  // namespace troupe::qd
