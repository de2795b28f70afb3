#pragma once

#include <cstddef>
#include <cstdint>

#include <Eigen/Core>

#include "core/random.hpp"
#include "qd/memento.hpp"

namespace troupe::qd {

/// The search distribution N(m, σ²C) of CMA-ES (Hansen, 2016), from one restart to the next.
class CmaEs {
public:
    /// If `separable`, C stays diagonal (Ros and Hansen, 2008). A sample of n genes then costs n steps, not n².
    CmaEs(Eigen::VectorXd mean, double sigma, bool separable = false);

    /// One in each column.
    [[nodiscard]] Eigen::MatrixXd sample(Eigen::Index count, Random& random) const;

    /// Learns from a generation of `evaluations` samples, whose chosen parents are the columns, best first.
    /// Without parents nothing changes.
    void update(const Eigen::MatrixXd& parents, std::size_t evaluations);

    /// Whether it has become too narrow, too wide or too thin to go on.
    [[nodiscard]] bool degenerate() const;

    [[nodiscard]] const Eigen::VectorXd& mean() const { return mean_; }
    [[nodiscard]] double sigma() const { return sigma_; }
    [[nodiscard]] Eigen::MatrixXd covariance() const;

    void keep(const Memento& memento);

private:
    void decompose();

    Eigen::VectorXd mean_;
    double sigma_;
    bool separable_;
    Eigen::MatrixXd covariance_;  ///< only the lower triangle is kept up; if separable, the diagonal as one column
    Eigen::VectorXd sigma_path_;
    Eigen::VectorXd covariance_path_;
    std::uint64_t generations_ = 0;

    // C as it was last decomposed: its eigenvectors, unless they are the genes' own, and the roots of its eigenvalues.
    Eigen::MatrixXd axes_;
    Eigen::VectorXd lengths_;
    std::uint64_t evaluations_since_ = 0;
};

}  // namespace troupe::qd
