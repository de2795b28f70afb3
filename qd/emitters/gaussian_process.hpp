#pragma once

#include <Eigen/Core>

namespace troupe::qd {

/// Noisy readings of one function.
struct Readings {
    Eigen::MatrixXd inputs;  ///< a column for each, with coordinates of about 0 to 1
    Eigen::VectorXd values;
    Eigen::VectorXd noise;  ///< the variance of each value
};

/// What is believed of the function's true value at some inputs.
struct Belief {
    Eigen::VectorXd mean;
    Eigen::VectorXd variance;
};

/// Regression with a Matérn 3/2 kernel, whose scales are fitted to the readings.
///
/// It is sparse (FITC: Snelson and Ghahramani, 2006): all readings count, but through a few anchors, so that its cost
/// is linear in their number. With every input as an anchor it is exact.
class GaussianProcess {
public:
    /// In units of the values' spread.
    struct Kernel {
        Eigen::VectorXd lengths;  ///< by coordinate
        double signal = 1;        ///< the variance that neighbours share
        double nugget = 0.01;     ///< the variance that they do not

        [[nodiscard]] Eigen::MatrixXd between(const Eigen::MatrixXd& some, const Eigen::MatrixXd& others) const;
    };

    /// The kernel under which the readings, or an even sample of many, are likeliest.
    [[nodiscard]] static Kernel fit(const Readings& readings);

    /// Needs at least one reading and one anchor.
    GaussianProcess(const Readings& readings, Eigen::MatrixXd anchors, Kernel kernel);

    [[nodiscard]] Belief at(const Eigen::MatrixXd& inputs) const;
    /// What the other readings say of each one's true value. These must be the readings that it was made from.
    [[nodiscard]] Belief without_each(const Readings& readings) const;

private:
    Kernel kernel_;
    Eigen::MatrixXd anchors_;
    double centre_ = 0;
    double spread_ = 1;
    Eigen::VectorXd private_;    ///< for each reading, the variance of its true value that the anchors do not carry
    Eigen::VectorXd weights_;    ///< of the anchors, for the mean
    Eigen::MatrixXd explained_;  ///< the quadratic form by which the readings lessen the variance
};

}  // namespace troupe::qd
