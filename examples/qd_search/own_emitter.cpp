// Mixes an emitter of its own into MAP-Elites, and prints what that gains.

#include <cstdio>

#include <troupe/qd.hpp>

namespace qd = troupe::qd;
using troupe::Genome;

/// Proposes the mirror image of an elite.
class MirrorEmitter : public qd::Emitter {
public:
    std::vector<Genome> ask(const qd::Archive& archive) override {
        const Genome* parent = archive.sample(random_);  // null while the archive is empty
        Genome child = parent != nullptr ? *parent : Genome{0, 0};
        for (double& gene : child) gene = -gene;
        return {child};
    }

private:
    troupe::Random random_{2};
};

std::size_t cells_filled(bool with_mirror) {
    const auto grid = std::make_shared<qd::Grid>(std::vector<qd::Axis>{qd::Bins{-1, 1, 40}, qd::Bins{-1, 1, 40}});
    qd::Composition parts = qd::map_elites(grid, {.start = {0.5, 0.5}, .sigma = 0.02}, /*seed=*/1);
    if (with_mirror) parts.emitters.push_back(std::make_unique<MirrorEmitter>());
    qd::Scheduler search(std::move(parts));
    while (search.evaluations() < 5000) {
        std::vector<qd::Evaluation> results;
        for (const Genome& genome : search.ask()) results.push_back({.objective = 1, .measures = genome});
        search.tell(results);
    }
    return search.results().elites().size();
}

int main() { std::printf("%zu elites without the mirror, %zu with it\n", cells_filled(false), cells_filled(true)); }
