#include "qd/archives/constrained_archive.hpp"

#include <algorithm>
#include <stdexcept>

namespace troupe::qd {

ConstrainedArchive::ConstrainedArchive(const std::shared_ptr<const Partition>& partition, double infeasible_share,
                                       std::optional<std::uint64_t> drift_from)
    : feasible_(partition), infeasible_(partition), infeasible_share_(infeasible_share), drift_from_(drift_from) {
    if (!(infeasible_share >= 0 && infeasible_share <= 1)) {
        throw std::invalid_argument("the share of infeasible parents must be from 0 to 1");
    }
}

std::vector<Admission> ConstrainedArchive::add(std::span<const Solution> batch) {
    std::vector<Admission> admissions = feasible_.add(batch);
    std::vector<Solution> restated;
    std::vector<Solution> drifters;
    std::vector<std::size_t> places;  // of those, in the batch
    for (std::size_t i = 0; i < batch.size(); ++i) {
        const Solution& one = batch[i];
        if (one.feasible()) {
            drift_from_ = std::nullopt;
        } else if (one.measured) {
            restated.push_back({one.id, one.genome, -one.violation, one.measures});
            places.push_back(i);
            if (drift_from_ && one.id >= *drift_from_) drifters.push_back(restated.back());
        } else {
            unmeasured_.insert(std::ranges::upper_bound(unmeasured_, one.violation, {}, &Solution::violation), one);
            if (unmeasured_.size() > kMostUnmeasured) unmeasured_.pop_back();
        }
    }
    const std::vector<Admission> among_infeasible = infeasible_.add(restated);
    for (std::size_t i = 0; i < places.size(); ++i) admissions[places[i]] = among_infeasible[i];
    for (const Solution& drifter : drifters) infeasible_.win_tie(drifter);
    return admissions;
}

void ConstrainedArchive::keep(const Memento& memento) {
    feasible_.keep(memento.part("feasible"));
    infeasible_.keep(memento.part("infeasible"));
    memento.keep_all("unmeasured", unmeasured_);
    for (Solution& solution : unmeasured_) solution.measured = false;
    if (!elites().empty()) drift_from_ = std::nullopt;
}

const Genome* ConstrainedArchive::sample(Random& random) const {
    const auto turns = static_cast<std::uint32_t>(infeasible().size() + (unmeasured_.empty() ? 0 : 1));
    if (turns == 0 || (!elites().empty() && random.uniform() >= infeasible_share_)) return feasible_.sample(random);
    if (const std::size_t turn = random.below(turns); turn < infeasible().size()) return &infeasible()[turn].genome;
    return &unmeasured_[random.below(static_cast<std::uint32_t>(unmeasured_.size()))].genome;
}

}  // namespace troupe::qd
