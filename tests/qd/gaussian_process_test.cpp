#include "qd/emitters/gaussian_process.hpp"

#include <cmath>

#include <doctest/doctest.h>

#include "core/random.hpp"

namespace troupe::qd {
namespace {

using doctest::Approx, Eigen::MatrixXd, Eigen::VectorXd;

TEST_CASE("with every input as an anchor, the model gives the textbook posterior") {
    // Values of 10 ± 2 have a spread of 2, so a noise of 2 is 0.5 in the kernel's units. At a distance of one length
    // over √3 the kernel is 2/e, and K = [1.5 2/e; 2/e 1.5], of which (-1, 1) is an eigenvector.
    const Readings readings{MatrixXd{{0, 1}}, VectorXd{{8, 12}}, VectorXd{{2, 2}}};
    const GaussianProcess model(readings, readings.inputs, {VectorXd{{std::sqrt(3.0)}}, 1, 0});
    const Belief belief = model.at(MatrixXd{{1, 0.5, 1000}});
    const double near = 2 / std::exp(1.0);
    CHECK(belief.mean[0] == Approx(10 + 2 * (1 - near) / (1.5 - near)));
    CHECK(belief.variance[0] == Approx(4 * (1 - (1.5 * (1 + near * near) - 2 * near * near) / (2.25 - near * near))));
    CHECK(belief.mean[1] == Approx(10));
    CHECK(belief.mean[2] == Approx(10));
    CHECK(belief.variance[2] == Approx(4));
}

TEST_CASE("fitting finds the coordinate that matters, and few anchors see through the noise") {
    constexpr int kCount = 120;
    Random random(1);
    Readings readings{MatrixXd(2, kCount), VectorXd(kCount), VectorXd::Constant(kCount, 1 / 12.0)};
    for (double& coordinate : readings.inputs.reshaped()) coordinate = random.uniform();
    for (int i = 0; i < kCount; ++i) readings.values[i] = std::sin(6 * readings.inputs(0, i)) + random.uniform() - 0.5;

    const GaussianProcess::Kernel kernel = GaussianProcess::fit(readings);
    CHECK(kernel.lengths[1] > 2 * kernel.lengths[0]);
    const Belief belief = GaussianProcess(readings, readings.inputs.leftCols(25), kernel).at(readings.inputs);
    const VectorXd truth = (6 * readings.inputs.row(0).array()).sin();
    CHECK((belief.mean - truth).norm() < (readings.values - truth).norm() / 2);
}

TEST_CASE("readings that are all alike, and in one place, give finite beliefs") {
    const Readings readings{MatrixXd::Zero(2, 5), VectorXd::Constant(5, 7), VectorXd::Zero(5)};
    const Belief belief =
        GaussianProcess(readings, readings.inputs, GaussianProcess::fit(readings)).at(MatrixXd::Ones(2, 1));
    CHECK(belief.mean[0] == Approx(7));
    CHECK(std::isfinite(belief.variance[0]));
}

TEST_CASE("leaving each reading out gives what a process of the others does") {
    const Eigen::RowVectorXd inputs = Eigen::RowVectorXd::LinSpaced(5, 0, 1);
    const Eigen::VectorXd values{{1, -1, 1, 0.5, -1}};
    const GaussianProcess::Kernel kernel{.lengths = Eigen::VectorXd::Constant(1, 0.5)};
    const Readings all{inputs, values, Eigen::VectorXd::Constant(5, 0.1)};
    Readings deaf = all;
    deaf.noise[3] = 1e12;
    const Belief left_out = GaussianProcess(all, inputs, kernel).without_each(all);
    const Belief others = GaussianProcess(deaf, inputs, kernel).at(inputs);
    CHECK(left_out.mean[3] == doctest::Approx(others.mean[3]));
    CHECK(left_out.variance[3] == doctest::Approx(others.variance[3]));
}

}  // namespace
}  // namespace troupe::qd
