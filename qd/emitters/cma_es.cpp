#include "qd/emitters/cma_es.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include <Eigen/Eigenvalues>

#include "qd/normal.hpp"
#include "qd/portable_math.hpp"

namespace troupe::qd {
namespace {

using Eigen::Index, Eigen::MatrixXd, Eigen::VectorXd;

constexpr double kMostCondition = 1e14;
constexpr double kLeastSpread = 1e-11;
/// On an endless slope σ grows without limit. This stops it while the squares of the genes are still finite.
constexpr double kMostSpread = 1e100;

double square(double x) { return x * x; }

/// The weights and learning rates for that many parents, under their names in the literature.
struct Rates {
    Rates(double n, Index parents, bool separable) : weights(parents) {
        const double top = portable::log(static_cast<double>(parents) + 0.5);
        for (Index i = 0; i < parents; ++i) weights[i] = top - portable::log(static_cast<double>(i + 1));
        weights /= weights.sum();
        mu_eff = 1 / weights.squaredNorm();
        c_c = (4 + mu_eff / n) / (n + 4 + 2 * mu_eff / n);
        c_sigma = (mu_eff + 2) / (n + mu_eff + 5);
        c_1 = 2 / (square(n + 1.3) + mu_eff);
        c_mu = std::min(1 - c_1, 2 * (mu_eff - 2 + 1 / mu_eff) / (square(n + 2) + mu_eff));
        if (separable) {  // with only n numbers to learn, it can learn them faster
            c_1 = std::min(1.0, c_1 * (n + 2) / 3);
            c_mu = std::min(1 - c_1, c_mu * (n + 2) / 3);
        }
        d_sigma = 1 + c_sigma + 2 * std::max(0.0, std::sqrt((mu_eff - 1) / (n + 1)) - 1);
    }

    VectorXd weights;
    double mu_eff, c_c, c_sigma, c_1, c_mu, d_sigma;
};

}  // namespace

CmaEs::CmaEs(VectorXd mean, double sigma, bool separable)
    : mean_(std::move(mean)),
      sigma_(sigma),
      separable_(separable),
      sigma_path_(VectorXd::Zero(mean_.size())),
      covariance_path_(sigma_path_),
      lengths_(VectorXd::Ones(mean_.size())) {
    if (separable) {
        covariance_ = lengths_;
    } else {
        covariance_ = axes_ = MatrixXd::Identity(mean_.size(), mean_.size());
    }
}

MatrixXd CmaEs::sample(Index count, Random& random) const {
    MatrixXd draws = MatrixXd::Zero(mean_.size(), count);
    add_noise(std::span(draws.data(), draws.size()), sigma_, random);
    if (separable_) return (lengths_.asDiagonal() * draws).colwise() + mean_;
    return (axes_ * (lengths_.asDiagonal() * draws)).colwise() + mean_;
}

void CmaEs::update(const MatrixXd& parents, std::size_t evaluations) {
    if (parents.cols() == 0) return;
    const auto n = static_cast<double>(mean_.size());
    const auto [weights, mu_eff, c_c, c_sigma, c_1, c_mu, d_sigma] = Rates(n, parents.cols(), separable_);
    ++generations_;

    const MatrixXd steps = (parents.colwise() - mean_) / sigma_;
    const VectorXd step = steps * weights;
    mean_ += sigma_ * step;

    const VectorXd whitened = separable_ ? VectorXd(step.cwiseQuotient(lengths_))
                                         : VectorXd(axes_ * (axes_.transpose() * step).cwiseQuotient(lengths_));
    sigma_path_ = (1 - c_sigma) * sigma_path_ + std::sqrt(c_sigma * (2 - c_sigma) * mu_eff) * whitened;
    const double travel = sigma_path_.squaredNorm() / n;  // 1 on average, if selection is random
    sigma_ *= portable::exp(std::min(1.0, c_sigma / d_sigma * (travel - 1) / 2));

    // While σ is far too small the path is stalled, or C would grow in its place.
    const double h = travel / (1 - portable::pow(1 - c_sigma, 2 * generations_)) < 2 + 4 / (n + 1) ? 1 : 0;
    covariance_path_ = (1 - c_c) * covariance_path_ + h * std::sqrt(c_c * (2 - c_c) * mu_eff) * step;

    // The rank-one and rank-μ terms together are one product of a matrix with its transpose.
    MatrixXd terms(steps.rows(), steps.cols() + 1);
    terms.leftCols(steps.cols()) = steps * (c_mu * weights).cwiseSqrt().asDiagonal();
    terms.col(steps.cols()) = std::sqrt(c_1) * covariance_path_;
    covariance_ *= 1 - c_1 * (1 - (1 - h) * c_c * (2 - c_c)) - c_mu;
    if (separable_) {
        for (const auto& term : terms.colwise()) covariance_ += term.cwiseAbs2();
        lengths_ = covariance_.cwiseSqrt();
        return;
    }
    covariance_.selfadjointView<Eigen::Lower>().rankUpdate(terms);

    // The usual wait, but at least 2n samples: a decomposition costs as much arithmetic as several times n of them.
    // With many genes it waits for n² / 20, in which C still changes by only a few percent.
    const double wait = std::max({static_cast<double>(evaluations) / (2 * n * (c_1 + c_mu)), 2 * n, n * n / 20});
    evaluations_since_ += evaluations;
    if (static_cast<double>(evaluations_since_) > wait) decompose();
}

MatrixXd CmaEs::covariance() const {
    if (separable_) return covariance_.col(0).asDiagonal();
    return covariance_.selfadjointView<Eigen::Lower>();
}

void CmaEs::keep(const Memento& memento) {
    const auto keep_matrix = [&](const char* name, auto& matrix) {
        memento.keep(name, std::span(matrix.data(), matrix.size()));
    };
    keep_matrix("mean", mean_);
    keep_matrix("covariance", covariance_);
    keep_matrix("sigma_path", sigma_path_);
    keep_matrix("covariance_path", covariance_path_);
    keep_matrix("axes", axes_);
    keep_matrix("lengths", lengths_);
    memento.keep("sigma", sigma_);
    memento.keep("generations", generations_);
    memento.keep("evaluations_since", evaluations_since_);
}

void CmaEs::decompose() {
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(covariance_);
    axes_ = solver.eigenvectors();
    lengths_ = solver.eigenvalues().cwiseSqrt();
    evaluations_since_ = 0;
}

bool CmaEs::degenerate() const {
    const double longest = lengths_.maxCoeff<Eigen::PropagateNaN>();
    const double spread = sigma_ * longest;
    // Negated, so that the NaN of a negative eigenvalue counts too.
    return !(square(longest / lengths_.minCoeff()) <= kMostCondition && spread >= kLeastSpread &&
             spread <= kMostSpread);
}

}  // namespace troupe::qd
