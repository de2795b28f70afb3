#include <cmath>

#include <doctest/doctest.h>

#include "qd/archives/elite_archive.hpp"
#include "qd/archives/grid.hpp"
#include "qd/emitters/cma_emitter.hpp"
#include "qd/emitters/cma_es.hpp"

namespace troupe::qd {
namespace {

using Eigen::MatrixXd, Eigen::VectorXd;
using enum Status;

/// The mean, σ, and the lower triangle of C.
void check_state(const CmaEs& es, const std::vector<double>& expected) {
    const MatrixXd c = es.covariance();
    const std::vector<double> found = {es.mean()[0], es.mean()[1], es.sigma(), c(0, 0), c(1, 0), c(1, 1)};
    for (std::size_t i = 0; i < found.size(); ++i) CHECK(found[i] == doctest::Approx(expected[i]).epsilon(1e-7));
}

TEST_CASE("three generations of CMA-ES follow the formulas") {
    // w = 0.804163, 0.195837; μe = 1.459790; cc = 0.634052; cs = 0.408969; c1 = 0.161946; cμ = 0.016589; ds = 1 + cs.
    // C is decomposed after more than 1.4 generations, so only the third whitens its step.
    CmaEs es(VectorXd::Ones(2), 0.5);
    es.update(MatrixXd{{1.5, 1}, {1, 2}}, 4);  // y = 0.804163, 0.391674; ps = 0.783743, 0.381729
    check_state(es, {1.4020814, 1.1958371, 0.4569733, 0.96721125, 0.06448948, 0.86587005});
    es.update(MatrixXd(2, 0), 4);
    es.update(MatrixXd{{2, 1}, {1, 1}}, 4);
    check_state(es, {1.8041629, 1, 0.44977756, 1.1021606, -0.02184846, 0.73098497});
    const MatrixXd decomposed = es.covariance();
    es.update(MatrixXd{{2, 2}, {2, 1}}, 4);
    check_state(es, {2, 1.8041629, 0.56668386, 1.061761, 0.29316388, 1.2467379});

    Random random(1);
    const MatrixXd steps = (es.sample(100'000, random).colwise() - es.mean()) / es.sigma();
    CHECK((steps.lazyProduct(steps.transpose()) / 100'000 - decomposed).norm() < 0.02);
}

TEST_CASE("a huge step stalls the covariance path, and grows sigma by at most e") {
    CmaEs es(VectorXd::Zero(2), 1);
    es.update(MatrixXd{{10.0}, {0.0}}, 2);
    check_state(es, {10, 0, std::exp(1), 0.97854482, 0, 0.97854482});
}

TEST_CASE("a distribution is degenerate when it is very narrow or very wide") {
    CHECK(CmaEs(VectorXd::Zero(2), 1e-12).degenerate());
    CHECK_FALSE(CmaEs(VectorXd::Zero(2), 1e-10).degenerate());
    CHECK(CmaEs(VectorXd::Zero(2), 1e101).degenerate());
}

TEST_CASE("each ranker orders a batch by its own key, with the infeasible last") {
    const std::vector<Solution> batch = {{.objective = 9, .measures = {1, 0}},
                                         {.objective = 5, .measures = {0, 1}},
                                         {.objective = 7, .measures = {3, 1}},
                                         {.objective = 99, .measures = {9, 0}, .violation = 1}};
    const std::vector<Admission> admissions = {{rejected, -1}, {new_cell, 2}, {improved_cell, 3}, {new_cell, 50}};
    const auto order = [&](Ranker ranker) { return rank(ranker, batch, admissions, std::vector{1.0, -1.0}).order; };
    using Order = std::vector<std::size_t>;
    CHECK(order(Ranker::improvement) == Order{2, 1, 0, 3});
    CHECK(order(Ranker::two_stage_improvement) == Order{1, 2, 0, 3});
    CHECK(order(Ranker::objective) == Order{0, 2, 1, 3});
    CHECK(order(Ranker::direction) == Order{2, 0, 1, 3});
    CHECK(order(Ranker::two_stage_direction) == Order{1, 2, 0, 3});
}

TEST_CASE("parent rules and restart rules decide where the mean goes") {
    EliteArchive archive(std::make_shared<Grid>(std::vector<Axis>{Bins{}}));
    archive.add(std::vector<Solution>{{.genome = {-7}, .measures = {0}}});
    const std::vector<Solution> batch = {{.genome = {1}}, {.genome = {2}}, {.genome = {3}}, {.genome = {4}}};
    const auto mean_after = [&](const CmaRules& rules, const std::vector<Admission>& admissions) {
        CmaEmitter emitter({.start = {0}, .sigma = 1, .batch = 4}, rules, 1);
        emitter.tell(archive, batch, admissions);
        CHECK(emitter.restarts() == (emitter.mean()[0] == -7 ? 1 : 0));
        return doctest::Approx(emitter.mean()[0]);
    };
    const std::vector<Admission> one = {{rejected, -3}, {rejected, -1}, {new_cell, 1}, {rejected, -2}};
    const std::vector<Admission> none = {{rejected, -3}, {rejected, -1}, {rejected, 0}, {rejected, -2}};
    CHECK(mean_after({}, one) == 2.804163);  // 0.804163 × 3 + 0.195837 × 2
    CHECK(mean_after({.parents = Parents::accepted}, one) == 3);
    CHECK(mean_after({.restart_if_none_accepted = false}, none) == 2.804163);
    CHECK(mean_after({}, none) == -7);
    CHECK(mean_after({.restart_every = 1}, one) == -7);
    CHECK(mean_after({}, std::vector<Admission>(4, {new_cell, 1})) == -7);
}

TEST_CASE("from a corner of 60 bounded genes, CMA-ES still gives a batch inside") {
    const EliteArchive archive(std::make_shared<Grid>(std::vector<Axis>{Bins{}}));
    const Bounds bounds{Genome(60, 0), Genome(60, 1)};
    const auto genomes =
        CmaEmitter({.start = Genome(60), .sigma = 1, .batch = 8, .bounds = bounds}, {}, 1).ask(archive);
    CHECK(genomes.size() == 8);
    for (const Genome& genome : genomes) CHECK(bounds.contain(genome));
}

}  // namespace
}  // namespace troupe::qd
