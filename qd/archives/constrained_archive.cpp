#include "qd/archives/constrained_archive.hpp"

#include <stdexcept>

namespace troupe::qd {

ConstrainedArchive::ConstrainedArchive(const std::shared_ptr<const Partition>& partition, double infeasible_share)
    : feasible_(partition), infeasible_(partition), infeasible_share_(infeasible_share) {
    if (!(infeasible_share >= 0 && infeasible_share <= 1)) {
        throw std::invalid_argument("the share of infeasible parents must be from 0 to 1");
    }
}

std::vector<Admission> ConstrainedArchive::add(std::span<const Solution> batch) {
    std::vector<Admission> admissions = feasible_.add(batch);
    std::vector<Solution> restated;
    for (const Solution& solution : batch) {
        if (!solution.feasible())
            restated.push_back({solution.id, solution.genome, -solution.violation, solution.measures});
    }
    const std::vector<Admission> among_infeasible = infeasible_.add(restated);
    auto next = among_infeasible.begin();
    for (std::size_t i = 0; i < batch.size(); ++i) {
        if (!batch[i].feasible()) admissions[i] = *next++;
    }
    return admissions;
}

const Genome* ConstrainedArchive::sample(Random& random) const {
    const bool take_infeasible = elites().empty() || (!infeasible().empty() && random.uniform() < infeasible_share_);
    return (take_infeasible ? infeasible_ : feasible_).sample(random);
}

}  // namespace troupe::qd
