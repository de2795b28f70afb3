#include <algorithm>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/files.hpp"
#include "studies/sphere/problem.hpp"
#include "studies/sphere/study.hpp"
#include "tests/support/scratch.hpp"

namespace troupe {
namespace {

TEST_CASE("the sphere's function, whose clip is a reciprocal") {
    for (const auto& [gene, objective, measure] :
         {std::array{0.0, 91.836735, 0.0}, {2.048, 100, 102.4}, {-5.12, 0, -256}, {10.24, -30.612245, 25}}) {
        const qd::Evaluation result = sphere::evaluate(Genome(sphere::kGenes, gene));
        CHECK(result.objective == doctest::Approx(objective));
        for (const double found : result.measures) CHECK(found == doctest::Approx(measure));
    }
}

TEST_CASE("bandit, pioneer and dns spend 540 evaluations an iteration, and are scored on 10,000 cells") {
    for (const auto algorithm : {SphereAlgorithm::bandit, SphereAlgorithm::pioneer, SphereAlgorithm::dns}) {
        qd::Scheduler search(sphere::compose(algorithm, 1));
        for (int iteration = 0; iteration < 2; ++iteration) {
            std::vector<qd::Evaluation> evaluations;
            for (const Genome& genome : search.ask()) evaluations.push_back(sphere::evaluate(genome));
            search.tell(evaluations);
        }
        CHECK(search.evaluations() == 1080);
        CHECK(search.results().partition().cell_count() == 10'000);
        CHECK(search.history()[1].elites > search.history()[0].elites);
        CHECK(search.history()[1].elites < 200);
    }
}

TEST_CASE_FIXTURE(Scratch, "the study writes an archive that repeats, and keeps it unless told to overwrite") {
    SphereRequest request{.algorithm = SphereAlgorithm::cma_mae, .iterations = 3, .out = root};
    const auto printed = nlohmann::json::parse(study_sphere(request, {}).json);
    const std::string text = read_file(root / "archive.json", 1 << 24);
    const auto archive = nlohmann::json::parse(text);
    CHECK(archive["games_played"] == 1620);
    CHECK(archive["history"].size() == 3);
    double score = 0;
    for (const auto& elite : archive["elites"]) {
        Genome genome;
        for (int i = 0; i < 100; ++i) genome.push_back(elite["genome"]["x" + std::to_string(i)]);
        score += sphere::evaluate(genome).objective;
    }
    CHECK(score == doctest::Approx(printed["qd_score"].get<double>()));
    CHECK(std::ranges::count(read_file(root / "archive.csv", 1 << 24), '\n') == printed["elites"].get<int>() + 1);

    CHECK_THROWS_AS((void)study_sphere(request, {}), InputError);
    CHECK(study_sphere(request, {.overwrite = true}).finished);
    CHECK(read_file(root / "archive.json", 1 << 24) == text);
}

}  // namespace
}  // namespace troupe
