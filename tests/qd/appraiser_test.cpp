#include "qd/noisy/appraiser.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "tests/qd/noisy_cube.hpp"

namespace troupe::qd {
namespace {

std::vector<Elite> records_of(const std::vector<Genome>& genomes, double noise) {
    std::vector<Job> jobs;
    for (const Genome& genome : genomes) jobs.push_back({.genome = genome, .candidate = jobs.size(), .games = 4});
    std::vector<Elite> records;
    for (const Tally& tally : cube::play(jobs, noise))
        records.push_back({cube::kCriteria.judge(records.size(), genomes[records.size()], tally)});
    return records;
}

std::vector<Genome> random_genomes() {
    Random random(1);
    std::vector<Genome> genomes(300);
    std::ranges::generate(genomes, [&] { return cube::space().draw(random); });
    return genomes;
}

TEST_CASE("the luckiest candidates lose nearly all their luck in what is believed of them") {
    std::vector<Elite> records = records_of(random_genomes(), 0.6);
    Appraiser(cube::kCriteria, std::identity{}).appraise(records);
    std::ranges::sort(records, std::greater{}, &Elite::objective);
    double claimed_luck = 0;
    double believed_luck = 0;
    for (const Elite& record : std::span(records).first(30)) {
        claimed_luck += (record.objective - record.genome[2]) / 30;
        believed_luck += (record.beliefs[0].mean - record.genome[2]) / 30;
    }
    CHECK(claimed_luck > 0.3);
    CHECK(std::abs(believed_luck) < claimed_luck / 5);
}

TEST_CASE("a candidate that is truly unlike its neighbours keeps its own means") {
    std::vector<Genome> genomes = random_genomes();
    genomes[7][2] += 2;
    std::vector<Elite> records = records_of(genomes, 0.2);
    records[7].genome[2] -= 2;
    Appraiser(cube::kCriteria, std::identity{}).appraise(records);
    CHECK(records[7].beliefs[0].mean == doctest::Approx(genomes[7][2]).epsilon(0.1));
}

TEST_CASE("without noise, or without places, beliefs are the means") {
    std::vector<Elite> steady = records_of(random_genomes(), 0);
    Appraiser(cube::kCriteria, std::identity{}).appraise(steady);
    CHECK(steady[5].beliefs[0] == Estimate{steady[5].objective, 0});
    std::vector<Elite> placeless = records_of(random_genomes(), 0.6);
    Appraiser(cube::kCriteria, {}).appraise(placeless);
    CHECK(placeless[5].beliefs == placeless[5].estimates);
}

}  // namespace
}  // namespace troupe::qd
