// Finds a smooth pose of a jointed arm for each place that its hand can reach.

#include <cmath>
#include <cstdio>

#include <troupe/qd.hpp>

namespace qd = troupe::qd;
using troupe::Genome;

qd::Evaluation evaluate(const Genome& angles) {
    double heading = 0, x = 0, y = 0, bending = 0;
    for (const double angle : angles) {
        heading += angle;
        x += std::cos(heading);
        y += std::sin(heading);
        bending += angle * angle;
    }
    return {.objective = 1 / (1 + bending), .measures = {x, y}};
}

int main() {
    const auto grid = std::make_shared<qd::Grid>(std::vector<qd::Axis>{qd::Bins{-8, 8, 20}, qd::Bins{-8, 8, 20}});
    const qd::Breeding breeding{.start = Genome(8, 0.0), .sigma = 0.1};
    qd::Scheduler search(qd::line_map_elites(grid, breeding, /*line_sigma=*/0.2, /*seed=*/1));
    while (search.evaluations() < 50'000) {
        std::vector<qd::Evaluation> results;
        for (const Genome& genome : search.ask()) results.push_back(evaluate(genome));
        search.tell(results);
    }
    std::printf("%zu elites, QD score %.1f\n", search.results().elites().size(), qd::qd_score(search.results()));
}
