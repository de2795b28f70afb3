#include <doctest/doctest.h>

#include "qd/emitters/cma_es.hpp"

namespace troupe::qd {
namespace {

TEST_CASE("separable CMA-ES learns only a diagonal, (n + 2) / 3 times as fast, and samples from it at once") {
    // w = 0.804163, 0.195837; c1 = 0.215928; cμ = 0.022119; pc = 0.904209, 0.440402.
    CmaEs es(Eigen::VectorXd::Ones(2), 0.5, /*separable=*/true);
    es.update(Eigen::MatrixXd{{1.5, 1}, {1, 2}}, 4);
    const Eigen::MatrixXd expected{{0.956282, 0}, {0, 0.821160}};
    CHECK((es.covariance() - expected).norm() < 1e-5);
    CHECK(es.sigma() == doctest::Approx(0.4569733));
    CHECK_FALSE(es.degenerate());

    Random random(1);
    const Eigen::MatrixXd steps = (es.sample(40'000, random).colwise() - es.mean()) / es.sigma();
    CHECK((steps.lazyProduct(steps.transpose()) / 40'000 - expected).norm() < 0.025);
}

}  // namespace
}  // namespace troupe::qd
